#include "bench/history/noise.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIFFERENCES = 400, LONG_SERIES = 40, LONGEST_LAG = 16 };

/* A plain jump is this many times the spread within the runs on each side of it. */
enum { SIDE = 4, PLAIN_JUMP = 5 };

/* No clock is trusted beyond this, even if a few runs happen to agree. */
static const double LEAST_SPREAD = 0.002;

/* However alike the peers are, one series may be unlike them. So they count as this many runs at
 * most, and never lower its own spread to less than this share. */
static const double MOST_WEIGHT = 8;
static const double LEAST_SHARE = 0.9;

/* Two runs say nothing about their own noise, so it is taken to be this at least. */
static const double UNKNOWN_SPREAD = 0.05;

/* From differences between runs `lag` apart, so that a step spoils only `lag` of them. Their median
 * size finds the wild ones; the mean square of the rest is the steadier estimate. */
static double spread_at_lag(const double *values, size_t count, size_t lag) {
    double gaps[MOST_DIFFERENCES];
    const floe_samples samples = {gaps, FLOE_MIN(count - lag, MOST_DIFFERENCES)};
    for (size_t i = 0; i < samples.count; i++) {
        const size_t at = i * (count - lag) / samples.count;
        gaps[i] = values[at + lag] - values[at];
    }
    /* A steady drift adds the same to each difference, and is no noise. */
    const double drift = count >= LONG_SERIES ? floe_median(&samples) : 0;
    for (size_t i = 0; i < samples.count; i++)
        gaps[i] = fabs(gaps[i] - drift);
    const double wild = fmax(5 * floe_median(&samples), 5 * LEAST_SPREAD);
    double squares = 0;
    double kept = 0;
    for (size_t i = 0; i < samples.count; i++) {
        squares += gaps[i] <= wild ? gaps[i] * gaps[i] : 0;
        kept += gaps[i] <= wild;
    }
    return fmax(sqrt(squares / (2 * kept)), LEAST_SPREAD);
}

static double median_around(const double *values, size_t count, size_t at, size_t hold) {
    double near[2 * FLOE_LONGEST_HOLD];
    const floe_samples window = {near, FLOE_MIN(2 * hold - 1, count)};
    const size_t first = FLOE_MIN(at - FLOE_MIN(at, hold - 1), count - window.count);
    memcpy(near, values + first, window.count * sizeof *near);
    return floe_median(&window);
}

/* Returns how many runs it replaced by a value more than `far` away. */
static size_t remove_spikes(const double *values, size_t count, floe_noise noise, double far,
                            double *calm) {
    const double reach = 3 * noise.spread;
    size_t spikes = 0;
    for (size_t i = 0; i < count; i++) {
        calm[i] = values[i];
        /* Most runs are close to the one before, which was no spike. */
        if (i > 0 && fabs(values[i] - calm[i - 1]) <= reach)
            continue;
        const double usual = median_around(values, count, i, noise.hold);
        calm[i] = fabs(values[i] - usual) > reach ? usual : values[i];
        spikes += fabs(values[i] - usual) > far;
    }
    return spikes;
}

/* The spread that is left around the one step or the one slope that fits best. */
static double spread_around_fit(const double *values, size_t count) {
    const double runs = (double)count;
    double mean = 0;
    for (size_t i = 0; i < count; i++)
        mean += values[i] / runs;
    double squares = 0;
    double moment = 0;
    double sum = 0;
    double explained = 0;
    for (size_t i = 0; i < count; i++) {
        const double before = (double)i;
        if (i > 0)
            explained = fmax(explained, sum * sum * runs / (before * (runs - before)));
        sum += values[i] - mean;
        squares += (values[i] - mean) * (values[i] - mean);
        moment += before * (values[i] - mean);
    }
    explained = fmax(explained, moment * moment * 12 / (runs * (runs * runs - 1)));
    return sqrt(fmax(squares - explained, 0) / (runs - 2));
}

/* A few differences are a poor guide, and what a fit leaves is a better one. Where the series has
 * more shape than one step or slope, the fit leaves too much, and the rough spread caps it. */
static double spread_of_few(const double *values, size_t count, double rough) {
    double tame[LONG_SERIES];
    for (size_t i = 0; i < count; i++) {
        const double usual = median_around(values, count, i, 2);
        tame[i] = fabs(values[i] - usual) > 6 * rough ? usual : values[i];
    }
    return fmax(fmin(spread_around_fit(tame, count), 1.75 * rough), LEAST_SPREAD);
}

/* The size of the jump before `at`, if the runs on its two sides are plainly apart; else 0. */
static double plain_jump(const double *values, size_t at) {
    double means[2] = {0, 0};
    double squares = 0;
    for (size_t side = 0; side < 2; side++) {
        const double *near = values + at - SIDE + side * SIDE;
        for (size_t i = 0; i < SIDE; i++)
            means[side] += near[i] / SIDE;
        for (size_t i = 0; i < SIDE; i++)
            squares += (near[i] - means[side]) * (near[i] - means[side]);
    }
    const double jump = means[1] - means[0];
    const double spread = fmax(sqrt(squares / (2 * SIDE - 2)), LEAST_SPREAD);
    return fabs(jump) > PLAIN_JUMP * spread ? jump : 0;
}

/* The estimates allow for one step, and would count more as noise. So where there are several plain
 * ones, `level` gets the series without them. Returns which of the two to judge by. */
static const double *without_jumps(const double *values, size_t count, double *level) {
    size_t jumps = 0;
    double offset = 0;
    for (size_t i = 0; i < count; i++) {
        const double jump = i >= SIDE && i + SIDE <= count ? plain_jump(values, i) : 0;
        jumps += jump != 0;
        offset += jump;
        level[i] = values[i] - offset;
    }
    return jumps > 1 ? level : values;
}

double floe_rough_spread(const floe_samples *series) {
    double *logs = floe_must_alloc(series->count, sizeof *logs);
    size_t count = 0;
    for (; count < series->count && series->values[count] > 0; count++)
        logs[count] = log(series->values[count]);
    const double spread = count == series->count && count > 1 ? spread_at_lag(logs, count, 1) : NAN;
    free(logs);
    return spread;
}

/* Empirical Bayes: the true variances are taken to follow a scaled inverse chi-squared law, whose
 * degrees of freedom are the weight. Quartiles keep a few wild series from setting either part. */
floe_peers floe_find_peers(const floe_samples *series, size_t count) {
    floe_peers peers = {.at_risk = FLOE_MAX(count, 1)};
    floe_samples logs = {0};
    double chance = 0; /* the variance of those logarithms if all true spreads were equal */
    for (size_t i = 0; i < count; i++) {
        const double spread = floe_rough_spread(&series[i]);
        if (isnan(spread))
            continue;
        /* Neighbouring differences share a run, so each is worth less than a degree of freedom. */
        const double freedom = (2 * (double)series[i].count - 1) / 3;
        /* The median of a variance's estimate lies this far below the truth. */
        floe_samples_add(&logs, log(spread * spread / pow(1 - 2 / (9 * freedom), 3)));
        chance += 2 / freedom;
    }
    if (logs.count > 1) {
        const double others = (double)(logs.count - 1);
        const double scatter = (floe_quantile(&logs, 0.75) - floe_quantile(&logs, 0.25)) / 1.349;
        const double unlikeness = scatter * scatter - chance / (double)logs.count;
        peers.spread = exp(floe_median(&logs) / 2);
        peers.weight = fmin(1 + 2 / fmax(unlikeness, 0.01), fmin(others, MOST_WEIGHT));
    }
    floe_samples_free(&logs);
    return peers;
}

/* Close to the value of Student's t that is as rare as a normal score whose square is given. */
static double student(double square, double freedom) {
    return sqrt(freedom * expm1(square / (freedom - 0.5)));
}

static floe_noise weigh_noise(const floe_peers *peers, double own, size_t count) {
    const double runs = (double)count;
    const double series = (double)peers->at_risk;
    const double freedom = runs - 2 + peers->weight;
    floe_noise noise = {.own = own, .hold = 2};
    const double look = 2 * log(25 * series);
    if (count == 2) {
        noise.spread = fmax(peers->weight == MOST_WEIGHT ? 1.5 * peers->spread : 0, UNKNOWN_SPREAD);
        noise.margin = INFINITY;
        noise.hint = noise.spread * sqrt(look);
        return noise;
    }
    const double squares = (runs - 2) * own * own + peers->weight * peers->spread * peers->spread;
    /* Chance does not make a series look this much quieter than it is. */
    const double most = own * (1 + 20 / (runs - 2));
    noise.spread = fmin(fmax(sqrt(squares / freedom), LEAST_SHARE * own), most);
    /* The largest of `runs` normal scores seldom passes this. The second factor allows for a spread
     * that is itself a guess. */
    const double score = sqrt(2 * log(2000 * runs));
    const double alone = score * (1 + score * score / (4 * runs));
    /* Bonferroni's bound over the machine's series and runs, which fades out for a lone series. */
    const double shared = student((1 - 1 / series) * 2 * log(200 * runs * series), freedom);
    noise.margin = noise.spread * fmax(alone, shared);
    noise.hint = fmin(noise.spread * student(look, freedom + 1), noise.margin);
    return noise;
}

floe_noise floe_find_noise(const floe_peers *peers, const double *values, size_t count,
                           double least, double *calm) {
    if (count == 2) {
        memcpy(calm, values, count * sizeof *calm);
        return weigh_noise(peers, 0, count);
    }
    const double *level = without_jumps(values, count, calm);
    const double runs = (double)count;
    const double rough = spread_at_lag(level, count, 1);
    const double quick =
        fmax(count < LONG_SERIES ? spread_of_few(level, count, rough) : rough, least);
    const double slow =
        count < LONG_SERIES ? 0 : spread_at_lag(level, count, FLOE_MIN(count / 20, LONGEST_LAG));
    floe_noise noise = weigh_noise(peers, fmax(quick, slow), count);
    /* Where a machine has slow days, neighbouring runs are alike, and a mean of them is worth less
     * than a mean of independent ones. */
    const double likeness = fmin(1 - quick * quick / (noise.own * noise.own), 0.9);
    noise.margin *= sqrt((1 + likeness) / (1 - likeness));

    /* Where spikes are common, two in a row prove nothing. */
    const size_t spikes = remove_spikes(values, count, noise, 5 * noise.spread, calm);
    const double rate = spikes > 1 ? (double)(spikes - 1) / runs : 0;
    while (noise.hold < FLOE_LONGEST_HOLD &&
           pow(rate, (double)noise.hold) > fmin(1e-5, 1e-3 / runs) && 4 * noise.hold < count)
        noise.hold++;
    if (noise.hold > 2)
        remove_spikes(values, count, noise, INFINITY, calm);
    return noise;
}
