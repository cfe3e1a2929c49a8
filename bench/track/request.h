/* Which commits to track, how, and into which store. */
#ifndef FLOE_BENCH_TRACK_REQUEST_H
#define FLOE_BENCH_TRACK_REQUEST_H

#include "bench/gate/gate.h"
#include "bench/timing/project.h"

typedef struct floe_tracking {
    floe_workload *workload;
    const floe_project *project;
    const char *range; /* OLD..NEW */
    bool include_old;
    bool first_parent;
    const char *store;
    const char *name;      /* of the program in every run; NULL for floe's own */
    const char *machine;   /* NULL for this one */
    const char *selection; /* any text that tells apart the cases which the workload would add */
    floe_gate_rules rules; /* its seconds are those of each commit's samples too */
    /* Told of each commit with the run that was recorded, or else with why it does not build. */
    void (*on_commit)(void *user, const floe_revision *revision, const floe_run *run,
                      const char *cause);
    void *user;
} floe_tracking;

#endif
