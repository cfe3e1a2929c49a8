#include "core/dominoes/board.h"

#include <inttypes.h>
#include <string.h>

static_assert(FLOE_BOARD_MARGIN % 2 == 0, "the stride must be odd, and the first cell even");
static_assert((int64_t)(FLOE_BOARD_MAX_SIDE + 2 * FLOE_BOARD_MARGIN) *
                      (FLOE_BOARD_MAX_SIDE + 2 * FLOE_BOARD_MARGIN) <=
                  INT32_MAX / FLOE_DIRECTIONS,
              "a cell's number must fit a signed word, with room for a direction beside it");

floe_board *floe_board_new(floe_context *context, uint32_t rows, uint32_t cols) {
    const uint32_t stride = (cols | 1) + FLOE_BOARD_MARGIN;
    const uint32_t pair_count = (rows + 2 * FLOE_BOARD_MARGIN) * stride / 2 + 2;
    floe_board *board = (floe_board *)floe_alloc(
        context, sizeof *board + pair_count + FLOE_BOARD_SLACK, FLOE_ZEROED | FLOE_DENSE);
    if (board != NULL) {
        board->head.kind = FLOE_DOMINOES;
        board->head.rows = rows;
        board->head.cols = cols;
        board->stride = stride;
        board->pair_count = pair_count;
        board->pairs = (uint8_t *)(board + 1);
    }
    return board;
}

floe_board *floe_board_copy(floe_context *context, const floe_board *from) {
    floe_board *board = floe_board_new(context, from->head.rows, from->head.cols);
    if (board != NULL) {
        memcpy(board->pairs, from->pairs, board->pair_count);
        memcpy(board->hole, from->hole, sizeof board->hole);
        board->single = from->single;
    }
    return board;
}

floe_status floe_board_check_size(floe_context *context, uint32_t rows, uint32_t cols,
                                  floe_scope scope, uint64_t line, uint64_t column) {
    const bool contest = scope == FLOE_CONTEST_SIZE;
    const uint32_t limit = contest ? FLOE_BOARD_CONTEST_SIDE : FLOE_BOARD_MAX_SIDE;
    if (rows == 0 || cols == 0)
        return FLOE_REFUSE(context, line, column, "a board needs at least one row and one column");
    if (rows > limit || cols > limit)
        return FLOE_REFUSE(context, line, column, "a side is past %s limit of %" PRIu32,
                           contest ? "the contest's" : "the", limit);
    const uint32_t even = rows % 2 == 0 ? rows : cols;
    if (even % 2 == 0 && scope != FLOE_ANY_PICTURE)
        return FLOE_REFUSE(context, line, column,
                           "a board with one hole has odd sides, and %" PRIu32
                           " is even: use %" PRIu32 " or %" PRIu32
                           ", or `floe gen tiling` for a board without a hole",
                           even, even - 1, even + 1);
    return FLOE_OK;
}

uint64_t floe_board_move_limit(const floe_instance *instance) {
    const uint64_t by_size = 2 * (uint64_t)instance->rows * instance->cols;
    return FLOE_MAX(by_size, (uint64_t)FLOE_BOARD_CONTEST_MOVES);
}
