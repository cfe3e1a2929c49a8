#include "measuring.h"
#include "race.h"
#include "results_table.h"
#include "suite_run.h"
#include "support/progress.h"

enum { USUAL_SECONDS = 10, LEAST_SAMPLES = 6 };

static floe_status race_on(cli_call *call, const cli_contest *contest, const floe_case *input,
                           double seconds, floe_run *run) {
    const size_t first = run->count;
    floe_race race = floe_race_new(call->context, input, contest->limits, run);
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < contest->program_count && status == FLOE_OK; i++)
        status = floe_race_enter(&race, &contest->programs[i], FLOE_SOLVES);
    if (status == FLOE_OK)
        status = floe_race_for(&race, seconds, LEAST_SAMPLES);
    floe_race_free(&race);
    FLOE_TRY(status);
    return floe_add_case_facts(call->context, input, run, first);
}

static floe_status compare(cli_call *call, cli_contest *contest, floe_run *run) {
    double seconds = USUAL_SECONDS;
    FLOE_TRY(cli_real(call, "seconds", 0.001, 1e9, &seconds));
    FLOE_TRY(cli_contest_open(call, contest));
    const cli_cases *cases = &contest->cases;
    for (size_t i = 0; i < cases->count; i++) {
        floe_progress("timing on case %zu of %zu", i + 1, cases->count);
        FLOE_TRY(race_on(call, contest, &cases->items[i], seconds / (double)cases->count, run));
    }
    floe_buffer text = {0};
    floe_table table = floe_results_table(run, false);
    floe_table_text(&table, &text);
    floe_table_free(&table);
    return cli_publish(call, run, &text);
}

static floe_status run(cli_call *call) {
    cli_contest contest = {0};
    floe_run results = floe_run_here(call->context, false);
    const floe_status status = compare(call, &contest, &results);
    floe_run_free(&results);
    cli_contest_close(call, &contest);
    return status;
}

static const cli_option OPTIONS[] = {
    {"input", "FILE", "time on this input, not on the standard cases; may be repeated", 0},
    {"seconds", "S", "about how long to spend on timing in all (default 10)", 0},
    {"json", "FILE", "also write the run file", 0},
    CLI_LIMIT_OPTIONS,
    {0},
};

const cli_command CLI_COMPARE = {
    .name = "compare",
    .summary = "rank programs by time, memory and moves",
    .usage = "PUZZLE PROGRAM... [--input FILE]... [--seconds S] [--json FILE] [LIMITS]",
    .description = "Checks each program's answers, and times the right ones with hyperfine in "
                   "short interleaved\n"
                   "rounds. A wrong one gets its verdict and no time, and the exit code is 1. A "
                   "PROGRAM is one\n"
                   "argument: a command line, a .c or .cpp file, @tuned or @textbook.",
    .example = "floe compare penguins @tuned @textbook --seconds 1",
    .options = OPTIONS,
    .least_arguments = 2,
    .most_arguments = SIZE_MAX,
    .run = run,
};
