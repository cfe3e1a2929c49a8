/* The mazes from which the families `adversarial` and `wide` descend, row by row. Never change
 * them. */
#ifndef FLOE_GEN_PENGUINS_HUNT_PARENTS_H
#define FLOE_GEN_PENGUINS_HUNT_PARENTS_H

#include "core/penguins/maze.h"

extern const char *const FLOE_LONG_PARENT[FLOE_MAZE_CONTEST_SIDE];
extern const char *const FLOE_CROWDED_PARENT[FLOE_MAZE_CONTEST_SIDE];
extern const char *const FLOE_WIDE_PARENT[FLOE_MAZE_CONTEST_SIDE];

#endif
