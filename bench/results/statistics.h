/* Statistics that assume nothing about the shape of the noise: all rest on order and on signs. */
#ifndef FLOE_BENCH_RESULTS_STATISTICS_H
#define FLOE_BENCH_RESULTS_STATISTICS_H

#include "support/table.h"

typedef struct floe_samples {
    double *values;
    size_t count;
} floe_samples;

void floe_samples_add(floe_samples *samples, double value);
void floe_samples_free(floe_samples *samples);

/* Where the samples are too few for an interval, it is from -INFINITY to INFINITY. */
typedef struct floe_estimate {
    double value;
    double low;
    double high;
} floe_estimate;

/* All three give NAN without samples. */
double floe_quantile(const floe_samples *samples, double fraction);
double floe_median(const floe_samples *samples);
double floe_range(const floe_samples *samples);

/* Evidence that a coin is biased. However long a fair one is tossed, the chance that this ever
 * reaches 1 / risk is `risk` at most. */
double floe_bias_evidence(size_t heads, size_t tosses);

/* The median, with an interval that misses the true one with probability `risk` at most. */
floe_estimate floe_median_interval(const floe_samples *samples, double risk);
/* The same for ratios, but the risk covers all the intervals that are ever taken as samples are
 * added, so one may look after each round and stop at will. */
floe_estimate floe_median_sequence(const floe_samples *ratios, double risk);

/* The mean with its 95% interval by Student's t, for a figure that is added up over cases. */
floe_estimate floe_mean_interval(const floe_samples *samples);

/* For samples that need not be paired: whether the new lie above the old, at a risk of 0.5%. Where
 * one side has a single value, it is enough that all of the other's lie beyond it. */
bool floe_lies_above(const floe_samples *old, const floe_samples *new);

/* a / b within each round. The caller frees it. */
floe_samples floe_paired_ratios(const floe_samples *a, const floe_samples *b);
/* Their median, with its 95% interval. */
floe_estimate floe_paired_ratio(const floe_samples *a, const floe_samples *b);
/* "1.05 (1.02-1.07)", or the value alone where there is no interval. */
floe_figure floe_show_estimate(floe_estimate ratio);

#endif
