#include "bench/history/trend.h"

#include "bench/history/borders.h"
#include "bench/history/standing.h"

#include <math.h>
#include <stdlib.h>

static void list_exact_stretches(const floe_samples *samples, floe_trend *trend) {
    for (size_t first = 0, end = 0; first < samples->count; first = end) {
        while (end < samples->count && samples->values[end] == samples->values[first])
            end++;
        *FLOE_APPEND(trend->stretches, trend->stretch_count) =
            (floe_stretch){first, end, samples->values[first], false};
    }
}

typedef struct judge {
    const floe_scaled *series; /* NULL for an exact measure */
    const floe_footing *footings;
    const floe_measure_kind *kind;
    double threshold;
} judge;

static bool is_large(const judge *rules, double before, double after) {
    return floe_change_counts(rules->kind, before, after, rules->threshold);
}

/* Spike removal can make a level out of scattered spikes; a real one shows in runs in a row. */
static bool is_held(const floe_scaled *series, size_t first, size_t end, double old, double level) {
    size_t streak = 0;
    for (size_t i = first; i < end && streak < series->noise.hold; i++)
        streak = (series->raw[i] - (old + level) / 2) * (level - old) > 0 ? streak + 1 : 0;
    return streak == series->noise.hold;
}

static bool differ(const judge *rules, const floe_stretch *a, const floe_stretch *b) {
    const bool large = is_large(rules, a->level, b->level);
    if (!large || rules->series == NULL)
        return large;
    const floe_scaled *series = rules->series;
    const double before = floe_mean_of(series, a->first, a->end);
    const double after = floe_mean_of(series, b->first, b->end);
    size_t with = 0; /* the proven steps between the two that lead from a to b */
    size_t against = 0;
    for (size_t i = a->end; i <= b->first; i++) {
        const double way = (series->raw[i] - series->raw[i - 1]) * (after - before);
        with += series->borders[i] == FLOE_PROVEN_JUMP && way > 0;
        against += series->borders[i] == FLOE_PROVEN_JUMP && way <= 0;
    }
    const double error = sqrt(1 / (double)(a->end - a->first) + 1 / (double)(b->end - b->first));
    const bool apart = fabs(after - before) > series->noise.margin * error;
    if (with > 0)
        return against == 0 || apart;
    return apart && is_held(series, a->first, a->end, after, before) &&
           is_held(series, b->first, b->end, before, after);
}

static bool is_step(const judge *rules, const floe_stretch *stretch) {
    return !stretch->gradual && is_large(rules, stretch[-1].level, stretch->level);
}

/* A drift is dated from the run after the last that was still at the old level. */
static size_t drift_onset(const judge *rules, const floe_stretch *from, const floe_stretch *to) {
    const floe_scaled *series = rules->series;
    if (series == NULL)
        return from->end;
    const double old = floe_mean_of(series, from->first, from->end);
    const double sign = to->level > from->level ? 1 : -1;
    size_t at = to->end - 1;
    while (at > from->end && sign * (series->calm[at - 1] - old) > series->noise.spread / 100)
        at--;
    return at;
}

/* Each level is compared with the last that was reported, so small moves add up to a drift. */
static void list_changes(const judge *rules, floe_trend *trend) {
    const floe_stretch *reported = trend->stretches;
    for (size_t i = 1; i < trend->stretch_count; i++) {
        const floe_stretch *now = &trend->stretches[i];
        const bool step = is_step(rules, now) && differ(rules, now - 1, now);
        if (!step && !differ(rules, reported, now))
            continue;
        const floe_stretch *from = step ? now - 1 : reported;
        floe_change *last =
            trend->change_count > 0 ? &trend->changes[trend->change_count - 1] : NULL;
        if (!step && last != NULL && last->drift &&
            (last->after > last->before) == (now->level > from->level))
            last->after = now->level;
        else
            *FLOE_APPEND(trend->changes, trend->change_count) = (floe_change){
                step ? from->end : drift_onset(rules, from, now), from->level, now->level, !step};
        reported = now;
    }
}

/* The good runs after a fix may still be too few to be split off as a level of their own. */
static bool is_fixed(const floe_scaled *series, const floe_stretch *best, const floe_stretch *now) {
    return series != NULL && is_held(series, series->count - series->noise.hold, series->count,
                                     floe_mean_of(series, now->first, now->end),
                                     floe_mean_of(series, best->first, best->end));
}

/* The same for the newest of several steps. */
static bool is_step_fixed(const floe_scaled *series, const floe_change *step,
                          const floe_stretch *now) {
    if (series == NULL || series->unit > 0 || step->drift)
        return false;
    const double level = floe_mean_of(series, now->first, now->end);
    return is_held(series, series->count - series->noise.hold, series->count, level,
                   level - log(step->after / step->before));
}

/* Whether the step began from a worse level than the best, which no fix has made up for. */
static bool ends_a_climb(const judge *rules, const floe_change *step, double best, double now) {
    return is_large(rules, best, step->before) &&
           is_large(rules, best * step->after / step->before, now);
}

static void find_regressions(const judge *rules, floe_trend *trend) {
    const floe_measure_kind *kind = rules->kind;
    const floe_stretch *now = &trend->stretches[trend->stretch_count - 1];
    /* Where no value is better than another, the first is the one to keep to. */
    const floe_stretch *best = kind->direction == FLOE_MUST_NOT_CHANGE ? trend->stretches : now;
    for (const floe_stretch *old = trend->stretches; old < now; old++)
        if (floe_harm(kind, best->level, old->level) <= 0 && differ(rules, old, now))
            best = old;
    if (floe_harm(kind, best->level, now->level) <= 0 || is_fixed(rules->series, best, now))
        return;
    floe_list_standing(trend, best->end, kind, fmax(rules->threshold, 2 * trend->noise));
    const size_t count = trend->regression_count;
    if (count > 1 && is_step_fixed(rules->series, &trend->regressions[count - 1], now))
        trend->regression_count--;
    if (count > 1 || (count == 1 && !trend->regressions->drift &&
                      !ends_a_climb(rules, trend->regressions, best->level, now->level)))
        return;
    /* A drift is best measured as a whole, and so is a loss that no one change accounts for. */
    trend->regression_count = 0;
    /* It began where the series last left the best level behind. */
    const floe_stretch *onset = now;
    while (onset - 1 > best && is_large(rules, best->level, onset[-1].level))
        onset--;
    /* A step that is only a part of the whole is how a drift began. */
    const bool step = is_step(rules, onset) && (floe_harm(kind, onset->level, now->level) <= 0 ||
                                                !is_large(rules, onset->level, now->level));
    *FLOE_APPEND(trend->regressions, trend->regression_count) = (floe_change){
        step ? onset->first : drift_onset(rules, best, now), best->level, now->level, !step};
}

/* Compares the newest few runs, outliers included, with the runs of their level before them. */
static void find_suspicion(const judge *rules, floe_trend *trend) {
    const floe_scaled *series = rules->series;
    const floe_stretch *now = &trend->stretches[trend->stretch_count - 1];
    const bool reported =
        trend->change_count > 0 && (trend->changes[trend->change_count - 1].drift ||
                                    trend->changes[trend->change_count - 1].at == now->first);
    const size_t first = now == trend->stretches || reported ? now->first : now[-1].first;
    const size_t end = series->count;
    double most = series->noise.hint;
    double sum = 0;
    for (size_t at = end - 1; at > first && end - at <= FLOE_LONGEST_HOLD; at--) {
        sum += series->raw[at];
        const double old = floe_mean_of(series, first, at);
        const double level = sum / (double)(end - at);
        const double score =
            fabs(level - old) / sqrt(1 / (double)(at - first) + 1 / (double)(end - at));
        if (score <= most || (rules->footings != NULL && rules->footings[at].proof == FLOE_NO_STEP))
            continue;
        const floe_change change = {at, floe_unscale(series, old), floe_unscale(series, level),
                                    false};
        bool all_show_it = true;
        for (size_t i = at; i < end; i++)
            all_show_it &= (series->raw[i] - (old + level) / 2) * (level - old) > 0;
        if (all_show_it && floe_harm(rules->kind, change.before, change.after) > 0 &&
            is_large(rules, change.before, change.after)) {
            most = score;
            trend->unconfirmed = true;
            trend->suspicion = change;
        }
    }
}

/* The step that would mostly be found once it has lasted for half of the runs, or for ten. The
 * margin alone would find half of them, and fewer where few runs leave the noise in doubt.
 */
static double find_resolution(const judge *rules, const floe_samples *samples) {
    const floe_scaled *series = rules->series;
    const double level = fabs(floe_median(samples));
    const double least = floe_least_fraction(rules->kind, rules->threshold);
    if (series == NULL)
        return samples->count > 1 ? least : INFINITY;
    const size_t after = FLOE_MIN(series->count / 2, 10);
    const double gap = (series->noise.margin + 2 * series->noise.spread) *
                       (1 + 3 / (double)series->count) *
                       sqrt(1 / (double)after + 1 / (double)(series->count - after));
    if (after < series->noise.hold)
        return INFINITY;
    return fmax(series->unit > 0 ? gap * series->unit / fmax(level, series->unit / 2) : expm1(gap),
                least);
}

floe_trend floe_find_trend(const floe_peers *peers, const floe_samples *samples,
                           const floe_footing *footings, const floe_measure_kind *kind,
                           double threshold) {
    floe_trend trend = {0};
    judge rules = {NULL, footings, kind, threshold};
    floe_scaled series = {0};
    if (kind->repeats == FLOE_NOISY && samples->count > 1) {
        series = floe_scale(peers, samples, footings, kind->direction);
        rules.series = &series;
        trend.noise = series.unit > 0 ? 0 : series.noise.own;
        floe_list_stretches(&series, &trend);
    } else {
        list_exact_stretches(samples, &trend);
    }
    trend.resolution = find_resolution(&rules, samples);
    if (trend.stretch_count > 1) {
        list_changes(&rules, &trend);
        find_regressions(&rules, &trend);
    }
    if (rules.series != NULL && trend.stretch_count > 0)
        find_suspicion(&rules, &trend);
    free(series.raw);
    free(series.borders);
    return trend;
}

void floe_trend_free(floe_trend *trend) {
    free(trend->stretches);
    free(trend->changes);
    free(trend->regressions);
    *trend = (floe_trend){0};
}
