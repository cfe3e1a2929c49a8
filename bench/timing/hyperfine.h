/* Times whole processes with hyperfine, 1.13 or later. */
#ifndef FLOE_BENCH_TIMING_HYPERFINE_H
#define FLOE_BENCH_TIMING_HYPERFINE_H

#include "bench/timing/experiment.h"

extern const floe_sampler FLOE_HYPERFINE_SAMPLER;

/* Fails, saying how to get one, unless a hyperfine that is new enough is on the PATH. */
floe_status floe_need_hyperfine(floe_context *context);

#endif
