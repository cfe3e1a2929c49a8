/* The tuned solver: the cheapest argument that settles the maze, then searches with rising bounds.
 */
#include "core/penguins/sweep.h"
#include "core/penguins/tiles.h"

enum {
    FIRST_SLACK = 2,      /* keys beyond the larger of the penguins' own distances */
    FEWEST_BOUNDED = 256, /* with fewer states, one whole search beats several short ones */
    FAIR_SHARE = 8,       /* a bound is given up when it would keep over one state in so many */
    SLACK_GROWTH = 3      /* quarters of itself that the slack gains after a failure */
};

/* No answer is shorter than the left penguin's own way. So if the first of its shortest ways brings
 * the right penguin home as well, that is the answer. The right chart is not yet explored. */
static floe_status follow_left(floe_context *context, const floe_chart charts[2],
                               floe_answer *answer) {
    const floe_chart *chart = &charts[0];
    const size_t length = (size_t)chart->distance;
    char *keys = (char *)floe_alloc(context, length + 1, FLOE_RAW);
    if (keys == NULL)
        return FLOE_NO_MEMORY;
    const uint16_t *left = chart->ranks + chart->start;
    const uint8_t *right = charts[1].closed + chart->start;
    for (size_t i = 0; i < length; i++) {
        unsigned key = 0;
        while (key < FLOE_KEY_UP && left[chart->steps[key]] >= chart->within[length - i - 1])
            key++;
        left += chart->steps[key];
        right += right[chart->steps[key]] ? 0 : chart->steps[key];
        keys[i] = FLOE_KEY_LETTERS[key];
    }
    keys[length] = '\0';
    if (right == charts[1].closed + chart->goal) {
        answer->moves = keys;
        answer->length = chart->distance;
    } else {
        floe_free(context, keys);
    }
    return FLOE_OK;
}

/* A run that failed had come `gained` keys nearer to the goal. Its states grow with both the slack
 * and the length, so the run that gets there should cost (least / gained)^2 times as much. Once
 * that is a fair share of all states, further failures would cost more than a bound can save. */
static uint32_t next_bound(const floe_sweep *sweep, uint32_t least, uint32_t bound) {
    const uint32_t slack = bound - least;
    if (slack > least || sweep->depth <= slack)
        return FLOE_UNBOUNDED;
    const uint64_t gained = sweep->depth - slack + FIRST_SLACK;
    const uint64_t forecast = (uint64_t)sweep->expander.expanded * least / gained * least / gained;
    return forecast > sweep->states / FAIR_SHARE ? FLOE_UNBOUNDED
                                                 : bound + FIRST_SLACK + slack * SLACK_GROWTH / 4;
}

static floe_status search_all(floe_sweep *sweep, floe_answer *answer) {
#if FLOE_HAVE_AVX2
    FLOE_TRY(floe_search_tiles(sweep->context, sweep->charts, answer));
    if (answer->length >= 0)
        return FLOE_OK;
#endif
    return floe_sweep_run(sweep, FLOE_UNBOUNDED, answer);
}

static floe_status deepen(floe_context *context, floe_chart charts[2], const floe_stop *stop,
                          floe_answer *answer) {
    const uint32_t least = (uint32_t)FLOE_MAX(charts[0].distance, charts[1].distance);
    floe_sweep sweep;
    floe_status status = floe_sweep_open(context, charts, &sweep);
    sweep.stop = stop;
    uint32_t bound = sweep.states < FEWEST_BOUNDED ? FLOE_UNBOUNDED : least + FIRST_SLACK;
    while (status == FLOE_OK) {
        status = bound == FLOE_UNBOUNDED ? search_all(&sweep, answer)
                                         : floe_sweep_run(&sweep, bound, answer);
        if (answer->length >= 0 || bound == FLOE_UNBOUNDED)
            break;
        bound = next_bound(&sweep, least, bound);
    }
    floe_sweep_close(&sweep);
    return status;
}

static floe_status solve_charted(floe_context *context, floe_chart charts[2], const floe_stop *stop,
                                 floe_answer *answer) {
    if (floe_chart_shut_in(&charts[0]) || floe_chart_shut_in(&charts[1]))
        return FLOE_OK;
    floe_chart_explore(&charts[0]);
    if (charts[0].distance < 0)
        return FLOE_OK;
    FLOE_TRY(follow_left(context, charts, answer));
    if (answer->length >= 0)
        return FLOE_OK;
    floe_chart_explore(&charts[1]);
    if (charts[1].distance < 0)
        return FLOE_OK;
    floe_chart_link(&charts[0]);
    floe_chart_link(&charts[1]);
    return deepen(context, charts, stop, answer);
}

floe_status floe_maze_solve(floe_context *context, const floe_maze *maze, const floe_stop *stop,
                            floe_answer *answer) {
    floe_chart charts[2];
    answer->moves = NULL;
    answer->length = -1;
    FLOE_TRY(floe_charts_open(context, maze, charts));
    const floe_status status = solve_charted(context, charts, stop, answer);
    floe_charts_free(context, charts);
    return status;
}

floe_status floe_penguins_solve(floe_context *context, const floe_instance *instance,
                                floe_answer *answer) {
    return floe_maze_solve(context, floe_as_maze(instance), NULL, answer);
}
