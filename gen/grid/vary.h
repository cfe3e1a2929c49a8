/* Random changes to a valid input of any puzzle, from one cell to all of it. */
#ifndef FLOE_GEN_GRID_VARY_H
#define FLOE_GEN_GRID_VARY_H

#include "core/floe.h"
#include "core/instance.h"
#include "gen/family.h"
#include "gen/grid/mutator.h"
#include "gen/random.h"
#include "gen/search/space.h"

/* An input, and what is known of how it came about. */
typedef struct floe_grid {
    floe_instance *instance;
    floe_recipe recipe; /* without a family, unless it gives just this input */
    floe_size period;   /* of the tile that was last repeated in it; 0 if none was */
    floe_window latest; /* where it was last changed; of no rows if nowhere */
} floe_grid;

/* Takes over the instance. */
floe_grid *floe_grid_new(floe_instance *instance);
/* These and the two below are a floe_space's, for inputs that are a floe_grid. */
void *floe_grid_copy(floe_context *context, const void *grid);
bool floe_grid_equal(const void *one, const void *other);
void floe_grid_free(floe_context *context, void *grid);

/* A change is one of several ways, at one of several scales. The first way sweeps. */
enum { FLOE_WAYS = 8, FLOE_SCALES = 4, FLOE_CHANGES = FLOE_WAYS * FLOE_SCALES };

/* Both make a valid input that differs from the parent, or else none. */
floe_status floe_grid_vary(const floe_space *space, floe_context *context, const void *parent,
                           size_t change, floe_random *random, void **made);
/* Covers the parent with copies of a smaller grid: of all of it, or of its own tile. */
floe_status floe_grid_enlarge(floe_context *context, const void *parent, const void *small,
                              bool by_period, void **made);

#endif
