#include "bench/gate/decision.h"

#include <math.h>

static const double INTERVAL_RISK = 0.05;
/* Half of it falls on `slower`, and half on `faster`. */
static const double VERDICT_RISK = 0.01;

/* A slowdown in one run of four shows in so many pairs 94 times in 100. */
enum { LEAST_PAIRS = 10 };

/* A pair is wide if its runs differ by this factor beyond the threshold. */
static const double WIDE = 1.5;
/* Wide losses must outnumber wide wins by one pair in so many, which ends the doubt that one stray
 * run raises. */
enum { RAREST_SLOWDOWN = 20 };

/* So close that two counts of a program which does not repeat are unlikely to meet there. */
static const double PLAINLY_EQUAL = 0.0001;
/* How often an exact measure must repeat before it is believed. A program that has two values at
 * random gives OLD the lower one four times, and NEW the higher, once in 256 gates. */
enum { PAIRS_TO_PASS = 2, PAIRS_TO_FAIL = 4 };

/* The pairs that NEW loses or wins by more than some factor. */
typedef struct score {
    size_t lost;
    size_t won;
} score;

static score score_beyond(const floe_samples *ratios, double factor) {
    score tally = {0};
    for (size_t i = 0; i < ratios->count; i++) {
        tally.lost += ratios->values[i] > factor;
        tally.won += ratios->values[i] < 1 / factor;
    }
    return tally;
}

/* A share that stays this high proves itself after a bounded number of pairs. */
static bool is_two_in_three(size_t part, size_t whole) {
    return 3 * part >= 2 * whole && part > 0;
}

/* The order within a pair is a coin toss, so between equal programs the loser is one too, however
 * wide the pair. */
static double evidence_for(size_t these, size_t others) {
    return these > others ? floe_bias_evidence(these, these + others) : 0;
}

static double total_of(const floe_samples *samples) {
    double total = 0;
    for (size_t i = 0; i < samples->count; i++)
        total += samples->values[i];
    return total;
}

floe_decision floe_decide(const floe_samples *old, const floe_samples *new, double threshold,
                          size_t comparisons) {
    const double most = 1 + threshold;
    floe_samples ratios = floe_paired_ratios(new, old);
    const floe_estimate ratio = floe_median_sequence(&ratios, INTERVAL_RISK / (double)comparisons);
    const size_t pairs = ratios.count;
    const score all = score_beyond(&ratios, 1);
    const score past = score_beyond(&ratios, most);
    const score wide = score_beyond(&ratios, WIDE * most);
    floe_samples_free(&ratios);

    /* Two tests, of all pairs and of the wide ones, share the risk: their evidence is averaged. */
    const double proof = 2 * (double)comparisons / VERDICT_RISK;
    const double wide_evidence = evidence_for(wide.lost, wide.won);
    const double mean_ratio = total_of(new) / total_of(old);
    const bool stalls = is_two_in_three(wide.lost, wide.lost + wide.won) &&
                        RAREST_SLOWDOWN * (wide.lost - wide.won) >= pairs && mean_ratio > most;
    floe_decision decision = {FLOE_UNSURE, FLOE_SETTLED, ratio, .pairs = pairs};
    if (ratio.low > most && evidence_for(all.lost, all.won) + wide_evidence >= proof) {
        decision.pace = FLOE_SLOWER;
    } else if (stalls && wide_evidence >= proof) {
        decision.pace = FLOE_SLOWER;
        decision.ratio = (floe_estimate){mean_ratio, NAN, NAN};
        decision.slow_pairs = wide.lost;
    } else if (stalls || is_two_in_three(past.lost, pairs) ||
               (old->count < LEAST_PAIRS && isfinite(threshold))) {
        decision.need = FLOE_OWED_PAIRS;
    } else if (ratio.high < 1 / most &&
               evidence_for(all.won, all.lost) + evidence_for(wide.won, wide.lost) >= proof) {
        decision.pace = FLOE_FASTER;
    } else {
        /* That NEW is no slower needs proof. Whether it is faster is worth asking only while it
         * looks so. */
        const bool looks_faster =
            ratio.value < 1 / most || (ratio.high < 1 && ratio.low < 1 / most);
        decision.pace = ratio.high <= most ? FLOE_SAME : FLOE_UNSURE;
        if (is_two_in_three(wide.won, pairs))
            decision.need = FLOE_OWED_PAIRS;
        else if (decision.pace == FLOE_UNSURE || looks_faster)
            decision.need = FLOE_WANTS_PAIRS;
    }
    return decision;
}

floe_decision floe_decide_metric(const floe_samples *old, const floe_samples *new,
                                 floe_direction direction, double threshold, size_t comparisons) {
    /* Raising all values alike keeps the winner of each pair. */
    const double least = fmin(floe_quantile(old, 0), floe_quantile(new, 0));
    const double lift =
        least > 0 ? 0 : fmax(floe_quantile(old, 1), floe_quantile(new, 1)) - 2 * least;
    floe_samples sides[2] = {0};
    for (size_t i = 0; i < FLOE_MIN(old->count, new->count); i++) {
        floe_samples_add(&sides[direction != FLOE_LOWER_IS_BETTER], old->values[i] + lift);
        floe_samples_add(&sides[direction == FLOE_LOWER_IS_BETTER], new->values[i] + lift);
    }
    const floe_decision decision = floe_decide(&sides[0], &sides[1], threshold, comparisons);
    floe_samples_free(&sides[0]);
    floe_samples_free(&sides[1]);
    return decision;
}

floe_decision floe_decide_exactly(const floe_samples *old, const floe_samples *new,
                                  floe_direction direction, double leeway, double threshold) {
    const double before = floe_median(old);
    const double after = floe_median(new);
    const double gap = fabs(after - before);
    const double jitter = fmax(floe_range(old), floe_range(new));
    const double least = fmax(fmax(leeway, threshold * fmin(before, after)), 4 * jitter);
    const floe_pace pace = gap <= least                                              ? FLOE_SAME
                           : (after > before) == (direction == FLOE_LOWER_IS_BETTER) ? FLOE_SLOWER
                                                                                     : FLOE_FASTER;
    const size_t needed = pace == FLOE_SLOWER ? PAIRS_TO_FAIL
                          : pace == FLOE_SAME && gap <= PLAINLY_EQUAL * fabs(before)
                              ? 1
                              : PAIRS_TO_PASS;
    const bool owed = old->count < needed;
    return (floe_decision){owed ? FLOE_UNSURE : pace,
                           owed ? FLOE_OWED_PAIRS : FLOE_SETTLED,
                           {after / before, NAN, NAN},
                           .pairs = old->count};
}
