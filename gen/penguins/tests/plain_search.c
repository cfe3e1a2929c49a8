#include "gen/penguins/tests/plain_search.h"
#include "support/testing.h"

#include "core/penguins/maze.h"
#include "core/tests/helpers.h"
#include "support/must.h"

#include <stdlib.h>

plain_counts plain_search(const floe_instance *instance) {
    const floe_maze *maze = floe_as_maze(instance);
    const uint32_t cells = maze->cells;
    const uint32_t goal = floe_maze_goal(maze) * (cells + 1);
    uint32_t *queue = floe_must_alloc((size_t)cells * cells, sizeof *queue);
    bool *seen = floe_must_alloc((size_t)cells * cells, sizeof *seen);
    queue[0] = floe_maze_start(maze) * (cells + 1);
    seen[queue[0]] = true;
    plain_counts counts = {.states = 1, .before_goal = -1};
    for (int64_t head = 0; head < counts.states; head++) {
        if (!seen[goal])
            counts.most_queued = FLOE_MAX(counts.most_queued, counts.states - head);
        if (queue[head] == goal)
            counts.before_goal = head;
        for (unsigned key = 0; key < 4; key++) {
            const uint32_t next = floe_maze_step(maze, 0, queue[head] / cells, key) * cells +
                                  floe_maze_step(maze, 1, queue[head] % cells, key);
            if (!seen[next])
                queue[counts.states++] = next;
            seen[next] = true;
        }
    }
    free(queue);
    free(seen);
    return counts;
}

int64_t textbook_keys(floe_context *context, const floe_instance *instance) {
    floe_answer answer;
    ASSERT_OK(context, floe_solve(context, instance, FLOE_TEXTBOOK, &answer));
    const int64_t keys = answer.length;
    floe_answer_free(context, &answer);
    return keys;
}
