/* A puzzle's inputs of one size, as a space to search. Each input is a floe_grid. */
#ifndef FLOE_GEN_GRID_SPACE_H
#define FLOE_GEN_GRID_SPACE_H

#include "core/puzzle.h"
#include "gen/family.h"
#include "gen/search/space.h"

/* The caller frees it with free. */
floe_space *floe_grid_space(const floe_puzzle *puzzle, floe_size size);

#endif
