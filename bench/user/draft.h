/* An input of a user's problem together with how it was made, so that it can be made otherwise.
 * These are the inputs of its shrinker and of its space. */
#ifndef FLOE_BENCH_USER_DRAFT_H
#define FLOE_BENCH_USER_DRAFT_H

#include "bench/cases/problem.h"
#include "bench/user/tape/tape.h"
#include "bench/user/tools.h"
#include "support/buffer.h"

typedef struct floe_draft {
    const floe_user_generator *generator; /* NULL for a file */
    floe_recipe recipe;                   /* without a family, unless it gives just this input */
    floe_words arguments;                 /* of the generator */
    floe_draw *draws;                     /* the random choices that it made, if it was steered */
    size_t count;
    floe_buffer text;
} floe_draft;

/* Without draws or text. */
floe_draft *floe_draft_new(const floe_user_generator *generator, uint64_t seed);
/* Without text, and with no more than `count` draws. */
floe_draft *floe_draft_like(const floe_draft *model, size_t count);
void *floe_draft_copy(floe_context *context, const void *draft);
void floe_draft_free(floe_context *context, void *draft);
/* A problem's `adopt`. */
floe_status floe_adopt_draft(floe_context *context, const void *draft, floe_case *made);

/* Runs the generator as it is, with this file as its stdout. A generator that fails is FLOE_FAILED.
 */
floe_status floe_draft_write(floe_context *context, const floe_draft *draft, const char *origin,
                             const char *path);
/* Runs the generator as it is, for at most so long, and gives the draft its text. */
floe_status floe_draft_generate(floe_context *context, floe_draft *draft, double seconds);

enum { FLOE_MOST_DRAWS = 8 << 20 };

/* Builds the generator so that it can be steered, unless that has been done. Sets *steerable if it
 * is a source that could be. Call it before any thread starts. */
floe_status floe_prepare_steering(floe_context *context, const floe_user_generator *generator,
                                  bool *steerable);
/* floe_draft_generate with the draft's draws, and past them as in floe_tape_head. The draws become
 * those that were made. */
floe_status floe_draft_steer(floe_context *context, floe_draft *draft, uint64_t seed, size_t most,
                             double seconds);

#endif
