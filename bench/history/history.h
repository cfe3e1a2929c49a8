/* Many runs, rearranged as one series for each machine, benchmark and measure. */
#ifndef FLOE_BENCH_HISTORY_HISTORY_H
#define FLOE_BENCH_HISTORY_HISTORY_H

#include "bench/history/levels.h"
#include "bench/results/result.h"
#include "support/json.h"

#include <regex.h>

/* Any text but the path and the machine may be NULL. */
typedef struct floe_past_run {
    char *path;
    char *machine;
    char *commit;
    char *subject; /* of that commit */
    char *date;
    char *anchor;
    char *executable;
    char *library;
    char *compiler;
    /* The runs of one commit share a number, from 1, and a run without a commit has its own. */
    size_t commit_number;
    size_t anchor_number; /* 0 without an anchor */
} floe_past_run;

typedef struct floe_acceptance {
    size_t end;   /* it covers what began before this run; 0 if nothing is accepted */
    double level; /* of a series, when it was accepted */
} floe_acceptance;

typedef struct floe_series {
    char *measure;
    const floe_measure_kind *kind;
    floe_samples samples;   /* one for each run that has the measure, and at least one */
    uint32_t *runs;         /* the run of each sample */
    floe_footing *footings; /* one for each sample */
    bool varies;            /* the measure should repeat, but within some run it did not */
    double launcher_ns;     /* of a time: what was taken off the runs that have none of their own */
    floe_trend trend;
    floe_acceptance accepted;
    size_t standing; /* how many of the trend's regressions fail a check */
} floe_series;

typedef struct floe_benchmark_history {
    char *machine;
    char *name;
    floe_level level;
    char *case_name;
    char *program;
    char *executable; /* NULL unless several have a benchmark of this name */
    floe_series *series;
    size_t series_count;
    floe_verdict verdict; /* in the last run that has the benchmark */
    size_t verdict_since; /* the run in which it last went from passing to failing, or back */
    bool has_passed;
    floe_acceptance accepted; /* of its failure */
    size_t run_count;         /* of the runs that have it */
    size_t last_run;
    bool retired;
} floe_benchmark_history;

/* Runs are in the order that order.h gives, and benchmarks by machine and then name. */
typedef struct floe_history {
    floe_past_run *runs;
    size_t run_count;
    size_t commit_count; /* no commit's number is higher */
    size_t elsewhere;    /* runs that are left out, since their commits are not on the branch */
    floe_benchmark_history *benchmarks;
    size_t benchmark_count;
    floe_words skipped; /* for each file that could not be read, its name and why */
    double threshold;   /* as in the query */
} floe_history;

typedef struct floe_history_query {
    const char *store;
    const regex_t *filter; /* for benchmarks' names; may be NULL */
    double since;          /* earlier runs are left out; -INFINITY for none */
    double threshold;      /* per cent; NAN for each measure's own */
    const char *branch;    /* NULL for HEAD */
} floe_history_query;

/* Reads the store and finds every trend. The caller frees the history even after a failure. */
floe_status floe_history_load(floe_context *context, const floe_history_query *query,
                              floe_history *history);
void floe_past_run_free(floe_past_run *run);
void floe_history_free(floe_history *history);

/* The least change that matters, as a fraction. A kind of NULL stands for most measures. */
double floe_threshold_of(const floe_history *history, const floe_measure_kind *kind);
/* NULL if the benchmark lacks this measure of floe's. */
floe_series *floe_find_series(const floe_benchmark_history *benchmark, const char *measure);
/* Whether the tree had been edited since the run's commit. */
bool floe_is_dirty(const floe_past_run *run);
/* "CASE PROGRAM", and " (kernel)" where a program is timed in process. The caller frees it. */
char *floe_result_name(const floe_result *result);
const char *floe_series_title(const floe_series *series);
/* It passed once, and failed when it last ran. */
bool floe_is_broken(const floe_benchmark_history *benchmark);
/* A JSON object with its machine, case, program and level. */
json_t *floe_identify(const floe_benchmark_history *benchmark);
/* The index after the last benchmark that shares the machine of benchmark `first`. */
size_t floe_machine_end(const floe_history *history, size_t first);

#endif
