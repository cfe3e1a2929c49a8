#include "core/penguins/searched.h"

#include "core/penguins/sweep.h"

/* Without a bound, a sweep drops no state, and its levels are the plain search's queue. */
static floe_status run_to_goal(floe_sweep *sweep, floe_searched *searched) {
    floe_answer answer = {.length = -1};
    FLOE_TRY(floe_sweep_run(sweep, FLOE_UNBOUNDED, &answer));
    searched->keys = answer.length;
    floe_answer_free(sweep->context, &answer);
    const uint32_t *level = sweep->levels[sweep->depth % 2].items;
    size_t place = 0;
    while (level[place] != floe_state(0, 0))
        place++;
    searched->states = (int64_t)(sweep->expander.expanded + place + 1);
    return FLOE_OK;
}

static floe_status sweep_to_goal(floe_context *context, floe_chart charts[2], const floe_stop *stop,
                                 floe_searched *searched) {
    floe_chart_link(&charts[0]);
    floe_chart_link(&charts[1]);
    floe_sweep sweep;
    floe_status status = floe_sweep_open(context, charts, &sweep);
    sweep.stop = stop;
    if (status == FLOE_OK)
        status = run_to_goal(&sweep, searched);
    floe_sweep_close(&sweep);
    return status;
}

floe_status floe_maze_search_plainly(floe_context *context, const floe_maze *maze,
                                     const floe_stop *stop, floe_searched *searched) {
    floe_chart charts[2];
    FLOE_TRY(floe_charts_open(context, maze, charts));
    floe_chart_explore(&charts[0]);
    floe_chart_explore(&charts[1]);
    floe_status status = FLOE_OK;
    *searched = (floe_searched){.keys = -1, .states = -1};
    if (charts[0].distance >= 0 && charts[1].distance >= 0)
        status = sweep_to_goal(context, charts, stop, searched);
    floe_charts_free(context, charts);
    return status;
}
