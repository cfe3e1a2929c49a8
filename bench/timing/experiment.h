/* Measures subjects on one case, in short rounds of shuffled order, so that a machine's drift
 * falls on all alike. A sampler takes the samples, and a test can replace it and the clock. */
#ifndef FLOE_BENCH_TIMING_EXPERIMENT_H
#define FLOE_BENCH_TIMING_EXPERIMENT_H

#include "bench/cases/problem.h"
#include "bench/language/subject.h"
#include "bench/results/run.h"
#include "bench/timing/conditions.h"

typedef struct floe_experiment floe_experiment;

/* One way to take samples. It gives a subject that fails its verdict with floe_result_fail, and
 * sets whatever else it learns, such as moves and memory, in the subject's result. */
typedef struct floe_sampler {
    floe_level level;
    const char *measure; /* of its samples */
    size_t most_turns;   /* in a round; a turn is one run of each subject */
    /* Runs a new side once, unmeasured, and adds the time to turn_seconds. May be NULL. */
    floe_status (*check)(floe_experiment *experiment, size_t side);
    /* Runs these sides in this order, and adds a sample for each. It may stop at a failure. */
    floe_status (*sample)(floe_experiment *experiment, const size_t *order, size_t count,
                          floe_samples *samples);
} floe_sampler;

typedef struct floe_side {
    const floe_subject *subject;
    size_t version;       /* that the subject is of */
    size_t result;        /* its index in the run */
    size_t runs;          /* that gave it a sample */
    bool withdrawn;       /* it gets no more runs, though it has not failed here */
    floe_buffer accepted; /* the last output that was found right */
    double figure;        /* of that output */
    double system_ns;     /* of all its samples together */
    size_t said;          /* as in the outcome of a first run that failed */
} floe_side;

struct floe_experiment {
    const floe_conditions *conditions;
    const floe_sampler *sampler;
    const floe_case *input;
    floe_run *run; /* gets one result for each side */
    floe_side *sides;
    size_t count;
    floe_random random;
    double turn_seconds;
};

/* All that an experiment is given must outlive it. */
floe_experiment floe_experiment_new(const floe_conditions *conditions, const floe_sampler *sampler,
                                    const floe_case *input, floe_run *run);
void floe_experiment_free(floe_experiment *experiment);

/* Checks the subject of this version. One that fails then or later has a verdict and no measures.
 */
floe_status floe_experiment_add(floe_experiment *experiment, const floe_subject *subject,
                                size_t version);
floe_result *floe_experiment_result(const floe_experiment *experiment, size_t side);
/* For a sampler, before each run of a side: runs its setup and its prepare. If one fails, so has
 * the side, and *ready is cleared. */
floe_status floe_ready_side(floe_experiment *experiment, size_t side, bool *ready);
/* How many sides have neither failed nor been withdrawn. */
size_t floe_experiment_running(const floe_experiment *experiment);
/* Whether some measure that should repeat has not, for some side. */
bool floe_experiment_varies(const floe_experiment *experiment);

/* Adds the same number of samples, one or more, to every side that is still running; if one
 * fails now, to none. */
floe_status floe_experiment_round(floe_experiment *experiment);
/* Runs rounds until there are exactly so many samples each. */
floe_status floe_experiment_repeat(floe_experiment *experiment, size_t turns);
/* The same before any other round, but keeps no sample. */
floe_status floe_experiment_warm_up(floe_experiment *experiment, size_t turns);
/* Runs rounds for about that long, but until there are `least` samples each. Counts that repeat
 * need only two. */
floe_status floe_experiment_run_for(floe_experiment *experiment, double seconds, size_t least);

#endif
