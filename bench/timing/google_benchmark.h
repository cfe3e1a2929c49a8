/* Any project's Google Benchmark program as a subject, with its benchmarks as the cases. */
#ifndef FLOE_BENCH_TIMING_GOOGLE_BENCHMARK_H
#define FLOE_BENCH_TIMING_GOOGLE_BENCHMARK_H

#include "bench/timing/workload.h"

/* The workload's `user` is a `const regex_t *` that picks benchmarks by name, or NULL for all. A
 * version may have none that match. */
floe_list_fn floe_list_google_benchmarks;

#endif
