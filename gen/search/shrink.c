#include "gen/search/shrink.h"

#include "support/progress.h"

bool floe_shrinker_has_time(const floe_shrinker *shrinker) {
    return floe_now() < shrinker->deadline;
}

floe_status floe_shrinker_try(floe_shrinker *shrinker, void *candidate, bool *kept) {
    *kept = false;
    if (candidate == NULL)
        return FLOE_NO_MEMORY;
    const floe_status status = shrinker->still_fails(shrinker->user, candidate, kept);
    shrinker->release(shrinker->context, *kept ? shrinker->best : candidate);
    shrinker->best = *kept ? candidate : shrinker->best;
    return status;
}

floe_status floe_shrink_runs(floe_shrinker *shrinker, size_t parts, size_t patience,
                             floe_cut_fn *cut, void *user, bool *progress) {
    size_t misses = 0;
    for (size_t run = parts; run > 0; run /= 2) {
        /* From the end, since what comes late seldom has anything that depends on it. */
        for (size_t last = parts;
             last > 0 && misses < patience && floe_shrinker_has_time(shrinker);) {
            const size_t first = last - FLOE_MIN(run, last);
            bool kept = false;
            FLOE_TRY(cut(shrinker, user, first, last, &kept));
            *progress |= kept;
            misses = kept ? 0 : misses + 1;
            parts -= kept ? last - first : 0;
            last = first;
        }
    }
    return FLOE_OK;
}

static floe_status cut_parts(floe_shrinker *shrinker, void *user, size_t first, size_t last,
                             bool *kept) {
    floe_without_fn *const *without = user;
    size_t parts = 0;
    return floe_shrinker_try(
        shrinker, (*without)(shrinker->context, shrinker->best, first, last, &parts), kept);
}

floe_status floe_shrink_parts(floe_shrinker *shrinker, floe_without_fn *without, bool *progress) {
    size_t parts = 0;
    void *copy = without(shrinker->context, shrinker->best, 0, 0, &parts);
    if (copy == NULL)
        return FLOE_NO_MEMORY;
    shrinker->release(shrinker->context, copy);
    return floe_shrink_runs(shrinker, parts, SIZE_MAX, cut_parts, (void *)&without, progress);
}

floe_status floe_shrink(floe_shrinker *shrinker, floe_shrink_fn *pass) {
    for (bool progress = true; progress && floe_shrinker_has_time(shrinker);) {
        progress = false;
        FLOE_TRY(pass(shrinker, &progress));
    }
    return FLOE_OK;
}
