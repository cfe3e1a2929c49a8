/* Which regressions stand, and so fail a check: those that are neither accepted nor retired. */
#ifndef FLOE_BENCH_HISTORY_OUTCOME_H
#define FLOE_BENCH_HISTORY_OUTCOME_H

#include "bench/history/history.h"

/* A benchmark is retired once its machine has measured this many commits without it. */
enum { FLOE_COMMITS_TO_RETIRE = 10 };

/* Whether a series could have shown a change of the size that floe_needed_resolution gives. */
typedef enum floe_sight { FLOE_SHARP, FLOE_TOO_NOISY, FLOE_TOO_FEW_RUNS, FLOE_SIGHTS } floe_sight;

/* "", "too noisy" and "too few runs". */
extern const char *const FLOE_SIGHT_NAMES[];

/* Once the trends and the acceptances are known, fills in `retired` and `standing`. */
void floe_settle(floe_history *history);

bool floe_is_accepted(const floe_history *history, const floe_series *series,
                      const floe_change *regression);
bool floe_failure_stands(const floe_benchmark_history *benchmark);
/* Whether it has had runs enough for a regression to show. */
bool floe_was_compared(const floe_benchmark_history *benchmark);
/* 20%, or twice the threshold if that is more, as a fraction. */
double floe_needed_resolution(const floe_history *history);
floe_sight floe_sight_of_series(const floe_history *history, const floe_series *series);
/* That of its first series, which is its time if it has one. */
floe_sight floe_sight_of(const floe_history *history, const floe_benchmark_history *benchmark);
/* In use and passing, with no change and no doubt. It is steady only if its sight is sharp too. */
bool floe_shows_nothing(const floe_benchmark_history *benchmark);

#endif
