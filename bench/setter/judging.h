/* Runs a test set's solutions on its cases, as a judge would. The workspace must be open. */
#ifndef FLOE_BENCH_SETTER_JUDGING_H
#define FLOE_BENCH_SETTER_JUDGING_H

#include "bench/language/subject.h"
#include "gen/pack/cases.h"

/* One of the setter's programs. */
typedef struct floe_submission {
    size_t solution; /* its place in the set */
    floe_subject subject;
    double *nanoseconds; /* by case */
    char *fault;         /* the first case that it failed, and why; or NULL */
} floe_submission;

/* Zeroed, it has no submissions. */
typedef struct floe_judging {
    floe_submission *submissions;
    size_t count;
    /* The slowest run of any accepted solution, where those were timed; else NULL and 0. */
    const char *slowest_name;
    size_t slowest_case;
    double slowest_nanoseconds;
} floe_judging;

/* Builds the setter's program, and adds it to the set. */
floe_status floe_judging_enter(floe_context *context, floe_judging *judging, floe_test_set *set,
                               const char *program);
/* Gives a fate to each solution of a filled set that can be run. With submissions, or with a time
 * limit that is not the contest's, it also times floe's accepted solution, unless the set has a
 * solution of the setter's that is not run. */
floe_status floe_judging_run(floe_context *context, floe_judging *judging, floe_test_set *set);
/* Twice the slowest accepted run, rounded up to whole seconds. */
double floe_judging_advised_seconds(const floe_judging *judging);
void floe_judging_free(floe_judging *judging);

#endif
