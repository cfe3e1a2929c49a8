/* Mazes in which the penguins must pass through the same corridor in opposite directions.
 *
 * Two penguins on the same cell of that corridor obey every key alike until one leaves it, and no
 * key lets them swap neighbouring cells. So they cannot pass each other in it: whatever one gains
 * the other loses, and the answer is at least about twice as long as the corridor. */
#ifndef FLOE_GEN_PENGUINS_HUNT_RETRACE_H
#define FLOE_GEN_PENGUINS_HUNT_RETRACE_H

#include "core/penguins/maze.h"

/* A lane and its wall: the second map has the corridor this much lower and farther right. */
enum { FLOE_RETRACE_MARGIN = 2 };

/* Whether a maze of this size has room for the ways to the corridor, and its rows fit a word. */
bool floe_can_retrace(const floe_maze *maze);

/* Replaces the walls, unless the search for a corridor is cut short before it has one. The other
 * arguments are those of floe_snake_order. */
floe_status floe_retrace(floe_context *context, uint32_t beam, uint64_t salt, double deadline,
                         floe_maze *maze);

#endif
