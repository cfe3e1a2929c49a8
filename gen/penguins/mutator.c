/* Walls may go anywhere. A map that they cut in two is mended by opening as few as will do. */
#include "gen/penguins/families.h"
#include "gen/penguins/hunt/mutate.h"

#include <string.h>

enum { MOST_CELLS = FLOE_MAZE_MAX_SIDE * FLOE_MAZE_MAX_SIDE, MOST_WALL_PERCENT = 70 };

static floe_instance *copy_maze(floe_context *context, const floe_instance *from) {
    floe_maze *maze = floe_maze_new(context, from->rows, from->cols);
    for (unsigned penguin = 0; maze != NULL && penguin < FLOE_LAYERS; penguin++)
        memcpy(maze->walls[penguin], floe_as_maze(from)->walls[penguin], maze->cells);
    return (floe_instance *)maze;
}

static bool are_equal(const floe_instance *one, const floe_instance *other) {
    const floe_maze *maze = floe_as_maze(one);
    return memcmp(maze->walls[0], floe_as_maze(other)->walls[0], maze->cells) == 0 &&
           memcmp(maze->walls[1], floe_as_maze(other)->walls[1], maze->cells) == 0;
}

static uint8_t *wall_at(floe_instance *instance, unsigned penguin, floe_window window, uint32_t row,
                        uint32_t col) {
    return &floe_edit_maze(instance)
                ->walls[penguin][(window.top + row) * instance->cols + window.left + col];
}

/* Turns one cell, or makes a row or a column of the window all wall or all free. */
static void nudge(floe_instance *instance, unsigned penguin, floe_window window,
                  floe_random *random) {
    enum { ROW, COLUMN, CHANGES = 8 /* the others are single cells */ };
    const uint32_t change = floe_random_below(random, CHANGES);
    const uint32_t row = floe_random_below(random, window.rows);
    const uint32_t col = floe_random_below(random, window.cols);
    const uint8_t wall = *wall_at(instance, penguin, window, row, col) ^= 1;
    for (uint32_t i = 0; change == ROW && i < window.cols; i++)
        *wall_at(instance, penguin, window, row, i) = wall;
    for (uint32_t i = 0; change == COLUMN && i < window.rows; i++)
        *wall_at(instance, penguin, window, i, col) = wall;
}

static void shuffle(floe_instance *instance, unsigned penguin, floe_window window,
                    floe_random *random) {
    const uint32_t percent = floe_random_below(random, MOST_WALL_PERCENT + 1);
    for (uint32_t row = 0; row < window.rows; row++)
        for (uint32_t col = 0; col < window.cols; col++)
            *wall_at(instance, penguin, window, row, col) =
                floe_random_below(random, 100) < percent;
}

static void reroute(floe_instance *instance, floe_random *random) {
    if (floe_random_below(random, 2) == 0)
        floe_mutate_corridor(floe_edit_maze(instance), random);
    else
        floe_mutate_pillar(floe_edit_maze(instance), random);
}

static floe_status paste(floe_context *context, floe_instance *instance, unsigned penguin,
                         floe_window region, floe_tile tile) {
    (void)context;
    const uint8_t *walls = floe_as_maze(tile.source)->walls[tile.layer];
    for (uint32_t row = 0; row < region.rows; row++) {
        const uint32_t model =
            (tile.window.top + row % tile.window.rows) * tile.source->cols + tile.window.left;
        for (uint32_t col = 0; col < region.cols; col++)
            *wall_at(instance, penguin, region, row, col) = walls[model + col % tile.window.cols];
    }
    return FLOE_OK;
}

/* A search in which a free cell costs nothing and a wall costs one: free cells join the queue at
 * its front, and walls at its back. */
static void open_a_way(floe_maze *maze, unsigned penguin) {
    enum { UNSEEN = UINT16_MAX };
    uint16_t before[MOST_CELLS];
    uint16_t queue[2 * MOST_CELLS];
    uint8_t *walls = maze->walls[penguin];
    const uint32_t cols = maze->head.cols;
    const uint32_t start = floe_maze_start(maze);
    memset(before, UINT8_MAX, maze->cells * sizeof *before);
    size_t front = maze->cells;
    size_t back = front;
    queue[back++] = before[start] = (uint16_t)start;
    while (front < back) {
        const uint32_t cell = queue[front++];
        const uint32_t around[] = {cell + cols, cell - cols, cell - (cell % cols > 0),
                                   cell + (cell % cols + 1 < cols)};
        for (const uint32_t *next = around; next < around + FLOE_COUNT(around); next++) {
            if (*next < maze->cells && before[*next] == UNSEEN) {
                before[*next] = (uint16_t)cell;
                queue[walls[*next] ? back++ : --front] = (uint16_t)*next;
            }
        }
    }
    for (uint32_t cell = floe_maze_goal(maze); cell != start; cell = before[cell])
        walls[cell] = 0;
    walls[start] = 0;
}

static floe_status mend(floe_context *context, floe_instance *instance, floe_window changed,
                        bool *valid) {
    (void)context, (void)changed;
    for (unsigned penguin = 0; penguin < FLOE_LAYERS; penguin++)
        open_a_way(floe_edit_maze(instance), penguin);
    *valid = true;
    return FLOE_OK;
}

const floe_mutator FLOE_PENGUINS_MUTATOR = {
    .grain = 1,
    .copy = copy_maze,
    .equal = are_equal,
    .nudge = nudge,
    .shuffle = shuffle,
    .reroute = reroute,
    .paste = paste,
    .mend = mend,
};
