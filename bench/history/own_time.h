/* A process's time in a history is its own, without the launcher's. */
#ifndef FLOE_BENCH_HISTORY_OWN_TIME_H
#define FLOE_BENCH_HISTORY_OWN_TIME_H

#include "bench/history/history.h"

/* Moves the series of own times into that of times, and leaves it empty. A run without an own time
 * loses what the launcher cost in the first runs that have both, so the change makes no step. */
void floe_use_own_time(floe_benchmark_history *benchmark);

#endif
