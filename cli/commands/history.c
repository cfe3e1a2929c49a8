#include "bench/history/accept.h"
#include "bench/history/outcome.h"
#include "bench/history/store.h"
#include "bench/history/summary.h"
#include "bench/report/terminal.h"
#include "cli/options.h"
#include "support/date.h"

#include <math.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CHANGES = 40 };

static void put_table(floe_table table, size_t name_column, floe_buffer *out) {
    if (floe_table_has_rows(&table)) {
        floe_put_fitted_table(out, &table, name_column);
        floe_buffer_put(out, "\n");
    }
    floe_table_free(&table);
}

/* What the findings leave unsaid about the benchmarks. */
static void put_others(const floe_history *history, floe_buffer *out) {
    floe_table table =
        floe_table_new("lnrrl", FLOE_WORDS("state", "benchmark", "noise", "can show", "last run"));
    double resolution = 0;
    for (size_t i = 0; i < history->benchmark_count; i++) {
        const floe_benchmark_history *benchmark = &history->benchmarks[i];
        const floe_sight sight = floe_sight_of(history, benchmark);
        const floe_figure last = floe_run_label(&history->runs[benchmark->last_run]);
        if (benchmark->retired || !benchmark->has_passed)
            floe_table_row(&table, FLOE_WORDS(benchmark->retired ? "retired" : "never passed",
                                              benchmark->name, "", "", last.text));
        else if (floe_shows_nothing(benchmark) && sight == FLOE_TOO_NOISY)
            floe_table_row(&table, FLOE_WORDS(FLOE_SIGHT_NAMES[sight], benchmark->name,
                                              floe_show_share(benchmark->series->trend.noise).text,
                                              floe_show_resolution(benchmark->series).text, ""));
        else if (floe_shows_nothing(benchmark) && sight == FLOE_SHARP &&
                 benchmark->series_count > 0)
            resolution = fmax(resolution, benchmark->series->trend.resolution);
    }
    put_table(table, 1, out);
    const floe_standing sum = floe_standing_of(history);
    const size_t steady = sum.sights[FLOE_SHARP];
    const size_t young = sum.sights[FLOE_TOO_FEW_RUNS];
    if (steady > 0)
        floe_buffer_printf(out, "%zu benchmark%s steady%s", steady, steady == 1 ? " is" : "s are",
                           resolution > 0 ? "" : ".\n");
    if (resolution > 0)
        floe_buffer_printf(out, ": a step of %.0f%% would have shown.\n",
                           ceil(100 * resolution - 1e-9));
    if (young > 0)
        floe_buffer_printf(out, "%zu benchmark%s too few runs.\n", young,
                           young == 1 ? " has" : "s have");
    if (steady + young > 0)
        floe_buffer_put(out, "\n");
}

/* The history as if it had one machine, so that no table needs a column for it. */
static void describe_machine(floe_history part, bool all, floe_buffer *out) {
    floe_buffer_put(out, "On ");
    floe_put_plain(out, part.benchmarks->machine);
    floe_buffer_put(out, ":\n");
    if (all)
        put_table(floe_trends_table(&part), 0, out);
    const floe_findings findings = floe_list_findings(&part);
    const size_t shown = all ? findings.count : FLOE_MAX(findings.pressing, MOST_CHANGES);
    put_table(floe_findings_table(&part, &findings, shown), 1, out);
    if (findings.count > shown)
        floe_buffer_printf(out, "--all lists %zu older changes too.\n", findings.count - shown);
    put_others(&part, out);
    free(findings.items);
}

static void describe(const floe_history *history, bool all, floe_buffer *out) {
    for (size_t first = 0, end = 0; first < history->benchmark_count; first = end) {
        end = floe_machine_end(history, first);
        floe_history part = *history;
        part.benchmarks += first;
        part.benchmark_count = end - first;
        describe_machine(part, all, out);
    }
    char *standing = floe_describe_standing(history);
    floe_buffer_printf(out, "%s\n", standing);
    free(standing);
}

static floe_status check_name(cli_call *call, const floe_history *history, const char *name) {
    floe_words known = {0};
    json_t *seen = json_object();
    const char *whole = NULL; /* the first name of which this one is a part */
    /* Those that changed come first, since a long list is cut short. */
    for (int steady = 0; steady < 2; steady++) {
        for (size_t i = 0; i < history->benchmark_count; i++) {
            const floe_benchmark_history *benchmark = &history->benchmarks[i];
            if (floe_shows_nothing(benchmark) != steady ||
                json_object_get(seen, benchmark->name) != NULL)
                continue;
            json_object_set_new(seen, benchmark->name, json_true());
            floe_words_add(&known, benchmark->name);
            if (whole == NULL && strstr(benchmark->name, name) != NULL)
                whole = benchmark->name;
        }
    }
    floe_status status = FLOE_OK;
    if (known.count == 0)
        status = CLI_MISUSE(call, "unknown benchmark \"%s\"; the history has none", name);
    else if (json_object_get(seen, name) == NULL && whole != NULL)
        status = CLI_MISUSE(call, "unknown benchmark \"%s\"; did you mean \"%s\"?", name, whole);
    else if (json_object_get(seen, name) == NULL)
        status = cli_unknown(call, "benchmark", name, floe_words_list(&known));
    json_decref(seen);
    floe_words_free(&known);
    return status;
}

/* A name that is misspelt changes nothing, whatever its place among the others. */
static floe_status change_acceptances(cli_call *call, const floe_history_query *query) {
    const bool accept = cli_flag(call, "accept");
    floe_words names = {0};
    floe_history history;
    cli_texts(call, accept ? "accept" : "unaccept", &names);
    floe_status status = floe_history_load(call->context, query, &history);
    for (size_t i = 0; status == FLOE_OK && i < names.count; i++)
        status = check_name(call, &history, names.items[i]);
    for (size_t i = 0; status == FLOE_OK && i < names.count; i++)
        status = (accept ? floe_accept : floe_unaccept)(call->context, query->store, &history,
                                                        names.items[i]);
    floe_history_free(&history);
    floe_words_free(&names);
    return status;
}

static floe_status show(cli_call *call, const floe_history_query *query) {
    floe_history history;
    floe_buffer text = {0};
    floe_status status = floe_history_load(call->context, query, &history);
    floe_list_skipped(&history, &text);
    fputs(floe_buffer_text(&text), stderr);
    text.length = 0;
    if (status == FLOE_OK && cli_flag(call, "filter") && history.run_count > 0 &&
        history.benchmark_count == 0)
        status = CLI_MISUSE(call, "no benchmark in %s matches the filter", query->store);
    if (status == FLOE_OK) {
        if (cli_flag(call, "json"))
            floe_json_print(&text, floe_history_to_json(&history));
        else
            describe(&history, cli_flag(call, "all"), &text);
        fputs(floe_buffer_text(&text), stdout);
        if (cli_flag(call, "check") && floe_standing_of(&history).regressions > 0)
            call->exit_code = EXIT_FINDING;
    }
    floe_buffer_free(&text);
    floe_history_free(&history);
    return status;
}

static floe_status run(cli_call *call) {
    const char *since = cli_text(call, "since");
    floe_history_query query = {
        .store = cli_flag(call, "store") ? cli_text(call, "store") : FLOE_DEFAULT_STORE,
        .since = since != NULL ? floe_parse_date(since) : -INFINITY,
        .threshold = NAN,
        .branch = cli_text(call, "branch"),
    };
    FLOE_TRY(cli_real(call, "threshold", 0, 1000, &query.threshold));
    if (isnan(query.since))
        return CLI_MISUSE(call, "--since takes a date such as 2027-01-05, not \"%s\"", since);
    FLOE_TRY(cli_exclusive(call, "accept", "unaccept"));
    regex_t filter;
    FLOE_TRY(cli_filter(call, &filter));
    query.filter = &filter;
    floe_status status = FLOE_OK;
    if (cli_flag(call, "accept") || cli_flag(call, "unaccept"))
        status = change_acceptances(call, &query);
    if (status == FLOE_OK)
        status = show(call, &query);
    regfree(&filter);
    return status;
}

static const cli_option OPTIONS[] = {
    {"store", "DIR", "the history folder (default " FLOE_DEFAULT_STORE ")", 0},
    {"check", NULL, "exit 1 while a regression stands", 0},
    {"all", NULL, "list every benchmark with its trend, the steady ones too", 0},
    {"json", NULL, "print JSON in place of tables", 0},
    {"threshold", "PERCENT", "the least change that matters (default 5, and 1 for instructions)",
     0},
    {"branch", "NAME", "follow this branch, tag or commit (default HEAD)", 0},
    {"filter", "REGEX", "only the benchmarks whose names match", 0},
    {"since", "DATE", "leave out earlier runs, and with them every regression before that date", 0},
    {"accept", "NAME", "accept this benchmark's present regressions, and note that in the store",
     0},
    {"unaccept", "NAME", "take that back", 0},
    {0},
};

const cli_command CLI_HISTORY = {
    .name = "history",
    .summary = "show trends and change points, and check for regressions",
    .usage =
        "[--store DIR] [--check] [--all] [--json] [--filter REGEX] [--since DATE] [--accept NAME]",
    .description =
        "Shows what has changed on each machine. A regression is a step or a slow drift to\n"
        "a worse level, or a benchmark that passed and now fails. One bad run is unconfirmed,\n"
        "and fails no check.",
    .example = "hyperfine -N --runs 5 --export-json times.json true\n"
               "floe record times.json --store example-history\n"
               "floe history --store example-history --check",
    .options = OPTIONS,
    .run = run,
};
