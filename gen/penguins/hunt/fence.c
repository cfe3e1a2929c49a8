#include "gen/penguins/hunt/fence.h"

enum { CORNER_SIDE = 3, MOST_TRIES = 20 };

typedef struct site {
    unsigned penguin;
    uint32_t row;
    uint32_t col;
} site;

typedef site site_fn(const floe_maze *maze, site wall, floe_random *random);

typedef struct change {
    bool removes;
    site_fn *adds; /* or NULL */
} change;

void floe_raise_fence(floe_maze *maze, floe_random *random) {
    const uint32_t cols = maze->head.cols;
    if (maze->head.rows < 3)
        return;
    const uint32_t length = cols / 2 - floe_random_below(random, cols / 8 + 1);
    for (uint32_t i = 0; i < length; i++)
        maze->walls[1][floe_maze_goal(maze) + cols - i] = 1;
}

static site anywhere(const floe_maze *maze, site wall, floe_random *random) {
    wall.penguin = floe_random_below(random, 2);
    wall.row = floe_random_below(random, maze->head.rows);
    wall.col = floe_random_below(random, maze->head.cols);
    return wall;
}

static uint32_t near_an_end(uint32_t side, floe_random *random) {
    const uint32_t inset = floe_random_below(random, FLOE_MIN(side, CORNER_SIDE));
    return floe_random_below(random, 2) == 0 ? inset : side - 1 - inset;
}

static site in_a_corner(const floe_maze *maze, site wall, floe_random *random) {
    wall.penguin = floe_random_below(random, 2);
    wall.row = near_an_end(maze->head.rows, random);
    wall.col = near_an_end(maze->head.cols, random);
    return wall;
}

static uint32_t nudge(uint32_t place, uint32_t side, floe_random *random) {
    const uint32_t moved = place + floe_random_below(random, 3) - 1;
    return moved < side ? moved : place;
}

static site beside(const floe_maze *maze, site wall, floe_random *random) {
    wall.row = nudge(wall.row, maze->head.rows, random);
    wall.col = nudge(wall.col, maze->head.cols, random);
    return wall;
}

/* Any cell, if there is no wall. */
static site any_wall(const floe_maze *maze, floe_random *random) {
    site chosen = anywhere(maze, (site){0}, random);
    uint32_t walls = 0;
    for (unsigned penguin = 0; penguin < 2; penguin++)
        for (uint32_t cell = 0; cell < maze->cells; cell++)
            if (maze->walls[penguin][cell] && floe_random_below(random, ++walls) == 0)
                chosen = (site){penguin, cell / maze->head.cols, cell % maze->head.cols};
    return chosen;
}

void floe_mutate_fenced(floe_maze *maze, floe_random *random) {
    static const change CHANGES[] = {
        {true, NULL},        {true, beside},  {true, beside},    {true, anywhere},
        {true, in_a_corner}, {false, beside}, {false, anywhere}, {false, in_a_corner},
    };
    for (unsigned tries = 0; tries < MOST_TRIES; tries++) {
        const change *chosen = &CHANGES[floe_random_below(random, FLOE_COUNT(CHANGES))];
        const site wall = any_wall(maze, random);
        if (chosen->adds != NULL) {
            const site added = chosen->adds(maze, wall, random);
            const uint32_t cell = added.row * maze->head.cols + added.col;
            if (maze->walls[added.penguin][cell] || cell == floe_maze_start(maze) ||
                cell == floe_maze_goal(maze))
                continue;
            maze->walls[added.penguin][cell] = 1;
        }
        if (chosen->removes)
            maze->walls[wall.penguin][wall.row * maze->head.cols + wall.col] = 0;
        return;
    }
}
