/* How one run of a program went. */
#ifndef FLOE_BENCH_CASES_OUTCOME_H
#define FLOE_BENCH_CASES_OUTCOME_H

#include "bench/results/verdict.h"
#include "core/context.h"

typedef struct floe_outcome {
    floe_verdict verdict;
    char cause[700];
    int signal; /* that crashed it, or 0 */
    int exit_code;
    size_t said;   /* where the program's own words begin in the cause, if it exited with any */
    double figure; /* of a right answer, in its problem's measure; or NAN */
    uint64_t wall_ns;
    uint64_t peak_rss_bytes;
    bool reopened; /* it printed nothing, and calls freopen */
} floe_outcome;

#endif
