/* Tries a program on case after case until it fails, and shrinks the case that it fails on. The
 * workspace must be open. */
#ifndef FLOE_BENCH_STRESS_STRESS_H
#define FLOE_BENCH_STRESS_STRESS_H

#include "bench/stress/tally.h"
#include "gen/schedule.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct floe_stress {
    const floe_subject *subject;
    floe_limits limits;
    floe_schedule schedule;
    /* Of each block of `shards` cases in a row, every shard takes one, at a place that is drawn
     * anew for each block. */
    uint64_t shard; /* from 0 */
    uint64_t shards;
    double seconds; /* after which no further case starts */
    size_t threads;
} floe_stress;

typedef struct floe_stress_result {
    floe_tally tally;
    bool failed;
    floe_recipe recipe; /* of the earliest case that failed */
    floe_outcome outcome;
    floe_buffer output; /* the caller frees it */
} floe_stress_result;

/* The index of the shard's n-th case. Each shard gets its turn at every family. */
uint64_t floe_stress_index(const floe_stress *stress, uint64_t turn);

/* How far a shard has come. Zeroed, it is at the start. */
typedef struct floe_stress_cursor {
    uint64_t turn;
    uint64_t leap; /* the summit's turns before this one have been taken ahead of their time */
} floe_stress_cursor;

/* The index of the next case, which is past the schedule's end once there is none. In a hurry, the
 * largest cases come before the rest of the climb. */
uint64_t floe_stress_take(const floe_stress *stress, floe_stress_cursor *cursor, bool hurry);

/* Adds to a result that has no failure yet; zeroed, it is empty. */
floe_status floe_stress_run(floe_context *context, const floe_stress *stress,
                            floe_stress_result *result);

typedef struct floe_failure {
    floe_instance *instance;
    floe_outcome outcome;
    floe_buffer output;
} floe_failure;

/* Replaces the failure by smaller ones with the same verdict. It stays whole whatever the status.
 */
floe_status floe_shrink_failure(floe_context *context, const floe_stress *stress, double seconds,
                                floe_failure *failure);

/* Programs that run at once may starve each other of the processor, or share a scratch file. */
typedef struct floe_crowd {
    pthread_rwlock_t floor; /* a run that must be alone holds it for writing */
    atomic_bool alone;      /* all runs must be */
} floe_crowd;

#define FLOE_CROWD_OF(threads)                                                                     \
    { PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP, (threads) < 2 }

/* A trial on an instance that has no case yet; `name` may be NULL. A failure counts only once it
 * has happened alone, and one on time only if it happens twice. After a failure that did not hold,
 * all run alone, so that a program which fails now and then is still caught. */
floe_status floe_try_fairly(floe_context *context, const floe_stress *stress, floe_crowd *crowd,
                            char *name, const floe_instance *instance, floe_outcome *outcome,
                            floe_buffer *output);
/* floe_note_large_stack on the case that took the most memory. */
floe_status floe_note_stack_on(floe_context *context, const floe_stress *stress,
                               const floe_tally *tally, floe_buffer *notes);
floe_status floe_explain_failure(floe_context *context, const floe_stress *stress,
                                 floe_failure *failure);

#endif
