/* Cost against size, for cases whose names differ only in a size. */
#include "bench/results/growth.h"
#include "bench/report/html/markup.h"
#include "bench/report/html/sections.h"
#include "bench/results/ranking.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CHARTS = 200 };

/* The curves of one family at one level. */
typedef struct plot {
    const floe_curve *curves;
    size_t count;
    const floe_measure_kind *measure; /* NULL for the cost that the curves were fitted to */
    floe_axis x;
    floe_axis y;
} plot;

static double value_of(const plot *self, const floe_growth_point *point) {
    return self->measure != NULL ? floe_result_get(point->result, self->measure->name)
                                 : point->cost;
}

static void put_curve(const floe_page *page, const plot *self, const floe_curve *curve,
                      const floe_measure_kind *kind) {
    floe_buffer *out = page->out;
    floe_buffer path = {0};
    floe_buffer_printf(out, "<g class=\"%s\">", floe_colour_of(page, curve->program));
    for (size_t i = 0; i < curve->count; i++) {
        const double value = value_of(self, &curve->points[i]);
        if (!(value > 0))
            continue;
        const double x = floe_plot_x(&self->x, curve->points[i].size);
        const double y = floe_plot_y(&self->y, value);
        floe_buffer_printf(&path, "%.1f,%.1f ", x, y);
        floe_buffer_printf(out, "<circle class=\"dot\" r=\"3\" cx=\"%.1f\" cy=\"%.1f\">", x, y);
        floe_put_html(out, "<title>", curve->points[i].result->case_name, ": ");
        floe_put_html(out, "", kind->show(value).text, "</title></circle>");
    }
    floe_buffer_printf(out, "<polyline class=\"line\" points=\"%s\"/></g>\n",
                       floe_buffer_text(&path));
    floe_buffer_free(&path);
}

static void put_legend(const floe_page *page, const plot *self, const floe_curve *curve) {
    floe_buffer_put(page->out, "<div class=\"row\"><span>");
    floe_put_program(page, curve->program);
    floe_buffer_put(page->out, "</span>");
    if (self->measure == NULL && !isnan(curve->growth.power)) {
        floe_put_html(page->out, "<b>", floe_show_growth(&curve->growth, curve->in_cells).text,
                      "</b>");
        if (curve->growth.doubt != NULL)
            floe_put_html(page->out, "<small>poor fit: ", curve->growth.doubt, "</small>");
    }
    floe_buffer_put(page->out, "</div>");
}

/* Returns whether there were two sizes to draw. */
static bool find_axes(plot *self) {
    self->x = self->y = floe_axis_new(true);
    FLOE_EACH (const floe_curve, curve, self->curves, self->count) {
        for (size_t i = 0; i < curve->count; i++) {
            const double value = value_of(self, &curve->points[i]);
            floe_axis_include(&self->x, value > 0 ? curve->points[i].size : NAN);
            floe_axis_include(&self->y, value);
        }
    }
    return self->x.high > self->x.low;
}

static void put_card(const floe_page *page, const plot *self) {
    floe_buffer *out = page->out;
    const floe_curve *first = self->curves;
    const floe_measure_kind *kind =
        self->measure != NULL ? self->measure : floe_cost_measure(first->points->result);
    floe_put_html(out, "<figure data-name=\"", first->family, "");
    for (size_t i = 0; i < self->count; i++)
        floe_put_html(out, " ", first[i].program, "");
    floe_put_name(page, "\"><figcaption><b>", first->family, "</b>");
    floe_buffer_printf(out, "<small>%s, %s</small></figcaption>\n", kind->title,
                       FLOE_LEVEL_NAMES[first->level]);
    char *right =
        floe_format("%s%s", floe_show_count(self->x.high).text, first->in_cells ? " cells" : "");
    floe_open_plot(out, "Cost against size", &self->y, kind->show,
                   floe_show_count(self->x.low).text, right);
    free(right);
    for (size_t i = 0; i < self->count; i++)
        put_curve(page, self, &first[i], kind);
    floe_buffer_put(out, "</svg>");
    for (size_t i = 0; i < self->count; i++)
        put_legend(page, self, &first[i]);
    floe_buffer_put(out, "</figure>\n");
}

static void open_growth(floe_page *page) {
    floe_open_section(page, "Growth");
    floe_buffer_put(
        page->out,
        "<p class=\"note\">Both scales are logarithmic. The power comes from a fit over "
        "all sizes, with a constant for start-up: 1 is linear.</p>\n<div class=\"cards\">\n");
}

void floe_html_growth(floe_page *page, const floe_run *run) {
    floe_curves curves = floe_list_curves(run);
    size_t charts = 0;
    for (size_t first = 0, end = 0; first < curves.count; first = end) {
        while (end < curves.count && curves.items[end].level == curves.items[first].level &&
               strcmp(curves.items[end].family, curves.items[first].family) == 0)
            end++;
        for (size_t k = 0; floe_measure_at(k) != NULL; k++) {
            plot self = {.curves = &curves.items[first],
                         .count = end - first,
                         .measure = k > 0 ? floe_measure_at(k) : NULL};
            if ((k > 0 && !self.measure->charted) || !find_axes(&self))
                continue;
            if (charts == 0)
                open_growth(page);
            if (charts++ < MOST_CHARTS)
                put_card(page, &self);
        }
    }
    floe_buffer_put(page->out, charts > 0 ? "</div>" : "");
    if (charts > MOST_CHARTS)
        floe_buffer_printf(page->out,
                           "<p class=\"note\">These are the first %d of %zu charts. <code>floe "
                           "report --filter</code> draws any of the others.</p>\n",
                           MOST_CHARTS, charts);
    floe_buffer_put(page->out, charts > 0 ? "</section>\n" : "");
    floe_curves_free(&curves);
}
