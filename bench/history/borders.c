#include "bench/history/borders.h"

#include <math.h>
#include <stdlib.h>

double floe_mean_of(const floe_scaled *series, size_t first, size_t end) {
    return (series->sums[end] - series->sums[first]) / (double)(end - first);
}

double floe_unscale(const floe_scaled *series, double level) {
    return series->unit > 0 ? level * series->unit : exp(level);
}

static size_t next_border(const floe_scaled *series, size_t at) {
    for (at++; series->borders[at] == FLOE_NO_BORDER;)
        at++;
    return at;
}

/* The squared error that is saved by giving each side of `at` its own mean. */
static double jump_gain(const floe_scaled *series, size_t first, size_t at, size_t end) {
    const double left = (double)(at - first);
    const double right = (double)(end - at);
    const double gap = (series->sums[end] - series->sums[at]) * left -
                       (series->sums[at] - series->sums[first]) * right;
    return gap * gap / (left * right * (left + right));
}

/* The same for a straight line in place of one mean. */
static double slope_gain(const floe_scaled *series, size_t first, size_t end) {
    const double count = (double)(end - first);
    double moment = 0;
    for (size_t i = first; i < end; i++)
        moment += ((double)(i - first) - (count - 1) / 2) * series->calm[i];
    return moment * moment * 12 / (count * (count * count - 1));
}

/* Returns 0 if no split is clear of the noise. The short reaches find a brief excursion, which the
 * means of two long sides would hide. */
static size_t best_split(const floe_scaled *series, size_t first, size_t end) {
    static const size_t REACHES[] = {SIZE_MAX, 24, 4};
    double most = series->noise.margin * series->noise.margin;
    size_t best = 0;
    for (size_t k = 0; k < FLOE_COUNT(REACHES) && best == 0; k++) {
        for (size_t at = first + series->noise.hold; at + series->noise.hold <= end; at++) {
            const double gain = jump_gain(series, at - FLOE_MIN(at - first, REACHES[k]), at,
                                          at + FLOE_MIN(end - at, REACHES[k]));
            if (gain > most) {
                most = gain;
                best = at;
            }
        }
    }
    return best;
}

static void place_borders(floe_scaled *series, const floe_footing *footings) {
    for (size_t first = 0; first < series->count;) {
        const size_t end = next_border(series, first);
        const size_t split = best_split(series, first, end);
        if (split != 0)
            series->borders[split] = FLOE_JUMP;
        first = split != 0 ? first : end;
    }
    size_t first = 0;
    for (size_t at = next_border(series, 0); at < series->count;) {
        const size_t end = next_border(series, at);
        const size_t reach = FLOE_MIN(at - first, end - at) + 2;
        const size_t from = at - FLOE_MIN(at - first, reach);
        const size_t to = at + FLOE_MIN(end - at, reach);
        /* A jump names a commit, so it must fit clearly better than a slope does. */
        const double doubt = 4 * series->noise.spread * series->noise.spread;
        if (series->borders[at] == FLOE_JUMP &&
            (slope_gain(series, from, to) + doubt > jump_gain(series, from, at, to) ||
             (footings != NULL && footings[at].proof == FLOE_NO_STEP))) {
            series->borders[at] = FLOE_SLOPE;
            /* Means understate a slope that runs to either end of the series. */
            if (first == 0 && at >= 3 * series->noise.hold)
                series->borders[at / 2] = FLOE_SLOPE;
            if (end == series->count && end - at >= 3 * series->noise.hold)
                series->borders[(at + end) / 2] = FLOE_SLOPE;
        }
        first = at;
        at = end;
    }
}

void floe_list_stretches(const floe_scaled *series, floe_trend *trend) {
    for (size_t first = 0, end = 0; first < series->count; first = end) {
        end = next_border(series, first);
        const double level = floe_mean_of(series, first, end);
        *FLOE_APPEND(trend->stretches, trend->stretch_count) = (floe_stretch){
            first, end, floe_unscale(series, level), series->borders[first] == FLOE_SLOPE};
    }
}

/* Runs that were measured alone keep their own noise, however quiet those with an anchor are. */
static double spread_of_lone_runs(const floe_samples *samples, const floe_footing *footings) {
    floe_samples lone = {0};
    for (size_t i = 0; footings != NULL && i < samples->count; i++)
        if (footings[i].to_anchor == 0 && !footings[i].is_anchor)
            floe_samples_add(&lone, samples->values[i]);
    const double spread = lone.count < samples->count ? floe_rough_spread(&lone) : 0;
    floe_samples_free(&lone);
    return fmax(spread, 0);
}

/* Finds the noise and the calm values as if the proven jumps were not there. */
static void calm_down(floe_scaled *series, const floe_peers *peers, double least) {
    double *level = floe_must_alloc(series->count, sizeof *level);
    double offset = 0;
    for (size_t i = 0; i < series->count; i++) {
        if (series->borders[i] == FLOE_PROVEN_JUMP)
            offset += series->raw[i] - series->raw[i - 1];
        level[i] = series->raw[i] - offset;
    }
    series->noise = floe_find_noise(peers, level, series->count, least, series->calm);
    for (size_t i = 0; i < series->count; i++) {
        series->calm[i] += series->raw[i] - level[i];
        series->sums[i + 1] = series->sums[i] + series->calm[i];
    }
    free(level);
}

/* A machine can slow a run down by any amount, but has little luck to give. So a first run is a
 * level of its own if all the others are half as bad again, and far beyond their noise: no
 * second run bears it out, so it needs twice the margin. */
static bool starts_apart(const floe_scaled *series, floe_direction direction) {
    double nearest = INFINITY;
    for (size_t i = 1; i < series->count; i++)
        nearest = fmin(nearest, (series->raw[i] - series->raw[0]) * (int)direction);
    return series->count > 3 && series->unit == 0 && direction != FLOE_MUST_NOT_CHANGE &&
           nearest > fmax(log(1.5), 2 * series->noise.margin);
}

floe_scaled floe_scale(const floe_peers *peers, const floe_samples *samples,
                       const floe_footing *footings, floe_direction direction) {
    const size_t count = samples->count;
    floe_scaled series = {.count = count,
                          .raw = floe_must_alloc(3 * count + 1, sizeof(double)),
                          .borders = floe_must_alloc(count + 1, 1)};
    series.calm = series.raw + count;
    series.sums = series.calm + count;
    bool positive = true;
    for (size_t i = 0; i < count; i++)
        positive &= samples->values[i] > 0;
    for (size_t i = 0; !positive && i < count; i++)
        series.unit = fmax(fmax(series.unit, fabs(samples->values[i])), 1e-300);
    for (size_t i = 0; i < count; i++) {
        series.raw[i] = positive ? log(samples->values[i]) : samples->values[i] / series.unit;
        if (footings != NULL && footings[i].proof == FLOE_STEP)
            series.borders[i] = FLOE_PROVEN_JUMP;
    }
    series.borders[0] = series.borders[count] = FLOE_JUMP;
    /* The peers' spread is that of logarithms. */
    const floe_peers like = positive ? *peers : (floe_peers){.at_risk = peers->at_risk};
    const double least = spread_of_lone_runs(samples, footings);
    calm_down(&series, &like, least);
    if (starts_apart(&series, direction)) {
        series.borders[1] = FLOE_PROVEN_JUMP;
        calm_down(&series, &like, least);
    }
    place_borders(&series, footings);
    return series;
}
