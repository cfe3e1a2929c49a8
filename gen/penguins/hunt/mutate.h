/* Small random changes to a solvable maze. The maze stays solvable; where no such change
 * turns up soon, it stays as it is. */
#ifndef FLOE_GEN_PENGUINS_HUNT_MUTATE_H
#define FLOE_GEN_PENGUINS_HUNT_MUTATE_H

#include "core/penguins/maze.h"
#include "gen/random.h"

/* For long answers: bends a penguin's shortest way without making it much shorter, or adds or
 * removes one wall. */
void floe_mutate_corridor(floe_maze *maze, floe_random *random);
/* For many states: moves, adds or removes one wall. */
void floe_mutate_pillar(floe_maze *maze, floe_random *random);

#endif
