/* Measures subjects on one case, in short rounds of shuffled order, so that a machine's drift
 * falls on all alike. A runner takes the samples, and a test can replace it and the clock. */
#ifndef FLOE_BENCH_TIMING_RACE_H
#define FLOE_BENCH_TIMING_RACE_H

#include "bench/results/run.h"
#include "bench/run/trial.h"

typedef struct floe_race floe_race;

/* One way to take samples. It gives a subject that fails its verdict with floe_result_fail, and
 * sets whatever else it learns, such as moves and memory, in the subject's result. */
typedef struct floe_runner {
    floe_level level;
    const char *measure; /* of its samples */
    size_t most_laps;    /* in a round; a lap is one run of each subject */
    /* Runs a new entrant once, unmeasured, and adds the time to lap_seconds. May be NULL. */
    floe_status (*check)(floe_race *race, size_t entrant);
    /* Runs these entrants in this order, and adds a sample for each. It may stop at a failure. */
    floe_status (*sample)(floe_race *race, const size_t *order, size_t count,
                          floe_samples *samples);
} floe_runner;

/* What all the races of one command share. */
typedef struct floe_conditions {
    floe_context *context;
    floe_limits limits;
    bool same_output;    /* where no puzzle judges an output, all must print the same bytes */
    double (*now)(void); /* in seconds */
} floe_conditions;

typedef struct floe_entrant {
    const floe_subject *subject;
    size_t result;        /* its index in the run */
    size_t laps;          /* that gave it a sample */
    bool withdrawn;       /* it gets no more runs, though it has not failed here */
    floe_buffer accepted; /* the last output that was found right */
    int64_t moves;        /* of that output */
    size_t said;          /* as in the outcome of a first run that failed */
} floe_entrant;

struct floe_race {
    const floe_conditions *conditions;
    const floe_runner *runner;
    const floe_case *input;
    floe_run *run; /* gets one result for each entrant */
    floe_entrant *entrants;
    size_t count;
    floe_random random;
    double lap_seconds;
};

/* All that a race is given must outlive it. */
floe_race floe_race_new(const floe_conditions *conditions, const floe_runner *runner,
                        const floe_case *input, floe_run *run);
void floe_race_free(floe_race *race);

/* Checks the subject. One that fails then or later has a verdict and no measures. */
floe_status floe_race_enter(floe_race *race, const floe_subject *subject);
floe_result *floe_race_result(const floe_race *race, size_t entrant);
/* How many entrants have neither failed nor been withdrawn. */
size_t floe_race_runners(const floe_race *race);
/* Whether some measure that should repeat has not, for some entrant. */
bool floe_race_varies(const floe_race *race);

/* Adds the same number of samples, one or more, to every entrant that is still running; if one
 * fails now, to none. */
floe_status floe_race_round(floe_race *race);
/* Runs rounds until there are exactly so many samples each. */
floe_status floe_race_laps(floe_race *race, size_t laps);
/* The same before any other round, but keeps no sample. */
floe_status floe_race_warm_up(floe_race *race, size_t laps);
/* Runs rounds for about that long, but until there are `least` samples each. Counts that repeat
 * need only two. */
floe_status floe_race_for(floe_race *race, double seconds, size_t least);

#endif
