/* What the passes share that shrink a draft. */
#ifndef FLOE_BENCH_USER_PASSES_H
#define FLOE_BENCH_USER_PASSES_H

#include "bench/user/draft.h"
#include "gen/search/shrink.h"

static inline const floe_draft *floe_best_draft(const floe_shrinker *shrinker) {
    return shrinker->best;
}

/* What a generator may take, so that one run cannot overshoot the deadline by much. */
double floe_seconds_left(const floe_shrinker *shrinker);
/* Takes over a draft whose text was made with this status. It is tried if that text is shorter than
 * the best one's, or as long and earlier in the alphabet. */
floe_status floe_try_draft(floe_shrinker *shrinker, floe_draft *draft, floe_status made,
                           bool *kept);
/* Repeats a pass that gives up a series of cuts after `patience` misses, with more patience
 * whenever it gains nothing. */
typedef floe_status floe_patient_fn(floe_shrinker *shrinker, size_t patience, bool *progress);
floe_status floe_shrink_patiently(floe_shrinker *shrinker, floe_patient_fn *pass);

#endif
