/* What `floe bench` measures on one case: every solver, the floor and the phases, or a generator.
 * The workspace must be open. */
#ifndef FLOE_BENCH_SUITE_BENCH_H
#define FLOE_BENCH_SUITE_BENCH_H

#include "bench/cases/problem.h"
#include "bench/suite/workload.h"

/* Both add results to the run, and a row to the floe_headroom_table. A quick one takes fewer
 * samples. */
floe_status floe_bench_entry(floe_context *context, const floe_suite *suite, size_t index,
                             floe_run *run, floe_table *headroom);
floe_status floe_bench_case(floe_context *context, const floe_case *input, bool quick,
                            floe_run *run, floe_table *headroom);

#endif
