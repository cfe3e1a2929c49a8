/* What a history has found, and what that comes to. */
#ifndef FLOE_BENCH_HISTORY_FINDINGS_H
#define FLOE_BENCH_HISTORY_FINDINGS_H

#include "bench/history/outcome.h"

typedef enum floe_tone {
    FLOE_STANDING,
    FLOE_UNCONFIRMED,
    FLOE_WORSE,
    FLOE_BETTER,
    FLOE_NEUTRAL,
    FLOE_TOLERATED, /* an accepted regression */
    FLOE_RETIRED
} floe_tone;

enum { FLOE_MOST_ECHOES = 8 };

typedef struct floe_finding {
    const floe_benchmark_history *benchmark;
    const floe_series *series; /* NULL for a failure */
    floe_change change;
    size_t run;
    floe_tone tone;
    const floe_series *echoes[FLOE_MOST_ECHOES]; /* the CPU time and rates that tell the same */
    size_t echo_count;
} floe_finding;

typedef struct floe_findings {
    floe_finding *items; /* the caller frees it */
    size_t count;
    size_t pressing; /* the first ones, which stand or are unconfirmed */
} floe_findings;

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
    size_t compared;            /* benchmarks */
    size_t sights[FLOE_SIGHTS]; /* the benchmarks that show nothing, by their sight */
} floe_standing;

/* Standing regressions first, then unconfirmed ones, then the other changes; in each group, the
 * newest first. */
floe_findings floe_list_findings(const floe_history *history);
/* Those of one series, oldest first. */
floe_findings floe_findings_of(const floe_history *history, const floe_benchmark_history *benchmark,
                               const floe_series *series);
floe_tone floe_tone_of(const floe_series *series, const floe_change *change);
floe_standing floe_standing_of(const floe_history *history);

#endif
