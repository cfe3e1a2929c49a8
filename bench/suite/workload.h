/* floe's own suite as a workload, for this build or for a built commit of floe's repository. */
#ifndef FLOE_BENCH_SUITE_WORKLOAD_H
#define FLOE_BENCH_SUITE_WORKLOAD_H

#include "bench/cases/problem.h"
#include "bench/suite/suite.h"
#include "bench/timing/workload.h"

#include <regex.h>

typedef struct floe_suite {
    floe_suite_entry *entries; /* the caller frees them */
    size_t count;
    bool quick;
    bool for_baseline; /* no sweeps, and no generator as a process */
} floe_suite;

/* The entries whose names match. */
floe_suite floe_suite_choose(bool quick, const regex_t *filter);
bool floe_is_quick_case(const char *name);
floe_status floe_suite_case(floe_context *context, const floe_suite_entry *entry, floe_case *made);

/* The tuned solvers and the generators: as processes under the workload's sampler, and where that
 * is the clock or the run is for a baseline, as kernels too. A version without a name keeps the
 * subjects' own. An empty suite leaves the cases to the caller. The suite must outlive the
 * workload. */
floe_workload floe_suite_workload(floe_context *context, floe_suite *suite);

/* The generator of the recipe, as a process of this build. */
floe_subject floe_generator_subject(const floe_recipe *recipe);
/* This build's floe-microbench on the benchmarks whose programs match the pattern: those of a
 * suite's case by its name, or without a suite those of the case's file. */
floe_subject floe_microbench_subject(const floe_suite *suite, const floe_case *input,
                                     const char *pattern);

#endif
