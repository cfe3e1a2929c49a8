#include "bench/report/filter.h"
#include "bench/report/report.h"
#include "bench/results/comparison.h"
#include "bench/results/run_file.h"
#include "core/text/stream.h"

#include <math.h>
#include <string.h>

/* A spreadsheet runs a cell that starts like a formula, even in quotes; an apostrophe stops it. */
static void put_text(floe_buffer *out, const char *text, const char *ending) {
    text = text != NULL ? text : "";
    const char lead = text[strspn(text, " \n")];
    const bool formula = lead != '\0' && strchr("=+-@\t\r", lead) != NULL;
    const bool quoted = strpbrk(text, "\",;\t\r\n") != NULL;
    floe_buffer_put(out, quoted ? "\"" : "");
    floe_buffer_put(out, formula ? "'" : "");
    for (; *text != '\0'; text++)
        floe_buffer_add(out, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    floe_buffer_put(out, quoted ? "\"" : "");
    floe_buffer_put(out, ending);
}

static void put_number(floe_buffer *out, double value) {
    if (isfinite(value))
        floe_buffer_printf(out, "%.15g", value);
    floe_buffer_put(out, ",");
}

static const char GATE_TITLES[] = "gate,gate_verdict,gate_measure,gate_ratio,gate_ratio_low,"
                                  "gate_ratio_high,gate_pairs,gate_reasons\n";

static void put_verdict(floe_buffer *out, const floe_gate_result *gate,
                        const floe_comparison *comparison) {
    put_text(out, gate == NULL ? "" : gate->passed ? "passed" : "failed", ",");
    if (gate == NULL || comparison == NULL) {
        floe_buffer_put(out, ",,,,,,\n");
        return;
    }
    put_text(out, floe_comparison_verdict(comparison), ",");
    put_text(out, gate->measure->name, ",");
    put_number(out, comparison->ratio.value);
    put_number(out, comparison->ratio.low);
    put_number(out, comparison->ratio.high);
    put_number(out, (double)comparison->pairs);
    floe_words reasons = floe_regression_reasons(comparison);
    floe_buffer list = {0};
    for (size_t i = 0; i < reasons.count; i++)
        floe_buffer_printf(&list, "%s%s", i > 0 ? "; " : "", reasons.items[i]);
    put_text(out, list.bytes, "\n");
    floe_buffer_free(&list);
    floe_words_free(&reasons);
}

static void put_result(floe_buffer *out, const floe_run *run, const floe_result *result,
                       const char *verdict) {
    const char *const texts[] = {run->date,       run->commit,
                                 run->machine,    result->case_name,
                                 result->program, FLOE_LEVEL_NAMES[result->level],
                                 verdict};
    for (size_t i = 0; i < FLOE_COUNT(texts); i++)
        put_text(out, texts[i], ",");
    const floe_estimate time = floe_time_estimate(result);
    put_number(out, time.value);
    put_number(out, time.low);
    put_number(out, time.high);
    put_number(out, (double)floe_result_times(result)->count);
    for (size_t i = 0; floe_measure_at(i) != NULL; i++)
        if (!floe_measure_at(i)->sampled && !floe_measure_at(i)->is_metric)
            put_number(out, floe_result_get(result, floe_measure_at(i)->name));
    floe_buffer counters = {0};
    for (size_t i = 0; i < result->measure_count; i++)
        if (result->measures[i].kind->name == NULL || result->measures[i].kind->is_metric)
            floe_buffer_printf(&counters, "%s%s=%.15g", counters.length > 0 ? "; " : "",
                               result->measures[i].name, result->measures[i].value);
    put_text(out, counters.bytes, ",");
    floe_buffer_free(&counters);
    for (size_t i = 1; floe_measure_at(i) != NULL; i++)
        if (floe_measure_at(i)->sampled)
            put_number(out, floe_result_figure(result, floe_measure_at(i)));
}

/* Writes what is in the buffer, then the run. */
static floe_status write_run(floe_context *context, const floe_run *run, floe_buffer *text,
                             floe_sink sink) {
    for (size_t i = 0; i < run->count; i++) {
        const floe_result *result = &run->results[i];
        put_result(text, run, result, FLOE_VERDICT_NAMES[result->verdict]);
        put_verdict(text, run->gate, floe_comparison_of(run, result));
    }
    /* A case that only a baseline has is judged, but has no result in the run. */
    for (size_t i = 0; run->gate != NULL && i < run->gate->count; i++) {
        const floe_comparison *item = &run->gate->comparisons[i];
        if (item->program != NULL &&
            floe_run_find(run, item->case_name, item->program, item->level) != NULL)
            continue;
        const floe_result absent = {
            .case_name = item->case_name, .program = item->program, .level = item->level};
        put_result(text, run, &absent, "");
        put_verdict(text, run->gate, item);
    }
    const floe_status status = floe_put(context, sink, text->bytes, text->length);
    text->length = 0;
    return status;
}

floe_status floe_report_csv(floe_context *context, const floe_report *report, floe_sink sink) {
    floe_buffer text = {0};
    floe_buffer_put(&text, "date,commit,machine,case,program,level,verdict,"
                           "time_ns,time_low_ns,time_high_ns,samples,");
    for (size_t i = 0; floe_measure_at(i) != NULL; i++)
        if (!floe_measure_at(i)->sampled && !floe_measure_at(i)->is_metric)
            put_text(&text, floe_measure_at(i)->name, ",");
    put_text(&text, "counters", ",");
    for (size_t i = 1; floe_measure_at(i) != NULL; i++)
        if (floe_measure_at(i)->sampled)
            put_text(&text, floe_measure_at(i)->name, ",");
    floe_buffer_put(&text, GATE_TITLES);
    floe_status status = FLOE_OK;
    if (report->history.run_count == 0)
        status = write_run(context, report->latest, &text, sink);
    for (size_t i = 0; i < report->history.run_count && status == FLOE_OK; i++) {
        floe_run run = {0};
        status = floe_run_load(context, report->history.runs[i].path, &run);
        if (status == FLOE_OK) {
            floe_filter_run(&run, report->filter);
            status = write_run(context, &run, &text, sink);
        }
        floe_run_free(&run);
    }
    floe_buffer_free(&text);
    return status;
}
