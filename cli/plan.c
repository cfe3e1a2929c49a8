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
    FLOE_TRY(cli_refuse(call, FLOE_WORDS("build", "run"),
                        "needs a KIND before the other arguments, or \"kind\" in floe.json"));
    cli_ignore(call, FLOE_WORDS("level", "same-output"), "floe's own suite has both levels");
    plan->own_suite = true;
    plan->project.build = source == CLI_OF_COMMITS ? FLOE_OWN_BUILD : NULL;
    plan->workload = floe_suite_workload(call->context, &plan->suite);
    FLOE_TRY(cli_choose_suite(call, &plan->choice, &plan->suite));
    plan->suite.for_baseline = source == CLI_OF_TREE;
    return FLOE_OK;
}

static floe_status plan_project(cli_call *call, cli_source source, cli_plan *plan) {
    plan->project = (floe_project){cli_text(call, "build"), cli_text(call, "run")};
    if (source == CLI_OF_TREE && plan->project.program == NULL && plan->project.build == NULL &&
        plan->workload.problem->puzzle != NULL)
        plan->project.program = "@tuned";
    if (plan->project.program == NULL)
        return CLI_MISUSE(call, "name the program with --run, or with \"run\" in floe.json");
    if (source == CLI_OF_COMMITS && plan->project.build == NULL)
        plan->project.build = "true";
    return FLOE_OK;
}

static floe_status plan_kind(cli_call *call, const char *kind, size_t measure, cli_plan *plan) {
    floe_workload *workload = &plan->workload;
    size_t level = FLOE_PROCESS;
    FLOE_TRY(cli_choice(call, "level", FLOE_LEVEL_NAMES, &level));
    FLOE_TRY(cli_refuse(call, FLOE_WORDS("quick"), "is for floe's own suite, which has no KIND"));
    if (strcmp(kind, "any") == 0)
        workload->conditions.same_output = cli_flag(call, "same-output");
    else
        cli_ignore(call, FLOE_WORDS("same-output"), "it is for the kind `any`");
    if (strcmp(kind, "gbench") == 0) {
        FLOE_TRY(
            cli_refuse(call, FLOE_WORDS("input"), "does not fit gbench; --filter picks cases"));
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
static floe_status guard_programs(cli_call *call, cli_source source, const cli_plan *plan) {
    for (size_t i = 1; source == CLI_OF_PROGRAMS && i < call->argument_count; i++)
        FLOE_TRY(floe_guard_program(call->context, NULL, call->arguments[i]));
    FLOE_TRY(floe_guard_program(call->context, plan->settings.root, cli_text(call, "build")));
    return floe_guard_program(call->context, plan->settings.root, cli_text(call, "run"));
}

static floe_status make_cases(cli_call *call, const char *kind, cli_plan *plan) {
    floe_workload *workload = &plan->workload;
    if (plan->own_suite ? plan->suite.count > 0 : strcmp(kind, "gbench") == 0)
        return FLOE_OK;
    FLOE_TRY(cli_choose_cases(call, plan->problem, &plan->choice, &workload->cases));
    bool judged = cli_has_problem(call);
    for (size_t i = 0; i < workload->cases.count; i++)
        judged |= workload->cases.items[i]->answer_path != NULL;
    if (judged && workload->conditions.limits.stack_bytes == FLOE_STACK_INHERITED)
        workload->conditions.limits.stack_bytes = CLI_JUDGES_MEMORY;
    return FLOE_OK;
}

floe_status cli_plan_open(cli_call *call, cli_source source, size_t own_arguments, cli_plan *plan) {
    const char *kind = NULL;
    size_t measure = BY_TIME;
    FLOE_TRY(find_kind(call, source, own_arguments, plan, &kind));
    FLOE_TRY(guard_programs(call, source, plan));
    FLOE_TRY(cli_open_problem(call, kind, plan->settings.root, &plan->problem));
    FLOE_TRY(cli_filter(call, &plan->filter));
    plan->choice.filter = &plan->filter;
    plan->choice.folder = cli_is_typed(call, "input") ? NULL : plan->settings.root;
    FLOE_TRY(cli_read_choice(call, plan->problem, &plan->choice));
    FLOE_TRY(cli_choice(call, "measure", FLOE_WORDS("time", "instructions"), &measure));
    if (source == CLI_OF_TREE && measure == BY_TIME)
        cli_ignore(call, FLOE_WORDS("measure"), "a baseline has counts, and no times");
    measure = source == CLI_OF_TREE ? BY_INSTRUCTIONS : measure;
    if (kind == NULL) {
        FLOE_TRY(plan_own_suite(call, source, plan));
    } else {
        plan->workload = floe_workload_new(call->context, plan->problem);
        FLOE_TRY(plan_kind(call, kind, measure, plan));
        if (source != CLI_OF_PROGRAMS)
            FLOE_TRY(plan_project(call, source, plan));
    }
    if (measure == BY_INSTRUCTIONS)
        plan->workload.sampler = &FLOE_CACHEGRIND_SAMPLER;
    FLOE_TRY(read_rules(call, kind == NULL || strcmp(kind, "gbench") == 0, &plan->rules));
    FLOE_TRY(cli_limits(call, &plan->workload.conditions.limits));
    /* A baseline from another build is compared without counts. */
    FLOE_TRY(cli_prepare_to_measure(call, source == CLI_OF_TREE ? NULL : plan->workload.sampler));
    return make_cases(call, kind, plan);
}

void cli_plan_close(cli_plan *plan) {
    floe_workload_free(&plan->workload);
    if (plan->choice.filter != NULL)
        regfree(&plan->filter);
    floe_choice_free(&plan->choice);
    free(plan->suite.entries);
    cli_close_problem(plan->problem);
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
