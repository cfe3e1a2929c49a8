/* A run as tables. */
#ifndef FLOE_BENCH_REPORT_RESULTS_TABLE_H
#define FLOE_BENCH_REPORT_RESULTS_TABLE_H

#include "bench/results/ranking.h"

/* A row for each result. Where a case has a reference, the others are set beside it. Elsewhere
 * times are set beside the fastest, and moves beside the lower bound. A phase or a floor is a share
 * of its solve. A gate's run gets no ratios, since the gate gives its own, with wider intervals. */
floe_table floe_results_table(const floe_run *run);
/* A row for each ranked program. It has none if there is only one. */
floe_table floe_ranking_table(const floe_ranking *ranking);
floe_figure floe_ranking_caption(const floe_ranking *ranking);
/* A row for each program and family with at least `least_sizes` sizes. */
floe_table floe_growth_table(const floe_run *run, size_t least_sizes);
/* One line for each result that is not ok, with its cause. Returns how many there are. */
size_t floe_list_failures(const floe_run *run, floe_buffer *out);

/* The share that a phase has of its own solve, or a floor of the first contender's; else NAN. */
double floe_share_of_solve(const floe_run *run, const floe_result *part);

#endif
