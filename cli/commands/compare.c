#include "bench/compare/compare.h"
#include "bench/cases/hints.h"
#include "bench/report/report.h"
#include "bench/report/terminal.h"
#include "cli/options.h"
#include "cli/plan.h"

enum { USUAL_SECONDS = 10, MOST_RUNS = 100000 };

static floe_status publish(cli_call *call, const floe_run *run) {
    floe_buffer text = {0};
    floe_put_comparison(run, &text);
    FLOE_TRY(cli_deliver(call, run, &text));
    return cli_flag(call, "output") ? floe_save_report(call->context, cli_text(call, "output"), run)
                                    : FLOE_OK;
}

static floe_status read_order(cli_call *call, floe_compare_order *order) {
    uint64_t runs = 0;
    uint64_t warmup = 0;
    floe_words names = {0};
    cli_texts(call, "name", &names);
    bool named_well = names.count <= order->count;
    for (size_t i = 0; i < names.count; i++)
        named_well &= names.items[i][0] != '\0';
    floe_words_free(&names);
    if (!named_well)
        return CLI_MISUSE(call, "give at most one --name for each program, and none that is empty");
    FLOE_TRY(cli_real(call, "seconds", 0.001, 1e9, &order->seconds));
    FLOE_TRY(cli_integer(call, "runs", 1, MOST_RUNS, &runs));
    FLOE_TRY(cli_integer(call, "warmup", 0, MOST_RUNS, &warmup));
    if (runs > 0)
        cli_ignore(call, FLOE_WORDS("seconds"), "--runs says how long to go on");
    order->runs = (size_t)runs;
    order->warmup = (size_t)warmup;
    return cli_flag(call, "output")
               ? floe_check_report_path(call->context, cli_text(call, "output"))
               : FLOE_OK;
}

static floe_status run(cli_call *call) {
    floe_compare_order order = {.count = call->argument_count - 1,
                                .seconds = USUAL_SECONDS,
                                .table_only = !cli_flag(call, "json") && !cli_flag(call, "output")};
    FLOE_TRY(read_order(call, &order));
    cli_versions versions = cli_read_versions(call, 1);
    cli_plan plan = {0};
    floe_run results = floe_run_here(call->context, false);
    order.versions = versions.items;
    floe_status status = cli_plan_open(call, CLI_OF_PROGRAMS, order.count, &plan);
    /* Sizes that the user chose are meant. */
    order.may_shrink = !cli_flag(call, "size");
    size_t unjudged = 0;
    for (size_t i = 0; i < plan.workload.cases.count; i++)
        unjudged += !plan.workload.cases.items[i]->judged;
    if (status == FLOE_OK && !plan.workload.conditions.same_output)
        floe_note_unjudged(unjudged, plan.workload.cases.count);
    if (status == FLOE_OK)
        status = floe_compare(&plan.workload, &order, &results);
    if (status == FLOE_OK)
        status = publish(call, &results);
    floe_run_free(&results);
    cli_plan_close(&plan);
    cli_versions_free(&versions);
    return status;
}

static const cli_option OPTIONS[] = {
    CLI_CASE_OPTIONS,
    CLI_PROBLEM_OPTIONS,
    CLI_SCAN_OPTIONS,
    CLI_HOW_OPTIONS,
    {"show-output", NULL, "print what each run prints", 0},
    {"seconds", "S", "about how long to spend on timing in all (default 10)", 0},
    {"runs", "N", "exactly this many runs of each program on each case, in place of --seconds",
     'r'},
    {"warmup", "N", "untimed runs on each case, after the one that checks the answer (default 0)",
     'w'},
    {"name", "NAME", "what to call a program; repeat it for each, in their order", 'n'},
    {"output", "FILE", "also write a report: FILE.md, FILE.csv or FILE.html", 'o'},
    {"json", "FILE", "also write the run file", 0},
    CLI_LIMIT_OPTIONS,
    {0},
};

const cli_command CLI_COMPARE = {
    .name = "compare",
    .summary = "rank programs by time, memory and moves",
    .usage = "KIND PROGRAM... [CASES] [PROBLEM] [HOW] [--name NAME]... [--seconds S | --runs N] "
             "[-o FILE] "
             "[LIMITS]",
    .description = "Checks each program's answers, and times the right ones with hyperfine in "
                   "short interleaved\n"
                   "rounds. A wrong one gets its verdict and no time, and the exit code is 1. A "
                   "PROGRAM is one\n"
                   "argument: a command line, a source file, @tuned, @textbook or @shortest.",
    .example = "floe compare penguins @tuned @textbook --seconds 1",
    .options = OPTIONS,
    .least_arguments = 2,
    .most_arguments = SIZE_MAX,
    .run = run,
};
