/* How much a series varies when nothing has changed, judged from the series and its peers. */
#ifndef FLOE_BENCH_HISTORY_NOISE_H
#define FLOE_BENCH_HISTORY_NOISE_H

#include "bench/results/statistics.h"

enum { FLOE_LONGEST_HOLD = 6 };

/* What the other series of a machine say about one of them. */
typedef struct floe_peers {
    size_t at_risk; /* the series that share the risk of a false alarm, itself included */
    double spread;  /* the typical one for its measure */
    double weight;  /* how many runs of its own that is worth; 0 if there is none */
} floe_peers;

typedef struct floe_noise {
    double own;    /* the standard deviation of one run, by this series alone */
    double spread; /* the same, drawn towards its peers' */
    /* Two means of a and b runs really differ if they are this * sqrt(1/a + 1/b) apart. */
    double margin;
    double hint; /* the lower margin past which the newest runs are worth a look */
    size_t hold; /* how many runs in a row a new level needs */
} floe_noise;

/* The spread of the logarithms, from neighbouring runs; NAN where there are none, or no two. */
double floe_rough_spread(const floe_samples *series);

/* From the series of one measure on one machine, which are then all that is at risk. */
floe_peers floe_find_peers(const floe_samples *series, size_t count);

/* Takes logarithms or other values near 1, at least two. Copies them to `calm`, with each lucky
 * or unlucky run replaced by the median of its neighbourhood. The spread is `least` at least. */
floe_noise floe_find_noise(const floe_peers *peers, const double *values, size_t count,
                           double least, double *calm);

#endif
