/* Writes penguin puzzles and answers in the contest's format. */
#include "penguins/maze.h"
#include "stream.h"

#include <string.h>

static void mark_visits(const floe_maze *maze, unsigned penguin, const char *keys, char *text) {
    const size_t cols = maze->head.cols;
    for (uint32_t cell = floe_maze_start(maze);; keys++) {
        const size_t row = cell / maze->head.cols;
        const size_t col = cell % maze->head.cols;
        text[row * (2 * cols + 2) + (penguin == 0 ? col : 2 * cols - col)] = 'A';
        if (*keys == '\0')
            break;
        cell = floe_maze_step(maze, penguin, cell, floe_key_of_letter((uint8_t)*keys));
    }
}

void floe_maze_spell(const floe_maze *maze, const char *keys, char *text) {
    const size_t cols = maze->head.cols;
    for (size_t row = 0; row < maze->head.rows; row++) {
        char *line = text + row * (2 * cols + 2);
        const uint8_t *left = maze->walls[0] + row * cols;
        const uint8_t *right = maze->walls[1] + row * cols;
        for (size_t col = 0; col < cols; col++) {
            line[col] = ".#"[left[col]];
            line[2 * cols - col] = ".#"[right[col]];
        }
        line[cols] = ' ';
        line[2 * cols + 1] = '\n';
    }
    for (unsigned penguin = 0; keys != NULL && penguin < 2; penguin++)
        mark_visits(maze, penguin, keys, text);
}

floe_status floe_penguins_write(floe_context *context, const floe_instance *instance,
                                floe_sink sink) {
    const floe_maze *maze = floe_as_maze(instance);
    char *text = (char *)floe_alloc(context, floe_maze_text_length(maze), FLOE_RAW);
    if (text == NULL)
        return FLOE_NO_MEMORY;
    floe_maze_spell(maze, NULL, text);
    const floe_status status = floe_put(context, sink, text, floe_maze_text_length(maze));
    floe_free(context, text);
    return status;
}

floe_status floe_penguins_write_answer(floe_context *context, const floe_instance *instance,
                                       const floe_answer *answer, floe_sink sink) {
    enum { DIGITS = 20 };
    if (answer->length < 0)
        return floe_put(context, sink, "-1\n", 3);
    const floe_maze *maze = floe_as_maze(instance);
    const size_t keys = (size_t)answer->length;
    const size_t end = DIGITS + keys + 2 + floe_maze_text_length(maze);
    char *text = (char *)floe_alloc(context, end, FLOE_RAW);
    if (text == NULL)
        return FLOE_NO_MEMORY;
    /* The count is spelt by hand: paging in printf would show in the whole process's time. */
    size_t begin = DIGITS;
    for (size_t rest = keys; rest > 0 || begin == DIGITS; rest /= 10)
        text[--begin] = (char)('0' + rest % 10);
    text[DIGITS] = text[DIGITS + keys + 1] = '\n';
    memcpy(text + DIGITS + 1, answer->moves, keys);
    floe_maze_spell(maze, answer->moves, text + DIGITS + keys + 2);
    const floe_status status = floe_put(context, sink, text + begin, end - begin);
    floe_free(context, text);
    return status;
}
