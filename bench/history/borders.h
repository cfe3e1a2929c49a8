/* Cuts a noisy series into stretches, at the places where its level changes. */
#ifndef FLOE_BENCH_HISTORY_BORDERS_H
#define FLOE_BENCH_HISTORY_BORDERS_H

#include "bench/history/levels.h"
#include "bench/history/noise.h"
#include "bench/results/measure.h"

enum { FLOE_NO_BORDER, FLOE_JUMP, FLOE_PROVEN_JUMP, FLOE_SLOPE };

/* A noisy series, on a scale where its noise does not depend on its level. */
typedef struct floe_scaled {
    size_t count;
    double unit; /* of the values, or 0 where they are logarithms */
    double *raw;
    double *calm;
    double *sums;     /* sums[i] is that of calm[0] to calm[i - 1] */
    uint8_t *borders; /* borders[i] lies before sample i; the last is after all of them */
    floe_noise noise;
} floe_scaled;

/* Needs two samples, and places the borders. The caller frees `raw` and `borders`. */
floe_scaled floe_scale(const floe_peers *peers, const floe_samples *samples,
                       const floe_footing *footings, floe_direction direction);
/* Of the calm values from `first` to `end` - 1. */
double floe_mean_of(const floe_scaled *series, size_t first, size_t end);
double floe_unscale(const floe_scaled *series, double level);
void floe_list_stretches(const floe_scaled *series, floe_trend *trend);

#endif
