#include "bench/report/report.h"

#include "bench/report/filter.h"
#include "bench/results/run_file.h"

#include <math.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

static floe_status add_latest(floe_context *context, const char *path, floe_report *report) {
    floe_run *run = FLOE_APPEND(report->latest, report->latest_count);
    FLOE_TRY(floe_run_load(context, path, run));
    floe_filter_run(run, report->filter);
    return FLOE_OK;
}

static floe_status refuse_filter(floe_context *context, const char *path) {
    return FLOE_FAIL(context, FLOE_BAD_INPUT, "no benchmark in %s matches the filter", path);
}

floe_status floe_report_of_file(floe_context *context, const char *path, const regex_t *filter,
                                floe_report *report) {
    *report = (floe_report){.filter = filter};
    FLOE_TRY(add_latest(context, path, report));
    const floe_run *run = report->latest;
    const bool empty = run->count == 0 && (run->gate == NULL || run->gate->count == 0);
    return filter != NULL && empty ? refuse_filter(context, path) : FLOE_OK;
}

floe_status floe_report_of_store(floe_context *context, const floe_history_query *query,
                                 floe_report *report) {
    *report = (floe_report){.filter = query->filter};
    floe_status status = floe_history_load(context, query, &report->history);
    if (status == FLOE_OK && report->history.run_count == 0)
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "%s: there are no runs to report", query->store);
    if (status == FLOE_OK && query->filter != NULL && report->history.benchmark_count == 0)
        return refuse_filter(context, query->store);
    json_t *machines = json_object();
    for (size_t i = report->history.run_count; status == FLOE_OK && i-- > 0;) {
        const floe_past_run *past = &report->history.runs[i];
        if (json_object_get(machines, past->machine) != NULL)
            continue;
        json_object_set_new(machines, past->machine, json_true());
        status = add_latest(context, past->path, report);
    }
    json_decref(machines);
    return status;
}

void floe_report_free(floe_report *report) {
    for (size_t i = 0; i < report->latest_count; i++)
        floe_run_free(&report->latest[i]);
    free(report->latest);
    floe_history_free(&report->history);
    *report = (floe_report){0};
}

char *floe_describe_run(const floe_run *run) {
    const char *const facts[] = {run->commit, run->date, run->machine, run->compiler, run->isa};
    floe_buffer line = {0};
    floe_buffer_printf(&line, "%zu result%s", run->count, FLOE_PLURAL(run->count));
    for (size_t i = 0; i < FLOE_COUNT(facts); i++)
        if (facts[i] != NULL)
            floe_buffer_printf(&line, " \xc2\xb7 %s%s", i == 0 ? "commit " : "", facts[i]);
    return line.bytes;
}

floe_table floe_counters_table(const floe_run *run) {
    floe_table table = floe_table_new("nlr", FLOE_WORDS("benchmark", "counter", "value"));
    for (size_t i = 0; i < run->count; i++) {
        const floe_result *result = &run->results[i];
        char *name = floe_result_name(result);
        for (size_t k = 0; k < result->measure_count; k++) {
            const floe_measure *measure = &result->measures[k];
            if (measure->kind->name == NULL)
                floe_table_row(
                    &table, FLOE_WORDS(name, measure->name, floe_show_count(measure->value).text));
        }
        free(name);
    }
    return table;
}

floe_table floe_failures_table(const floe_run *run) {
    floe_table table = floe_table_new("nll", FLOE_WORDS("failed", "verdict", "cause"));
    for (size_t i = 0; i < run->count; i++) {
        const floe_result *result = &run->results[i];
        char *name = floe_result_name(result);
        if (result->verdict != FLOE_VERDICT_OK)
            floe_table_row(&table, FLOE_WORDS(name, FLOE_VERDICT_NAMES[result->verdict],
                                              result->cause != NULL ? result->cause : ""));
        free(name);
    }
    return table;
}

floe_estimate floe_time_estimate(const floe_result *result) {
    floe_estimate time = floe_median_interval(floe_result_times(result), 0.05);
    if (!isfinite(time.low)) {
        time.low = floe_quantile(floe_result_times(result), 0);
        time.high = floe_quantile(floe_result_times(result), 1);
    }
    return time;
}
