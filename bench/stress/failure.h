/* A case on which a program fails: making sure of it, shrinking it and keeping it. The workspace
 * must be open. */
#ifndef FLOE_BENCH_STRESS_FAILURE_H
#define FLOE_BENCH_STRESS_FAILURE_H

#include "bench/cases/problem.h"
#include "bench/language/subject.h"
#include "bench/results/verdict.h"
#include "support/buffer.h"

#include <pthread.h>
#include <stdatomic.h>

/* One run of a program. It owns the case and the output. */
typedef struct floe_execution {
    const floe_subject *subject;
    floe_limits limits;
    floe_case input;
    floe_outcome outcome;
    floe_buffer output;
} floe_execution;

static inline bool floe_has_failed(const floe_execution *execution) {
    return execution->outcome.verdict != FLOE_VERDICT_OK;
}

void floe_execution_free(floe_context *context, floe_execution *execution);

/* Programs that run at once may starve each other of the processor, or share a scratch file. */
typedef struct floe_crowd {
    pthread_rwlock_t floor; /* a run that must be alone holds it for writing */
    atomic_bool alone;      /* all runs must be */
} floe_crowd;

#define FLOE_CROWD_OF(threads)                                                                     \
    { PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP, (threads) < 2 }

/* Runs the execution's program on its case. A failure counts only once it has happened alone, and
 * one on time only if it happens twice. After a failure that did not hold, all run alone, so that a
 * program which fails now and then is still caught. */
floe_status floe_try_fairly(floe_context *context, floe_crowd *crowd, floe_execution *execution);

enum { FLOE_SHRINK_SECONDS = 15 };

/* Replaces the failure by smaller ones with the same verdict. It stays whole whatever the status.
 * Adds sentences on how that went to `account`. */
floe_status floe_shrink_failure(floe_context *context, double seconds, floe_execution *failure,
                                floe_buffer *account);

/* Reserves the files that floe_save_failure may write. `start` is the only input, or NULL; it may
 * be a case that was kept there, since shrinking then goes on from it. */
floe_status floe_reserve_failure_files(floe_context *context, const char *folder,
                                       const char *start);
/* Writes NAME.in, the output as NAME.out and a right answer as NAME.ans. Without an answer the
 * output is NAME.output, so that it is never taken for one. */
floe_status floe_save_failure(floe_context *context, const char *folder, const char *name,
                              const floe_execution *failure, bool *answered);

#endif
