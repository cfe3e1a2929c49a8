/* A smaller puzzle cut out of a larger one. */
#ifndef FLOE_GEN_DOMINOES_CROP_H
#define FLOE_GEN_DOMINOES_CROP_H

#include "core/dominoes/board.h"
#include "gen/grid/mutator.h"

/* Points the cells of the region as those of the tile, which repeats from the top left corner on.
 * The board must then be mended. */
void floe_stamp_board(floe_board *board, unsigned which, floe_window region, floe_tile tile);

/* Keeps the dominoes that lie inside the window, and mends the cut. A window with an even side
 * gives two tilings without a hole. NULL when out of memory. */
floe_board *floe_crop_board(floe_context *context, const floe_board *from, floe_window window);

#endif
