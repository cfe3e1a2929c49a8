/* What a gate found, as tables and sentences. */
#ifndef FLOE_BENCH_REPORT_GATE_TABLE_H
#define FLOE_BENCH_REPORT_GATE_TABLE_H

#include "bench/results/comparison.h"

/* Every comparison is in one of these groups. */
typedef enum floe_gate_group {
    FLOE_REGRESSED = 1,
    FLOE_NOTABLE = 2, /* better, unsure, new or gone */
    FLOE_UNCHANGED = 4
} floe_gate_group;

floe_gate_group floe_gate_group_of(const floe_comparison *comparison);

/* What one measure of a comparison did. */
typedef struct floe_gate_row {
    bool fails;
    floe_estimate estimate; /* of NEW / OLD; 0 without one */
    floe_figure verdict;
    floe_figure ratio;
    floe_figure pairs;
    floe_figure figures;
} floe_gate_row;

typedef struct floe_gate_rows {
    floe_gate_row *items; /* the caller frees it */
    size_t count;
} floe_gate_rows;

/* The worst first. */
floe_gate_rows floe_list_gate_rows(const floe_gate_result *gate, const floe_comparison *comparison);

/* A comparison has a row for the gate's measure and one for each other measure that changed, so
 * that a row's verdict, ratio and figures are all about one thing. Regressions come first, and are
 * marked. `groups` is a sum of floe_gate_group. */
floe_table floe_gate_groups_table(const floe_gate_result *gate, unsigned groups);
/* All groups; with `changes_only`, all but the unchanged. */
floe_table floe_gate_table(const floe_gate_result *gate, bool changes_only);
/* Has no rows if the gate has no hotspots. */
floe_table floe_hotspots_table(const floe_gate_result *gate);

/* Such as "more moves 1.002, same 0.998 (0.990-1.004)": the comparison's rows in one line. The
 * caller frees it. */
char *floe_describe_comparison(const floe_gate_result *gate, const floe_comparison *comparison);

#endif
