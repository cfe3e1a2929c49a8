/* Which regressions stand, and so fail a check: those that are neither accepted nor retired. */
#ifndef FLOE_BENCH_HISTORY_OUTCOME_H
#define FLOE_BENCH_HISTORY_OUTCOME_H

#include "bench/history/history.h"

/* A benchmark is retired once its machine has had this many runs without it. */
enum { FLOE_RUNS_TO_RETIRE = 10 };

typedef enum floe_history_outcome {
    FLOE_HISTORY_REGRESSED,
    FLOE_HISTORY_UNCONFIRMED,
    FLOE_HISTORY_NOT_COMPARED, /* nothing in the newest run was */
    FLOE_HISTORY_CLEAR
} floe_history_outcome;

typedef struct floe_standing {
    floe_history_outcome outcome;
    size_t regressions;
    size_t unconfirmed;
    size_t accepted;
    size_t compared; /* benchmarks */
} floe_standing;

/* Once the trends and the acceptances are known, fills in `retired` and `standing`. */
void floe_settle(floe_history *history);
floe_standing floe_standing_of(const floe_history *history);

bool floe_is_accepted(const floe_history *history, const floe_series *series,
                      const floe_change *regression);
bool floe_failure_stands(const floe_benchmark_history *benchmark);
/* Whether it has had runs enough for a regression to show. */
bool floe_was_compared(const floe_benchmark_history *benchmark);
/* Compared, in use and passing, with no change and no doubt. */
bool floe_is_steady(const floe_benchmark_history *benchmark);

#endif
