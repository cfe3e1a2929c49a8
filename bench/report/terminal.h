/* What the measuring commands print. Both texts list the failures, and end with the headline. */
#ifndef FLOE_BENCH_REPORT_TERMINAL_H
#define FLOE_BENCH_REPORT_TERMINAL_H

#include "bench/results/run.h"

/* Every result, each program's growth where the cases have several sizes, and the ranking. */
void floe_put_comparison(const floe_run *run, floe_buffer *out);
/* A run of floe's own solvers, with a row for each case, and then `headroom`. `all` adds the
 * reference, phases, floors, sweeps and generators. */
void floe_put_bench(const floe_run *run, const floe_table *headroom, bool all, floe_buffer *out);

/* Where the table is wider than 100 columns, its names lose what they share. If it is still too
 * wide, each name gets a line of its own above its rows, unless `name_column` is SIZE_MAX. */
void floe_put_fitted_table(floe_buffer *out, const floe_table *table, size_t name_column);

#endif
