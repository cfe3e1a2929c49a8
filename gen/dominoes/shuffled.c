/* Domino families that start from a uniform random tiling. */
#include "gen/dominoes/families.h"
#include "gen/dominoes/tiling.h"

static uint64_t cell_count(const floe_board *board) {
    return (uint64_t)board->head.rows * board->head.cols;
}

/* Random moves carry the hole off the rim. The result is no longer exactly uniform. */
static floe_status tile_and_stir(floe_context *context, floe_random *random, floe_board *board,
                                 unsigned which) {
    FLOE_TRY(floe_tile_uniformly(context, random, board, which));
    floe_play_randomly(board, which, random, 4 * ((uint64_t)board->head.rows + board->head.cols));
    return FLOE_OK;
}

floe_status floe_build_uniform(floe_context *context, const floe_recipe *recipe,
                               floe_random *random, floe_instance *instance) {
    (void)recipe;
    FLOE_TRY(floe_tile_uniformly(context, random, floe_edit_board(instance), FLOE_START));
    return floe_tile_uniformly(context, random, floe_edit_board(instance), FLOE_TARGET);
}

floe_status floe_build_thin(floe_context *context, const floe_recipe *recipe, floe_random *random,
                            floe_instance *instance) {
    (void)recipe;
    FLOE_TRY(tile_and_stir(context, random, floe_edit_board(instance), FLOE_START));
    return tile_and_stir(context, random, floe_edit_board(instance), FLOE_TARGET);
}

floe_status floe_build_same(floe_context *context, const floe_recipe *recipe, floe_random *random,
                            floe_instance *instance) {
    (void)recipe;
    FLOE_TRY(tile_and_stir(context, random, floe_edit_board(instance), FLOE_START));
    floe_copy_board(floe_edit_board(instance), FLOE_START);
    return FLOE_OK;
}

floe_status floe_build_wander(floe_context *context, const floe_recipe *recipe, floe_random *random,
                              floe_instance *instance) {
    floe_board *board = floe_edit_board(instance);
    FLOE_TRY(floe_build_same(context, recipe, random, instance));
    floe_play_randomly(board, FLOE_TARGET, random,
                       recipe->knob == FLOE_KNOB_UNSET ? cell_count(board) / 4
                                                       : (uint64_t)recipe->knob);
    return FLOE_OK;
}

static bool can_flip_anywhere(floe_board *board) {
    for (uint32_t cell = 0; cell < floe_board_cell(board, board->head.rows - 1, 0); cell++)
        if (floe_flip_block(board, FLOE_TARGET, cell))
            return floe_flip_block(board, FLOE_TARGET, cell);
    return false;
}

/* Flips random blocks of the target, one after another, so a flip may extend or undo an earlier
 * one. A board too small for the rate gets one flip. A tiling with no block stays as it is; any
 * other always has one, since a flip can be undone. */
static floe_status scatter_flips(floe_context *context, const floe_recipe *recipe,
                                 floe_random *random, floe_board *board, uint64_t cells_per_flip) {
    uint64_t flips = FLOE_MAX(cell_count(board) / cells_per_flip, 1);
    if (recipe->knob != FLOE_KNOB_UNSET)
        flips = (uint64_t)recipe->knob;
    if (!can_flip_anywhere(board))
        return recipe->knob > 0
                   ? FLOE_FAIL(context, FLOE_BAD_INPUT, "this tiling has no 2x2 block to flip")
                   : FLOE_OK;
    while (flips > 0) {
        const uint32_t row = floe_random_below(random, board->head.rows - 1);
        const uint32_t col = floe_random_below(random, board->head.cols - 1);
        flips -= floe_flip_block(board, FLOE_TARGET, floe_board_cell(board, row, col));
    }
    return FLOE_OK;
}

floe_status floe_build_sparse(floe_context *context, const floe_recipe *recipe, floe_random *random,
                              floe_instance *instance) {
    FLOE_TRY(floe_build_same(context, recipe, random, instance));
    /* 3,996 gives exactly 1,000 flips at the contest's largest size. */
    return scatter_flips(context, recipe, random, floe_edit_board(instance), 3996);
}

floe_status floe_build_speckled(floe_context *context, const floe_recipe *recipe,
                                floe_random *random, floe_instance *instance) {
    FLOE_TRY(floe_build_same(context, recipe, random, instance));
    return scatter_flips(context, recipe, random, floe_edit_board(instance), 40);
}

floe_status floe_build_stirred(floe_context *context, const floe_recipe *recipe,
                               floe_random *random, floe_instance *instance) {
    FLOE_TRY(floe_build_same(context, recipe, random, instance));
    return scatter_flips(context, recipe, random, floe_edit_board(instance), 1);
}
