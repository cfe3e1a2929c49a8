/* OLD against NEW on any workload, in pairs of runs until each comparison is settled. The
 * workspace must be open. */
#ifndef FLOE_BENCH_GATE_GATE_H
#define FLOE_BENCH_GATE_GATE_H

#include "bench/results/comparison.h"
#include "bench/timing/workload.h"

typedef struct floe_gate_rules {
    double threshold; /* a fraction; NAN for the measure's own */
    double seconds;   /* for the search for small differences; what looks slower gets more */
    size_t patience;  /* the pairs that an unsure comparison gets, whatever the clock says */
    bool strict;      /* it also fails unless all is shown to be no slower */
    bool explain;     /* find the functions whose instruction counts changed most */
} floe_gate_rules;

/* Adds OLD's and NEW's results to the run. The caller frees the zeroed result even after a failure.
 */
floe_status floe_gate(floe_workload *workload, const floe_version versions[2],
                      const floe_gate_rules *rules, floe_run *run, floe_gate_result *result);

#endif
