/* What a gate has shown, in one line. */
#ifndef FLOE_BENCH_REPORT_GATE_HEADLINE_H
#define FLOE_BENCH_REPORT_GATE_HEADLINE_H

#include "bench/results/comparison.h"

/* A gate in doubt exits with 0, but gets no tick. */
typedef enum floe_gate_standing {
    FLOE_GATE_FAILS,
    FLOE_GATE_IN_DOUBT,
    FLOE_GATE_PASSES
} floe_gate_standing;

floe_gate_standing floe_standing_of_gate(const floe_gate_result *gate);
/* Such as "pass: no slower than +2% in 4 comparisons (threshold 2% for time)". The caller frees it.
 */
char *floe_gate_headline(const floe_gate_result *gate);

#endif
