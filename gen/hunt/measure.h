/* The figures that a hunt raises. */
#ifndef FLOE_GEN_HUNT_MEASURE_H
#define FLOE_GEN_HUNT_MEASURE_H

#include "penguins/maze.h"

typedef floe_status floe_measure_fn(floe_context *context, const floe_maze *maze, int64_t *figure);

floe_measure_fn floe_measure_keys;
/* The maze must be solvable. */
floe_measure_fn floe_measure_states;

#endif
