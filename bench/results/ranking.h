/* Who is fastest: on one case, and over all the cases of a run. */
#ifndef FLOE_BENCH_RESULTS_RANKING_H
#define FLOE_BENCH_RESULTS_RANKING_H

#include "bench/results/result.h"
#include "bench/results/run.h"
#include "bench/results/statistics.h"

/* The median time, or else the count of instructions. NAN for NULL, and for a result with neither.
 */
double floe_result_cost(const floe_result *result);
/* Time, unless the result has only a count of instructions. */
const floe_measure_kind *floe_cost_measure(const floe_result *result);
/* Peak RSS of a process, or the heap of a kernel. */
double floe_result_memory(const floe_result *result);

/* How many times as fast as `other` the result is, from paired rounds, with its 95% interval. A
 * ratio of counts that repeat is its own interval. All NAN unless both have a cost of one measure.
 */
floe_estimate floe_speedup(const floe_result *result, const floe_result *other);

typedef struct floe_placing {
    const char *program;
    const floe_result **results; /* one for each of the ranking's cases; NULL where it has none */
    size_t finished;             /* the cases on which it has a cost */
    const floe_result *failure;  /* its gravest result that is not ok; may be NULL */
    /* The rest is set for a ranked program only, and covers the counted cases. */
    size_t rank;   /* from 1; neighbours that cannot be told apart share it */
    double cost;   /* the geometric mean */
    double memory; /* the geometric mean; NAN unless every case has a figure */
    double moves;  /* the sum; likewise */
    double score;  /* the mean; likewise */
} floe_placing;

/* The contenders and the reference at one level. Phases, floors, sweeps and generators stay out. */
typedef struct floe_ranking {
    floe_level level;
    char *
        group; /* in a run with a reference, what the cases' names have before a slash; else NULL */
    const floe_measure_kind *measure; /* of the costs */
    const char **cases;
    bool *counts; /* for each case, whether every ranked program finished it */
    size_t case_count;
    size_t counted;
    /* The ranked programs, by score and then fastest first, but any that crash or pass a limit
     * somewhere behind the rest. Then come those that were wrong, and those that finished no case
     * that the others did.
     */
    floe_placing *places;
    size_t place_count;
    size_t ranked;
    const floe_placing *base; /* the reference, or else the slowest; NULL if none is ranked */
} floe_ranking;

/* They point into the run. A group's process level comes just before its kernel level. */
typedef struct floe_rankings {
    floe_ranking *items;
    size_t count;
} floe_rankings;

floe_rankings floe_rank(const floe_run *run);
void floe_rankings_free(floe_rankings *rankings);

/* The geometric mean of floe_speedup over the counted cases, for two ranked programs. Its interval
 * covers the noise of measuring these cases, and says nothing of other cases. */
floe_estimate floe_mean_speedup(const floe_ranking *ranking, const floe_placing *place,
                                const floe_placing *other);
/* By how much the one scores more on a case, with an interval over the cases. NAN without scores.
 */
floe_estimate floe_score_lead(const floe_ranking *ranking, const floe_placing *place,
                              const floe_placing *other);
bool floe_same_group(const floe_ranking *one, const floe_ranking *other);
/* Whether the difference in total moves is more than chance, where moves vary from run to run. */
bool floe_moves_differ(const floe_ranking *ranking, const floe_placing *place,
                       const floe_placing *other);

#endif
