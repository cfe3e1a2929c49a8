#include "pack/problem.h"

/* The build embeds these. */
extern const floe_span FLOE_DOMINOES_STATEMENT, FLOE_DOMINOES_CHECKER, FLOE_DOMINOES_VALIDATOR,
    FLOE_DOMINOES_SOLUTION, FLOE_DOMINOES_PATH_ONLY, FLOE_DOMINOES_HIDDEN_CYCLES,
    FLOE_DOMINOES_RECURSIVE, FLOE_DOMINOES_WALKS_HOME, FLOE_DOMINOES_ONE_ROW,
    FLOE_DOMINOES_ONE_CELL, FLOE_DOMINOES_EMPTY_ANSWER, FLOE_DOMINOES_SWAPPED_SIDES;
extern const floe_span FLOE_PENGUINS_STATEMENT, FLOE_PENGUINS_CHECKER, FLOE_PENGUINS_VALIDATOR,
    FLOE_PENGUINS_SOLUTION, FLOE_PENGUINS_KEY_ORDER, FLOE_PENGUINS_NO_MIRROR,
    FLOE_PENGUINS_BOTH_STOP, FLOE_PENGUINS_FROZEN_AT_GOAL, FLOE_PENGUINS_START_UNMARKED,
    FLOE_PENGUINS_IGNORES_WALLS, FLOE_PENGUINS_SHORT_PATH, FLOE_PENGUINS_SMALL_QUEUE;

static const floe_subtask DOMINO_SUBTASKS[] = {
    {10, "$n, m \\le 3$", {3, 3}, 1},
    {10, "$n, m \\le 5$", {5, 5}, 1},
    {20, "$m = 3$", {2000, 3}, 3},
    {20, "$n, m \\le 50$", {50, 50}, 1},
    {20, "$n, m \\le 200$", {200, 200}, 1},
    {20, "no further limits", {2000, 2000}, 1},
    {0},
};

/* Every subtask has a cycle behind right dominoes. A full board takes 8 to 11 MB with its answer,
 * so Luogu's cap of 100 MB leaves room for no more of them. */
// clang-format off
static const floe_batch DOMINO_BATCHES[] = {
    {0, "uniform", {3, 5}, 1},

    {1, "same", {1, 1}, 1},
    {1, "snake", {1, 3}, 1},
    {1, "snake", {3, 1}, 1},
    {1, "bricks", {3, 3}, 1},
    {1, "uniform", {3, 3}, 1},

    {2, "same", {5, 5}, 1},
    {2, "bricks", {3, 5}, 1},
    {2, "spiral", {5, 3}, 1},
    {2, "rings", {5, 5}, 1},
    {2, "uniform", {5, 5}, 1},

    {3, "thin", {1999, 3}, 1},
    {3, "snake", {1999, 3}, 1},
    {3, "speckled", {1999, 3}, 1},
    {3, "bricks", {1999, 3}, 1},

    {4, "uniform", {49, 49}, 1},
    {4, "speckled", {49, 49}, 1},
    {4, "bricks", {21, 49}, 1},
    {4, "spiral", {49, 49}, 1},
    {4, "wander", {49, 21}, 1},

    {5, "uniform", {199, 199}, 1},
    {5, "deep", {199, 199}, 1},
    {5, "sparse", {199, 199}, 1},
    {5, "speckled", {199, 101}, 1},
    {5, "same", {199, 199}, 1},

    {6, "snake", {1, 1999}, 1},
    {6, "snake", {1999, 1}, 1},
    {6, "bricks", {999, 1999}, 1},
    {6, "uniform", {1999, 1999}, 1},
    {6, "sparse", {1999, 1999}, 1},
    {6, "speckled", {1999, 1999}, 1},
    {6, "wander", {1999, 1999}, 1},
    {6, "snake", {1999, 1999}, 1},
    {6, "spiral", {1999, 1999}, 1},
    {6, "rings", {1999, 1999}, 1},
    {6, "flips", {1999, 1999}, 1},
    {6, "deep", {1999, 1999}, 1},
    {0},
};
// clang-format on

static const floe_mistake DOMINO_MISTAKES[] = {
    {"path_only", &FLOE_DOMINOES_PATH_ONLY, FLOE_WRONG_THROUGHOUT},
    {"hidden_cycles", &FLOE_DOMINOES_HIDDEN_CYCLES, FLOE_WRONG_THROUGHOUT},
    {"recursive", &FLOE_DOMINOES_RECURSIVE, FLOE_SCORES_IN_FULL},
    {"walks_home", &FLOE_DOMINOES_WALKS_HOME, FLOE_SCORES_IN_PART},
    {"one_row", &FLOE_DOMINOES_ONE_ROW, FLOE_SCORES_IN_PART},
    {"one_cell", &FLOE_DOMINOES_ONE_CELL, FLOE_SCORES_IN_PART},
    {"empty_answer", &FLOE_DOMINOES_EMPTY_ANSWER, FLOE_SCORES_IN_PART},
    {"swapped_sides", &FLOE_DOMINOES_SWAPPED_SIDES, FLOE_SCORES_IN_PART},
    {0},
};

static const floe_subtask PENGUIN_SUBTASKS[] = {{100, "no further limits", {20, 20}, 20}, {0}};

// clang-format off
static const floe_batch PENGUIN_BATCHES[] = {
    {0, "random", {20, 20}, 1},

    {1, "open", {20, 20}, 1},
    {1, "random", {20, 20}, 4},
    {1, "perfect", {20, 20}, 3},
    {1, "serpentine", {20, 20}, 1},
    {1, "ties", {20, 20}, 4},
    {1, "bump", {20, 20}, 3},
    {1, "overshoot", {20, 20}, 3},
    {1, "adversarial", {20, 20}, 6}, /* odd seeds are long, even ones wide */
    {0},
};
// clang-format on

static const floe_mistake PENGUIN_MISTAKES[] = {
    {"key_order", &FLOE_PENGUINS_KEY_ORDER, FLOE_WRONG_THROUGHOUT},
    {"no_mirror", &FLOE_PENGUINS_NO_MIRROR, FLOE_WRONG_THROUGHOUT},
    {"both_stop", &FLOE_PENGUINS_BOTH_STOP, FLOE_WRONG_THROUGHOUT},
    {"frozen_at_goal", &FLOE_PENGUINS_FROZEN_AT_GOAL, FLOE_WRONG_THROUGHOUT},
    {"start_unmarked", &FLOE_PENGUINS_START_UNMARKED, FLOE_WRONG_THROUGHOUT},
    {"ignores_walls", &FLOE_PENGUINS_IGNORES_WALLS, FLOE_WRONG_THROUGHOUT},
    {"short_path", &FLOE_PENGUINS_SHORT_PATH, FLOE_WRONG_THROUGHOUT},
    {"small_queue", &FLOE_PENGUINS_SMALL_QUEUE, FLOE_CRASHES_THROUGHOUT},
    {0},
};

static const floe_problem PROBLEMS[] = {
    [FLOE_DOMINOES] =
        {
            .title = "Sliding Dominoes",
            .contest = "SNOI2019, problem Blocks (Luogu P5372)",
            .uuid = "6f1d0c52-8a47-4be3-9d25-c3e07a91b468",
            .statement = &FLOE_DOMINOES_STATEMENT,
            .checker = &FLOE_DOMINOES_CHECKER,
            .validator = &FLOE_DOMINOES_VALIDATOR,
            .solution = &FLOE_DOMINOES_SOLUTION,
            .subtasks = DOMINO_SUBTASKS,
            .batches = DOMINO_BATCHES,
            .mistakes = DOMINO_MISTAKES,
        },
    [FLOE_PENGUINS] =
        {
            .title = "Mirrored Penguins",
            .contest = "Nowcoder 2021 multi-school round 2, problem I",
            .uuid = "b83e57a9-21cd-4f60-a7b4-59d2e8c6013f",
            .statement = &FLOE_PENGUINS_STATEMENT,
            .checker = &FLOE_PENGUINS_CHECKER,
            .validator = &FLOE_PENGUINS_VALIDATOR,
            .solution = &FLOE_PENGUINS_SOLUTION,
            .subtasks = PENGUIN_SUBTASKS,
            .batches = PENGUIN_BATCHES,
            .mistakes = PENGUIN_MISTAKES,
        },
};

const floe_problem *floe_problem_of(const floe_puzzle *puzzle) {
    return &PROBLEMS[puzzle->kind];
}

uint32_t floe_subtask_count(const floe_problem *problem) {
    uint32_t count = 0;
    while (problem->subtasks[count].score > 0)
        count++;
    return count;
}
