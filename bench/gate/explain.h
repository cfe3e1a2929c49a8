/* Says where a change lies: in which functions OLD's and NEW's costs differ most. */
#ifndef FLOE_BENCH_GATE_EXPLAIN_H
#define FLOE_BENCH_GATE_EXPLAIN_H

#include "bench/results/comparison.h"
#include "bench/timing/profile.h"
#include "bench/timing/workload.h"

/* What OLD and NEW ran in one comparison. A side that lacks the case has NULL. */
typedef struct floe_benchmark_pair {
    const floe_benchmark *sides[2];
    const floe_experiment *experiment;
} floe_benchmark_pair;

/* Counts both sides once more, on the cases that regressed or else on those that changed most.
 * `pairs` has an item for each of the result's comparisons. What cannot be counted gets a note, and
 * the verdict stands. */
floe_status floe_explain(const floe_benchmark_pair *pairs, floe_gate_result *result);

/* By how many nanoseconds NEW is slower: on the clock, waiting, and in the kernel. Zeroed where
 * that is not known. */
typedef struct floe_slowdown {
    double clock;
    double waiting;
    double system;
} floe_slowdown;

/* Adds the case's hotspots, and a note if they cannot say enough. A change of `leeway` instructions
 * or less is left out. */
void floe_add_hotspots(floe_gate_result *result, const char *case_name,
                       const floe_profile profiles[2], double leeway, floe_slowdown slowdown);

#endif
