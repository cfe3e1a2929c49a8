#include "bench/report/report.h"
#include "bench/history/store.h"
#include "bench/history/summary.h"
#include "cli/options.h"
#include "support/output.h"
#include "support/paths.h"

#include <math.h>
#include <regex.h>

static floe_status choose_format(cli_call *call, floe_report_format *format) {
    const char *path = cli_flag(call, "output") ? cli_text(call, "output") : "";
    if (!floe_format_of_path(path, format) && floe_ends_with(path, ".json") &&
        !cli_flag(call, "format"))
        return CLI_MISUSE(call,
                          "three formats are JSON: give --format bmf or bmf1, or --format gha");
    size_t choice = *format;
    FLOE_TRY(cli_choice(call, "format", FLOE_REPORT_FORMATS, &choice));
    *format = (floe_report_format)choice;
    return FLOE_OK;
}

static floe_status load(cli_call *call, const regex_t *filter, floe_report *report) {
    const char *path = cli_argument(call, 0);
    if (path != NULL && !floe_is_folder(path))
        return floe_report_of_file(call->context, path, filter, report);
    path = path != NULL ? path : cli_text(call, "store");
    floe_history_query query = {.store = path != NULL ? path : FLOE_DEFAULT_STORE,
                                .filter = filter,
                                .since = -INFINITY,
                                .threshold = NAN,
                                .branch = cli_text(call, "branch")};
    FLOE_TRY(cli_real(call, "threshold", 0, 1000, &query.threshold));
    const floe_status status = floe_report_of_store(call->context, &query, report);
    floe_buffer skipped = {0};
    floe_list_skipped(&report->history, &skipped);
    fputs(floe_buffer_text(&skipped), stderr);
    floe_buffer_free(&skipped);
    return status;
}

static floe_status write_report(cli_call *call, floe_report_format format, const regex_t *filter) {
    floe_output output;
    floe_report report = {0};
    FLOE_TRY(floe_output_open(call->context, cli_text(call, "output"), &output));
    floe_status status = load(call, filter, &report);
    if (status == FLOE_OK) {
        status = floe_report_write(call->context, &report, format, floe_file_sink(output.file));
    }
    floe_report_free(&report);
    return floe_output_close(call->context, &output, status);
}

static floe_status run(cli_call *call) {
    floe_report_format format = FLOE_AS_MARKDOWN;
    regex_t filter;
    if (call->argument_count > 0 && cli_flag(call, "store"))
        return CLI_MISUSE(call, "give a FILE or --store, not both");
    FLOE_TRY(choose_format(call, &format));
    FLOE_TRY(cli_filter(call, &filter));
    const floe_status status =
        write_report(call, format, cli_flag(call, "filter") ? &filter : NULL);
    regfree(&filter);
    return status;
}

static const cli_option OPTIONS[] = {
    {"store", "DIR", "the history folder (default " FLOE_DEFAULT_STORE ")", 0},
    {"format", "NAME", "html, md, csv, bmf, bmf1 or gha (default: by the output's ending, else md)",
     0},
    {"filter", "REGEX", "only the benchmarks whose names match, in any format", 0},
    {"threshold", "PERCENT", "the least change in a history that matters (default 5)", 0},
    {"branch", "NAME", "the branch, tag or commit that a history follows (default HEAD)", 0},
    {"output", "FILE", "write here, not to stdout", 'o'},
    {0},
};

const cli_command CLI_REPORT = {
    .name = "report",
    .summary = "turn a run or the history into a page, a table or an export",
    .usage = "[FILE | --store DIR] [--format html|md|csv|bmf|bmf1|gha] [--filter REGEX] [-o FILE]",
    .description =
        "html is one page with charts that works offline, and md suits a pull request. bmf1 and "
        "bmf\n"
        "are versions 1 and 0 of Bencher's format, and gha is for github-action-benchmark's\n"
        "customSmallerIsBetter. FILE is anything that `floe record` takes. The report of a gate's\n"
        "--json file leads with its verdict.",
    .example = "hyperfine -N --runs 5 --export-json times.json true\n"
               "floe report times.json -o report.html",
    .options = OPTIONS,
    .most_arguments = 1,
    .is_filter = true,
    .run = run,
};
