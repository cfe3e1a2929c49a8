#include "bench/track/ratios.h"

#include "support/json.h"

#include <math.h>
#include <string.h>

/* Well under the history's threshold, so that noise does not hide a step which counts there. */
static const double LEAST_SUSPECT = 0.03;
/* Programs that differ by more do not suffer alike from noise, and a slow anchor wastes time. */
static const double FURTHEST = 2;

/* A suspicion costs only a gate, so it needs no proof: the old ratio lies outside the interval. */
static bool has_moved(floe_estimate ratio, double old) {
    return fabs(log(ratio.value / old)) > LEAST_SUSPECT &&
           (old < ratio.low || old > ratio.high || !isfinite(ratio.low));
}

static floe_estimate add_ratio(floe_result *result, const char *name, const floe_samples *own,
                               const floe_samples *anchors) {
    const floe_estimate ratio = floe_paired_ratio(own, anchors);
    if (!(ratio.value > 0 && isfinite(ratio.value)))
        return (floe_estimate){NAN, NAN, NAN};
    json_object_set_new(result->to_anchor, name, json_real(ratio.value));
    return ratio;
}

static void add_counter_ratios(floe_result *result, const floe_result *anchor) {
    for (size_t i = 0; i < FLOE_MIN(result->measure_count, anchor->measure_count); i++) {
        const floe_measure *own = &result->measures[i];
        const floe_measure *other = &anchor->measures[i];
        if (own->kind->name == NULL && strcmp(own->name, other->name) == 0)
            add_ratio(result, own->name, &own->samples, &other->samples);
    }
}

/* Returns whether its time or a metric has moved since `old`, which may be NULL. */
static bool add_ratios(floe_result *result, const floe_result *anchor, const floe_result *old,
                       bool old_is_anchor) {
    bool suspect = false;
    result->to_anchor = json_object();
    add_counter_ratios(result, anchor);
    const floe_measure_kind *kind = NULL;
    for (size_t i = 0; (kind = floe_measure_at(i)) != NULL; i++) {
        const floe_samples *own = floe_result_samples(result, kind);
        if (!kind->sampled && !floe_result_varies(result, kind))
            continue;
        const floe_estimate ratio =
            add_ratio(result, kind->name, own, floe_result_samples(anchor, kind));
        if (old != NULL && (own == floe_result_times(result) || !kind->sampled))
            suspect |= has_moved(
                ratio, old_is_anchor ? 1 : floe_json_get_number(old->to_anchor, kind->name));
    }
    return suspect;
}

void floe_take_ratios(floe_run *run, const floe_run *before, floe_words *suspects) {
    const bool is_anchor = before != NULL && strcmp(before->commit, run->anchor) == 0;
    floe_run anchors = {0};
    size_t kept = 0;
    for (size_t i = 0; i < run->count; i++) {
        if (strcmp(run->results[i].program, FLOE_ANCHOR_NAME) == 0)
            *FLOE_APPEND(anchors.results, anchors.count) = run->results[i];
        else
            run->results[kept++] = run->results[i];
    }
    run->count = kept;
    FLOE_EACH (floe_result, result, run->results, run->count) {
        const floe_result *anchor =
            floe_run_find(&anchors, result->case_name, FLOE_ANCHOR_NAME, result->level);
        const floe_result *old = before != NULL ? floe_run_find(before, result->case_name,
                                                                result->program, result->level)
                                                : NULL;
        if (anchor != NULL && add_ratios(result, anchor, old, is_anchor))
            floe_words_add(suspects, result->case_name);
    }
    floe_run_free(&anchors);
}

bool floe_anchor_holds(const floe_run *run) {
    FLOE_EACH (const floe_result, result, run->results, run->count) {
        const double ratio = floe_json_get_number(result->to_anchor, FLOE_TIME_MEASURE);
        if (result->time_ns.count > 0 && !(ratio < FURTHEST && ratio > 1 / FURTHEST))
            return false;
    }
    return run->anchor != NULL;
}
