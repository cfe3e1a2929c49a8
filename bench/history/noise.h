/* How much a series varies when nothing has changed, judged from the series itself. */
#ifndef FLOE_BENCH_HISTORY_NOISE_H
#define FLOE_BENCH_HISTORY_NOISE_H

#include <stddef.h>

typedef struct floe_noise {
    double spread; /* the standard deviation of one run */
    /* Two means of a and b runs really differ if they are this * sqrt(1/a + 1/b) apart. */
    double margin;
    size_t hold; /* how many runs in a row a new level needs */
} floe_noise;

/* Takes logarithms or other values near 1, at least three. Copies them to `calm`, with each lucky
 * or unlucky run replaced by the median of its neighbourhood. */
floe_noise floe_find_noise(const double *values, size_t count, double *calm);

#endif
