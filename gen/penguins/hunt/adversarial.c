/* The `adversarial` family. Its bytes are promised for ever, so it shares no search with the hunt,
 * and decides only by figures that have one right value. Odd seeds give long answers; even seeds
 * give crowded searches, in which the goal comes after nearly every other state. */
#include "gen/penguins/families.h"
#include "gen/penguins/hunt/measure.h"
#include "gen/penguins/hunt/parents.h"

#include <string.h>

enum {
    CELLS = FLOE_MAZE_CONTEST_SIDE * FLOE_MAZE_CONTEST_SIDE,
    STATES = CELLS * CELLS,
    PILLAR_PERCENT = 6,
};

typedef struct lineage {
    const char *const *parent;
    floe_measure_fn *measure;
    int64_t least; /* no change may take the figure below this */
    unsigned changes;
} lineage;

/* Counts the states that take fewer keys than the goal, which a breadth-first search queues before
 * it in any order of keys; -1 without a solution. For mazes of the contest's size. */
static floe_status count_nearer(floe_context *context, const floe_maze *maze, const floe_stop *stop,
                                int64_t *nearer) {
    (void)stop;
    uint32_t *queue = floe_alloc(context, (STATES + 1) * sizeof *queue + STATES, FLOE_RAW);
    if (queue == NULL)
        return FLOE_NO_MEMORY;
    uint8_t *unseen = memset(queue + STATES + 1, 1, STATES);
    uint32_t moves[2][CELLS][FLOE_KEYS];
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        for (unsigned key = 0; key < FLOE_KEYS; key++) {
            moves[0][cell][key] = floe_maze_step(maze, 0, cell, key) * CELLS;
            moves[1][cell][key] = floe_maze_step(maze, 1, cell, key);
        }
    }
    const uint32_t goal = floe_maze_goal(maze) * (CELLS + 1);
    queue[0] = STATES - 1;
    unseen[queue[0]] = 0;
    uint32_t head = 0;
    for (uint32_t tail = 1; head < tail && unseen[goal];) {
        for (const uint32_t level_end = tail; head < level_end; head++) {
            const uint32_t *left = moves[0][queue[head] / CELLS];
            const uint32_t *right = moves[1][queue[head] % CELLS];
            for (unsigned key = 0; key < FLOE_KEYS; key++) {
                const uint32_t child = left[key] + right[key];
                queue[tail] = child;
                tail += unseen[child];
                unseen[child] = 0;
            }
        }
    }
    *nearer = unseen[goal] ? -1 : (int64_t)head;
    floe_free(context, queue);
    return FLOE_OK;
}

static const lineage LONG = {FLOE_LONG_PARENT, floe_measure_keys, .least = 430, .changes = 300};
static const lineage CROWDED = {FLOE_CROWDED_PARENT, count_nearer, .least = 125000, .changes = 24};

static floe_status descend(floe_context *context, const lineage *line, floe_random *random,
                           floe_maze *maze) {
    const uint32_t side = FLOE_MAZE_CONTEST_SIDE;
    for (unsigned penguin = 0; penguin < 2; penguin++)
        for (uint32_t cell = 0; cell < CELLS; cell++)
            maze->walls[penguin][floe_maze_cell(maze, penguin, cell / side, cell % side)] =
                line->parent[cell / side][penguin * (side + 1) + cell % side] == '#';
    for (unsigned change = 0; change < line->changes; change++) {
        const uint32_t cell = floe_random_below(random, CELLS);
        if (cell == floe_maze_start(maze) || cell == floe_maze_goal(maze))
            continue;
        int64_t figure = 0;
        maze->walls[change % 2][cell] ^= 1;
        FLOE_TRY(line->measure(context, maze, NULL, &figure));
        if (figure < line->least)
            maze->walls[change % 2][cell] ^= 1;
    }
    return FLOE_OK;
}

/* A wall with one free side becomes a dead end, which is never a short cut. */
static void dig_niches(floe_maze *maze, unsigned penguin, floe_random *random) {
    for (uint32_t cell = 0; cell < maze->cells; cell++)
        if (floe_free_sides(maze, penguin, cell) == 1 && floe_random_below(random, 2) == 0)
            maze->walls[penguin][cell] = 0;
}

/* A hall with a few pillars, and a fence before the goal's row. The way round the rim is free. */
static void build_hall(floe_maze *maze, unsigned penguin, floe_random *random) {
    const uint32_t cols = maze->head.cols;
    for (uint32_t row = 1; row + 1 < maze->head.rows; row++)
        for (uint32_t col = 1; col < cols; col++)
            maze->walls[penguin][row * cols + col] =
                row == 1 || floe_random_below(random, 100) < PILLAR_PERCENT;
}

floe_status floe_build_adversarial(floe_context *context, const floe_recipe *recipe,
                                   floe_random *random, floe_instance *instance) {
    floe_maze *maze = floe_edit_maze(instance);
    const bool is_long = recipe->seed % 2 == 1;
    if (instance->rows == FLOE_MAZE_CONTEST_SIDE && instance->cols == FLOE_MAZE_CONTEST_SIDE)
        return descend(context, is_long ? &LONG : &CROWDED, random, maze);
    if (is_long)
        FLOE_TRY(floe_build_serpentine(context, recipe, random, instance));
    for (unsigned penguin = 0; penguin < 2; penguin++)
        (is_long ? dig_niches : build_hall)(maze, penguin, random);
    return FLOE_OK;
}

/* Seed 1 is the parent itself, and any other has a few cells changed. */
floe_status floe_build_wide(floe_context *context, const floe_recipe *recipe, floe_random *random,
                            floe_instance *instance) {
    const lineage wide = {FLOE_WIDE_PARENT, floe_measure_keys, .least = 0,
                          .changes = recipe->seed == 1 ? 0 : 4};
    floe_maze *maze = floe_edit_maze(instance);
    if (instance->rows == FLOE_MAZE_CONTEST_SIDE && instance->cols == FLOE_MAZE_CONTEST_SIDE)
        return descend(context, &wide, random, maze);
    for (unsigned penguin = 0; penguin < 2; penguin++)
        build_hall(maze, penguin, random);
    return FLOE_OK;
}
