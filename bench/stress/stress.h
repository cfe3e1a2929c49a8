/* Tries a program on case after case until it fails. The workspace must be open. */
#ifndef FLOE_BENCH_STRESS_STRESS_H
#define FLOE_BENCH_STRESS_STRESS_H

#include "bench/cases/choice.h"
#include "bench/cases/problem.h"
#include "bench/language/subject.h"
#include "bench/process/job.h"
#include "bench/stress/failure.h"
#include "bench/stress/sequence.h"
#include "bench/stress/tally.h"

/* With the time for shrinking, these keep a run under a minute. */
enum { FLOE_STRESS_CASES = 3000, FLOE_STRESS_SECONDS = 35 };

typedef struct floe_stress {
    const floe_problem *problem;
    const floe_subject *subject;
    floe_limits limits;
    /* Each of its sizes with each of its seeds is a sequence. If it has inputs, they are tried in
     * place of any. */
    floe_choice choice;
    bool outside_contest; /* as in floe_schedule */
    uint64_t cases;       /* of each sequence */
    double seconds;       /* which they share; after that no further case starts */
    uint64_t shard;       /* from 0 */
    uint64_t shards;
    size_t threads;
    /* Hears of each file that has passed; may be NULL. */
    void (*on_pass)(void *user, const floe_execution *execution);
    void *user;
} floe_stress;

/* The usual one, on all cores and under the problem's limits. */
floe_stress floe_stress_new(const floe_problem *problem);
size_t floe_stress_sequences(const floe_stress *stress);
floe_sequence floe_stress_sequence(const floe_stress *stress, size_t index);

typedef struct floe_stress_result {
    floe_tally tally;
    double seconds;
    floe_execution failure; /* the earliest, if it has failed */
} floe_stress_result;

/* Stops at the first failure. Free the zeroed result whatever the status. */
floe_status floe_stress_run(floe_context *context, const floe_stress *stress,
                            floe_stress_result *result);
void floe_stress_result_free(floe_context *context, floe_stress_result *result);

#endif
