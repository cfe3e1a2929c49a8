#include "bench/report/html/case_chart.h"

#include "bench/report/html/markup.h"
#include "bench/report/ratios.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_TICKS = 4 };

typedef struct ticks {
    double values[MOST_TICKS + 1];
    size_t count;
} ticks;

floe_case_chart floe_case_chart_new(const floe_measure_kind *cost, const floe_measure_kind *scale) {
    floe_case_chart chart = {.titles = {"speed-up", "as a kernel", cost->title, "memory", "moves"},
                             .scale = scale,
                             .axis = floe_axis_new(true)};
    if (scale == NULL)
        floe_axis_include(&chart.axis, 1);
    return chart;
}

floe_case_row *floe_add_case_row(floe_case_chart *chart, const char *name, bool spare) {
    floe_case_row *row = FLOE_APPEND(chart->rows, chart->count);
    *row = (floe_case_row){.name = name, .spare = spare};
    return row;
}

void floe_add_dot(floe_case_chart *chart, floe_dot dot) {
    floe_case_row *row = &chart->rows[chart->count - 1];
    if (!(dot.at.value > 0 && isfinite(dot.at.value)))
        return;
    *FLOE_APPEND(row->dots, row->dot_count) = dot;
    floe_axis_include(&chart->axis, dot.at.value);
}

/* Powers of ten, or on a short scale its ends; a speed-up of 1 is always among them. */
static ticks choose_ticks(const floe_case_chart *chart) {
    const floe_axis *axis = &chart->axis;
    const double decades = log10(axis->high / axis->low);
    ticks found = {0};
    if (decades >= 2 && isfinite(decades)) {
        const double step = ceil(decades / (MOST_TICKS - 0.5));
        const double first = ceil(log10(axis->low) / step);
        for (int i = 0; i < MOST_TICKS && pow(10, (first + i) * step) <= axis->high; i++)
            found.values[found.count++] = pow(10, (first + i) * step);
    } else if (decades >= 0) {
        const double one = chart->scale == NULL ? floe_axis_place(axis, 1) : 0.5;
        if (chart->scale == NULL)
            found.values[found.count++] = 1;
        if (one > 0.3)
            found.values[found.count++] = axis->low;
        if (one < 0.7)
            found.values[found.count++] = axis->high;
    }
    return found;
}

static double percent_at(const floe_case_chart *chart, double value) {
    return 100 * floe_axis_place(&chart->axis, value);
}

static floe_figure show_tick(const floe_case_chart *chart, double value) {
    if (chart->scale != NULL)
        return chart->scale->show(value);
    floe_figure figure;
    if (value < 100)
        snprintf(figure.text, sizeof figure.text, "%.3g\xc3\x97", value);
    else
        snprintf(figure.text, sizeof figure.text, "%.60s\xc3\x97", floe_show_factor(value).text);
    return figure;
}

static void put_span(floe_buffer *out, char tag, const char *colour, double from, double to) {
    floe_buffer_printf(out, "<%c class=\"%s\" style=\"left:%.1f%%;width:%.1f%%\"></%c>", tag,
                       colour, fmin(from, to), fabs(to - from), tag);
}

/* An interval that goes on past an edge ends in an arrow there. */
static void put_interval(floe_buffer *out, const floe_case_chart *chart, const char *colour,
                         floe_estimate at) {
    if (!(at.low < at.high))
        return;
    char *classes = floe_format("%s%s%s", colour, at.low < chart->axis.low ? " cut-low" : "",
                                at.high > chart->axis.high ? " cut-high" : "");
    put_span(out, 'u', classes, percent_at(chart, fmax(at.low, chart->axis.low)),
             percent_at(chart, at.high));
    free(classes);
}

static void put_track(const floe_page *page, const floe_case_chart *chart, const ticks *lines,
                      const floe_case_row *row) {
    floe_buffer *out = page->out;
    floe_buffer_put(out, "<td class=\"chart\"><div class=\"track\">");
    for (size_t i = 0; i < lines->count; i++)
        floe_buffer_printf(out, "<s style=\"left:%.1f%%\"%s></s>",
                           percent_at(chart, lines->values[i]),
                           chart->scale == NULL && lines->values[i] == 1 ? " class=\"one\"" : "");
    /* The first dot is the one that the figures speak of, so it is drawn last, on top. */
    for (size_t i = row->dot_count; i-- > 0;) {
        const floe_dot *dot = &row->dots[i];
        const char *colour = floe_colour_of(page, dot->program);
        const double place = percent_at(chart, dot->at.value);
        if (i == 0 && chart->scale == NULL)
            put_span(out, 'b', colour, percent_at(chart, 1), place);
        put_interval(out, chart, colour, dot->at);
        floe_buffer_printf(out, "<i class=\"key %s%s\" style=\"left:%.1f%%\"", colour,
                           dot->hollow ? " hollow" : "", place);
        floe_put_html(out, " title=\"", dot->program, " ");
        floe_buffer_printf(out, "%s\"></i>", show_tick(chart, dot->at.value).text);
    }
    floe_buffer_put(out, "</div></td>");
}

static void put_rows(const floe_page *page, const floe_case_chart *chart) {
    floe_buffer *out = page->out;
    const ticks lines = choose_ticks(chart);
    bool used[FLOE_CASE_COLUMNS] = {0};
    floe_buffer_put(out, "<table class=\"cases\"><thead><tr><th class=\"name\">case</th>"
                         "<th class=\"chart\"><div class=\"track\">");
    for (size_t i = 0; i < lines.count; i++)
        floe_buffer_printf(out, "<span style=\"left:%.1f%%\">%s</span>",
                           percent_at(chart, lines.values[i]),
                           show_tick(chart, lines.values[i]).text);
    floe_buffer_put(out, "</div></th>");
    for (size_t column = 0; column < FLOE_CASE_COLUMNS; column++) {
        for (size_t i = 0; i < chart->count; i++)
            used[column] |= chart->rows[i].figures[column].text[0] != '\0';
        if (used[column])
            floe_put_html(out, "<th class=\"r\">", chart->titles[column], "</th>");
    }
    floe_buffer_put(out, "</tr></thead>\n");
    FLOE_EACH (const floe_case_row, row, chart->rows, chart->count) {
        if (row->heading != NULL || row == chart->rows)
            floe_put_html(out,
                          row > chart->rows ? "</tbody><tbody data-name=\"" : "<tbody data-name=\"",
                          row->heading != NULL ? row->heading : "", "\">");
        if (row->heading != NULL)
            floe_put_name(page, "<tr><th colspan=\"7\">", row->heading, "</th></tr>\n");
        floe_buffer_printf(out, "<tr class=\"%s%s\"", row->alarming ? "worse" : "",
                           row->spare ? " spare" : "");
        floe_put_html(out, " data-name=\"", row->name, "\">");
        floe_put_name(page, "<td class=\"name\">", row->name, "</td>");
        put_track(page, chart, &lines, row);
        for (size_t column = 0; column < FLOE_CASE_COLUMNS; column++) {
            if (!used[column])
                continue;
            floe_put_html(out, "<td class=\"r\">", row->figures[column].text, "");
            if (row->asides[column].text[0] != '\0')
                floe_put_html(out, " <small>", row->asides[column].text, "</small>");
            floe_buffer_put(out, "</td>");
        }
        floe_buffer_put(out, "</tr>\n");
    }
    floe_buffer_put(out, "</tbody></table>\n");
}

void floe_put_case_chart(const floe_page *page, floe_case_chart *chart) {
    if (chart->count > 0)
        put_rows(page, chart);
    size_t spare = 0;
    for (size_t i = 0; i < chart->count; i++)
        spare += chart->rows[i].spare;
    if (spare > 0)
        floe_buffer_printf(
            page->out,
            "<p class=\"note unfiltered\">The filter and the sections below have %s more.</p>\n",
            floe_show_count((double)spare).text);
    for (size_t i = 0; i < chart->count; i++) {
        free(chart->rows[i].heading);
        free(chart->rows[i].dots);
    }
    free(chart->rows);
}
