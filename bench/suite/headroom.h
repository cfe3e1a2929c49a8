/* How far the tuned answers are from the shortest ones. A search's result depends on its time, so
 * it is a table for people and no part of a run, whose moves are held to be exact. */
#ifndef FLOE_BENCH_SUITE_HEADROOM_H
#define FLOE_BENCH_SUITE_HEADROOM_H

#include "bench/cases/problem.h"
#include "support/table.h"

floe_table floe_headroom_table(void);
/* Searches once, checks the answer and adds a row, unless the puzzle's tuned solver is exact. */
floe_status floe_add_headroom(floe_context *context, const floe_case *input, double seconds,
                              floe_table *table);

#endif
