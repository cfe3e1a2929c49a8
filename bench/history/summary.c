#include "bench/history/summary.h"

#include "bench/history/outcome.h"
#include "bench/history/store.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SPARK_WIDTH = 16, FULL_HASH = 40, SHORT_HASH = 10, LONGEST_SUBJECT = 50 };

static const char *const TONES[] = {"REGRESSION", "unconfirmed", "worse",  "better",
                                    "changed",    "accepted",    "retired"};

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

static void add_if_changed(floe_buffer *out, const char *before, const char *after) {
    if (before != NULL && after != NULL && strcmp(before, after) != 0)
        floe_buffer_printf(out, "%s%s -> %s", out->length > 0 ? "; " : "", before, after);
}

/* NULL unless the library or the compiler changed with the finding. */
static char *describe_new_tools(const floe_history *history, const floe_finding *item) {
    floe_buffer text = {0};
    if (item->series == NULL)
        return NULL;
    const floe_past_run *before = &history->runs[item->series->runs[item->change.at - 1]];
    add_if_changed(&text, before->library, history->runs[item->run].library);
    add_if_changed(&text, before->compiler, history->runs[item->run].compiler);
    return text.bytes;
}

static char *describe_measures(const floe_finding *item) {
    floe_buffer text = {0};
    floe_buffer_put(&text, item->series != NULL ? floe_series_title(item->series) : "verdict");
    for (size_t i = 0; i < item->echo_count; i++)
        floe_buffer_printf(&text, ", %s", floe_series_title(item->echoes[i]));
    return text.bytes;
}

static char *describe_cause(const floe_history *history, const floe_finding *item) {
    const char *subject = history->runs[item->run].subject;
    char *tools = describe_new_tools(history, item);
    floe_buffer text = {0};
    floe_buffer_put(&text, subject != NULL ? floe_shorten(subject, LONGEST_SUBJECT).text : "");
    if (tools != NULL)
        floe_buffer_printf(&text, "%s(with %s)", text.length > 0 ? " " : "", tools);
    free(tools);
    return text.bytes != NULL ? text.bytes : floe_copy("");
}

floe_table floe_findings_table(const floe_history *history, const floe_findings *findings,
                               size_t most) {
    const bool one_machine = floe_machine_end(history, 0) >= history->benchmark_count;
    floe_table table =
        floe_table_new("lnlrrrl", FLOE_WORDS("finding", "benchmark", "measure", "before", "after",
                                             "change", "kind", "since", "machine", "subject"));
    for (size_t i = 0; i < findings->count && i < FLOE_MAX(most, findings->pressing); i++) {
        const floe_finding *item = &findings->items[i];
        const floe_benchmark_history *benchmark = item->benchmark;
        const floe_series *series = item->series;
        const floe_figure label = floe_run_label(&history->runs[item->run]);
        const char *since = label.text;
        const char *machine = one_machine ? "" : benchmark->machine;
        char *measures = describe_measures(item);
        char *cause = describe_cause(history, item);
        if (series == NULL)
            floe_table_row(&table, FLOE_WORDS(TONES[item->tone], benchmark->name, measures, "ok",
                                              FLOE_VERDICT_NAMES[benchmark->verdict], "", "failure",
                                              since, machine, cause));
        else
            floe_table_row(&table, FLOE_WORDS(TONES[item->tone], benchmark->name, measures,
                                              series->kind->show(item->change.before).text,
                                              series->kind->show(item->change.after).text,
                                              show_percent(&item->change).text,
                                              item->change.drift ? "drift" : "step", since, machine,
                                              cause));
        free(measures);
        free(cause);
    }
    return table;
}

static void put_blindness(const floe_history *history, const floe_standing *sum,
                          floe_buffer *line) {
    const size_t noisy = sum->sights[FLOE_TOO_NOISY];
    const size_t young =
        sum->outcome == FLOE_HISTORY_NOT_COMPARED ? 0 : sum->sights[FLOE_TOO_FEW_RUNS];
    if (noisy + young == 0)
        return;
    floe_buffer_put(line, sum->outcome == FLOE_HISTORY_CLEAR ? ", but " : ", and ");
    if (noisy > 0)
        floe_buffer_printf(line, "%zu benchmark%s too noisy%s", noisy, noisy == 1 ? " is" : "s are",
                           young > 0 ? " and " : "");
    if (young > 0)
        floe_buffer_printf(line, "%zu benchmark%s too few runs", young,
                           young == 1 ? " has" : "s have");
    floe_buffer_printf(line, " to show a change of %g%%", 100 * floe_needed_resolution(history));
}

char *floe_describe_standing(const floe_history *history) {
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
                       FLOE_PLURAL(history->run_count));
    if (sum.accepted > 0)
        floe_buffer_printf(&line, " (%zu accepted)", sum.accepted);
    put_blindness(history, &sum, &line);
    floe_buffer_put(&line, ".");
    return line.bytes;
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
static const char *state_of(const floe_history *history, const floe_benchmark_history *benchmark,
                            const floe_series *series) {
    if (benchmark->retired)
        return TONES[FLOE_RETIRED];
    if (series != NULL ? series->standing > 0 : floe_failure_stands(benchmark))
        return TONES[FLOE_STANDING];
    if (series != NULL && series->trend.unconfirmed)
        return TONES[FLOE_UNCONFIRMED];
    const bool accepted =
        series != NULL ? series->trend.regression_count > 0 : floe_is_broken(benchmark);
    if (accepted)
        return TONES[FLOE_TOLERATED];
    return series != NULL ? FLOE_SIGHT_NAMES[floe_sight_of_series(history, series)] : "";
}

floe_figure floe_show_resolution(const floe_series *series) {
    floe_figure figure = {""};
    const double percent = 100 * series->trend.resolution;
    if (percent == 0)
        return (floe_figure){"any"};
    if (isfinite(percent))
        snprintf(figure.text, sizeof figure.text, "%.60s%%",
                 floe_show_count(ceil(percent - 1e-9)).text);
    return figure;
}

static void add_trend_row(floe_table *table, const floe_history *history, const char *name,
                          const floe_benchmark_history *benchmark, const floe_series *series) {
    const floe_samples *samples = &series->samples;
    const floe_trend *trend = &series->trend;
    floe_table_row(
        table,
        FLOE_WORDS(
            name, floe_series_title(series), floe_show_count((double)samples->count).text,
            sparkline(samples).text, series->kind->show(samples->values[samples->count - 1]).text,
            floe_show_share(trend->noise > 0 ? trend->noise : NAN).text,
            floe_show_resolution(series).text,
            floe_show_count(trend->change_count > 0 ? (double)trend->change_count : NAN).text,
            state_of(history, benchmark, series)));
}

floe_table floe_trends_table(const floe_history *history) {
    floe_table table =
        floe_table_new("nlrlrrrrl", FLOE_WORDS("benchmark", "measure", "runs", "trend", "latest",
                                               "noise", "can show", "changes", "state"));
    for (size_t i = 0; i < history->benchmark_count; i++) {
        const floe_benchmark_history *benchmark = &history->benchmarks[i];
        const bool failed = benchmark->verdict != FLOE_VERDICT_OK;
        if (failed || benchmark->series_count == 0)
            floe_table_row(&table, FLOE_WORDS(benchmark->name, "verdict", "", "",
                                              FLOE_VERDICT_NAMES[benchmark->verdict], "", "",
                                              state_of(history, benchmark, NULL)));
        for (size_t k = 0; k < benchmark->series_count; k++)
            add_trend_row(&table, history, k == 0 && !failed ? benchmark->name : "", benchmark,
                          &benchmark->series[k]);
    }
    return table;
}

static json_t *finding_to_json(const floe_history *history, const floe_finding *item) {
    json_t *object = floe_identify(item->benchmark);
    floe_json_set_text(object, "commit", history->runs[item->run].commit);
    floe_json_set_text(object, "subject", history->runs[item->run].subject);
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
    json_t *also = json_array();
    for (size_t i = 0; i < item->echo_count; i++)
        json_array_append_new(also, floe_json_text(item->echoes[i]->measure));
    json_object_set_new(object, "also", also);
    json_object_set_new(object, "gated",
                        json_boolean(item->series->footings[item->change.at].proof == FLOE_STEP));
    char *tools = describe_new_tools(history, item);
    floe_json_set_text(object, "tools", tools);
    free(tools);
    return object;
}

static json_t *benchmark_to_json(const floe_history *history,
                                 const floe_benchmark_history *benchmark) {
    json_t *object = floe_identify(benchmark);
    json_t *measures = json_object();
    for (size_t k = 0; k < benchmark->series_count; k++) {
        const floe_series *series = &benchmark->series[k];
        const floe_trend *trend = &series->trend;
        json_object_set_new(
            measures, series->measure,
            json_pack("{s:I, s:o, s:o, s:o, s:o}", "runs", (json_int_t)series->samples.count,
                      "latest", floe_json_number(series->samples.values[series->samples.count - 1]),
                      "level", floe_json_number(trend->stretches[trend->stretch_count - 1].level),
                      "noise_percent", floe_json_number(100 * trend->noise), "resolution_percent",
                      floe_json_number(100 * trend->resolution)));
    }
    floe_json_set_text(object, "verdict", FLOE_VERDICT_NAMES[benchmark->verdict]);
    json_object_set_new(object, "measures", measures);
    json_object_set_new(object, "compared", json_boolean(floe_was_compared(benchmark)));
    const floe_sight sight = floe_sight_of(history, benchmark);
    floe_json_set_text(object, "doubt", sight != FLOE_SHARP ? FLOE_SIGHT_NAMES[sight] : NULL);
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
        json_array_append_new(benchmarks, benchmark_to_json(history, &history->benchmarks[i]));
    for (size_t i = 0; i < history->skipped.count; i++)
        json_array_append_new(skipped, floe_json_text(history->skipped.items[i]));
    return json_pack("{s:I, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:s}", "runs",
                     (json_int_t)history->run_count, "threshold_percent",
                     floe_json_number(100 * floe_threshold_of(history, NULL)), "regressions",
                     regressions, "changes", changes, "benchmarks", benchmarks, "skipped", skipped,
                     "unconfirmed", unconfirmed, "accepted", accepted, "outcome",
                     OUTCOMES[floe_standing_of(history).outcome]);
}

void floe_list_skipped(const floe_history *history, floe_buffer *out) {
    if (history->elsewhere > 0)
        floe_buffer_printf(
            out,
            "floe: left out %zu run%s of commits on other branches; --branch follows another\n",
            history->elsewhere, FLOE_PLURAL(history->elsewhere));
    for (size_t i = 0; i < history->skipped.count; i++) {
        floe_buffer_put(out, "floe: skipped ");
        floe_put_plain(out, history->skipped.items[i]);
        floe_buffer_put(out, "\n");
    }
}
