/* The builders of the penguin families, and the other parts of the table in generator.c. */
#ifndef FLOE_GEN_PENGUINS_FAMILIES_H
#define FLOE_GEN_PENGUINS_FAMILIES_H

#include "core/penguins/maze.h"
#include "gen/family.h"
#include "gen/grid/mutator.h"
#include "gen/pack/task.h"
#include "gen/search/shrink.h"

/* scattered.c: from walls at random */
floe_build_fn floe_build_open, floe_build_random, floe_build_ties, floe_build_bump,
    floe_build_overshoot, floe_build_unsolvable;
/* corridors.c: carved out of solid rock */
floe_build_fn floe_build_perfect, floe_build_serpentine;
/* crowded.c: from a pattern that hunts find */
floe_build_fn floe_build_crowded;
/* hunt/adversarial.c: from a frozen recipe */
floe_build_fn floe_build_adversarial, floe_build_wide;

floe_shrink_fn floe_penguins_shrink;
extern const floe_mutator FLOE_PENGUINS_MUTATOR;
extern const floe_model FLOE_PENGUINS_MODEL;
extern const floe_task FLOE_PENGUINS_TASK;

static inline floe_maze *floe_edit_maze(floe_instance *instance) {
    return (floe_maze *)(void *)instance;
}

/* Whether the maze has a solution. It costs two searches of one map each. */
bool floe_both_can_arrive(const floe_maze *maze);

static inline unsigned floe_free_sides(const floe_maze *maze, unsigned penguin, uint32_t cell) {
    unsigned sides = 0;
    for (unsigned key = 0; key < 4; key++)
        sides += floe_maze_step(maze, penguin, cell, key) != cell;
    return sides;
}

#endif
