/* A history in words, as a table of trends, and as JSON. */
#ifndef FLOE_BENCH_HISTORY_SUMMARY_H
#define FLOE_BENCH_HISTORY_SUMMARY_H

#include "bench/history/findings.h"
#include "bench/history/history.h"
#include "support/json.h"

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
    FLOE_FINDING_MACHINE,
    FLOE_FINDING_SUBJECT
};

/* Every pressing finding, then the newest other changes up to `most` rows in all. */
floe_table floe_findings_table(const floe_history *history, const floe_findings *findings,
                               size_t most);
/* Such as "2 regressions stand after 40 runs." The caller frees it. */
char *floe_describe_standing(const floe_history *history);
/* The run's commit, with a full hash cut short, or else its date. */
floe_figure floe_run_label(const floe_past_run *run);
/* The least step that the series could have shown, such as "12%"; empty if there is none. */
floe_figure floe_show_resolution(const floe_series *series);
/* A sparkline for each series. */
floe_table floe_trends_table(const floe_history *history);
/* A line for each file that could not be read, and one for the runs of other branches. */
void floe_list_skipped(const floe_history *history, floe_buffer *out);
json_t *floe_history_to_json(const floe_history *history);

#endif
