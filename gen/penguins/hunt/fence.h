/* Mazes in which a plain search finds the goal late. Every wall costs a map's worth of states, so
 * they have few: a fence that puts one goal at the end of a blind lane, and some pillars, mostly
 * near the corners, against which the penguins can soon be shifted into every pair of cells. */
#ifndef FLOE_GEN_PENGUINS_HUNT_FENCE_H
#define FLOE_GEN_PENGUINS_HUNT_FENCE_H

#include "core/penguins/maze.h"
#include "gen/random.h"

/* Gives a maze without walls a fence of about half its width, if there is room for one. */
void floe_raise_fence(floe_maze *maze, floe_random *random);
/* Adds, removes or moves one wall. The maze may be left without a solution. */
void floe_mutate_fenced(floe_maze *maze, floe_random *random);

#endif
