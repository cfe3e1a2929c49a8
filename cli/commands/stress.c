#include "bench/stress/failure.h"
#include "bench/stress/findings_file.h"
#include "cli/cases.h"
#include "cli/commands/stress_report.h"
#include "cli/measuring.h"
#include "cli/options.h"
#include "cli/plan.h"
#include "cli/problem.h"
#include "support/paths.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_SHARDS = 1000000, MOST_JOBS = 1024 };

static floe_status read_shard(cli_call *call, floe_stress *stress) {
    const char *text = cli_flag(call, "shard") ? cli_text(call, "shard") : "1/1";
    char *end = NULL;
    const uint64_t number = strtoull(text, &end, 10);
    stress->shards = end > text && *end == '/' ? strtoull(end + 1, &end, 10) : 0;
    if (*end != '\0' || stress->shards < 1 || stress->shards > MOST_SHARDS ||
        number > stress->shards)
        return CLI_MISUSE(call, "--shard takes I/N with I from 1 to N, such as 2/8, not \"%s\"",
                          text);
    stress->shard = number % stress->shards;
    return FLOE_OK;
}

/* With neither a number of cases nor seconds, the usual bounds stay. */
static floe_status read_cases(cli_call *call, floe_stress *stress) {
    FLOE_TRY(cli_exclusive(call, "input", "replay"));
    FLOE_TRY(cli_read_choice(call, stress->problem, &stress->choice));
    cli_texts(call, "replay", &stress->choice.inputs);
    const bool has_files = stress->choice.inputs.count > 0 && !cli_flag(call, "list");
    if (has_files)
        cli_ignore(call, FLOE_WORDS("family", "size", "seed", "cases", "seconds", "shard"),
                   "only the given inputs are tried");
    stress->outside_contest = cli_flag(call, "unsolvable");
    if (cli_flag(call, "cases") || (cli_flag(call, "seconds") && !cli_flag(call, "list"))) {
        stress->cases = UINT64_MAX;
        stress->seconds = INFINITY;
    }
    FLOE_TRY(cli_integer(call, "cases", 1, 1000000000000, &stress->cases));
    FLOE_TRY(cli_real(call, "seconds", 0.001, 1e9, &stress->seconds));
    if (!has_files && stress->problem->family_at(stress->problem, 0) == NULL)
        return CLI_MISUSE(
            call, "the kind `any` needs inputs: give --generator PROGRAM or --input FOLDER");
    for (size_t i = 0; !has_files && i < floe_stress_sequences(stress); i++) {
        const floe_schedule schedule = floe_stress_sequence(stress, i).schedule;
        if (stress->problem->schedule(stress->problem, &schedule, 0).family == NULL)
            return FLOE_FAIL(call->context, FLOE_BAD_INPUT,
                             "none of these families has inputs as small as this --size, %s",
                             floe_show_extent((floe_extent){.grid = schedule.largest}).text);
    }
    return read_shard(call, stress);
}

static floe_status read_stress(cli_call *call, floe_stress *stress) {
    uint64_t threads = stress->threads;
    FLOE_TRY(read_cases(call, stress));
    FLOE_TRY(cli_judges_limits(call, stress->problem, &stress->limits));
    FLOE_TRY(cli_integer(call, "jobs", 1, MOST_JOBS, &threads));
    stress->threads = (size_t)threads;
    return cli_exclusive(call, "list", "json");
}

static floe_status read_folder(cli_call *call, char **folder) {
    if (cli_flag(call, "out"))
        *folder = floe_copy(cli_text(call, "out"));
    else if (cli_flag(call, "shard"))
        *folder = floe_format("floe-stress/shard-%lu", strtoul(cli_text(call, "shard"), NULL, 10));
    else
        *folder = floe_copy("floe-stress");
    if (**folder == '\0' || (access(*folder, F_OK) == 0 && !floe_is_folder(*folder)))
        return CLI_MISUSE(call, "--out takes a folder, and \"%s\" is not one", *folder);
    return FLOE_OK;
}

/* A case's number counts from 1 among those of all shards. */
static void list_cases(const floe_stress *stress) {
    for (size_t i = 0; i < floe_stress_sequences(stress); i++) {
        floe_sequence sequence = floe_stress_sequence(stress, i);
        for (uint64_t index;
             !ferror(stdout) && (index = floe_sequence_next(&sequence, false)) < stress->cases;) {
            const floe_recipe recipe =
                stress->problem->schedule(stress->problem, &sequence.schedule, index);
            char *command = stress->problem->spell(&recipe, true);
            printf("%" PRIu64 ": %s\n", i * stress->cases + index + 1, command);
            free(command);
        }
    }
}

static void print_pass(void *call, const floe_execution *execution) {
    fprintf(cli_text_stream(call), "ok on %s: %s\n", execution->input.name,
            execution->input.judged ? execution->outcome.cause : "it exits 0");
}

/* Without a folder, a failure is neither shrunk nor kept. */
static floe_status try_program(cli_call *call, const floe_stress *stress, cli_keeping keeping,
                               floe_stress_result *result) {
    floe_execution *failure = &result->failure;
    FLOE_TRY(floe_stress_run(call->context, stress, result));
    if (floe_has_failed(failure))
        FLOE_TRY(cli_announce_failure(call, failure));
    else
        cli_print_passes(call, stress->problem, result);
    json_t *findings = floe_findings_json(stress, result);
    const floe_status status = floe_has_failed(failure) && keeping.folder != NULL
                                   ? cli_study_failure(call, keeping, failure)
                                   : FLOE_OK;
    if (status == FLOE_OK && cli_flag(call, "json"))
        return floe_save_findings(call->context, cli_text(call, "json"), findings, failure,
                                  keeping.folder);
    json_decref(findings);
    return status;
}

static floe_status prepare_and_try(cli_call *call, floe_stress stress, const char *folder) {
    const floe_words *inputs = &stress.choice.inputs;
    cli_keeping keeping = {folder, FLOE_SHRINK_SECONDS};
    FLOE_TRY(cli_real(call, "shrink-seconds", 0, 1e9, &keeping.seconds));
    if (folder != NULL)
        FLOE_TRY(floe_reserve_failure_files(call->context, folder,
                                            inputs->count == 1 ? inputs->items[0] : NULL));
    FLOE_TRY(cli_prepare_to_measure(call, NULL));
    floe_subject subject;
    floe_stress_result result = {0};
    floe_status status = floe_subject_prepare(call->context, stress.problem->puzzle,
                                              call->arguments[1], NULL, &subject);
    stress.subject = &subject;
    stress.on_pass = print_pass;
    stress.user = call;
    if (status == FLOE_OK)
        status = try_program(call, &stress, keeping, &result);
    floe_stress_result_free(call->context, &result);
    floe_subject_free(&subject);
    return status;
}

static floe_status stress_problem(cli_call *call, const floe_problem *problem) {
    floe_stress stress = floe_stress_new(problem);
    char *folder = NULL;
    floe_status status = read_stress(call, &stress);
    if (status == FLOE_OK && !cli_flag(call, "replay"))
        status = read_folder(call, &folder);
    if (status == FLOE_OK && cli_flag(call, "list"))
        list_cases(&stress);
    else if (status == FLOE_OK)
        status = prepare_and_try(call, stress, folder);
    floe_choice_free(&stress.choice);
    free(folder);
    return status;
}

static floe_status run(cli_call *call) {
    return cli_with_problem(call, stress_problem);
}

static const cli_option OPTIONS[] = {
    {"cases", "N", "run this many cases (default: 3000, or as many as fit in 35 s)", 0},
    {"seconds", "S", "or run for this long", 0},
    {"seed", "N,A..B", "which sequences of cases (default 1); --cases counts for each", 0},
    {"shard", "I/N", "run only the I-th of N disjoint parts of that sequence", 0},
    {"family", "A,B", "only these families (default: all)", 0},
    {"size", "N,RxC,max",
     "the largest board, or the size of every maze, for each sequence (default max)", 0},
    {"unsolvable", NULL, "also try mazes without a solution", 0},
    {"jobs", "N", "programs to run at once (default: one for each core, within the CPU quota)", 0},
    {"out", "DIR", "where a failing case goes (default floe-stress)", 0},
    {"shrink-seconds", "S", "the time for shrinking (default 15)", 0},
    {"input", "FILE|FOLDER", "try only these inputs, and shrink one that fails; may be repeated",
     0},
    {"replay", "FILE|FOLDER", "the same, but write nothing", 0},
    {"list", NULL, "print the cases' recipes and run nothing", 0},
    {"json", "FILE", "also write the result as JSON", 0},
    CLI_PROBLEM_OPTIONS,
    CLI_LIMIT_OPTIONS,
    {0},
};

const cli_command CLI_STRESS = {
    .name = "stress",
    .summary = "find the smallest input on which a program is wrong",
    .usage = "PUZZLE PROGRAM [--cases N | --seconds S] [CASES] [--shard I/N] [--out DIR] [--json "
             "FILE] [LIMITS]\n"
             "any PROGRAM --generator PROGRAM --reference PROGRAM [PROBLEM] [the same]",
    .description =
        "Runs PROGRAM on every family, from small to full size, and checks each answer. On a "
        "failure\n"
        "it shrinks the input, saves and shows it, and exits 1. Otherwise it names the cases that "
        "took\n"
        "the most time, memory and moves. PROGRAM is one argument: a command line, a source file "
        "in\n"
        "C, C++, Python, Java, Rust or Go, @tuned, @textbook or @shortest. This is no sandbox for\n"
        "hostile code.",
    .example = "floe stress dominoes @textbook --cases 100 --size 51",
    .options = OPTIONS,
    .least_arguments = 2,
    .most_arguments = 2,
    .run = run,
};
