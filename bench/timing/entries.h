/* Subjects that are functions: a file that defines floe_entry, or one of floe's solvers. */
#ifndef FLOE_BENCH_TIMING_ENTRIES_H
#define FLOE_BENCH_TIMING_ENTRIES_H

#include "bench/timing/workload.h"

/* A version's program is @SOLVER, a C or C++ source, or a shared object. It is timed in process;
 * or, if the workload's sampler is Cachegrind's, counted as a process that calls it once. The
 * workload must have a puzzle. */
floe_list_fn floe_list_entries;

#endif
