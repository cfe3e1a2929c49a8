/* Tries a program on case after case until it fails, and shrinks the case that it fails on. The
 * workspace must be open. */
#ifndef FLOE_BENCH_STRESS_H
#define FLOE_BENCH_STRESS_H

#include "schedule.h"
#include "trial.h"

typedef struct floe_stress {
    const floe_program *program;
    floe_limits limits;
    floe_schedule schedule;
    uint64_t shard; /* takes the cases whose index leaves this remainder */
    uint64_t shards;
    double seconds; /* after which no further case starts */
    size_t threads;
} floe_stress;

typedef struct floe_stress_result {
    uint64_t passed;
    floe_size largest_passed;
    uint64_t slowest_ns;
    uint64_t peak_rss_bytes;
    bool failed;
    floe_recipe recipe; /* of the earliest case that failed */
    floe_finding finding;
    floe_buffer output; /* the caller frees it */
} floe_stress_result;

/* The index of the shard's n-th case. Each shard gets its turn at every family. */
uint64_t floe_stress_index(const floe_stress *stress, uint64_t turn);
floe_status floe_stress_run(floe_context *context, const floe_stress *stress,
                            floe_stress_result *result);

typedef struct floe_failure {
    floe_instance *instance;
    floe_finding finding;
    floe_buffer output;
} floe_failure;

/* Replaces the failure by smaller ones with the same verdict. It stays whole whatever the status.
 */
floe_status floe_shrink_failure(floe_context *context, const floe_stress *stress, double seconds,
                                floe_failure *failure);
/* A trial on an instance that has no case yet. */
floe_status floe_try_instance(floe_context *context, const floe_stress *stress,
                              const floe_instance *instance, floe_finding *finding,
                              floe_buffer *output);
floe_status floe_explain_failure(floe_context *context, const floe_stress *stress,
                                 floe_failure *failure);

#endif
