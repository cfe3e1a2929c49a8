#include "bench/report/html/markup.h"

#include <math.h>
#include <string.h>

void floe_put_html(floe_buffer *out, const char *before, const char *text, const char *after) {
    static const char SPECIAL[] = "<>&\"'";
    static const char *const ENTITIES[] = {"&lt;", "&gt;", "&amp;", "&quot;", "&#39;"};
    floe_buffer_put(out, before);
    for (; *text != '\0'; text++) {
        const char *special = strchr(SPECIAL, *text);
        if (special != NULL)
            floe_buffer_put(out, ENTITIES[special - SPECIAL]);
        else
            floe_buffer_add(out, (uint8_t)*text < ' ' ? " " : text, 1);
    }
    floe_buffer_put(out, after);
}

floe_axis floe_axis_new(bool logarithmic) {
    return (floe_axis){INFINITY, -INFINITY, logarithmic};
}

void floe_axis_include(floe_axis *axis, double value) {
    if (axis->logarithmic && !(value > 0))
        return;
    axis->low = fmin(axis->low, value);
    axis->high = fmax(axis->high, value);
}

double floe_axis_place(const floe_axis *axis, double value) {
    if (!(axis->high > axis->low))
        return 0.5;
    const double place = axis->logarithmic ? log(value / axis->low) / log(axis->high / axis->low)
                                           : (value - axis->low) / (axis->high - axis->low);
    return fmin(fmax(place, 0), 1);
}

double floe_plot_x(const floe_axis *axis, double value) {
    return FLOE_PLOT_LEFT + (FLOE_PLOT_RIGHT - FLOE_PLOT_LEFT) * floe_axis_place(axis, value);
}

double floe_plot_y(const floe_axis *axis, double value) {
    return FLOE_PLOT_BOTTOM - (FLOE_PLOT_BOTTOM - FLOE_PLOT_TOP) * floe_axis_place(axis, value);
}

/* Long counts would not fit beside the plot. */
static floe_figure show_tick(floe_figure (*show)(double), double value) {
    static const char PREFIXES[] = "MGT";
    floe_figure figure = show(value);
    if (strlen(figure.text) <= 9 || fabs(value) < 1e6 || show != floe_show_count)
        return figure;
    const double power = fmin(floor(log10(fabs(value)) / 3), 4);
    snprintf(figure.text, sizeof figure.text, "%.4g%c", value / pow(1000, power),
             PREFIXES[(size_t)power - 2]);
    return figure;
}

/* Where the labels would read alike, those above the lowest give the difference. */
static floe_figure label_line(const floe_axis *y, floe_figure (*show)(double), double value) {
    const floe_figure middle = show_tick(show, (y->low + y->high) / 2);
    floe_figure figure = show_tick(show, value);
    if (value > y->low && !y->logarithmic &&
        (strcmp(middle.text, show_tick(show, y->low).text) == 0 ||
         strcmp(middle.text, show_tick(show, y->high).text) == 0))
        snprintf(figure.text, sizeof figure.text, "+%.60s", show_tick(show, value - y->low).text);
    return figure;
}

void floe_open_plot(floe_buffer *out, const char *description, const floe_axis *y,
                    floe_figure (*show)(double), const char *left, const char *right) {
    floe_put_html(out, "<svg viewBox=\"0 0 360 150\" role=\"img\" aria-label=\"", description,
                  "\">");
    for (int i = 0; i < (y->high > y->low ? 3 : 1); i++) {
        const double value = y->logarithmic ? y->low * pow(y->high / y->low, i / 2.0)
                                            : y->low + (y->high - y->low) * i / 2;
        const double height = floe_plot_y(y, value);
        floe_buffer_printf(out,
                           "<path class=\"grid\" d=\"M%d %.0fH%d\"/>"
                           "<text class=\"end\" x=\"%d\" y=\"%.0f\">%s</text>",
                           FLOE_PLOT_LEFT, height, FLOE_PLOT_RIGHT, FLOE_PLOT_LEFT - 6, height + 4,
                           label_line(y, show, value).text);
    }
    floe_buffer_printf(out, "<text x=\"%d\" y=\"146\">", FLOE_PLOT_LEFT);
    floe_put_html(out, "", left, "</text>");
    floe_buffer_printf(out, "<text class=\"end\" x=\"%d\" y=\"146\">", FLOE_PLOT_RIGHT);
    floe_put_html(out, "", right, "</text>\n");
}
