/* The penguin puzzle as a contest problem. */
#include "gen/penguins/families.h"

/* The build embeds these. */
extern const floe_span FLOE_PENGUINS_STATEMENT_ZH, FLOE_PENGUINS_ANSWER_VALIDATOR;
extern const floe_span FLOE_PENGUINS_STATEMENT, FLOE_PENGUINS_CHECKER, FLOE_PENGUINS_VALIDATOR,
    FLOE_PENGUINS_SOLUTION, FLOE_PENGUINS_KEY_ORDER, FLOE_PENGUINS_NO_MIRROR,
    FLOE_PENGUINS_BOTH_STOP, FLOE_PENGUINS_FROZEN_AT_GOAL, FLOE_PENGUINS_START_UNMARKED,
    FLOE_PENGUINS_IGNORES_WALLS, FLOE_PENGUINS_SHORT_PATH, FLOE_PENGUINS_SMALL_QUEUE;

static const floe_subtask SUBTASKS[] = {{NULL, 100, {20, 20}, 20}, {0}};

// clang-format off
static const floe_batch BATCHES[] = {
    {0, 1, "random", .size = {20, 20}},

    {1, 1, "open", .size = {20, 20}},
    {1, 4, "random", .size = {20, 20}},
    {1, 1, "perfect", .size = {20, 20}, .pinned = 51},
    {1, 1, "perfect", .size = {20, 20}, .pinned = 5},
    {1, 16, "perfect", .size = {20, 20}}, /* many, as few have a tie between D and L or R */
    {1, 1, "serpentine", .size = {20, 20}},
    {1, 4, "ties", .size = {20, 20}},
    {1, 3, "bump", .size = {20, 20}},
    {1, 1, "overshoot", .size = {20, 20}, .pinned = 6},
    {1, 2, "overshoot", .size = {20, 20}},
    {1, 6, "adversarial", .size = {20, 20}}, /* odd seeds are long, even ones wide */
    {1, 2, "crowded", .size = {20, 20}},
    {1, 1, "wide", .size = {20, 20}, .pinned = 1},
    {0},
};
// clang-format on

static const floe_mistake MISTAKES[] = {
    {"key_order", &FLOE_PENGUINS_KEY_ORDER},
    {"no_mirror", &FLOE_PENGUINS_NO_MIRROR},
    {"both_stop", &FLOE_PENGUINS_BOTH_STOP},
    {"frozen_at_goal", &FLOE_PENGUINS_FROZEN_AT_GOAL},
    {"start_unmarked", &FLOE_PENGUINS_START_UNMARKED},
    {"ignores_walls", &FLOE_PENGUINS_IGNORES_WALLS},
    {"short_path", &FLOE_PENGUINS_SHORT_PATH},
    {"small_queue", &FLOE_PENGUINS_SMALL_QUEUE},
    {0},
};

const floe_task FLOE_PENGUINS_TASK = {
    .wordings = {[FLOE_ENGLISH] = {"Mirrored Penguins",
                                   "Nowcoder 2021 multi-school round 2, problem I",
                                   &FLOE_PENGUINS_STATEMENT},
                 [FLOE_CHINESE] = {"镜像企鹅", "2021 年牛客暑期多校训练营第 2 场 I 题",
                                   &FLOE_PENGUINS_STATEMENT_ZH}},
    .checker = &FLOE_PENGUINS_CHECKER,
    .validator = &FLOE_PENGUINS_VALIDATOR,
    .answer_validator = &FLOE_PENGUINS_ANSWER_VALIDATOR,
    .solution = &FLOE_PENGUINS_SOLUTION,
    .subtasks = SUBTASKS,
    .batches = BATCHES,
    .mistakes = MISTAKES,
    .model = &FLOE_PENGUINS_MODEL,
};
