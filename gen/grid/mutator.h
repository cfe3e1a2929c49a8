/* The ways in which a hunt may change a puzzle's input. gen/grid/vary.c combines them, and knows no
 * puzzle. An input has two layers of one size: a start and a target board, or two maps. */
#ifndef FLOE_GEN_GRID_MUTATOR_H
#define FLOE_GEN_GRID_MUTATOR_H

#include "core/instance.h"
#include "gen/random.h"

enum { FLOE_LAYERS = 2 };

/* A rectangle of at least one cell, which lies inside its input. */
typedef struct floe_window {
    uint32_t top;
    uint32_t left;
    uint32_t rows;
    uint32_t cols;
} floe_window;

/* A part of one layer of another input. */
typedef struct floe_tile {
    const floe_instance *source;
    unsigned layer;
    floe_window window;
} floe_tile;

/* From the same state of `random`, it makes the same change wherever the cells are the same. */
typedef void floe_edit_fn(floe_instance *instance, unsigned layer, floe_window window,
                          floe_random *random);

typedef struct floe_mutator {
    uint32_t grain; /* the sides of a tile that repeats are multiples of this */
    /* NULL when out of memory. */
    floe_instance *(*copy)(floe_context *context, const floe_instance *from);
    bool (*equal)(const floe_instance *one, const floe_instance *other);

    floe_edit_fn *nudge;   /* one small change, in or near the window */
    floe_edit_fn *shuffle; /* all of the window, at random */
    /* Changes the way that an answer takes through a valid input, which stays valid. */
    void (*reroute)(floe_instance *instance, floe_random *random);
    /* Fills the region with copies of the tile, from its top left corner on. */
    floe_status (*paste)(floe_context *context, floe_instance *instance, unsigned layer,
                         floe_window region, floe_tile tile);
    /* Makes the input valid again after changes to this window. Where that would take long, it
     * clears *valid, and the input is of no more use. */
    floe_status (*mend)(floe_context *context, floe_instance *instance, floe_window changed,
                        bool *valid);
} floe_mutator;

#endif
