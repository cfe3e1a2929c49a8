#include "gen/generator.h"

#include "gen/penguins/families.h"

static const floe_knob DENSITY = {"density", 100};

static const floe_family FAMILIES[] = {
    {FLOE_PENGUINS, "open", "no walls", .build = floe_build_open},
    {FLOE_PENGUINS, "random", "20% walls, solvable: the ordinary case", .build = floe_build_random,
     .knob = &DENSITY},
    {FLOE_PENGUINS, "perfect", "each map is a tree: one way between any two cells",
     .build = floe_build_perfect},
    {FLOE_PENGUINS, "serpentine", "each map is one long corridor", .build = floe_build_serpentine},
    {FLOE_PENGUINS, "ties", "many shortest answers, so the order of keys decides",
     .build = floe_build_ties, .least = {5, 3}},
    {FLOE_PENGUINS, "bump", "a wall must stop one penguin while the other moves",
     .build = floe_build_bump, .knob = &DENSITY, .least = {3, 2}},
    {FLOE_PENGUINS, "overshoot", "a penguin must leave its goal again",
     .build = floe_build_overshoot, .least = {4, 4}, .costly = true},
    {FLOE_PENGUINS, "unsolvable", "a walled-off goal: the answer is -1",
     .build = floe_build_unsolvable, .knob = &DENSITY, .least = {3, 1}, .outside_contest = true},
    {FLOE_PENGUINS, "adversarial", "very long answers, found late in a search",
     .build = floe_build_adversarial, .costly = true},
    {FLOE_PENGUINS, "crowded", "a search queues nearly every state before the goal",
     .build = floe_build_crowded, .least = {5, 5}, .costly = true},
    {FLOE_PENGUINS, "wide", "at 20x20, the most states that a search must hold at once",
     .build = floe_build_wide},
    {0},
};

static const floe_standard_case STANDARD_CASES[] = {
    {"random", 1}, {"perfect", 1}, {"adversarial", 1}, {"adversarial", 2}, {0},
};

static floe_status check_maze_size(floe_context *context, floe_size size) {
    if (FLOE_MIN(size.rows, size.cols) < 1 || FLOE_MAX(size.rows, size.cols) > FLOE_MAZE_MAX_SIDE)
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "a map's sides go from 1 to the limit of %d",
                         FLOE_MAZE_MAX_SIDE);
    return FLOE_OK;
}

static floe_instance *blank_maze(floe_context *context, floe_size size) {
    return (floe_instance *)floe_maze_new(context, size.rows, size.cols);
}

const floe_generator FLOE_PENGUINS_GENERATOR = {
    .families = FAMILIES,
    .standard_cases = STANDARD_CASES,
    .check_size = check_maze_size,
    .blank = blank_maze,
    .shrink = floe_penguins_shrink,
    .mutator = &FLOE_PENGUINS_MUTATOR,
    .task = &FLOE_PENGUINS_TASK,
};
