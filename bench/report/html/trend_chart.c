#include "bench/report/html/trend_chart.h"

#include "bench/history/summary.h"
#include "bench/report/html/markup.h"
#include "bench/report/html/sections.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COLUMNS = 96, SPARK_COLUMNS = 24, MOST_MARKS = 12, LONGEST_LABEL = 20 };

typedef struct chart {
    const floe_history *history;
    const floe_series *series;
    floe_axis x;
    floe_axis y;
} chart;

/* Runs that share a column of the chart. */
typedef struct column {
    size_t first;
    size_t last;
    double middle;
    double low;
    double median;
    double high;
    double level;
} column;

static size_t gather_columns(const floe_series *series, size_t most, column *columns) {
    const floe_samples *all = &series->samples;
    const floe_stretch *stretch = series->trend.stretches;
    const size_t count = FLOE_MIN(all->count, most);
    for (size_t i = 0; i < count; i++) {
        const size_t first = i * all->count / count;
        const floe_samples share = {all->values + first, (i + 1) * all->count / count - first};
        const size_t last = first + share.count - 1;
        while (stretch->end <= last)
            stretch++;
        columns[i] = (column){
            first,     last,          (double)(first + last) / 2, INFINITY, floe_median(&share),
            -INFINITY, stretch->level};
        for (size_t k = 0; k < share.count; k++) {
            columns[i].low = fmin(columns[i].low, share.values[k]);
            columns[i].high = fmax(columns[i].high, share.values[k]);
        }
    }
    return count;
}

static void put_bands(floe_buffer *out, const chart *self, const column *columns, size_t count) {
    const double width = 2 * self->series->trend.noise;
    const double half = (self->x.high - self->x.low) / (double)count / 2;
    floe_buffer_put(out, "<path class=\"band\" d=\"");
    for (size_t first = 0, end = 0; first < count; first = end) {
        const double level = columns[first].level;
        while (end < count && columns[end].level == level)
            end++;
        const double left = floe_plot_x(&self->x, columns[first].middle - half);
        floe_buffer_printf(out, "M%.1f %.1fH%.1fV%.1fH%.1fz", left,
                           floe_plot_y(&self->y, level * (1 + width)),
                           floe_plot_x(&self->x, columns[end - 1].middle + half),
                           floe_plot_y(&self->y, level * (1 - width)), left);
    }
    floe_buffer_put(out, "\"/>");
}

static void put_runs(floe_buffer *out, const chart *self, const column *columns, size_t count) {
    floe_buffer_put(out, "<path class=\"range\" d=\"");
    for (size_t i = 0; i < count; i++)
        if (columns[i].high > columns[i].low)
            floe_buffer_printf(out, "M%.0f %.0fV%.0f", floe_plot_x(&self->x, columns[i].middle),
                               floe_plot_y(&self->y, columns[i].low),
                               floe_plot_y(&self->y, columns[i].high));
    /* An arrow marks runs that lie beyond an edge. */
    floe_buffer_put(out, "\"/><path class=\"dot\" d=\"");
    for (size_t i = 0; i < count; i++) {
        const double x = floe_plot_x(&self->x, columns[i].middle);
        if (columns[i].high > self->y.high)
            floe_buffer_printf(out, "M%.0f %dl2 4h-4z", x, FLOE_PLOT_TOP - 4);
        if (columns[i].low < self->y.low)
            floe_buffer_printf(out, "M%.0f %dl2 -4h-4z", x, FLOE_PLOT_BOTTOM + 4);
    }
    floe_buffer_put(out, "\"/><polyline class=\"line\" points=\"");
    for (size_t i = 0; i < count; i++)
        floe_buffer_printf(out, "%.0f,%.1f ", floe_plot_x(&self->x, columns[i].middle),
                           floe_plot_y(&self->y, columns[i].median));
    const floe_samples *samples = &self->series->samples;
    floe_buffer_printf(out, "\"/><circle class=\"dot\" r=\"3\" cx=\"%.0f\" cy=\"%.1f\"/>\n",
                       floe_plot_x(&self->x, (double)samples->count - 1),
                       floe_plot_y(&self->y, samples->values[samples->count - 1]));
}

static floe_figure label_at(const chart *self, size_t sample) {
    return floe_run_label(&self->history->runs[self->series->runs[sample]]);
}

static void put_marks(floe_buffer *out, const chart *self, floe_findings marks) {
    for (size_t i = 0; i < marks.count; i++) {
        const double x = floe_plot_x(&self->x, (double)marks.items[i].change.at - 0.5);
        const char *colour = floe_class_of_tone(marks.items[i].tone);
        floe_buffer_printf(out, "<path class=\"change %s\" d=\"M%.1f %dV%d\"/>", colour, x,
                           FLOE_PLOT_TOP, FLOE_PLOT_BOTTOM + 4);
        if (marks.count > 1)
            floe_buffer_printf(out, "<text class=\"mark %s\" x=\"%.1f\" y=\"9\">%zu</text>", colour,
                               x, i + 1);
    }
}

static void put_labels(floe_buffer *out, const chart *self, floe_findings marks) {
    floe_table table = floe_findings_table(self->history, &marks, marks.count);
    for (size_t i = 0; i < marks.count; i++) {
        char *const *cells = table.cells.items + (i + 1) * strlen(table.alignment);
        floe_buffer_printf(out, "<p class=\"step\"><b class=\"%s\">",
                           floe_class_of_tone(marks.items[i].tone));
        if (marks.count > 1)
            floe_buffer_printf(out, "%zu: ", i + 1);
        floe_buffer_printf(out, "%s \xe2\x86\x92 %s</b> %s ", cells[FLOE_FINDING_BEFORE],
                           cells[FLOE_FINDING_AFTER],
                           marks.items[i].change.drift ? "drifting since" : "at");
        floe_put_html(out, "", cells[FLOE_FINDING_SINCE], " ");
        floe_put_html(out, "", cells[FLOE_FINDING_SUBJECT], "</p>");
    }
    floe_table_free(&table);
}

/* For each point, its first and last run and its value. report.js reads them. */
static void put_points(floe_buffer *out, const chart *self, const column *columns, size_t count,
                       bool *named) {
    floe_buffer_put(out, "<output data-points=\"");
    FLOE_EACH (const column, point, columns, count) {
        const uint32_t first = self->series->runs[point->first];
        const uint32_t last = self->series->runs[point->last];
        named[first] = named[last] = true;
        floe_buffer_printf(out, "%" PRIu32 "|%" PRIu32 "|%s;", first, last,
                           self->series->kind->show(point->median).text);
    }
    floe_buffer_put(out, "\"></output>");
}

/* With room for the band, and enough besides that noise does not look like a change. */
static floe_axis find_heights(const floe_series *series, const column *columns, size_t count) {
    const double room = fmax(3 * series->trend.noise, series->kind->no_threshold ? 0 : 0.05);
    floe_axis y = floe_axis_new(false);
    floe_axis_include(&y, series->samples.values[series->samples.count - 1]);
    for (size_t i = 0; i < count; i++) {
        floe_axis_include(&y, columns[i].median);
        floe_axis_include(&y, columns[i].level * (1 + room));
        floe_axis_include(&y, columns[i].level * fmax(1 - room, 0));
    }
    return y;
}

void floe_put_trend_chart(floe_buffer *out, const floe_history *history,
                          const floe_benchmark_history *benchmark, const floe_series *series,
                          const char *colour, bool *named) {
    const floe_samples *samples = &series->samples;
    column columns[MOST_COLUMNS];
    const size_t count = gather_columns(series, MOST_COLUMNS, columns);
    const chart self = {history,
                        series,
                        {-0.5, (double)samples->count - 0.5, false},
                        find_heights(series, columns, count)};
    floe_open_plot(out, "The measure in each run", &self.y, series->kind->show,
                   floe_shorten(label_at(&self, 0).text, LONGEST_LABEL).text,
                   floe_shorten(label_at(&self, samples->count - 1).text, LONGEST_LABEL).text);
    floe_buffer_printf(out, "<g class=\"%s\">", colour);
    put_bands(out, &self, columns, count);
    put_runs(out, &self, columns, count);
    floe_buffer_put(out, "</g>");
    const floe_findings all = floe_findings_of(history, benchmark, series);
    const size_t older = all.count - FLOE_MIN(all.count, MOST_MARKS);
    const floe_findings marks = {older > 0 ? all.items + older : all.items, all.count - older, 0};
    put_marks(out, &self, marks);
    floe_buffer_put(out, "</svg>");
    put_points(out, &self, columns, count, named);
    put_labels(out, &self, marks);
    free(all.items);
}

void floe_put_sparkline(floe_buffer *out, const floe_series *series, const char *colour) {
    column columns[SPARK_COLUMNS];
    const size_t count = gather_columns(series, SPARK_COLUMNS, columns);
    const floe_axis y = find_heights(series, columns, count);
    floe_buffer_printf(out, "<svg class=\"spark %s\"><path d=\"M", colour);
    for (size_t i = 0; i < count; i++)
        floe_buffer_printf(out, "%zu %.0f ", 2 + 92 * i / FLOE_MAX(count - 1, 1),
                           18 - 16 * floe_axis_place(&y, columns[i].median));
    /* The newest run stands alone, since a median would hide that it is off. */
    floe_buffer_printf(
        out, "V%.0f\"/></svg>",
        18 - 16 * floe_axis_place(&y, series->samples.values[series->samples.count - 1]));
}
