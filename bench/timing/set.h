/* Named benchmarks, each a workload with a program of its own, as one workload. */
#ifndef FLOE_BENCH_TIMING_SET_H
#define FLOE_BENCH_TIMING_SET_H

#include "bench/timing/workload.h"

#include <regex.h>

typedef struct floe_set_member {
    floe_workload *workload; /* with a name */
    const char *program;
} floe_set_member;

typedef struct floe_set {
    floe_set_member *members;
    size_t count;
    const regex_t *filter; /* for the members' names, and those of their cases */
} floe_set;

/* Puts each member's name in front of its cases'. The workload has no cases of its own, and takes
 * no program from a version. */
floe_workload floe_set_workload(floe_set *set);
/* The workloads that have the cases: a set's members, or else the workload itself. NULL past the
 * last. */
const floe_workload *floe_workload_part(const floe_workload *workload, size_t index);

#endif
