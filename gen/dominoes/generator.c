#include "gen/generator.h"

#include "core/dominoes/board.h"
#include "gen/dominoes/families.h"

static const floe_knob FLIPS = {"flips", 100000000};
static const floe_knob MOVES = {"moves", 1000000000};

static const floe_family FAMILIES[] = {
    {FLOE_DOMINOES, "uniform", "two independent uniform tilings: the ordinary case",
     .build = floe_build_uniform},
    {FLOE_DOMINOES, "bricks", "lying against standing bricks: nearly every domino differs",
     .build = floe_build_bricks},
    {FLOE_DOMINOES, "snake", "one path through every cell, row by row", .build = floe_build_snake},
    {FLOE_DOMINOES, "sparse", "one 2x2 flip per 4,000 cells: is the answer short?",
     .build = floe_build_sparse, .knob = &FLIPS},
    {FLOE_DOMINOES, "speckled", "one 2x2 flip per 40 cells: many cycles behind settled dominoes",
     .build = floe_build_speckled, .knob = &FLIPS},
    {FLOE_DOMINOES, "wander",
     "the target is a quarter as many random moves away as there are cells",
     .build = floe_build_wander, .knob = &MOVES},
    {FLOE_DOMINOES, "same", "the start is the target: the empty answer", .build = floe_build_same},
    {FLOE_DOMINOES, "flips", "the most cycles that a board can hold", .build = floe_build_flips},
    {FLOE_DOMINOES, "spiral", "one path through every cell, wound inwards",
     .build = floe_build_spiral},
    {FLOE_DOMINOES, "rings", "long cycles, each inside the last", .build = floe_build_rings},
    {FLOE_DOMINOES, "deep", "the deepest recursion and the longest answer for a depth-first tour",
     .build = floe_build_deep},
    {FLOE_DOMINOES, "thin", "one row, one column or three columns", .build = floe_build_thin,
     .narrow_side = 3},
    {FLOE_DOMINOES, "stirred", "one 2x2 flip for each cell: many fields of cycles, walled apart",
     .build = floe_build_stirred},
    {FLOE_DOMINOES, "lattice",
     "one small patch of flips, repeated: the same hard choice everywhere",
     .build = floe_build_lattice},
    {FLOE_DOMINOES, "loop", "one cycle through every cell but the hole", .build = floe_build_loop,
     .least = {3, 3}},
    {0},
};

static const floe_standard_case STANDARD_CASES[] = {
    {"uniform", 1}, {"deep", 1}, {"sparse", 1}, {"snake", 1}, {0},
};

static floe_status check_board_size(floe_context *context, floe_size size) {
    return floe_board_check_size(context, size.rows, size.cols, FLOE_ANY_SIZE, 0, 0);
}

static floe_instance *blank_board(floe_context *context, floe_size size) {
    return (floe_instance *)floe_board_new(context, size.rows, size.cols);
}

const floe_generator FLOE_DOMINOES_GENERATOR = {
    .families = FAMILIES,
    .standard_cases = STANDARD_CASES,
    .check_size = check_board_size,
    .blank = blank_board,
    .shrink = floe_dominoes_shrink,
    .mutator = &FLOE_DOMINOES_MUTATOR,
    .task = &FLOE_DOMINOES_TASK,
};
