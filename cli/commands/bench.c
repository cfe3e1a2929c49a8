#include "bench/suite/bench.h"
#include "bench/cases/puzzles.h"
#include "bench/report/terminal.h"
#include "bench/suite/headroom.h"
#include "bench/timing/hyperfine.h"
#include "cli/cases.h"
#include "cli/measuring.h"
#include "cli/options.h"
#include "support/progress.h"

#include <stdlib.h>

static floe_status measure(cli_call *call, floe_choice *choice, floe_suite *suite,
                           floe_cases *cases, floe_run *run, floe_table *headroom) {
    FLOE_TRY(cli_read_choice(call, floe_puzzle_problem(NULL), choice));
    FLOE_TRY(cli_choose_suite(call, choice, suite));
    FLOE_TRY(cli_prepare_to_measure(call, &FLOE_HYPERFINE_SAMPLER));
    for (size_t i = 0; i < suite->count; i++) {
        floe_progress("[%zu/%zu] %s", i + 1, suite->count, suite->entries[i].name);
        FLOE_TRY(floe_bench_entry(call->context, suite, i, run, headroom));
    }
    if (suite->count == 0)
        FLOE_TRY(cli_choose_cases(call, floe_puzzle_problem(NULL), choice, cases));
    for (size_t i = 0; i < cases->count; i++) {
        floe_progress("measuring case %zu of %zu", i + 1, cases->count);
        FLOE_TRY(floe_bench_case(call->context, cases->items[i], suite->quick, run, headroom));
    }
    return FLOE_OK;
}

static floe_status publish(cli_call *call, const floe_run *run, const floe_table *headroom) {
    floe_buffer text = {0};
    floe_put_bench(run, headroom, cli_flag(call, "all"), &text);
    return cli_deliver(call, run, &text);
}

static floe_status run(cli_call *call) {
    regex_t filter;
    FLOE_TRY(cli_filter(call, &filter));
    floe_choice choice = {.filter = &filter};
    floe_suite suite = {0};
    floe_cases cases = {0};
    floe_run results = floe_run_here(call->context, true);
    floe_table headroom = floe_headroom_table();
    floe_status status = measure(call, &choice, &suite, &cases, &results, &headroom);
    if (status == FLOE_OK)
        status = publish(call, &results, &headroom);
    floe_table_free(&headroom);
    floe_run_free(&results);
    floe_cases_free(call->context, &cases);
    free(suite.entries);
    floe_choice_free(&choice);
    regfree(&filter);
    return status;
}

static const cli_option OPTIONS[] = {
    {"quick", NULL, "smaller cases and fewer samples: seconds, not minutes", 0},
    {"all", NULL, "also print the textbook solver, phases, floors, sweeps and generators", 0},
    CLI_CASE_OPTIONS,
    {"json", "FILE", "also write the run file, which has every result", 0},
    {0},
};

const cli_command CLI_BENCH = {
    .name = "bench",
    .summary = "measure floe's own solvers and generators",
    .usage = "[--quick] [--all] [CASES] [--json FILE]",
    .description =
        "Runs the tuned and the textbook solvers under hyperfine and Google Benchmark, checks "
        "every\n"
        "answer, and prints each case's time, speed-up, memory and moves, and then the headline.\n"
        "A second table shows how far the tuned domino answers are from the shortest.",
    .example = "floe bench --quick --filter penguins/random --json run.json",
    .options = OPTIONS,
    .run = run,
};
