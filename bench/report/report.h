/* A run or a history, written for people and for other tools. */
#ifndef FLOE_BENCH_REPORT_REPORT_H
#define FLOE_BENCH_REPORT_REPORT_H

#include "bench/history/history.h"
#include "bench/results/run.h"

typedef struct floe_report {
    floe_history history; /* without runs in the report of one file */
    floe_run *latest;     /* each machine's last run, the newest first; at least one */
    size_t latest_count;
    const regex_t *filter; /* borrowed, for benchmarks' names; may be NULL */
} floe_report;

/* A filter that matches nothing is a failure. The caller frees the report even after one. */
floe_status floe_report_of_file(floe_context *context, const char *path, const regex_t *filter,
                                floe_report *report);
floe_status floe_report_of_store(floe_context *context, const floe_history_query *query,
                                 floe_report *report);
void floe_report_free(floe_report *report);

typedef enum floe_report_format {
    FLOE_AS_HTML,
    FLOE_AS_MARKDOWN,
    FLOE_AS_CSV,
    FLOE_AS_BMF,
    FLOE_AS_BMF1,
    FLOE_AS_GHA
} floe_report_format;

/* As --format spells them, then NULL. */
extern const char *const FLOE_REPORT_FORMATS[];

/* Returns false, and leaves *format alone, if the path's ending is not that of a format. */
bool floe_format_of_path(const char *path, floe_report_format *format);
floe_status floe_report_write(floe_context *context, const floe_report *report,
                              floe_report_format format, floe_sink sink);
/* Writes the report of one run, whole or not at all, in the format of the path's ending. */
floe_status floe_save_report(floe_context *context, const char *path, const floe_run *run);
/* Fails as floe_save_report would for the path's ending or its folder, but writes nothing. */
floe_status floe_check_report_path(floe_context *context, const char *path);

void floe_report_html(const floe_report *report, floe_buffer *out);
void floe_report_markdown(const floe_report *report, floe_buffer *out);
/* Every result of every run, which it reads again one at a time. */
floe_status floe_report_csv(floe_context *context, const floe_report *report, floe_sink sink);
/* The newest run alone: Bencher and github-action-benchmark keep histories of their own. */
void floe_report_bmf(const floe_report *report, floe_buffer *out);
void floe_report_bmf1(const floe_report *report, floe_buffer *out);
void floe_report_gha(const floe_report *report, floe_buffer *out);

/* What is known of a run's commit, date, machine and build, in one line. The caller frees it. */
char *floe_describe_run(const floe_run *run);
/* Other projects' counters, which the table of results has no columns for. */
floe_table floe_counters_table(const floe_run *run);
/* Each result that is not ok, with its cause. */
floe_table floe_failures_table(const floe_run *run);
/* The median time with its 95% interval, or with the extremes where samples are too few for one. */
floe_estimate floe_time_estimate(const floe_result *result);

#endif
