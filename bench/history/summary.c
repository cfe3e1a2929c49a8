#include "bench/history/summary.h"

#include "bench/history/outcome.h"
#include "bench/history/store.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SPARK_WIDTH = 16, FULL_HASH = 40, SHORT_HASH = 10 };

static const char *const TONES[] = {"REGRESSION", "unconfirmed", "worse",  "better",
                                    "changed",    "accepted",    "retired"};

floe_tone floe_tone_of(const floe_series *series, const floe_change *change) {
    const int harm = floe_harm(series->kind, change->before, change->after);
    return harm > 0 ? FLOE_WORSE : harm < 0 ? FLOE_BETTER : FLOE_NEUTRAL;
}

static int compare_findings(const void *a, const void *b) {
    const floe_finding *one = a;
    const floe_finding *other = b;
    if (one->tone != other->tone && (one->tone < FLOE_WORSE || other->tone < FLOE_WORSE))
        return one->tone < other->tone ? -1 : 1;
    if (one->run != other->run)
        return one->run > other->run ? -1 : 1;
    if (one->benchmark != other->benchmark)
        return one->benchmark < other->benchmark ? -1 : 1;
    return ((uintptr_t)one->series > (uintptr_t)other->series) -
           ((uintptr_t)one->series < (uintptr_t)other->series);
}

static void add_series(floe_findings *list, const floe_history *history,
                       const floe_benchmark_history *benchmark, const floe_series *series) {
    const floe_trend *trend = &series->trend;
    for (size_t i = 0; i < trend->regression_count; i++) {
        const floe_change *change = &trend->regressions[i];
        const floe_tone tone = benchmark->retired                          ? FLOE_RETIRED
                               : floe_is_accepted(history, series, change) ? FLOE_TOLERATED
                                                                           : FLOE_STANDING;
        *FLOE_APPEND(list->items, list->count) =
            (floe_finding){benchmark, series, *change, series->runs[change->at], tone};
    }
    if (trend->unconfirmed && !benchmark->retired)
        *FLOE_APPEND(list->items, list->count) =
            (floe_finding){benchmark, series, trend->suspicion, series->runs[trend->suspicion.at],
                           FLOE_UNCONFIRMED};
    for (size_t i = 0, next = 0; i < trend->change_count; i++) {
        const floe_change *change = &trend->changes[i];
        while (next < trend->regression_count && trend->regressions[next].at < change->at)
            next++;
        if (next == trend->regression_count || trend->regressions[next].at != change->at)
            *FLOE_APPEND(list->items, list->count) = (floe_finding){
                benchmark, series, *change, series->runs[change->at], floe_tone_of(series, change)};
    }
}

floe_findings floe_list_findings(const floe_history *history) {
    const floe_standing standing = floe_standing_of(history);
    floe_findings list = {.pressing = standing.regressions + standing.unconfirmed};
    for (size_t i = 0; i < history->benchmark_count; i++) {
        const floe_benchmark_history *benchmark = &history->benchmarks[i];
        if (floe_is_broken(benchmark))
            *FLOE_APPEND(list.items, list.count) =
                (floe_finding){.benchmark = benchmark,
                               .run = benchmark->verdict_since,
                               .tone = benchmark->retired               ? FLOE_RETIRED
                                       : floe_failure_stands(benchmark) ? FLOE_STANDING
                                                                        : FLOE_TOLERATED};
        for (size_t k = 0; k < benchmark->series_count; k++)
            add_series(&list, history, benchmark, &benchmark->series[k]);
    }
    if (list.count > 1)
        qsort(list.items, list.count, sizeof *list.items, compare_findings);
    return list;
}

floe_figure floe_run_label(const floe_past_run *run) {
    floe_figure label;
    const char *text = run->commit != NULL ? run->commit
                       : run->date != NULL ? run->date
                                           : strrchr(run->path, '/') + 1;
    const char *mark = floe_is_dirty(run) ? FLOE_DIRTY_MARK : "";
    size_t length = strlen(text) - strlen(mark);
    if (length >= FULL_HASH && strspn(text, "0123456789abcdef") == length)
        length = SHORT_HASH;
    length = FLOE_MIN(length, sizeof label.text - sizeof FLOE_DIRTY_MARK);
    while (length > 0 && ((uint8_t)text[length] & 0xc0) == 0x80)
        length--;
    snprintf(label.text, sizeof label.text, "%.*s%s", (int)length, text, mark);
    return label;
}

static double percent_of(const floe_change *change) {
    return 100 * (change->after - change->before) / fabs(change->before);
}

static floe_figure show_percent(const floe_change *change) {
    floe_figure figure = {""};
    const double percent = percent_of(change);
    if (isfinite(percent))
        snprintf(figure.text, sizeof figure.text,
                 fabs(percent) < 0.1 || fabs(percent) > 1e6 ? "%+.1g%%" : "%+.1f%%", percent);
    return figure;
}

floe_table floe_findings_table(const floe_history *history, const floe_findings *findings,
                               size_t most) {
    const bool one_machine = floe_machine_end(history, 0) >= history->benchmark_count;
    floe_table table =
        floe_table_new("lllrrrlll", FLOE_WORDS("finding", "benchmark", "measure", "before", "after",
                                               "change", "kind", "since", "machine"));
    for (size_t i = 0; i < findings->count && i < FLOE_MAX(most, findings->pressing); i++) {
        const floe_finding *item = &findings->items[i];
        const floe_benchmark_history *benchmark = item->benchmark;
        const floe_series *series = item->series;
        const floe_figure label = floe_run_label(&history->runs[item->run]);
        const char *since = label.text;
        const char *machine = one_machine ? "" : benchmark->machine;
        if (series == NULL)
            floe_table_row(&table, FLOE_WORDS(TONES[item->tone], benchmark->name, "verdict", "ok",
                                              FLOE_VERDICT_NAMES[benchmark->verdict], "", "failure",
                                              since, machine));
        else
            floe_table_row(&table,
                           FLOE_WORDS(TONES[item->tone], benchmark->name, floe_series_title(series),
                                      series->kind->show(item->change.before).text,
                                      series->kind->show(item->change.after).text,
                                      show_percent(&item->change).text,
                                      item->change.drift ? "drift" : "step", since, machine));
    }
    return table;
}

floe_figure floe_show_standing(const floe_history *history) {
    const floe_standing sum = floe_standing_of(history);
    floe_buffer line = {0};
    if (sum.outcome == FLOE_HISTORY_REGRESSED)
        floe_buffer_printf(&line, "%s %s", floe_show_count((double)sum.regressions).text,
                           sum.regressions > 1 ? "regressions stand" : "regression stands");
    else if (sum.outcome == FLOE_HISTORY_UNCONFIRMED)
        floe_buffer_printf(&line, "%s possible %s unconfirmed",
                           floe_show_count((double)sum.unconfirmed).text,
                           sum.unconfirmed > 1 ? "regressions are" : "regression is");
    else if (sum.outcome == FLOE_HISTORY_NOT_COMPARED)
        floe_buffer_put(&line, sum.compared > 0 ? "Nothing was compared in the newest run,"
                                                : "Nothing was compared");
    else
        floe_buffer_put(&line, "No regression stands");
    floe_buffer_printf(&line, " after %s run%s", floe_show_count((double)history->run_count).text,
                       history->run_count == 1 ? "" : "s");
    if (sum.accepted > 0)
        floe_buffer_printf(&line, " (%zu accepted)", sum.accepted);
    floe_figure figure;
    snprintf(figure.text, sizeof figure.text, "%s.", line.bytes);
    floe_buffer_free(&line);
    return figure;
}

/* Each bar is the median of its share of the runs. The full height is 10% at least, so that a
 * steady series looks steady. */
static floe_figure sparkline(const floe_samples *samples) {
    const size_t width = FLOE_MIN(samples->count, SPARK_WIDTH);
    double bars[SPARK_WIDTH];
    double low = INFINITY;
    double high = -INFINITY;
    for (size_t i = 0; i < width; i++) {
        const size_t end = (i + 1) * samples->count / width;
        const size_t count = FLOE_MIN(end - i * samples->count / width, 31);
        bars[i] = floe_median(&(floe_samples){samples->values + end - count, count});
        low = fmin(low, bars[i]);
        high = fmax(high, bars[i]);
    }
    floe_figure figure = {""};
    for (size_t i = 0; i < width; i++) {
        const double height = (bars[i] - low) / fmax(high - low, fabs(low) / 10);
        /* U+2581 to U+2588 differ in their last byte only. */
        snprintf(figure.text + 3 * i, 4, "\xe2\x96%c", 0x81 + (int)fmin(fmax(8 * height, 0), 7));
    }
    return figure;
}

/* A series of NULL stands for the verdict. */
static const char *state_of(const floe_benchmark_history *benchmark, const floe_series *series) {
    if (benchmark->retired)
        return TONES[FLOE_RETIRED];
    if (series != NULL ? series->standing > 0 : floe_failure_stands(benchmark))
        return TONES[FLOE_STANDING];
    if (series != NULL && series->trend.unconfirmed)
        return TONES[FLOE_UNCONFIRMED];
    const bool accepted =
        series != NULL ? series->trend.regression_count > 0 : floe_is_broken(benchmark);
    return accepted ? TONES[FLOE_TOLERATED] : "";
}

static void add_trend_row(floe_table *table, const char *name,
                          const floe_benchmark_history *benchmark, const floe_series *series) {
    const floe_samples *samples = &series->samples;
    const floe_trend *trend = &series->trend;
    char noise[32] = "";
    if (trend->noise > 0)
        snprintf(noise, sizeof noise, "%.1f%%", 100 * trend->noise);
    floe_table_row(
        table,
        FLOE_WORDS(
            name, floe_series_title(series), floe_show_count((double)samples->count).text,
            sparkline(samples).text, series->kind->show(samples->values[samples->count - 1]).text,
            noise,
            floe_show_count(trend->change_count > 0 ? (double)trend->change_count : NAN).text,
            state_of(benchmark, series)));
}

floe_table floe_trends_table(const floe_history *history) {
    floe_table table =
        floe_table_new("llrlrrrl", FLOE_WORDS("benchmark", "measure", "runs", "trend", "latest",
                                              "noise", "changes", "state"));
    for (size_t i = 0; i < history->benchmark_count; i++) {
        const floe_benchmark_history *benchmark = &history->benchmarks[i];
        const bool failed = benchmark->verdict != FLOE_VERDICT_OK;
        if (failed || benchmark->series_count == 0)
            floe_table_row(&table, FLOE_WORDS(benchmark->name, "verdict", "", "",
                                              FLOE_VERDICT_NAMES[benchmark->verdict], "", "",
                                              state_of(benchmark, NULL)));
        for (size_t k = 0; k < benchmark->series_count; k++)
            add_trend_row(&table, k == 0 && !failed ? benchmark->name : "", benchmark,
                          &benchmark->series[k]);
    }
    return table;
}

static json_t *finding_to_json(const floe_history *history, const floe_finding *item) {
    json_t *object = floe_identify(item->benchmark);
    floe_json_set_text(object, "commit", history->runs[item->run].commit);
    floe_json_set_text(object, "date", history->runs[item->run].date);
    json_object_set_new(object, "dirty", json_boolean(floe_is_dirty(&history->runs[item->run])));
    if (item->series == NULL) {
        floe_json_set_text(object, "kind", "failure");
        floe_json_set_text(object, "verdict", FLOE_VERDICT_NAMES[item->benchmark->verdict]);
        return object;
    }
    const floe_tone tone = floe_tone_of(item->series, &item->change);
    floe_json_set_text(object, "kind", item->change.drift ? "drift" : "step");
    floe_json_set_text(object, "measure", item->series->measure);
    json_object_set_new(object, "before", floe_json_number(item->change.before));
    json_object_set_new(object, "after", floe_json_number(item->change.after));
    json_object_set_new(object, "percent", floe_json_number(percent_of(&item->change)));
    json_object_set_new(object, "worse",
                        tone == FLOE_NEUTRAL ? json_null() : json_boolean(tone == FLOE_WORSE));
    return object;
}

static json_t *benchmark_to_json(const floe_benchmark_history *benchmark) {
    json_t *object = floe_identify(benchmark);
    json_t *measures = json_object();
    for (size_t k = 0; k < benchmark->series_count; k++) {
        const floe_series *series = &benchmark->series[k];
        const floe_trend *trend = &series->trend;
        json_object_set_new(
            measures, series->measure,
            json_pack("{s:I, s:o, s:o, s:o}", "runs", (json_int_t)series->samples.count, "latest",
                      floe_json_number(series->samples.values[series->samples.count - 1]), "level",
                      floe_json_number(trend->stretches[trend->stretch_count - 1].level),
                      "noise_percent", floe_json_number(100 * trend->noise)));
    }
    floe_json_set_text(object, "verdict", FLOE_VERDICT_NAMES[benchmark->verdict]);
    json_object_set_new(object, "measures", measures);
    json_object_set_new(object, "compared", json_boolean(floe_was_compared(benchmark)));
    json_object_set_new(object, "retired", json_boolean(benchmark->retired));
    return object;
}

json_t *floe_history_to_json(const floe_history *history) {
    static const char *const OUTCOMES[] = {"regression", "unconfirmed", "not-compared", "clear"};
    json_t *regressions = json_array();
    json_t *unconfirmed = json_array();
    json_t *accepted = json_array();
    json_t *changes = json_array();
    json_t *benchmarks = json_array();
    json_t *skipped = json_array();
    const floe_findings findings = floe_list_findings(history);
    for (size_t i = 0; i < findings.count; i++) {
        json_t *object = finding_to_json(history, &findings.items[i]);
        const floe_tone tone = findings.items[i].tone;
        if (tone == FLOE_STANDING || tone == FLOE_TOLERATED)
            json_array_append(tone == FLOE_STANDING ? regressions : accepted, object);
        json_array_append_new(tone == FLOE_UNCONFIRMED ? unconfirmed : changes, object);
    }
    free(findings.items);
    for (size_t i = 0; i < history->benchmark_count; i++)
        json_array_append_new(benchmarks, benchmark_to_json(&history->benchmarks[i]));
    for (size_t i = 0; i < history->skipped.count; i++)
        json_array_append_new(skipped, floe_json_text(history->skipped.items[i]));
    return json_pack(
        "{s:I, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:s}", "runs", (json_int_t)history->run_count,
        "threshold_percent", floe_json_number(history->threshold), "regressions", regressions,
        "changes", changes, "benchmarks", benchmarks, "skipped", skipped, "unconfirmed",
        unconfirmed, "accepted", accepted, "outcome", OUTCOMES[floe_standing_of(history).outcome]);
}

void floe_list_skipped(const floe_history *history, floe_buffer *out) {
    for (size_t i = 0; i < history->skipped.count; i++) {
        floe_buffer_put(out, "floe: skipped ");
        floe_put_plain(out, history->skipped.items[i]);
        floe_buffer_put(out, "\n");
    }
}
