/* Every benchmark of a history as a row that unfolds into its charts. */
#include "bench/history/summary.h"
#include "bench/report/html/markup.h"
#include "bench/report/html/sections.h"
#include "bench/report/html/trend_chart.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_UNFOLDED = 12, MOST_SEARCHED = 50 };

/* In the order of the page. */
typedef enum state {
    FAILING,
    REGRESSED,
    UNCONFIRMED,
    ACCEPTED,
    IMPROVED,
    CHANGED,
    NOISY,
    STEADY,
    YOUNG,
    RETIRED
} state;

static const struct {
    const char *word;
    const char *colour;
} MARKS[] = {[FAILING] = {"failing", "worse"},
             [REGRESSED] = {"regression", "worse"},
             [UNCONFIRMED] = {"unconfirmed", "doubt"},
             [ACCEPTED] = {"accepted", "doubt"},
             [IMPROVED] = {"better", "better"},
             [CHANGED] = {"changed", "neutral"},
             [STEADY] = {"", ""},
             [NOISY] = {"too noisy", "doubt"},
             [YOUNG] = {"too few runs", "neutral"},
             [RETIRED] = {"retired", "neutral"}};

static state state_of_series(const floe_series *series) {
    const floe_trend *trend = &series->trend;
    if (series->standing > 0)
        return REGRESSED;
    if (trend->unconfirmed)
        return UNCONFIRMED;
    if (trend->regression_count > 0)
        return ACCEPTED;
    if (trend->change_count == 0)
        return STEADY;
    return floe_tone_of(series, &trend->changes[trend->change_count - 1]) == FLOE_BETTER ? IMPROVED
                                                                                         : CHANGED;
}

/* The series that its row shows: the first of those in the most pressing state. NULL without any.
 */
static const floe_series *lead_of(const floe_benchmark_history *benchmark) {
    const floe_series *lead = benchmark->series;
    for (size_t k = 1; k < benchmark->series_count; k++)
        if (state_of_series(&benchmark->series[k]) < state_of_series(lead))
            lead = &benchmark->series[k];
    return lead;
}

static state state_of(const floe_history *history, const floe_benchmark_history *benchmark) {
    static const state BY_SIGHT[] = {STEADY, NOISY, YOUNG};
    if (benchmark->retired)
        return RETIRED;
    if (benchmark->verdict != FLOE_VERDICT_OK)
        return FAILING;
    return floe_shows_nothing(benchmark) ? BY_SIGHT[floe_sight_of(history, benchmark)]
                                         : state_of_series(lead_of(benchmark));
}

static floe_figure show_latest(const floe_series *series) {
    return series->kind->show(series->samples.values[series->samples.count - 1]);
}

/* A row opens to one chart at least. */
static bool has_chart(const floe_benchmark_history *benchmark, const floe_series *series) {
    for (size_t i = 1; i < series->samples.count; i++)
        if (series->samples.values[i] != series->samples.values[0])
            return true;
    return series == lead_of(benchmark);
}

typedef struct trends {
    floe_page *page;
    const floe_history *history;
    bool *named; /* for each run: a chart refers to it */
    size_t rows;
} trends;

static void put_series(trends *self, const floe_benchmark_history *benchmark,
                       const floe_series *series) {
    floe_buffer *out = self->page->out;
    const char *colour = floe_colour_of(self->page, benchmark->program);
    const state mark = benchmark->retired ? STEADY : state_of_series(series);
    floe_buffer_put(out, mark == REGRESSED ? "<figure class=\"alarm\">" : "<figure>");
    floe_put_html(out, "<figcaption>", floe_series_title(series), ": ");
    floe_buffer_put(out, show_latest(series).text);
    if (mark != STEADY)
        floe_buffer_printf(out, " <b class=\"%s\">%s</b>", MARKS[mark].colour, MARKS[mark].word);
    const floe_figure resolution = floe_show_resolution(series);
    if (series->trend.noise > 0 && resolution.text[0] != '\0')
        floe_buffer_printf(out, " <small>can show a step of %s</small>", resolution.text);
    floe_buffer_put(out, "</figcaption>");
    floe_put_trend_chart(out, self->history, benchmark, series, colour, self->named);
    floe_buffer_put(out, "</figure>");
}

/* The filter finds a row by its name, its state, its machine, and the commits at which it changed.
 */
static void put_search_words(const trends *self, const floe_benchmark_history *benchmark,
                             state mark) {
    floe_buffer *out = self->page->out;
    floe_put_html(out, " data-name=\"", benchmark->name, " ");
    floe_buffer_put(out, MARKS[mark].word);
    floe_put_html(out, " ", benchmark->machine, "");
    for (size_t k = 0; k < benchmark->series_count; k++) {
        const floe_findings list =
            floe_findings_of(self->history, benchmark, &benchmark->series[k]);
        for (size_t i = list.count - FLOE_MIN(list.count, MOST_SEARCHED); i < list.count; i++) {
            const floe_past_run *run = &self->history->runs[list.items[i].run];
            floe_put_html(out, " ", run->commit != NULL ? run->commit : "", "");
            floe_put_html(out, " ", run->subject != NULL ? run->subject : "", "");
        }
        free(list.items);
    }
    floe_buffer_put(out, "\"");
}

/* What a tap on a chart tells of a run. */
static void put_run_names(const trends *self) {
    floe_buffer *out = self->page->out;
    floe_buffer_put(out, "<ul hidden>");
    for (size_t i = 0; i < self->history->run_count; i++) {
        const floe_past_run *run = &self->history->runs[i];
        if (!self->named[i])
            continue;
        floe_buffer_printf(out, "<li id=\"r%zu\">", i);
        floe_put_html(out, "", floe_run_label(run).text, run->subject != NULL ? " " : "");
        floe_put_html(out, "", run->subject != NULL ? run->subject : "", "");
    }
    floe_buffer_put(out, "</ul>\n");
}

static void put_row(trends *self, const floe_benchmark_history *benchmark, state mark) {
    floe_buffer *out = self->page->out;
    const floe_history *history = self->history;
    const floe_series *lead = lead_of(benchmark);
    const char *colour = floe_colour_of(self->page, benchmark->program);
    floe_buffer_printf(out, "<details id=\"t%td\"%s", benchmark - history->benchmarks,
                       mark < NOISY && self->rows++ < MOST_UNFOLDED ? " open" : "");
    put_search_words(self, benchmark, mark);
    floe_buffer_put(out, "><summary><span>");
    if (mark != STEADY)
        floe_buffer_printf(out, "<b class=\"%s\">%s</b> ", MARKS[mark].colour, MARKS[mark].word);
    floe_put_name(self->page, "", benchmark->name, "");
    if (strcmp(history->benchmarks[0].machine,
               history->benchmarks[history->benchmark_count - 1].machine) != 0)
        floe_put_html(out, " <small>on ", benchmark->machine, "</small>");
    floe_buffer_put(out, "</span>");
    if (benchmark->series_count > 0)
        floe_put_sparkline(out, lead, colour);
    if (benchmark->verdict != FLOE_VERDICT_OK) {
        floe_put_html(out, "<small>", FLOE_VERDICT_NAMES[benchmark->verdict], " since ");
        floe_put_html(out, "", floe_run_label(&history->runs[benchmark->verdict_since]).text,
                      "</small>");
    } else if (benchmark->series_count > 0) {
        floe_put_html(out, "<small>", floe_series_title(lead), " ");
        floe_put_html(out, "", show_latest(lead).text, "</small>");
    }
    floe_buffer_put(out, "</summary><div class=\"cards\">");
    for (size_t k = 0; k < benchmark->series_count; k++)
        if (has_chart(benchmark, &benchmark->series[k]))
            put_series(self, benchmark, &benchmark->series[k]);
    floe_buffer_printf(out, "</div><p class=\"note\">%s run%s",
                       floe_show_count((double)benchmark->run_count).text,
                       FLOE_PLURAL(benchmark->run_count));
    const char *before = benchmark->run_count == 1 ? ": " : ". Never moved: ";
    for (size_t k = 0; k < benchmark->series_count; k++) {
        if (has_chart(benchmark, &benchmark->series[k]))
            continue;
        floe_put_html(out, before, floe_series_title(&benchmark->series[k]), " ");
        floe_buffer_put(out, show_latest(&benchmark->series[k]).text);
        before = "; ";
    }
    floe_buffer_put(out, ".</p></details>\n");
}

void floe_html_trends(floe_page *page, const floe_history *history) {
    trends self = {.page = page, .history = history};
    unsigned terms = 0;
    if (history->benchmark_count == 0)
        return;
    self.named = floe_must_alloc(history->run_count, sizeof *self.named);
    floe_open_section(page, "Trends");
    floe_buffer_printf(
        page->out,
        "<p class=\"note\">Every benchmark, %s in all, with the failing and the changed first. "
        "Open a row for its charts, which have each run's median, oldest on the left; tap a point "
        "for its commit. The band is "
        "two standard deviations of the noise. Dashed lines mark change points: red for worse, "
        "green for better.</p>\n",
        floe_show_count((double)history->benchmark_count).text);
    for (size_t i = 0; i < history->benchmark_count; i++)
        terms |= floe_terms_of_benchmark(page, &history->benchmarks[i]);
    floe_define_terms(page, terms);
    floe_buffer_put(page->out, "<div class=\"list\">\n");
    for (int mark = FAILING; mark <= RETIRED; mark++)
        for (size_t i = 0; i < history->benchmark_count; i++)
            if (state_of(history, &history->benchmarks[i]) == (state)mark)
                put_row(&self, &history->benchmarks[i], (state)mark);
    floe_buffer_put(page->out, "</div>\n");
    put_run_names(&self);
    free(self.named);
    floe_buffer_put(page->out, "</section>\n");
}
