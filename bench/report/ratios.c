#include "bench/report/ratios.h"

#include <math.h>

floe_figure floe_show_factor(double factor) {
    if (factor >= 99.95 && isfinite(factor))
        return floe_show_count(round(factor));
    floe_figure figure = {""};
    if (factor > 0 && factor < 0.1)
        snprintf(figure.text, sizeof figure.text, "%.2g", factor);
    else if (isfinite(factor))
        snprintf(figure.text, sizeof figure.text, "%.*f", factor < 9.995 ? 2 : 1, factor);
    return figure;
}

floe_figure floe_show_speedup(double speedup, const floe_measure_kind *measure) {
    static const char *const WORDS[2][2] = {{"as many", "fewer"}, {"as long", "as fast"}};
    floe_figure figure = {""};
    if (speedup > 0 && isfinite(speedup))
        snprintf(figure.text, sizeof figure.text, "%.40s\xc3\x97 %s",
                 floe_show_factor(fmax(speedup, 1 / speedup)).text,
                 WORDS[measure->sampled != 0][speedup > 1]);
    return figure;
}

floe_figure floe_show_margin(floe_estimate speedup) {
    floe_figure figure = {""};
    if (!(speedup.low > 0 && speedup.high > speedup.low && isfinite(speedup.high)))
        return figure;
    const double margin = fmax(speedup.high / speedup.value, speedup.value / speedup.low) - 1;
    const bool faster = speedup.value > 1;
    if (margin <= 0.25)
        snprintf(figure.text, sizeof figure.text, "\xc2\xb1%.0f%%", ceil(100 * margin));
    else
        snprintf(figure.text, sizeof figure.text, "(%.30s to %.30s)",
                 floe_show_factor(faster ? speedup.low : 1 / speedup.high).text,
                 floe_show_factor(faster ? speedup.high : 1 / speedup.low).text);
    return figure;
}
