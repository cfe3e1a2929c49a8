/* The domino puzzle as a contest problem. */
#include "gen/dominoes/families.h"

/* The build embeds these. */
extern const floe_span FLOE_DOMINOES_STATEMENT_ZH, FLOE_DOMINOES_ANSWER_VALIDATOR;
extern const floe_span FLOE_DOMINOES_STATEMENT, FLOE_DOMINOES_CHECKER, FLOE_DOMINOES_VALIDATOR,
    FLOE_DOMINOES_SOLUTION, FLOE_DOMINOES_PATH_ONLY, FLOE_DOMINOES_HIDDEN_CYCLES,
    FLOE_DOMINOES_RECURSIVE, FLOE_DOMINOES_WALKS_HOME, FLOE_DOMINOES_ONE_ROW,
    FLOE_DOMINOES_ONE_CELL, FLOE_DOMINOES_EMPTY_ANSWER, FLOE_DOMINOES_SWAPPED_SIDES;

static const floe_subtask SUBTASKS[] = {
    {"$n, m \\le 3$", 10, {3, 3}, 1},
    {"$n, m \\le 5$", 10, {5, 5}, 1},
    {"$m = 3$", 20, {2000, 3}, 3},
    {"$n, m \\le 50$", 20, {50, 50}, 1},
    {"$n, m \\le 200$", 20, {200, 200}, 1},
    {NULL, 20, {2000, 2000}, 1},
    {0},
};

/* The pinned cases are a small cover of the mutants, out of some thousands of candidates. With
 * them comes each degenerate shape that the subtask allows. A full board takes 8 to 11 MB with its
 * answer, so Luogu's cap of 100 MB leaves room for no more of them. */
// clang-format off
static const floe_batch BATCHES[] = {
    {0, 1, "uniform", .size = {3, 5}},

    {1, 1, "same", .size = {1, 1}, .pinned = 1},
    {1, 1, "snake", .size = {1, 3}, .pinned = 3},
    {1, 1, "snake", .size = {3, 1}, .pinned = 2},
    {1, 1, "bricks", .size = {3, 3}, .pinned = 8},
    {1, 1, "uniform", .size = {3, 3}, .pinned = 25},

    {2, 1, "same", .size = {5, 5}},
    {2, 1, "uniform", .size = {5, 5}, .pinned = 944},
    {2, 1, "uniform", .size = {3, 5}, .pinned = 5396},
    {2, 1, "rings", .size = {5, 5}},
    {2, 1, "uniform", .size = {5, 5}, .pinned = 8420},

    {3, 1, "thin", .size = {1999, 3}},
    {3, 1, "snake", .size = {1, 3}, .pinned = 3},
    {3, 1, "same", .size = {7, 3}, .pinned = 9},
    {3, 1, "bricks", .size = {1999, 3}, .pinned = 8},

    {4, 1, "uniform", .size = {49, 49}},
    {4, 1, "speckled", .size = {49, 49}},
    {4, 1, "bricks", .size = {21, 49}, .pinned = 1},
    {4, 1, "spiral", .size = {49, 49}},
    {4, 1, "wander", .size = {49, 21}, .pinned = 1},

    {5, 1, "uniform", .size = {199, 199}},
    {5, 1, "deep", .size = {199, 199}},
    {5, 1, "sparse", .size = {199, 199}},
    {5, 1, "speckled", .size = {199, 101}},
    {5, 1, "same", .size = {199, 199}},

    {6, 1, "snake", .size = {1, 1999}, .pinned = 1},
    {6, 1, "snake", .size = {1999, 1}, .pinned = 1},
    {6, 1, "bricks", .size = {999, 1999}},
    {6, 1, "uniform", .size = {1999, 1999}},
    {6, 1, "sparse", .size = {1999, 1999}},
    {6, 1, "speckled", .size = {1999, 1999}},
    {6, 1, "wander", .size = {1999, 1999}},
    {6, 1, "snake", .size = {1999, 1999}},
    {6, 1, "loop", .size = {1999, 1999}},
    {6, 1, "rings", .size = {1999, 1999}},
    {6, 1, "flips", .size = {1999, 1999}},
    {6, 1, "deep", .size = {1999, 1999}},

    /* Hydro needs these too, and its cap on files has room for no more. */
    {1, 1, "thin", .size = {3, 3}, .pinned = 101},
    {1, 1, "uniform", .size = {3, 3}, .pinned = 22},
    {2, 1, "thin", .size = {5, 3}, .pinned = 498},
    {3, 1, "uniform", .size = {21, 3}, .pinned = 218},
    {3, 1, "thin", .size = {15, 3}, .pinned = 1458},
    {3, 1, "uniform", .size = {9, 3}, .pinned = 28},

    {2, 1, "same", .size = {1, 1}, .pinned = 1, .stand_in = true},
    {2, 1, "snake", .size = {1, 5}, .pinned = 1, .stand_in = true},
    {2, 1, "snake", .size = {5, 1}, .pinned = 1, .stand_in = true},
    {2, 1, "spiral", .size = {5, 3}, .stand_in = true},

    {3, 1, "speckled", .size = {1999, 3}, .stand_in = true},

    {4, 1, "same", .size = {1, 1}, .pinned = 1, .stand_in = true},
    {4, 1, "snake", .size = {1, 49}, .pinned = 1, .stand_in = true},
    {4, 1, "snake", .size = {49, 1}, .pinned = 2, .stand_in = true},
    {4, 1, "sparse", .size = {9, 5}, .pinned = 12, .stand_in = true},
    {4, 1, "uniform", .size = {7, 7}, .pinned = 80, .stand_in = true},
    {4, 1, "uniform", .size = {5, 5}, .pinned = 94, .stand_in = true},

    {5, 1, "same", .size = {1, 1}, .pinned = 1, .stand_in = true},
    {5, 1, "snake", .size = {1, 199}, .pinned = 1, .stand_in = true},
    {5, 1, "snake", .size = {199, 1}, .pinned = 2, .stand_in = true},
    {5, 1, "uniform", .size = {9, 5}, .pinned = 149, .stand_in = true},
    {5, 1, "thin", .size = {15, 3}, .pinned = 342, .stand_in = true},
    {5, 1, "flips", .size = {5, 9}, .pinned = 35, .stand_in = true},

    {6, 1, "same", .size = {1, 1}, .pinned = 1, .stand_in = true},
    {6, 1, "thin", .size = {21, 3}, .pinned = 1453, .stand_in = true},
    {6, 1, "uniform", .size = {7, 7}, .pinned = 437, .stand_in = true},
    {6, 1, "flips", .size = {5, 9}, .pinned = 87, .stand_in = true},
    {6, 1, "uniform", .size = {5, 5}, .pinned = 2778, .stand_in = true},
    {0},
};
// clang-format on

static const floe_mistake MISTAKES[] = {
    {"path_only", &FLOE_DOMINOES_PATH_ONLY},
    {"hidden_cycles", &FLOE_DOMINOES_HIDDEN_CYCLES},
    {"recursive", &FLOE_DOMINOES_RECURSIVE},
    {"walks_home", &FLOE_DOMINOES_WALKS_HOME},
    {"one_row", &FLOE_DOMINOES_ONE_ROW},
    {"one_cell", &FLOE_DOMINOES_ONE_CELL},
    {"empty_answer", &FLOE_DOMINOES_EMPTY_ANSWER},
    {"swapped_sides", &FLOE_DOMINOES_SWAPPED_SIDES},
    {0},
};

const floe_task FLOE_DOMINOES_TASK = {
    .wordings = {[FLOE_ENGLISH] = {"Sliding Dominoes", "SNOI2019, problem Blocks (Luogu P5372)",
                                   &FLOE_DOMINOES_STATEMENT},
                 [FLOE_CHINESE] = {"滑动的骨牌", "SNOI2019 的“积木”一题（洛谷 P5372）",
                                   &FLOE_DOMINOES_STATEMENT_ZH}},
    .checker = &FLOE_DOMINOES_CHECKER,
    .validator = &FLOE_DOMINOES_VALIDATOR,
    .answer_validator = &FLOE_DOMINOES_ANSWER_VALIDATOR,
    .solution = &FLOE_DOMINOES_SOLUTION,
    .subtasks = SUBTASKS,
    .batches = BATCHES,
    .mistakes = MISTAKES,
    .model = &FLOE_DOMINOES_MODEL,
};
