/* The figures that a hunt raises: these, and floe_maze_count_states. */
#ifndef FLOE_GEN_PENGUINS_HUNT_MEASURE_H
#define FLOE_GEN_PENGUINS_HUNT_MEASURE_H

#include "core/floe.h"
#include "core/penguins/maze.h"

typedef floe_status floe_measure_fn(floe_context *context, const floe_maze *maze,
                                    const floe_stop *stop, int64_t *figure);

floe_measure_fn floe_measure_keys, floe_measure_searched;

#endif
