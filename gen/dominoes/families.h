/* The builders of the domino families, and the other parts of the table in generator.c. */
#ifndef FLOE_GEN_DOMINOES_FAMILIES_H
#define FLOE_GEN_DOMINOES_FAMILIES_H

#include "gen/family.h"
#include "gen/grid/mutator.h"
#include "gen/pack/task.h"
#include "gen/search/shrink.h"

/* shuffled.c: from random tilings */
floe_build_fn floe_build_uniform, floe_build_sparse, floe_build_speckled, floe_build_wander,
    floe_build_same, floe_build_thin, floe_build_stirred;
/* patterns.c: drawn by rule */
floe_build_fn floe_build_bricks, floe_build_flips, floe_build_deep, floe_build_snake,
    floe_build_spiral, floe_build_rings, floe_build_lattice, floe_build_loop;

floe_shrink_fn floe_dominoes_shrink;
extern const floe_mutator FLOE_DOMINOES_MUTATOR;
extern const floe_model FLOE_DOMINOES_MODEL;
extern const floe_task FLOE_DOMINOES_TASK;

#endif
