/* The cases that a program has passed, and those of them that cost it most. */
#ifndef FLOE_BENCH_STRESS_TALLY_H
#define FLOE_BENCH_STRESS_TALLY_H

#include "bench/cases/problem.h"

typedef struct floe_extreme {
    char *name; /* NULL if no case has the figure */
    char *origin;
    floe_recipe recipe;
    uint64_t wall_ns;
    uint64_t peak_rss_bytes;
    double figure;
} floe_extreme;

/* Zeroed, it is empty. */
typedef struct floe_tally {
    uint64_t passed;
    uint64_t unjudged; /* of those, how many had nothing to check their output */
    floe_extent largest;
    floe_extreme slowest;
    floe_extreme most_memory;
    floe_extreme worst_answer; /* by the problem's measure */
} floe_tally;

void floe_tally_add(floe_tally *tally, const floe_case *input, const floe_outcome *outcome);
void floe_tally_free(floe_tally *tally);

#endif
