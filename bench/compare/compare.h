/* Any number of versions side by side, on every case of a workload. */
#ifndef FLOE_BENCH_COMPARE_COMPARE_H
#define FLOE_BENCH_COMPARE_COMPARE_H

#include "bench/timing/workload.h"

typedef struct floe_compare_order {
    const floe_version *versions;
    size_t count;
    double seconds;  /* for the samples of all cases together */
    size_t runs;     /* if not 0, exactly so many samples in place of those seconds */
    size_t warmup;   /* unmeasured runs on each case, after the one that checks the answer */
    bool may_shrink; /* a generated case that is too large for some is repeated smaller */
    bool table_only; /* the run is not stored, so it needs no fact of a case but the lower bound */
} floe_compare_order;

/* Adds a result for each version and case to the run. A version that is wrong anywhere is measured
 * nowhere; one that is only over a limit keeps its other cases. */
floe_status floe_compare(floe_workload *workload, const floe_compare_order *order, floe_run *run);

#endif
