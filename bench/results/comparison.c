#include "bench/results/comparison.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *const FLOE_PACE_NAMES[] = {"unsure", "same", "faster", "slower", "new", "gone", NULL};

void floe_name_sides(floe_gate_result *gate, const char *old, const char *new) {
    const char *const names[] = {[FLOE_OLD] = old, [FLOE_NEW] = new};
    for (size_t side = FLOE_OLD; side <= FLOE_NEW; side++) {
        free(gate->names[side]);
        gate->names[side] = names[side] != NULL ? floe_copy(names[side]) : NULL;
    }
}

floe_comparison *floe_add_comparison(floe_gate_result *gate, const floe_result *old,
                                     const floe_result *new) {
    const floe_result *either = new != NULL ? new : old;
    floe_comparison *comparison = FLOE_APPEND(gate->comparisons, gate->count);
    *comparison = (floe_comparison){
        .case_name = floe_copy(either->case_name),
        .program = floe_copy(either->program),
        .level = either->level,
        .verdicts = {old != NULL ? old->verdict : FLOE_VERDICT_OK,
                     new != NULL ? new->verdict : FLOE_VERDICT_OK},
        .pace = old == NULL   ? FLOE_ADDED
                : new == NULL ? FLOE_REMOVED
                              : FLOE_UNSURE,
        .ratio = {NAN, NAN, NAN},
    };
    return comparison;
}

void floe_add_shift(floe_comparison *comparison, floe_shift shift) {
    if (!isnan(shift.before) || !isnan(shift.after))
        *FLOE_APPEND(comparison->shifts, comparison->shift_count) = shift;
}

bool floe_is_regression(const floe_comparison *comparison) {
    bool worse =
        comparison->verdicts[FLOE_NEW] != FLOE_VERDICT_OK || comparison->pace == FLOE_SLOWER;
    for (size_t i = 0; i < comparison->shift_count; i++)
        worse |= comparison->shifts[i].harm > 0;
    return worse;
}

const floe_shift *floe_find_shift(const floe_comparison *comparison,
                                  const floe_measure_kind *kind) {
    for (size_t i = 0; i < comparison->shift_count; i++)
        if (comparison->shifts[i].kind == kind)
            return &comparison->shifts[i];
    return NULL;
}

const char *floe_comparison_verdict(const floe_comparison *comparison) {
    if (comparison->verdicts[FLOE_NEW] != FLOE_VERDICT_OK)
        return FLOE_VERDICT_NAMES[comparison->verdicts[FLOE_NEW]];
    return comparison->pace != FLOE_SLOWER && floe_is_regression(comparison)
               ? "worse"
               : FLOE_PACE_NAMES[comparison->pace];
}

floe_figure floe_name_shift(const floe_shift *shift) {
    const floe_measure_kind *kind = shift->kind;
    const char *title = kind->show == floe_show_bytes ? "memory" : kind->title;
    const char *less = kind->show == floe_show_count ? "fewer" : "less";
    floe_figure name;
    if (isnan(shift->after))
        snprintf(name.text, sizeof name.text, "%s missing", title);
    else if (kind->direction == FLOE_LOWER_IS_BETTER)
        snprintf(name.text, sizeof name.text, "%s %s", shift->harm > 0 ? "more" : less, title);
    else
        snprintf(name.text, sizeof name.text, "%s %s", shift->harm > 0 ? "worse" : "better", title);
    return name;
}

floe_words floe_regression_reasons(const floe_comparison *comparison) {
    floe_words reasons = {0};
    const bool fails = comparison->verdicts[FLOE_NEW] != FLOE_VERDICT_OK;
    for (size_t i = 0; !fails && i < comparison->shift_count; i++)
        if (comparison->shifts[i].harm > 0)
            floe_words_add(&reasons, floe_name_shift(&comparison->shifts[i]).text);
    if (reasons.count == 0 && floe_is_regression(comparison))
        floe_words_add(&reasons, floe_comparison_verdict(comparison));
    return reasons;
}

floe_gate_tally floe_tally_gate(const floe_gate_result *gate) {
    floe_gate_tally tally = {0};
    for (size_t i = 0; i < gate->count; i++) {
        const floe_comparison *comparison = &gate->comparisons[i];
        tally.regressions += floe_is_regression(comparison);
        const bool old_fails = comparison->verdicts[FLOE_OLD] != FLOE_VERDICT_OK;
        const bool new_fails = comparison->verdicts[FLOE_NEW] != FLOE_VERDICT_OK;
        const bool compared = !old_fails && !new_fails && comparison->pace != FLOE_ADDED &&
                              comparison->pace != FLOE_REMOVED;
        tally.shared_failures += old_fails && new_fails;
        tally.old_failures += old_fails && !new_fails;
        tally.compared += compared;
        tally.unsure += compared && comparison->pace == FLOE_UNSURE;
    }
    return tally;
}

bool floe_leaves_doubt(floe_gate_tally tally) {
    return tally.compared == 0 || tally.unsure > 0 || tally.old_failures > 0;
}

void floe_gate_result_free(floe_gate_result *gate) {
    for (size_t i = 0; i < gate->count; i++) {
        free(gate->comparisons[i].case_name);
        free(gate->comparisons[i].program);
        free(gate->comparisons[i].shifts);
    }
    for (size_t i = 0; i < gate->hotspot_count; i++) {
        free(gate->hotspots[i].case_name);
        free(gate->hotspots[i].function);
        free(gate->hotspots[i].cause);
    }
    free(gate->names[FLOE_OLD]);
    free(gate->names[FLOE_NEW]);
    free(gate->hotspots);
    free(gate->comparisons);
    floe_words_free(&gate->notes);
    *gate = (floe_gate_result){0};
}
