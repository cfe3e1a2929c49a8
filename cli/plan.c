#include "cli/plan.h"

#include "bench/language/mentions.h"
#include "bench/timing/cachegrind.h"
#include "bench/timing/entries.h"
#include "bench/timing/google_benchmark.h"
#include "bench/timing/kernel_run.h"
#include "cli/options.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_SECONDS = 28, USUAL_SUITE_SECONDS = 240 };
/* Enough to show, at 3% noise, that a program is no slower than itself. */
enum { STRICT_PAIRS = 200 };
enum { BY_TIME, BY_INSTRUCTIONS };

static floe_status read_rules(cli_call *call, bool many_cases, floe_gate_rules *rules) {
    double percent = NAN;
    *rules = (floe_gate_rules){
        .seconds = many_cases ? USUAL_SUITE_SECONDS : USUAL_SECONDS,
        .patience = cli_flag(call, "strict") && !cli_flag(call, "seconds") ? STRICT_PAIRS : 0,
        .strict = cli_flag(call, "strict"),
        .explain = cli_flag(call, "explain")};
    FLOE_TRY(cli_real(call, "threshold", 0, 1e6, &percent));
    rules->threshold = percent / 100;
    return cli_real(call, "seconds", 0.001, 1e9, &rules->seconds);
}

static floe_status plan_own_suite(cli_call *call, cli_source source, cli_plan *plan) {
    if (source == CLI_OF_PROGRAMS || cli_flag(call, "run"))
        return CLI_MISUSE(call,
                          "the kind `floe` is floe's own suite, and takes no program; give another "
                          "KIND before the other arguments, or \"kind\" in floe.json");
    cli_ignore(call, FLOE_WORDS("level", "same-output"), "floe's own suite has both levels");
    plan->own_suite = true;
    plan->workload = floe_suite_workload(call->context, &plan->suite);
    FLOE_TRY(cli_choose_suite(call, &plan->choice, &plan->suite));
    plan->suite.for_baseline = source == CLI_OF_TREE;
    /* A baseline is of the floe that is running. */
    plan->project.build = source == CLI_OF_COMMITS ? cli_text(call, "build") : NULL;
    return FLOE_OK;
}

static floe_status plan_project(cli_call *call, cli_source source, cli_plan *plan) {
    plan->project = (floe_project){cli_text(call, "build"), .program = cli_text(call, "run")};
    if (source == CLI_OF_TREE && plan->project.program == NULL && plan->project.build == NULL &&
        plan->problem->puzzle != NULL)
        plan->project.program = "@tuned";
    if (plan->project.program == NULL)
        return CLI_MISUSE(call, "name the program with --run, or with \"run\" in floe.json");
    floe_words_add(&plan->project.programs, plan->project.program);
    return FLOE_OK;
}

static floe_status plan_kind(cli_call *call, const char *kind, size_t measure, cli_plan *plan) {
    floe_workload *workload = &plan->workload;
    size_t level = FLOE_PROCESS;
    FLOE_TRY(cli_choice(call, "level", FLOE_LEVEL_NAMES, &level));
    FLOE_TRY(
        cli_refuse(call, FLOE_WORDS("quick"), "is for floe's own suite, whose KIND is `floe`"));
    if (strcmp(kind, "any") == 0)
        workload->conditions.same_output = cli_flag(call, "same-output");
    else
        cli_ignore(call, FLOE_WORDS("same-output"), "it is for the kind `any`");
    if (strcmp(kind, "gbench") == 0) {
        FLOE_TRY(
            cli_refuse(call, FLOE_WORDS("input"), "does not fit gbench; --filter picks cases"));
        FLOE_TRY(cli_refuse(call,
                            FLOE_WORDS("metric", "ignore-failure", "show-output", "parameter-list",
                                       "parameter-scan"),
                            "is for whole programs, not for gbench"));
        if (measure == BY_INSTRUCTIONS)
            return CLI_MISUSE(call, "gbench is measured by time alone: a count would take in the "
                                    "program's set-up, and a number of iterations that varies");
        if (level == FLOE_PROCESS)
            cli_ignore(call, FLOE_WORDS("level"), "benchmarks always run in process");
        workload->sampler = &FLOE_KERNEL_SAMPLER;
        workload->user = &plan->filter;
        workload->list_benchmarks = floe_list_google_benchmarks;
        return FLOE_OK;
    }
    if (level == FLOE_KERNEL && workload->problem->puzzle == NULL)
        return CLI_MISUSE(call, "--level kernel needs a puzzle");
    if (level == FLOE_KERNEL) {
        workload->sampler = &FLOE_KERNEL_SAMPLER;
        workload->list_benchmarks = floe_list_entries;
    }
    return FLOE_OK;
}

static floe_status find_kind(cli_call *call, cli_source source, size_t own_arguments,
                             cli_plan *plan, const char **kind) {
    const bool typed = source == CLI_OF_PROGRAMS || call->argument_count > own_arguments;
    *kind = typed ? call->arguments[0] : NULL;
    plan->arguments = call->arguments + typed;
    const floe_status known = typed ? cli_check_kind(call, *kind) : FLOE_OK;
    for (size_t i = 1; known != FLOE_OK && i < call->argument_count; i++)
        if (floe_puzzle_named(call->arguments[i]) != NULL)
            return CLI_MISUSE(call, "the puzzle comes first: floe %s %s %s ...",
                              call->command->name, call->arguments[i], call->arguments[0]);
    FLOE_TRY(known);
    FLOE_TRY((source == CLI_OF_PROGRAMS ? cli_read_problem_settings
                                        : cli_read_settings)(call, *kind, &plan->settings));
    *kind = typed ? *kind : plan->settings.kind;
    return FLOE_OK;
}

/* They are prepared only after the cases, or in a commit's tree in place of the working one. */
static floe_status guard_programs(cli_call *call, cli_source source, const char *root) {
    for (size_t i = 1; source == CLI_OF_PROGRAMS && i < call->argument_count; i++)
        FLOE_TRY(floe_guard_program(call->context, NULL, call->arguments[i]));
    FLOE_TRY(floe_guard_program(call->context, root, cli_text(call, "build")));
    return floe_guard_program(call->context, root, cli_text(call, "run"));
}

static floe_status make_cases(cli_call *call, const char *kind, cli_plan *plan) {
    floe_workload *workload = &plan->workload;
    if (plan->own_suite ? plan->suite.count > 0 : strcmp(kind, "gbench") == 0)
        return FLOE_OK;
    FLOE_TRY(cli_choose_cases(call, plan->problem, &plan->choice, &workload->cases));
    FLOE_TRY(cli_scan(call, &workload->cases));
    bool judged = cli_has_problem(call);
    for (size_t i = 0; i < workload->cases.count; i++)
        judged |= workload->cases.items[i]->answer_path != NULL;
    if (judged && workload->conditions.limits.stack_bytes == FLOE_STACK_INHERITED)
        workload->conditions.limits.stack_bytes = CLI_JUDGES_MEMORY;
    return FLOE_OK;
}

static floe_status plan_benchmark(cli_call *call, cli_source source, const char *kind,
                                  const char *root, cli_plan *plan) {
    size_t measure = BY_TIME;
    FLOE_TRY(guard_programs(call, source, root));
    FLOE_TRY(cli_read_directions(call));
    FLOE_TRY(cli_open_problem(call, kind, root, &plan->problem));
    FLOE_TRY(cli_filter(call, &plan->filter));
    plan->choice.filter = &plan->filter;
    plan->choice.folder = cli_is_typed(call, "input") ? NULL : root;
    FLOE_TRY(cli_read_choice(call, plan->problem, &plan->choice));
    FLOE_TRY(cli_choice(call, "measure", FLOE_WORDS("time", "instructions"), &measure));
    if (source == CLI_OF_TREE && measure == BY_TIME)
        cli_ignore(call, FLOE_WORDS("measure"), "a baseline has counts, and no times");
    measure = source == CLI_OF_TREE ? BY_INSTRUCTIONS : measure;
    if (strcmp(kind, "floe") == 0) {
        FLOE_TRY(plan_own_suite(call, source, plan));
    } else {
        plan->workload = floe_workload_new(call->context, plan->problem);
        FLOE_TRY(plan_kind(call, kind, measure, plan));
        if (source != CLI_OF_PROGRAMS)
            FLOE_TRY(plan_project(call, source, plan));
    }
    if (measure == BY_INSTRUCTIONS)
        plan->workload.sampler = &FLOE_CACHEGRIND_SAMPLER;
    FLOE_TRY(read_rules(call, plan->own_suite || strcmp(kind, "gbench") == 0, &plan->rules));
    FLOE_TRY(cli_read_conditions(call, &plan->workload.conditions));
    /* A baseline from another build is compared without counts. */
    FLOE_TRY(cli_prepare_to_measure(call, source == CLI_OF_TREE ? NULL : plan->workload.sampler));
    return make_cases(call, kind, plan);
}

/* One of floe.json's benchmarks. */
typedef struct cli_member {
    cli_call call;
    cli_plan plan;
} cli_member;

static floe_status plan_member(cli_call *call, cli_source source, const char *kind, size_t index,
                               cli_plan *plan) {
    cli_member *member = &plan->members[index];
    const char *name = NULL;
    FLOE_TRY(cli_read_benchmark(call, &plan->settings, index, &member->call, &name, &kind));
    if (strcmp(kind, "floe") == 0)
        return CLI_MISUSE(call, "%s: a benchmark cannot be of the kind `floe`", name);
    const floe_status status =
        plan_benchmark(&member->call, source, kind, plan->settings.root, &member->plan);
    if (status != FLOE_OK)
        return FLOE_FAIL(call->context, status, "%s: %s", name, call->context->error.cause);
    floe_workload *workload = &member->plan.workload;
    workload->name = name;
    workload->conditions.threshold = &member->plan.rules.threshold;
    plan->set.members[index] = (floe_set_member){workload, member->plan.project.program};
    floe_words_add(&plan->project.programs, member->plan.project.program);
    return FLOE_OK;
}

static floe_status plan_set(cli_call *call, cli_source source, const char *kind, cli_plan *plan) {
    const size_t count = json_array_size(plan->settings.benchmarks);
    FLOE_TRY(cli_filter(call, &plan->filter));
    plan->choice.filter = &plan->filter;
    plan->members = floe_must_alloc(count, sizeof *plan->members);
    plan->set = (floe_set){floe_must_alloc(count, sizeof(floe_set_member)), count, &plan->filter};
    for (size_t i = 0; i < count; i++)
        FLOE_TRY(plan_member(call, source, kind, i, plan));
    plan->workload = floe_set_workload(&plan->set);
    plan->project.build = cli_text(call, "build");
    plan->project.program = "floe.json";
    FLOE_TRY(read_rules(call, false, &plan->rules));
    if (!cli_flag(call, "seconds"))
        plan->rules.seconds = fmin(USUAL_SECONDS * sqrt((double)count), USUAL_SUITE_SECONDS);
    /* The file's own has gone to each member as its default. */
    if (!cli_is_typed(call, "threshold"))
        plan->rules.threshold = NAN;
    return FLOE_OK;
}

floe_status cli_plan_open(cli_call *call, cli_source source, size_t own_arguments, cli_plan *plan) {
    const char *kind = NULL;
    FLOE_TRY(find_kind(call, source, own_arguments, plan, &kind));
    if (plan->settings.benchmarks != NULL && !cli_is_typed(call, "run"))
        return plan_set(call, source, kind != NULL ? kind : "any", plan);
    if (kind == NULL &&
        (source == CLI_OF_COMMITS || cli_flag(call, "build") || cli_flag(call, "run")))
        return CLI_MISUSE(
            call, "say what to measure: give a KIND with --build COMMAND and --run PROGRAM, or "
                  "save them in floe.json at the repository's root, as in\n  {\"kind\": \"any\", "
                  "\"build\": \"make\", \"run\": \"./program\", \"input\": \"big.txt\"}");
    return plan_benchmark(call, source, kind != NULL ? kind : "floe", plan->settings.root, plan);
}

static void close_benchmark(cli_plan *plan) {
    floe_workload_free(&plan->workload);
    floe_words_free(&plan->project.programs);
    if (plan->choice.filter != NULL)
        regfree(&plan->filter);
    floe_choice_free(&plan->choice);
    free(plan->suite.entries);
    cli_close_problem(plan->problem);
}

void cli_plan_close(cli_plan *plan) {
    for (size_t i = 0; i < plan->set.count; i++) {
        close_benchmark(&plan->members[i].plan);
        free(plan->members[i].call.given);
    }
    free(plan->members);
    free(plan->set.members);
    close_benchmark(plan);
    cli_settings_free(&plan->settings);
}

floe_status cli_with_problem(cli_call *call,
                             floe_status (*work)(cli_call *call, const floe_problem *problem)) {
    const char *kind = NULL;
    const floe_problem *problem = NULL;
    cli_settings settings = {0};
    FLOE_TRY(cli_problem_kind(call, &kind));
    floe_status status = cli_read_problem_settings(call, kind, &settings);
    if (status == FLOE_OK)
        status = cli_open_problem(call, kind, settings.root, &problem);
    if (status == FLOE_OK)
        status = work(call, problem);
    cli_close_problem(problem);
    cli_settings_free(&settings);
    return status;
}
