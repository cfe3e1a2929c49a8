/* A repository's commits as versions of a workload. The workspace must be open. */
#ifndef FLOE_BENCH_TIMING_PROJECT_H
#define FLOE_BENCH_TIMING_PROJECT_H

#include "bench/git/revision.h"
#include "bench/timing/workload.h"

/* How a commit's tree becomes a version. */
typedef struct floe_project {
    const char *build;   /* a shell command; NULL if there is nothing to build */
    const char *program; /* NULL where the workload knows its programs */
    floe_words programs; /* all that are run: that one, or a set's */
} floe_project;

/* Builds the revision unless it is built, or takes its build from the cache. */
floe_status floe_project_build(floe_context *context, const floe_project *project,
                               floe_revision *revision);
/* Refuses a built revision whose program is not its own, so that another's build could replace it.
 */
floe_status floe_project_check_apart(floe_context *context, const floe_project *project,
                                     const floe_revision *revision);
/* Adds a sentence for each way in which the measurement may not be of what the user thinks. */
void floe_project_notes(const floe_project *project, const floe_revision *newest,
                        floe_words *notes);

/* A workload on built revisions. One whose program is missing or does not compile is broken, as if
 * its build had failed. */
typedef struct floe_project_view {
    floe_workload *whole;
    const floe_project *project;
    floe_revision *revisions[2]; /* the second may be NULL */
    const floe_words *cases;     /* the names of those to run; NULL for all */
} floe_project_view;

/* It owns nothing, and the view must outlive it. */
floe_workload floe_project_workload(floe_project_view *view);

#endif
