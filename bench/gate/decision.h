/* What the runs of OLD and NEW show so far. docs/methods.md has the method. */
#ifndef FLOE_BENCH_GATE_DECISION_H
#define FLOE_BENCH_GATE_DECISION_H

#include "bench/results/comparison.h"

/* What further pairs are worth. */
typedef enum floe_need {
    FLOE_SETTLED,
    FLOE_WANTS_PAIRS, /* while there is time */
    FLOE_OWED_PAIRS   /* whatever the clock says; this always ends after a bounded number */
} floe_need;

typedef struct floe_decision {
    floe_pace pace;
    floe_need need;
    floe_estimate ratio; /* NEW / OLD */
    size_t pairs;
    size_t slow_pairs; /* as in floe_comparison */
} floe_decision;

/* May be asked after every pair. `threshold` is a fraction. Over all looks at all `comparisons`,
 * the chance that any interval misses its true ratio is at most 5%, and the chance that any
 * unchanged program is called slower is at most 0.5%. */
floe_decision floe_decide(const floe_samples *old, const floe_samples *new, double threshold,
                          size_t comparisons);

/* The same for a metric, which may be better when higher, and may be 0 or less. The ratio is only a
 * guide to how much worse NEW is. */
floe_decision floe_decide_metric(const floe_samples *old, const floe_samples *new,
                                 floe_direction direction, double threshold, size_t comparisons);

/* The same for a measure that has repeated on both sides, which decides by its ratio alone. A
 * difference of `leeway` or less is none. */
floe_decision floe_decide_exactly(const floe_samples *old, const floe_samples *new,
                                  floe_direction direction, double leeway, double threshold);

#endif
