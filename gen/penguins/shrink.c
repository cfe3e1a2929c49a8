/* A maze loses walls, which can never make it unsolvable. */
#include "gen/penguins/families.h"

static void *without_walls(floe_context *context, const void *input, size_t first, size_t last,
                           size_t *parts) {
    const floe_instance *from = input;
    floe_maze *maze = floe_maze_new(context, from->rows, from->cols);
    if (maze == NULL)
        return NULL;
    *parts = 0;
    for (unsigned penguin = 0; penguin < 2; penguin++) {
        for (uint32_t cell = 0; cell < maze->cells; cell++) {
            if (floe_as_maze(from)->walls[penguin][cell]) {
                maze->walls[penguin][cell] = *parts < first || *parts >= last;
                ++*parts;
            }
        }
    }
    return &maze->head;
}

floe_status floe_penguins_shrink(floe_shrinker *shrinker, bool *progress) {
    return floe_shrink_parts(shrinker, without_walls, progress);
}
