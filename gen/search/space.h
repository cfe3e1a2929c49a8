/* The inputs that a search may try, and the changes that lead from one to another. The search never
 * looks into an input. Several threads call these at once, each with a context of its own. */
#ifndef FLOE_GEN_SEARCH_SPACE_H
#define FLOE_GEN_SEARCH_SPACE_H

#include "core/floe.h"
#include "gen/family.h"
#include "gen/random.h"
#include "support/buffer.h"

typedef struct floe_space floe_space;

enum { FLOE_MOST_CHANGES = 32 };

/* A call that makes an input may make none, and then leaves *made NULL. */
struct floe_space {
    size_t starts;   /* how many inputs there are to start from */
    size_t families; /* the first so many starts have one of each family */
    size_t changes;  /* how many kinds of change there are */
    size_t sweeping; /* the first so many kinds leave little of the parent */
    unsigned rungs;  /* how many smaller sizes are worth a search first */

    /* Rung 0 is the full size. */
    floe_status (*start)(const floe_space *space, floe_context *context, size_t index,
                         unsigned rung, void **made);
    floe_status (*vary)(const floe_space *space, floe_context *context, const void *parent,
                        size_t change, floe_random *random, void **made);
    /* Covers the parent with what was found on the rung below, in the first or the second way. */
    floe_status (*enlarge)(floe_context *context, const void *parent, const void *small,
                           bool second, void **made);
    /* Unless this is NULL, the search anneals: it takes a step that loses no more than this.
     * `progress` goes from 0 to 1. */
    double (*bearable_loss)(const floe_space *space, double progress, floe_random *random);

    /* NULL when out of memory. */
    void *(*copy)(floe_context *context, const void *input);
    bool (*equal)(const void *one, const void *other);
    /* These two are for the caller. A start has a recipe, and a text has bytes even if it is empty.
     */
    floe_recipe (*recipe_of)(const void *input);
    floe_status (*write)(floe_context *context, const void *input, floe_buffer *text);
    void (*release)(floe_context *context, void *input);
};

#endif
