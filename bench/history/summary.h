/* A history in words, as a table of trends, and as JSON. */
#ifndef FLOE_BENCH_HISTORY_SUMMARY_H
#define FLOE_BENCH_HISTORY_SUMMARY_H

#include "bench/history/history.h"
#include "bench/history/levels.h"
#include "support/json.h"

typedef enum floe_tone {
    FLOE_STANDING,
    FLOE_UNCONFIRMED,
    FLOE_WORSE,
    FLOE_BETTER,
    FLOE_NEUTRAL,
    FLOE_TOLERATED, /* an accepted regression */
    FLOE_RETIRED
} floe_tone;

typedef struct floe_finding {
    const floe_benchmark_history *benchmark;
    const floe_series *series; /* NULL for a failure */
    floe_change change;
    size_t run;
    floe_tone tone;
} floe_finding;

typedef struct floe_findings {
    floe_finding *items; /* the caller frees it */
    size_t count;
    size_t pressing; /* the first ones, which stand or are unconfirmed */
} floe_findings;

/* The columns of the table of findings. */
enum {
    FLOE_FINDING_TONE,
    FLOE_FINDING_BENCHMARK,
    FLOE_FINDING_MEASURE,
    FLOE_FINDING_BEFORE,
    FLOE_FINDING_AFTER,
    FLOE_FINDING_CHANGE,
    FLOE_FINDING_KIND,
    FLOE_FINDING_SINCE,
    FLOE_FINDING_MACHINE
};

/* Standing regressions first, then unconfirmed ones, then the other changes; in each group, the
 * newest first. */
floe_findings floe_list_findings(const floe_history *history);
floe_tone floe_tone_of(const floe_series *series, const floe_change *change);
/* Every pressing finding, then the newest other changes up to `most` rows in all. */
floe_table floe_findings_table(const floe_history *history, const floe_findings *findings,
                               size_t most);
/* Such as "2 regressions stand after 40 runs." */
floe_figure floe_show_standing(const floe_history *history);
/* The run's commit, with a full hash cut short, or else its date. */
floe_figure floe_run_label(const floe_past_run *run);
/* A sparkline for each series. */
floe_table floe_trends_table(const floe_history *history);
/* A line for each file that could not be read. */
void floe_list_skipped(const floe_history *history, floe_buffer *out);
json_t *floe_history_to_json(const floe_history *history);

#endif
