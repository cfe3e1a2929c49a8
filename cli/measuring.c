#include "cli/measuring.h"

#include "bench/report/gate_headline.h"
#include "bench/report/gate_table.h"
#include "bench/report/results_table.h"
#include "bench/report/terminal.h"
#include "bench/results/run_file.h"
#include "bench/timing/cachegrind.h"
#include "bench/timing/hyperfine.h"
#include "cli/options.h"
#include "support/names.h"
#include "support/output.h"
#include "support/progress.h"
#include "support/workspace.h"

#include <stdlib.h>
#include <string.h>

floe_status cli_limits(cli_call *call, floe_limits *limits) {
    const double mib = 1 << 20;
    double memory = (double)limits->memory_bytes / mib;
    FLOE_TRY(cli_real(call, "time-limit", 0.001, 86400, &limits->seconds));
    FLOE_TRY(cli_real(call, "memory-limit", 1, 1e7, &memory));
    double stack = memory > 0 ? memory : (double)limits->stack_bytes / mib;
    if (cli_flag(call, "stack") && strcmp(cli_text(call, "stack"), "unlimited") == 0)
        stack = FLOE_STACK_UNLIMITED;
    else
        FLOE_TRY(cli_real(call, "stack", 0.0625, 1e7, &stack));
    limits->memory_bytes = (uint64_t)(memory * mib);
    limits->stack_bytes = (uint64_t)(stack * mib);
    return FLOE_OK;
}

floe_status cli_judges_limits(cli_call *call, const floe_problem *problem, floe_limits *limits) {
    *limits = problem->limits.memory_bytes > 0
                  ? problem->limits
                  : (floe_limits){CLI_JUDGES_SECONDS, .memory_bytes = CLI_JUDGES_MEMORY};
    return cli_limits(call, limits);
}

floe_status cli_prepare_to_measure(cli_call *call, const floe_sampler *sampler) {
    if (cli_flag(call, "json"))
        FLOE_TRY(floe_probe_output(call->context, cli_text(call, "json")));
    FLOE_TRY(floe_workspace_open(call->context));
    if (sampler == &FLOE_HYPERFINE_SAMPLER)
        FLOE_TRY(floe_need_hyperfine(call->context));
    if (sampler == &FLOE_CACHEGRIND_SAMPLER)
        FLOE_TRY(floe_need_cachegrind(call->context));
    return FLOE_OK;
}

floe_status cli_choose_suite(cli_call *call, const floe_choice *choice, floe_suite *suite) {
    suite->quick = cli_flag(call, "quick");
    if (choice->inputs.count > 0 || floe_choice_has_recipes(choice))
        return FLOE_OK;
    *suite = floe_suite_choose(suite->quick, choice->filter);
    floe_suite_entry entry;
    if (suite->count == 0 && floe_suite_entry_at(0, suite->quick, &entry))
        return CLI_MISUSE(call, "no case matches the filter; a case's name is like %s", entry.name);
    return FLOE_OK;
}

cli_versions cli_read_versions(const cli_call *call, size_t first_argument) {
    cli_versions versions = {.items = floe_must_alloc(call->argument_count, sizeof(floe_version))};
    json_t *taken = json_object();
    floe_words chosen = {0};
    cli_texts(call, "name", &chosen);
    for (size_t i = 0; first_argument + i < call->argument_count; i++) {
        const char *program = call->arguments[first_argument + i];
        char *name = floe_unique_name(taken, i < chosen.count ? chosen.items[i] : program);
        floe_words_add(&versions.names, name);
        versions.items[i] = (floe_version){versions.names.items[i], .program = program};
        free(name);
    }
    json_decref(taken);
    floe_words_free(&chosen);
    return versions;
}

void cli_versions_free(cli_versions *versions) {
    free(versions->items);
    floe_words_free(&versions->names);
}

void cli_show_gate(const floe_run *run, const floe_gate_result *result, bool changes_only,
                   floe_buffer *text) {
    floe_table tables[] = {floe_gate_table(result, changes_only), floe_hotspots_table(result)};
    for (size_t i = 0; i < FLOE_COUNT(tables); i++) {
        if (floe_table_has_rows(&tables[i])) {
            floe_put_fitted_table(text, &tables[i], SIZE_MAX);
            floe_buffer_put(text, "\n");
        }
        floe_table_free(&tables[i]);
    }
    floe_buffer failures = {0};
    /* The list opens with an empty line, and the tables have ended with one. */
    if (floe_list_failures(run, &failures) > 0)
        floe_buffer_printf(text, "%s\n", failures.bytes + 1);
    floe_buffer_free(&failures);
    for (size_t i = 0; i < result->notes.count; i++) {
        floe_put_plain(text, result->notes.items[i]);
        floe_buffer_put(text, "\n");
    }
    char *headline = floe_gate_headline(result);
    floe_buffer_printf(text, "%s\n", headline);
    free(headline);
}

FILE *cli_text_stream(const cli_call *call) {
    const char *json = cli_text(call, "json");
    return json != NULL && strcmp(json, "-") == 0 ? stderr : stdout;
}

floe_status cli_publish(cli_call *call, const floe_run *run, floe_buffer *text) {
    floe_list_failures(run, text);
    return cli_deliver(call, run, text);
}

floe_status cli_deliver(cli_call *call, const floe_run *run, floe_buffer *text) {
    const char *json = cli_text(call, "json");
    for (size_t i = 0; i < run->count; i++)
        if (run->results[i].verdict != FLOE_VERDICT_OK)
            call->exit_code = EXIT_FINDING;
    floe_progress_clear();
    fputs(floe_buffer_text(text), cli_text_stream(call));
    floe_buffer_free(text);
    return json != NULL ? floe_run_save(call->context, json, run) : FLOE_OK;
}
