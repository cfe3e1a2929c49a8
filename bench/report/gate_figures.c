#include "bench/report/gate_figures.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DECIMALS = 12 };

/* 1 above the threshold, -1 below its reciprocal, and else 0. The slack keeps a figure that spells
 * the threshold itself, such as 1.020, from counting as past it. */
static int side_of(double ratio, double threshold) {
    const double most = (1 + threshold) * (1 + 1e-14);
    return (ratio > most) - (ratio < 1 / most);
}

static floe_figure show_decimals(double value, int decimals) {
    floe_figure figure;
    snprintf(figure.text, sizeof figure.text, value < 1e12 ? "%.*f" : "%.*e", decimals, value);
    return figure;
}

static double rounded(double value, int decimals) {
    return strtod(show_decimals(value, decimals).text, NULL);
}

/* The decimals that three significant digits take. */
static int usual_decimals(double value) {
    return value > 0 ? (int)fmin(fmax(2 - floor(log10(value)), 0), MOST_DECIMALS) : 0;
}

floe_figure floe_show_gate_ratio(floe_estimate ratio, double threshold) {
    if (!isfinite(ratio.value))
        return (floe_figure){""};
    const bool has_interval = isfinite(ratio.low) && isfinite(ratio.high) && ratio.low < ratio.high;
    const double parts[] = {ratio.value, ratio.low, ratio.high};
    int decimals = usual_decimals(ratio.value);
    /* Near 1, one digit more than the threshold has. */
    if (ratio.value > 0.5 && ratio.value < 2)
        decimals = threshold > 0 ? (int)fmin(fmax(ceil(0.999 - log10(threshold)), 3), 8) : 3;
    for (; decimals < MOST_DECIMALS; decimals++) {
        bool agrees = true;
        for (size_t i = 0; i < (has_interval ? FLOE_COUNT(parts) : 1); i++)
            agrees &=
                side_of(rounded(parts[i], decimals), threshold) == side_of(parts[i], threshold);
        if (agrees)
            break;
    }
    floe_figure figure = show_decimals(ratio.value, decimals);
    if (has_interval)
        snprintf(figure.text, sizeof figure.text, "%.24s (%.24s-%.24s)",
                 show_decimals(ratio.value, decimals).text, show_decimals(ratio.low, decimals).text,
                 show_decimals(ratio.high, decimals).text);
    return figure;
}

/* A figure in the unit that the measure's table gives it. */
typedef struct scaled {
    double value;
    double scale;
    char unit[8]; /* with its leading blank */
} scaled;

static scaled in_own_unit(const floe_measure_kind *kind, double value) {
    const floe_figure usual = kind->show(value);
    const char *unit = strchr(usual.text, ' ');
    const double base = kind->show == floe_show_bytes ? 1024 : 1000;
    const double shown = unit != NULL ? strtod(usual.text, NULL) : 0;
    const double scale = shown > 0 ? pow(base, round(log(value / shown) / log(base))) : 1;
    scaled figure = {value / scale, scale, ""};
    snprintf(figure.unit, sizeof figure.unit, "%.7s", unit != NULL ? unit : "");
    return figure;
}

/* For a measure that is shown with a unit and three digits, which may be too few. */
static void refine(const floe_shift *shift, double threshold, floe_figure sides[2]) {
    const scaled figures[] = {in_own_unit(shift->kind, shift->before),
                              in_own_unit(shift->kind, shift->after)};
    const int side = side_of(shift->after / shift->before, threshold);
    for (int extra = 0; extra <= MOST_DECIMALS; extra++) {
        double shown[2];
        for (size_t i = 0; i < FLOE_COUNT(figures); i++) {
            const int decimals = FLOE_MIN(usual_decimals(figures[i].value) + extra, MOST_DECIMALS);
            shown[i] = rounded(figures[i].value, decimals) * figures[i].scale;
            snprintf(sides[i].text, sizeof sides[i].text, "%.28s%.7s",
                     show_decimals(figures[i].value, decimals).text, figures[i].unit);
        }
        const bool reversed = (shown[1] - shown[0]) * (shift->after - shift->before) < 0;
        if (!reversed && side_of(shown[1] / shown[0], threshold) == side)
            return;
    }
}

floe_figure floe_show_shift(const floe_shift *shift, double threshold) {
    floe_figure sides[] = {shift->kind->show(shift->before), shift->kind->show(shift->after)};
    if (isnan(shift->before) || isnan(shift->after) || shift->before == shift->after)
        return sides[isnan(shift->after) ? FLOE_OLD : FLOE_NEW];
    if (shift->kind->show != floe_show_count ||
        strcmp(sides[FLOE_OLD].text, sides[FLOE_NEW].text) == 0)
        refine(shift, threshold, sides);
    floe_figure figure;
    snprintf(figure.text, sizeof figure.text, "%.36s -> %.36s", sides[FLOE_OLD].text,
             sides[FLOE_NEW].text);
    return figure;
}
