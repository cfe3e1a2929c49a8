#include "bench/report/gate_headline.h"

#include <math.h>

floe_gate_standing floe_standing_of_gate(const floe_gate_result *gate) {
    if (!gate->passed)
        return FLOE_GATE_FAILS;
    return floe_leaves_doubt(floe_tally_gate(gate)) ? FLOE_GATE_IN_DOUBT : FLOE_GATE_PASSES;
}

/* The largest ratio that the comparisons of this pace leave possible; NAN if none has a ratio. */
static double highest_ratio(const floe_gate_result *gate, floe_pace pace) {
    double highest = NAN;
    for (size_t i = 0; i < gate->count; i++) {
        const floe_estimate ratio = gate->comparisons[i].ratio;
        if (gate->comparisons[i].pace == pace && !isnan(ratio.value))
            highest = fmax(highest, isfinite(ratio.high)  ? ratio.high
                                    : pace == FLOE_UNSURE ? INFINITY
                                                          : ratio.value);
    }
    return highest;
}

/* Rounded up, since it is a bound. */
static double percent_above(double ratio) {
    return ceil(1000 * (ratio - 1)) / 10;
}

static void say_doubt(const floe_gate_result *gate, floe_gate_tally tally, floe_words *parts) {
    const double highest = highest_ratio(gate, FLOE_UNSURE);
    if (tally.unsure > 0 && highest > 1 + gate->threshold && isfinite(highest))
        floe_words_printf(parts, "up to +%g%% could not be ruled out in %zu of %zu",
                          percent_above(highest), tally.unsure, gate->count);
    else if (tally.unsure > 0)
        floe_words_printf(parts, "a slowdown could not be ruled out in %zu of %zu", tally.unsure,
                          gate->count);
    if (tally.compared == 0 && tally.regressions == 0)
        floe_words_add(parts, "nothing was compared");
    if (tally.old_failures > 0)
        floe_words_printf(parts, "OLD fails in %zu of %zu", tally.old_failures, gate->count);
}

static void say_proof(const floe_gate_result *gate, size_t shown, floe_words *parts) {
    const double highest = fmax(highest_ratio(gate, FLOE_SAME), highest_ratio(gate, FLOE_FASTER));
    const char *plural = FLOE_PLURAL(shown);
    /* A tiny count may be the same within a margin that is wider than the threshold. */
    const double bound =
        highest > 1 + gate->threshold ? percent_above(highest) : 100 * gate->threshold;
    if (isnan(highest))
        floe_words_printf(parts, "no measure is worse in %zu comparison%s", shown, plural);
    else
        floe_words_printf(parts, "no slower than +%g%% in %zu comparison%s", bound, shown, plural);
}

char *floe_gate_headline(const floe_gate_result *gate) {
    static const char *const OPENINGS[] = {"FAIL", "unsure", "pass"};
    const floe_gate_tally tally = floe_tally_gate(gate);
    floe_words parts = {0};
    if (tally.regressions > tally.shared_failures)
        floe_words_printf(&parts, "a regression in %zu of %zu",
                          tally.regressions - tally.shared_failures, gate->count);
    if (tally.shared_failures > 0)
        floe_words_printf(&parts, "both sides fail in %zu of %zu", tally.shared_failures,
                          gate->count);
    say_doubt(gate, tally, &parts);
    if (!gate->passed && parts.count == 0)
        floe_words_add(&parts, "NEW fails where nothing was compared");
    else if (tally.regressions == 0 && tally.compared > tally.unsure)
        say_proof(gate, tally.compared - tally.unsure, &parts);
    floe_buffer line = {0};
    floe_buffer_put(&line, OPENINGS[floe_standing_of_gate(gate)]);
    if (!gate->passed && tally.regressions == 0 && floe_leaves_doubt(tally))
        floe_buffer_put(&line, " under --strict");
    for (size_t i = 0; i < parts.count; i++)
        floe_buffer_printf(&line, "%s%s", i == 0 ? ": " : "; ", parts.items[i]);
    floe_buffer_printf(&line, " (threshold %g%% for %s)", 100 * gate->threshold,
                       gate->measure->title);
    floe_words_free(&parts);
    return line.bytes;
}
