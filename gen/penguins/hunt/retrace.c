#include "gen/penguins/hunt/retrace.h"

#include "gen/penguins/hunt/snake.h"

#include <string.h>

enum { MARGIN = FLOE_RETRACE_MARGIN };

bool floe_can_retrace(const floe_maze *maze) {
    return maze->head.rows > MARGIN && maze->head.cols >= MARGIN + 2 &&
           maze->head.cols <= MARGIN + FLOE_SNAKE_MOST_COLS;
}

static void dig_snake(uint8_t *corner, size_t stride, floe_size box, const uint64_t *snake) {
    for (uint32_t row = 0; row < box.rows; row++)
        for (uint32_t col = 0; col < box.cols; col++)
            corner[row * stride + col] = !(snake[row] >> (box.cols - 1 - col) & 1);
}

/* The first penguin goes along the bottom to the corridor's left end, and from its right end up the
 * side. The second starts on the right end, and goes from the left end round the top. */
static void dig_ways(floe_maze *maze, floe_size box) {
    const size_t cols = maze->head.cols;
    const size_t bottom = maze->cells - cols;
    memset(maze->walls[0] + bottom, 0, cols);
    maze->walls[0][bottom - cols] = 0;
    maze->walls[0][box.rows * cols - 2] = 0;
    for (size_t row = 0; row < box.rows; row++)
        maze->walls[0][row * cols + cols - 1] = 0;
    maze->walls[1][bottom + 1] = 0;
    for (size_t row = 0; row < maze->head.rows; row++)
        maze->walls[1][row * cols] = 0;
    memset(maze->walls[1], 0, cols);
}

floe_status floe_retrace(floe_context *context, uint32_t beam, uint64_t salt, double deadline,
                         floe_maze *maze) {
    const size_t cols = maze->head.cols;
    const floe_size box = {maze->head.rows - MARGIN, maze->head.cols - MARGIN};
    uint64_t snake[FLOE_MAZE_MAX_SIDE];
    FLOE_TRY(floe_grow_snake(context, &(floe_snake_order){box, beam, salt, deadline}, snake));
    if (snake[box.rows - 1] == 0)
        return FLOE_OK;
    for (unsigned penguin = 0; penguin < 2; penguin++) {
        memset(maze->walls[penguin], 1, maze->cells);
        dig_snake(maze->walls[penguin] + (cols + 1) * MARGIN * penguin, cols, box, snake);
    }
    dig_ways(maze, box);
    return FLOE_OK;
}
