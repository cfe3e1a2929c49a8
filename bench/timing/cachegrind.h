/* Counts the instructions of a command and all its children with Cachegrind. A program gets its
 * verdict from a native run; whatever goes wrong under Valgrind alone is FLOE_FAILED. */
#ifndef FLOE_BENCH_TIMING_CACHEGRIND_H
#define FLOE_BENCH_TIMING_CACHEGRIND_H

#include "bench/timing/experiment.h"
#include "bench/timing/profile.h"

/* A program's start-up reads its whole environment, so the two differ in what that holds. */

/* The user's, for counts that are compared at once. */
extern const floe_sampler FLOE_CACHEGRIND_SAMPLER;
/* A fixed one, for counts that are stored. */
extern const floe_sampler FLOE_BARE_CACHEGRIND_SAMPLER;

floe_status floe_need_cachegrind(floe_context *context);

/* Counts a side of an experiment that has one of these samplers, and adds to the profile. */
floe_status floe_count_side(floe_experiment *experiment, size_t side, floe_profile *profile);

/* How far apart the same code may count for the experiment's first two sides, merely because their
 * commands or folders have other names. */
double floe_count_leeway(const floe_experiment *experiment);

#endif
