/* The search for the commit that brought a regression. The workspace must be open. */
#ifndef FLOE_BENCH_GATE_BISECT_H
#define FLOE_BENCH_GATE_BISECT_H

#include "bench/gate/gate.h"
#include "bench/results/comparison.h"
#include "bench/timing/project.h"

typedef enum floe_step_verdict {
    FLOE_STEP_UNTESTED,
    FLOE_STEP_GOOD,
    FLOE_STEP_BAD,
    /* With these the commit is skipped. */
    FLOE_STEP_UNSURE,
    FLOE_STEP_WRONG,
    FLOE_STEP_BROKEN
} floe_step_verdict;

/* As the run file spells them. */
extern const char *const FLOE_STEP_NAMES[];

typedef struct floe_step {
    floe_revision revision;
    floe_step_verdict verdict;
} floe_step;

typedef struct floe_bisect_request {
    floe_workload *workload;
    const floe_project *project;
    floe_gate_rules rules;
    const char *good;
    const char *bad;
    bool improvement; /* "bad" then means better than GOOD */
    /* Told of each commit once it is judged. `cause` says why it is broken, or is NULL. */
    void (*on_step)(void *user, const floe_step *step, const char *cause);
    void *user;
} floe_bisect_request;

typedef struct floe_bisection {
    floe_step **steps; /* every commit that was looked at, in that order: GOOD, BAD, ... */
    size_t step_count;
    const floe_step **candidates; /* newest first; none if there is no regression */
    size_t candidate_count;
    const floe_step *culprit; /* NULL unless the search has ended on one */
    /* The gate of the culprit against its parent, or without a culprit of BAD against GOOD. */
    floe_run run;
    floe_gate_result result;
} floe_bisection;

/* Each commit is gated against GOOD, on the cases and measures in which BAD is worse. The caller
 * frees the zeroed bisection even after a failure. */
floe_status floe_bisect(const floe_bisect_request *request, floe_bisection *bisection);
void floe_bisection_free(floe_bisection *bisection);

#endif
