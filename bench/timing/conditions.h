/* How the programs of one benchmark are run and judged. */
#ifndef FLOE_BENCH_TIMING_CONDITIONS_H
#define FLOE_BENCH_TIMING_CONDITIONS_H

#include "bench/process/job.h"
#include "core/floe.h"

#include <regex.h>

/* A figure that a program prints, or without a pattern the size of its output. */
typedef struct floe_metric {
    char *name;
    regex_t *pattern;
} floe_metric;

typedef enum floe_hook { FLOE_SETUP, FLOE_PREPARE, FLOE_CLEANUP, FLOE_HOOKS } floe_hook;

typedef struct floe_conditions {
    floe_context *context;
    floe_limits limits;
    double (*now)(void);     /* in seconds */
    bool same_output;        /* where no problem judges an output, all must print the same */
    bool may_be_new;         /* an old version that cannot run it merely lacks it */
    const double *threshold; /* a fraction, if it has one of its own */
    /* Untimed shell commands: none, one for all versions, or one for each. */
    floe_words hooks[FLOE_HOOKS];
    floe_metric *metrics;
    size_t metric_count;
    void (*show_output)(floe_span output, const char *errors); /* may be NULL */
} floe_conditions;

#endif
