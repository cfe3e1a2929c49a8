/* Making a tiling of cells that point anywhere. */
#ifndef FLOE_GEN_DOMINOES_MEND_H
#define FLOE_GEN_DOMINOES_MEND_H

#include "core/dominoes/board.h"
#include "gen/grid/mutator.h"

/* Two cells that point at each other are a domino, and any other cell is bare. Covers the bare
 * cells by shifting as few dominoes as it easily can; the one that is left over becomes the hole.
 * All but the old hole must lie in the window or beside it. Clears *whole and gives up once it has
 * looked at more than `most_visits` dominoes. */
floe_status floe_mend_board(floe_context *context, floe_board *board, floe_window window,
                            uint64_t most_visits, bool *whole);

#endif
