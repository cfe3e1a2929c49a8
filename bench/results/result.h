/* What one program did on one case: a verdict, or samples and measures. */
#ifndef FLOE_BENCH_RESULTS_RESULT_H
#define FLOE_BENCH_RESULTS_RESULT_H

#include "bench/results/measure.h"
#include "bench/results/role.h"
#include "bench/results/statistics.h"
#include "bench/results/verdict.h"

#include <jansson.h>

typedef enum floe_level { FLOE_PROCESS, FLOE_KERNEL } floe_level;

/* As the run file spells them, then NULL. */
extern const char *const FLOE_LEVEL_NAMES[];

enum { FLOE_MOST_COUNTERS = 65000 };

typedef struct floe_measure {
    char *name;
    const floe_measure_kind *kind; /* a counter's name alone does not tell */
    double value;
    floe_samples samples; /* if it was taken run by run; the value is then their median */
} floe_measure;

typedef struct floe_result {
    char *case_name;
    char *former_case; /* its name in runs that were imported without parameters; may be NULL */
    char *program;
    floe_level level;
    floe_role role;
    floe_verdict verdict;
    char *cause; /* of a verdict other than ok; may be NULL */
    /* Within a case and level, samples with one index come from one interleaved round. */
    floe_samples time_ns;
    floe_samples own_time_ns; /* the same runs of a process, without the launcher */
    floe_samples cpu_ns;
    floe_measure *measures; /* "moves", "heap_bytes", ..., and other projects' counters */
    size_t measure_count;
    json_t *to_anchor; /* each noisy measure's ratio to the run's anchor, by name; may be NULL */
} floe_result;

void floe_result_set(floe_result *result, const char *name, double value);
/* Adds one run's value of one of floe's measures. */
void floe_result_observe(floe_result *result, const char *name, double value);
/* Adds another project's counter, whose name the result must not have as a counter yet. */
void floe_result_add_counter(floe_result *result, const char *name, double value);
/* Observes the counters of `source`, and its measures of one value. */
void floe_result_take_measures(floe_result *result, const floe_result *source);
/* NAN if it was not measured. The name of one of floe's measures never finds a counter. */
double floe_result_get(const floe_result *result, const char *name);
/* Like strchr, it leaves constness to the caller. Only a sampled kind's may be added to. */
floe_samples *floe_result_samples(const floe_result *result, const floe_measure_kind *kind);
/* Whether a measure that should repeat has been seen not to. It is then judged as a sample. */
bool floe_result_varies(const floe_result *result, const floe_measure_kind *kind);
/* The times to show and rank by: its own where it has them. */
const floe_samples *floe_result_times(const floe_result *result);
void floe_result_drop_samples(floe_result *result);
/* Gives the result a verdict, and takes its times and measures away. */
void floe_result_fail(floe_result *result, floe_verdict verdict, const char *cause);
/* The measure's value, which for time is the median; NAN if it was not taken. */
double floe_result_figure(const floe_result *result, const floe_measure_kind *kind);

void floe_result_free(floe_result *result);

#endif
