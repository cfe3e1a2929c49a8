#include "bench/results/statistics.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void floe_samples_add(floe_samples *samples, double value) {
    *FLOE_APPEND(samples->values, samples->count) = value;
}

void floe_samples_free(floe_samples *samples) {
    free(samples->values);
    *samples = (floe_samples){0};
}

static int compare_reals(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double *sorted_copy(const floe_samples *samples) {
    double *sorted = floe_must_alloc(samples->count, sizeof *sorted);
    memcpy(sorted, samples->values, samples->count * sizeof *sorted);
    qsort(sorted, samples->count, sizeof *sorted, compare_reals);
    return sorted;
}

static double quantile_of_sorted(const double *sorted, size_t count, double fraction) {
    const double place = fraction * (double)(count - 1);
    const size_t below = (size_t)place;
    const double weight = place - (double)below;
    return weight > 0 ? sorted[below] * (1 - weight) + sorted[below + 1] * weight : sorted[below];
}

double floe_quantile(const floe_samples *samples, double fraction) {
    if (samples->count < 2)
        return samples->count == 1 ? samples->values[0] : NAN;
    double *sorted = sorted_copy(samples);
    const double value = quantile_of_sorted(sorted, samples->count, fraction);
    free(sorted);
    return value;
}

double floe_median(const floe_samples *samples) {
    return floe_quantile(samples, 0.5);
}

double floe_range(const floe_samples *samples) {
    return floe_quantile(samples, 1) - floe_quantile(samples, 0);
}

/* `rank` is the fewest samples on one side of the true median that is believed possible. The middle
 * of two ratios is their geometric mean, so that A / B is 1 / (B / A). */
static floe_estimate between_ranks(const floe_samples *samples, size_t rank, bool of_ratios) {
    const size_t count = samples->count;
    if (count == 0)
        return (floe_estimate){NAN, -INFINITY, INFINITY};
    double *sorted = sorted_copy(samples);
    const double below = sorted[(count - 1) / 2];
    const double above = sorted[count / 2];
    const floe_estimate estimate = {
        of_ratios ? fmin(fmax(sqrt(below * above), below), above) : (below + above) / 2,
        rank > 0 ? sorted[rank - 1] : -INFINITY, rank > 0 ? sorted[count - rank] : INFINITY};
    free(sorted);
    return estimate;
}

static double log_gamma(double x) {
    int sign = 0;
    return lgamma_r(x, &sign);
}

static double log_beta(double a, double b) {
    return log_gamma(a) + log_gamma(b) - log_gamma(a + b);
}

/* Each sample falls below the true median as a fair coin does. */
static size_t binomial_rank(size_t samples, double risk) {
    const double count = (double)samples;
    size_t rank = 0;
    for (double tail = 0; 2 * rank < samples; rank++) {
        const double heads = (double)rank;
        tail += exp(-log_beta(heads + 1, count - heads + 1) - count * M_LN2) / (count + 1);
        if (2 * tail > risk)
            break;
    }
    return rank;
}

floe_estimate floe_median_interval(const floe_samples *samples, double risk) {
    return between_ranks(samples, binomial_rank(samples->count, risk), false);
}

/* A gambler puts a quarter of the money on heads every time and a quarter on tails, which proves an
 * unbroken run soonest. The other half goes on a bias drawn from a beta distribution. Against a
 * fair coin the wealth is a martingale, and Ville's inequality bounds it. */
double floe_bias_evidence(size_t heads, size_t tosses) {
    /* Makes the intervals tightest from a few dozen to a few hundred samples. */
    const double prior = 4;
    const double doubling = (double)tosses * M_LN2;
    const double spread =
        log_beta(prior + (double)heads, prior + (double)(tosses - heads)) - log_beta(prior, prior);
    const bool unbroken = heads == 0 || heads == tosses;
    return exp(doubling + spread) / 2 + (unbroken ? exp(doubling) / 4 : 0);
}

/* The interval holds the medians against which that gambler has not won. */
floe_estimate floe_median_sequence(const floe_samples *ratios, double risk) {
    size_t rank = 0;
    while (2 * rank < ratios->count && floe_bias_evidence(rank, ratios->count) >= 1 / risk)
        rank++;
    return between_ranks(ratios, rank, true);
}

/* The rank test of Mann and Whitney, by its normal approximation. */
floe_estimate floe_mean_interval(const floe_samples *samples) {
    const double count = (double)samples->count;
    double mean = 0;
    double squares = 0;
    for (size_t i = 0; i < samples->count; i++)
        mean += samples->values[i] / count;
    for (size_t i = 0; i < samples->count; i++)
        squares += (samples->values[i] - mean) * (samples->values[i] - mean);
    if (samples->count < 2)
        return (floe_estimate){mean, -INFINITY, INFINITY};
    /* A series for the quantile, which is within 1% from two degrees of freedom on. */
    const double degrees = count - 1;
    const double t =
        samples->count == 2
            ? 12.706
            : 1.96 + (2.372 + (2.823 + (2.556 + 1.59 / degrees) / degrees) / degrees) / degrees;
    const double margin = t * sqrt(squares / degrees / count);
    return (floe_estimate){mean, mean - margin, mean + margin};
}

bool floe_lies_above(const floe_samples *old, const floe_samples *new) {
    const double deviations = 2.58;
    const double couples = (double)(old->count * new->count);
    double lead = 0;
    for (size_t i = 0; i < old->count; i++)
        for (size_t k = 0; k < new->count; k++)
            lead += (new->values[k] > old->values[i]) - (new->values[k] < old->values[i]);
    return (lead == couples && (floe_range(old) == 0 || floe_range(new) == 0)) ||
           lead > deviations * sqrt(couples * (double)(old->count + new->count + 1) / 3);
}

floe_samples floe_paired_ratios(const floe_samples *a, const floe_samples *b) {
    floe_samples ratios = {0};
    for (size_t i = 0; i < a->count && i < b->count; i++)
        if (b->values[i] > 0)
            floe_samples_add(&ratios, a->values[i] / b->values[i]);
    return ratios;
}

floe_estimate floe_paired_ratio(const floe_samples *a, const floe_samples *b) {
    floe_samples ratios = floe_paired_ratios(a, b);
    const floe_estimate estimate = between_ranks(&ratios, binomial_rank(ratios.count, 0.05), true);
    floe_samples_free(&ratios);
    return estimate;
}

floe_figure floe_show_estimate(floe_estimate ratio) {
    floe_figure figure = floe_show_ratio(ratio.value);
    const size_t used = strlen(figure.text);
    if (isfinite(ratio.low) && isfinite(ratio.high))
        snprintf(figure.text + used, sizeof figure.text - used, " (%s-%s)",
                 floe_show_ratio(ratio.low).text, floe_show_ratio(ratio.high).text);
    return figure;
}
