/* A penguin puzzle's figures. The answer is exact, so it is its own lower bound. */
#include "core/penguins/chart.h"
#include "core/penguins/searched.h"
#include "core/penguins/states.h"

floe_status floe_penguins_describe(floe_context *context, const floe_instance *instance,
                                   floe_facts *facts) {
    const floe_maze *maze = floe_as_maze(instance);
    floe_searched searched;
    FLOE_TRY(floe_maze_search_plainly(context, maze, NULL, &searched));
    floe_add_fact(facts, "moves", searched.keys);
    floe_add_fact(facts, "lower_bound", searched.keys);

    int64_t states = 0;
    FLOE_TRY(floe_maze_count_states(context, maze, NULL, &states));
    floe_add_fact(facts, "states", states);

    floe_chart charts[2];
    FLOE_TRY(floe_charts_open(context, maze, charts));
    floe_chart_explore(&charts[0]);
    floe_chart_explore(&charts[1]);
    floe_add_fact(facts, "left_alone", charts[0].distance);
    floe_add_fact(facts, "right_alone", charts[1].distance);
    floe_charts_free(context, charts);
    floe_add_fact(facts, "searched", searched.states);
    return FLOE_OK;
}

floe_status floe_penguins_lower_bound(floe_context *context, const floe_instance *instance,
                                      int64_t moves, int64_t *bound) {
    (void)context;
    (void)instance;
    *bound = moves;
    return FLOE_OK;
}
