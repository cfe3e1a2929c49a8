#include "bench/user/passes.h"

#include "support/progress.h"

#include <math.h>
#include <string.h>

enum { LEAST_PATIENCE = 10, MOST_PATIENCE = 160, SHORT_BYTES = 40 };

double floe_seconds_left(const floe_shrinker *shrinker) {
    return fmin(fmax(shrinker->deadline - floe_now(), 1), FLOE_TOOL_SECONDS);
}

floe_status floe_try_draft(floe_shrinker *shrinker, floe_draft *draft, floe_status made,
                           bool *kept) {
    const floe_buffer *best = &floe_best_draft(shrinker)->text;
    *kept = false;
    if (made == FLOE_OK &&
        (draft->text.length < best->length ||
         (draft->text.length == best->length &&
          memcmp(floe_buffer_text(&draft->text), floe_buffer_text(best), best->length) < 0)))
        return floe_shrinker_try(shrinker, draft, kept);
    floe_draft_free(shrinker->context, draft);
    return made == FLOE_FAILED ? FLOE_OK : made;
}

floe_status floe_shrink_patiently(floe_shrinker *shrinker, floe_patient_fn *pass) {
    for (size_t patience = LEAST_PATIENCE;
         patience <= MOST_PATIENCE && floe_shrinker_has_time(shrinker);) {
        bool progress = false;
        FLOE_TRY(pass(shrinker, patience, &progress));
        /* In a short input, every cut has been tried. */
        if (!progress && floe_best_draft(shrinker)->text.length <= SHORT_BYTES)
            break;
        patience *= progress ? 1 : 4;
    }
    return FLOE_OK;
}
