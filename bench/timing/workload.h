/* A workload is all that a measurement needs but the code under test: the cases, the conditions,
 * and how a version of that code becomes a subject on each case. The gate, baselines and
 * comparisons take any workload, floe's own suite as well as a user's cases. */
#ifndef FLOE_BENCH_TIMING_WORKLOAD_H
#define FLOE_BENCH_TIMING_WORKLOAD_H

#include "bench/cases/case.h"
#include "bench/cases/problem.h"
#include "bench/timing/conditions.h"
#include "bench/timing/experiment.h"

/* One version of the code under test. */
typedef struct floe_version {
    const char *name;    /* in the results */
    const char *program; /* as the user wrote it; NULL where the workload knows its programs */
    const char *folder;  /* the tree of a commit; NULL for the current folder */
    bool is_old;         /* it may lack some of a set's benchmarks */
} floe_version;

/* One subject on one case. */
typedef struct floe_benchmark {
    const floe_case *input;
    const floe_sampler *sampler;
    floe_subject subject;
    /* Optional, for a kernel: a process that does its work once, from stdin to stdout, so that its
     * instructions can be counted. Without a name, there is none. The list owns it. */
    floe_subject counted;
    const floe_conditions *conditions; /* NULL for the workload's */
} floe_benchmark;

/* What one version runs. Benchmarks of several versions are paired if they share a case and a
 * sampler. */
typedef struct floe_benchmarks {
    floe_benchmark *items;
    size_t count;
} floe_benchmarks;

typedef struct floe_workload floe_workload;

/* Adds to a zeroed list, which the caller frees even after a failure. It may add cases. */
typedef floe_status floe_list_fn(floe_workload *workload, const floe_version *version,
                                 floe_benchmarks *list);

struct floe_workload {
    floe_conditions conditions;
    const floe_problem *problem;
    floe_cases cases;
    const char *name;            /* in a set: what the names of its cases start with; else NULL */
    const floe_sampler *sampler; /* where list_benchmarks leaves the choice to the user */
    floe_list_fn *list_benchmarks;
    void *user; /* for list_benchmarks */
};

/* Without cases. A version is a program that hyperfine times on each, under the problem's limits.
 */
floe_workload floe_workload_new(floe_context *context, const floe_problem *problem);
void floe_workload_free(floe_workload *workload);

const floe_conditions *floe_conditions_of(const floe_workload *workload,
                                          const floe_benchmark *benchmark);
/* The name of one of its cases. The caller frees it. */
char *floe_name_in(const floe_workload *workload, const char *case_name);

/* Takes over the subject. */
void floe_benchmarks_add(floe_benchmarks *list, const floe_case *input, const floe_sampler *sampler,
                         floe_subject subject);
/* Keeps those from `first` on whose cases pass the test; with NULL, none. */
void floe_benchmarks_keep(floe_benchmarks *list, size_t first,
                          bool (*wanted)(const void *user, const char *case_name),
                          const void *user);
void floe_benchmarks_free(floe_benchmarks *list);

/* Gives the right answers from `first` on the facts of their case which are measures, or only its
 * lower bound, which is far cheaper. */
floe_status floe_add_case_facts(floe_context *context, const floe_case *input, bool bound_only,
                                floe_run *run, size_t first);

#endif
