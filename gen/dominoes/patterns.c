/* Domino families that are drawn by rule. Seed 1 gives the plain drawing; other seeds mirror it or
 * swap its two boards. */
#include "gen/dominoes/edit.h"
#include "gen/dominoes/families.h"

typedef struct easel {
    floe_board *board;
    uint32_t rows;
    uint32_t cols;
    bool upside_down;
    bool mirrored;
    unsigned swapped;
} easel;

/* Draws a line of cells. The start's dominoes and the target's take turns along it. */
typedef struct pen {
    const easel *on;
    uint32_t row;
    uint32_t col;
    unsigned which;
} pen;

static easel set_up(floe_instance *instance, uint64_t seed) {
    return (easel){
        .board = floe_edit_board(instance),
        .rows = instance->rows,
        .cols = instance->cols,
        .upside_down = (seed - 1) & 1,
        .mirrored = (seed - 1) & 2,
        .swapped = (unsigned)((seed - 1) >> 2 & 1),
    };
}

static uint32_t cell_on(const easel *on, uint32_t row, uint32_t col) {
    return floe_board_cell(on->board, on->upside_down ? on->rows - 1 - row : row,
                           on->mirrored ? on->cols - 1 - col : col);
}

static void lay(const easel *on, unsigned which, uint32_t row, uint32_t col, unsigned direction) {
    const bool reversed = direction & 1 ? on->upside_down : on->mirrored;
    floe_lay_domino(on->board, which ^ on->swapped, cell_on(on, row, col),
                    reversed ? direction ^ 2 : direction);
}

static void lay_hole(const easel *on, unsigned which, uint32_t row, uint32_t col) {
    floe_lay_hole(on->board, which ^ on->swapped, cell_on(on, row, col));
}

static void draw(pen *line, unsigned direction, uint32_t length) {
    const uint32_t step = direction & 2 ? 1 : 0U - 1;
    for (; length > 0; length--) {
        lay(line->on, line->which, line->row, line->col, direction);
        line->which ^= 1;
        *(direction & 1 ? &line->row : &line->col) += step;
    }
}

static pen begin_path(const easel *on, uint32_t row, uint32_t col) {
    lay_hole(on, FLOE_START, row, col);
    return (pen){on, row, col, FLOE_TARGET};
}

static floe_status end_path(const pen *line) {
    lay_hole(line->on, FLOE_TARGET, line->row, line->col);
    return FLOE_OK;
}

/* A 2x2 cycle whose dominoes lie in the board `lying` and stand in the other. */
static void draw_block(const easel *on, uint32_t row, uint32_t col, unsigned lying) {
    pen line = {on, row, col, lying};
    for (unsigned turn = 0; turn < 4; turn++)
        draw(&line, (FLOE_RIGHT + turn) % 4, 1);
}

/* Fills the board with blocks but for one row and one column, both even, whose dominoes are settled
 * and whose crossing is the hole. Each cycle uses up a cell with odd row and column, and each of
 * those is in a block here: no board holds more cycles. */
static void draw_blocks(const easel *on, uint32_t gap_row, uint32_t gap_col, floe_random *random) {
    for (uint32_t i = 0; i + 1 < on->rows; i += 2)
        for (uint32_t j = 0; j + 1 < on->cols; j += 2)
            draw_block(on, i + (i >= gap_row), j + (j >= gap_col),
                       random != NULL ? floe_random_below(random, 2) : FLOE_START);
    for (unsigned which = FLOE_START; which <= FLOE_TARGET; which++) {
        for (uint32_t i = 0; i + 1 < on->rows; i += 2)
            lay(on, which, i + (i >= gap_row), gap_col, FLOE_DOWN);
        for (uint32_t j = 0; j + 1 < on->cols; j += 2)
            lay(on, which, gap_row, j + (j >= gap_col), FLOE_RIGHT);
        lay_hole(on, which, gap_row, gap_col);
    }
}

floe_status floe_build_bricks(floe_context *context, const floe_recipe *recipe, floe_random *random,
                              floe_instance *instance) {
    (void)context, (void)random;
    const easel on = set_up(instance, recipe->seed);
    draw_blocks(&on, on.rows - 1, on.cols - 1, NULL);
    return FLOE_OK;
}

floe_status floe_build_flips(floe_context *context, const floe_recipe *recipe, floe_random *random,
                             floe_instance *instance) {
    (void)context;
    const easel on = set_up(instance, recipe->seed);
    const uint32_t gap_row = 2 * floe_random_below(random, on.rows / 2 + 1);
    const uint32_t gap_col = 2 * floe_random_below(random, on.cols / 2 + 1);
    draw_blocks(&on, gap_row, gap_col, random);
    return FLOE_OK;
}

/* Through parallel bricks, a depth-first tour reaches nearly every domino before it first turns
 * back, in whichever order it tries the directions. With the most cycles, and the path along the
 * spare row and column, every domino differs too, so the tour's answer is as long as one can be. */
floe_status floe_build_deep(floe_context *context, const floe_recipe *recipe, floe_random *random,
                            floe_instance *instance) {
    (void)context, (void)random;
    const easel on = set_up(instance, recipe->seed);
    draw_blocks(&on, on.rows - 1, on.cols - 1, NULL);
    pen line = begin_path(&on, 0, on.cols - 1);
    draw(&line, FLOE_DOWN, on.rows - 1);
    draw(&line, FLOE_LEFT, on.cols - 1);
    return end_path(&line);
}

floe_status floe_build_snake(floe_context *context, const floe_recipe *recipe, floe_random *random,
                             floe_instance *instance) {
    (void)context, (void)random;
    const easel on = set_up(instance, recipe->seed);
    pen line = begin_path(&on, 0, 0);
    for (uint32_t row = 0; row < on.rows; row++) {
        draw(&line, row % 2 == 0 ? FLOE_RIGHT : FLOE_LEFT, on.cols - 1);
        draw(&line, FLOE_DOWN, row + 1 < on.rows);
    }
    return end_path(&line);
}

floe_status floe_build_spiral(floe_context *context, const floe_recipe *recipe, floe_random *random,
                              floe_instance *instance) {
    (void)context, (void)random;
    const easel on = set_up(instance, recipe->seed);
    pen line = begin_path(&on, 0, 0);
    draw(&line, FLOE_RIGHT, on.cols - 1);
    uint32_t room[2] = {on.cols - 1, on.rows - 1}; /* the next lying and standing stretch */
    for (unsigned direction = FLOE_DOWN; room[direction & 1] > 0; direction = (direction + 1) % 4)
        draw(&line, direction, room[direction & 1]--);
    return end_path(&line);
}

floe_status floe_build_rings(floe_context *context, const floe_recipe *recipe, floe_random *random,
                             floe_instance *instance) {
    (void)context;
    const easel on = set_up(instance, recipe->seed);
    const uint32_t rings = FLOE_MIN(on.rows, on.cols) / 2;
    for (uint32_t ring = 0; ring < rings; ring++) {
        pen line = {&on, ring, ring, floe_random_below(random, 2)};
        for (unsigned turn = 0; turn < 4; turn++)
            draw(&line, (FLOE_RIGHT + turn) % 4, (turn % 2 ? on.rows : on.cols) - 1 - 2 * ring);
    }
    /* What the rings leave in the middle is one cell or a straight line: the path. */
    pen line = begin_path(&on, rings, rings);
    draw(&line, FLOE_RIGHT, on.cols - 1 - 2 * rings);
    draw(&line, FLOE_DOWN, on.rows - 1 - 2 * rings);
    return end_path(&line);
}

/* The hole is in a corner. The cycle winds through the top two rows, then through the others, and
 * comes back up the first column. */
floe_status floe_build_loop(floe_context *context, const floe_recipe *recipe, floe_random *random,
                            floe_instance *instance) {
    (void)context, (void)random;
    const easel on = set_up(instance, recipe->seed);
    lay_hole(&on, FLOE_START, 0, 0);
    lay_hole(&on, FLOE_TARGET, 0, 0);
    pen line = {&on, 1, 0, FLOE_START};
    for (uint32_t col = 1; col < on.cols; col++) {
        draw(&line, FLOE_RIGHT, 1);
        draw(&line, col % 2 == 1 ? FLOE_UP : FLOE_DOWN, 1);
    }
    for (uint32_t row = 2; row < on.rows; row++) {
        draw(&line, FLOE_DOWN, 1);
        draw(&line, row % 2 == 0 ? FLOE_LEFT : FLOE_RIGHT, on.cols - 2);
    }
    draw(&line, FLOE_LEFT, 1);
    draw(&line, FLOE_UP, on.rows - 2);
    return FLOE_OK;
}

/* Tries to flip random blocks, each at the same place in every patch. */
static void flip_in_every_patch(floe_board *board, unsigned which, uint32_t tries,
                                floe_random *random) {
    enum { PATCH_SIDE = 12 };
    for (; tries > 0; tries--) {
        const uint32_t top = floe_random_below(random, PATCH_SIDE);
        const uint32_t left = floe_random_below(random, PATCH_SIDE);
        for (uint32_t row = top; row + 1 < board->head.rows; row += PATCH_SIDE)
            for (uint32_t col = left; col + 1 < board->head.cols; col += PATCH_SIDE)
                floe_flip_block(board, which, floe_board_cell(board, row, col));
    }
}

floe_status floe_build_lattice(floe_context *context, const floe_recipe *recipe,
                               floe_random *random, floe_instance *instance) {
    enum { TRIES_TO_STIR = 400, TRIES_TO_DIFFER = 100 };
    (void)context;
    const easel on = set_up(instance, recipe->seed);
    draw_blocks(&on, on.rows - 1, on.cols - 1, NULL);
    flip_in_every_patch(on.board, FLOE_START, TRIES_TO_STIR, random);
    floe_copy_board(on.board, FLOE_START);
    flip_in_every_patch(on.board, FLOE_TARGET, TRIES_TO_DIFFER, random);
    return FLOE_OK;
}
