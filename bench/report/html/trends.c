/* Every benchmark of a history as a row that unfolds into its charts. */
#include "bench/report/html/markup.h"
#include "bench/report/html/sections.h"
#include "bench/report/html/trend_chart.h"

#include <string.h>

/* Past the first charts, a series gets a sparkline, which keeps a page of thousands light. */
enum { MOST_CHARTS = 400, MOST_UNFOLDED = 12 };

/* In the order of the page. */
typedef enum state {
    FAILING,
    REGRESSED,
    UNCONFIRMED,
    ACCEPTED,
    IMPROVED,
    CHANGED,
    STEADY,
    NEW,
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
             [NEW] = {"one run", "neutral"},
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

static state state_of(const floe_benchmark_history *benchmark) {
    if (benchmark->retired)
        return RETIRED;
    if (benchmark->verdict != FLOE_VERDICT_OK)
        return FAILING;
    if (benchmark->run_count == 1)
        return NEW;
    return benchmark->series_count > 0 ? state_of_series(lead_of(benchmark)) : STEADY;
}

static floe_figure show_latest(const floe_series *series) {
    return series->kind->show(series->samples.values[series->samples.count - 1]);
}

static bool has_moved(const floe_series *series) {
    for (size_t i = 1; i < series->samples.count; i++)
        if (series->samples.values[i] != series->samples.values[0])
            return true;
    return false;
}

typedef struct trends {
    floe_page *page;
    const floe_history *history;
    size_t charts;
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
    floe_buffer_put(out, "</figcaption>");
    if (self->charts++ < MOST_CHARTS)
        floe_put_trend_chart(out, self->history, series, colour);
    else
        floe_put_sparkline(out, series, colour);
    floe_buffer_put(out, "</figure>");
}

static void put_row(trends *self, const floe_benchmark_history *benchmark, state mark) {
    floe_buffer *out = self->page->out;
    const floe_history *history = self->history;
    const floe_series *lead = lead_of(benchmark);
    const char *colour = floe_colour_of(self->page, benchmark->program);
    floe_buffer_printf(out, "<details id=\"t%td\"%s", benchmark - history->benchmarks,
                       mark < STEADY && self->rows++ < MOST_UNFOLDED ? " open" : "");
    floe_put_html(out, " data-name=\"", benchmark->name, " ");
    floe_buffer_printf(out, "%s\"><summary><span>", MARKS[mark].word);
    if (mark != STEADY)
        floe_buffer_printf(out, "<b class=\"%s\">%s</b> ", MARKS[mark].colour, MARKS[mark].word);
    floe_put_html(out, "", benchmark->name, "");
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
        if (has_moved(&benchmark->series[k]))
            put_series(self, benchmark, &benchmark->series[k]);
    floe_buffer_printf(out, "</div><p class=\"note\">%s run%s",
                       floe_show_count((double)benchmark->run_count).text,
                       benchmark->run_count == 1 ? "" : "s");
    const char *before = benchmark->run_count == 1 ? ": " : ". Never moved: ";
    for (size_t k = 0; k < benchmark->series_count; k++) {
        if (has_moved(&benchmark->series[k]))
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
    floe_open_section(page, "Trends");
    floe_buffer_printf(
        page->out,
        "<p class=\"note\">Every benchmark, %s in all, with the failing and the changed first. "
        "Open a row for its charts, which have each run's median, oldest on the left. The band is "
        "two standard deviations of the noise. Dashed lines mark change points: red for worse, "
        "green for better.</p>\n",
        floe_show_count((double)history->benchmark_count).text);
    for (size_t i = 0; i < history->benchmark_count; i++)
        terms |= floe_terms_of_benchmark(page, &history->benchmarks[i]);
    floe_define_terms(page, terms);
    floe_buffer_put(page->out, "<div class=\"list\">\n");
    for (int mark = FAILING; mark <= RETIRED; mark++)
        for (size_t i = 0; i < history->benchmark_count; i++)
            if (state_of(&history->benchmarks[i]) == (state)mark)
                put_row(&self, &history->benchmarks[i], (state)mark);
    floe_buffer_put(page->out, "</div>\n");
    if (self.charts > MOST_CHARTS)
        floe_buffer_printf(
            page->out,
            "<p class=\"note\">After the first %d charts, a trend is a line without "
            "axes. <code>floe report --filter</code> draws any of them in full.</p>\n",
            MOST_CHARTS);
    floe_buffer_put(page->out, "</section>\n");
}
