/* Makes a failing input smaller and plainer while it stays valid and goes on failing. */
#ifndef FLOE_GEN_SEARCH_SHRINK_H
#define FLOE_GEN_SEARCH_SHRINK_H

#include "core/floe.h"

typedef struct floe_shrinker {
    floe_context *context;
    void *best;      /* owned; replaced by each candidate that still fails */
    double deadline; /* on floe_now's clock */
    floe_status (*still_fails)(void *user, const void *candidate, bool *fails);
    void *user;
    void (*release)(floe_context *context, void *input);
} floe_shrinker;

/* One pass over the best input. Sets *progress if another pass may find more. */
typedef floe_status floe_shrink_fn(floe_shrinker *shrinker, bool *progress);

/* Repeats the pass until nothing more helps or the time is up. */
floe_status floe_shrink(floe_shrinker *shrinker, floe_shrink_fn *pass);

/* The rest is for the passes. */

bool floe_shrinker_has_time(const floe_shrinker *shrinker);
/* Takes over the candidate; NULL means that memory ran out. Sets *kept if it is the new best. */
floe_status floe_shrinker_try(floe_shrinker *shrinker, void *candidate, bool *kept);

/* Tries the best input without its parts `first` to `last` - 1. */
typedef floe_status floe_cut_fn(floe_shrinker *shrinker, void *user, size_t first, size_t last,
                                bool *kept);
/* Takes parts away in runs of halving length, until `patience` tries in a row have failed. Sets
 * *progress if any could go. */
floe_status floe_shrink_runs(floe_shrinker *shrinker, size_t parts, size_t patience,
                             floe_cut_fn *cut, void *user, bool *progress);

/* Builds a copy of `from` without its parts `first` to `last` - 1, or NULL without memory. Sets
 * *parts to how many `from` has. */
typedef void *floe_without_fn(floe_context *context, const void *from, size_t first, size_t last,
                              size_t *parts);
/* floe_shrink_runs with endless patience. */
floe_status floe_shrink_parts(floe_shrinker *shrinker, floe_without_fn *without, bool *progress);

#endif
