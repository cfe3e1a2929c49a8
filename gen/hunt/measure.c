#include "hunt/measure.h"

#include "penguins/chart.h"
#include "penguins/expand.h"
#include "penguins/states.h"

#include <string.h>

enum { MOST_CELLS_ALWAYS_IN_BULK = 1024 };

floe_status floe_measure_keys(floe_context *context, const floe_maze *maze, int64_t *figure) {
    floe_answer answer;
    FLOE_TRY(floe_solve(context, &maze->head, FLOE_TUNED, &answer));
    *figure = answer.length;
    floe_answer_free(context, &answer);
    return FLOE_OK;
}

static floe_status add_children(floe_context *context, const floe_chart charts[2], uint8_t *unseen,
                                const floe_list *parents, floe_list *children) {
    children->count = 0;
    FLOE_TRY(floe_list_reserve(context, children, 4 * parents->count));
    for (size_t i = 0; i < parents->count; i++) {
        const uint16_t *left = charts[0].moves + (size_t)4 * (parents->items[i] >> 16);
        const uint16_t *right = charts[1].moves + (size_t)4 * (parents->items[i] & UINT16_MAX);
        for (unsigned key = 0; key < 4; key++) {
            children->items[children->count] = floe_state(left[key], right[key]);
            children->count +=
                floe_visit_state(unseen, true, (size_t)left[key] * charts[1].count + right[key]);
        }
    }
    return FLOE_OK;
}

static floe_status count_one_by_one(floe_context *context, floe_chart charts[2], int64_t *states) {
    floe_chart_link(&charts[0]);
    floe_chart_link(&charts[1]);
    const size_t size = ((size_t)charts[0].count * charts[1].count / 32 + 1) * sizeof(uint32_t);
    uint8_t *unseen = floe_alloc(context, size, FLOE_DENSE);
    if (unseen == NULL)
        return FLOE_NO_MEMORY;
    memset(unseen, FLOE_BITS, size);
    const uint32_t left = charts[0].ranks[charts[0].start];
    const uint32_t right = charts[1].ranks[charts[1].start];
    floe_visit_state(unseen, true, (size_t)left * charts[1].count + right);
    floe_list levels[2] = {{0}};
    floe_status status = floe_list_push(context, &levels[0], floe_state(left, right));
    *states = 0;
    for (unsigned side = 0; status == FLOE_OK && levels[side].count > 0; side = !side) {
        *states += (int64_t)levels[side].count;
        status = add_children(context, charts, unseen, &levels[side], &levels[!side]);
    }
    floe_free(context, levels[0].items);
    floe_free(context, levels[1].items);
    floe_free(context, unseen);
    return status;
}

/* Counting in bulk takes a pass over all states for each turn of a corridor. In a large winding
 * maze that would overrun any deadline, and a plain search is faster by far. */
floe_status floe_measure_states(floe_context *context, const floe_maze *maze, int64_t *figure) {
    if (maze->cells <= MOST_CELLS_ALWAYS_IN_BULK)
        return floe_maze_count_states(context, maze, figure);
    floe_chart charts[2];
    FLOE_TRY(floe_charts_open(context, maze, charts));
    floe_chart_survey(&charts[0]);
    floe_chart_survey(&charts[1]);
    const uint32_t across = maze->head.rows + maze->head.cols;
    const bool winds = FLOE_MAX(charts[0].farthest, charts[1].farthest) > 2 * across;
    const floe_status status = winds ? count_one_by_one(context, charts, figure)
                                     : floe_maze_count_states(context, maze, figure);
    floe_charts_free(context, charts);
    return status;
}
