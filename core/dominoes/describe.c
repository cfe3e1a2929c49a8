/* A domino puzzle's figures. The fewest moves are differing + cycles + 2 * crossings. */
#include "core/dominoes/bound.h"
#include "core/dominoes/route.h"

static floe_status add_bound_facts(floe_context *context, const floe_instance *instance,
                                   floe_facts *facts) {
    floe_graph graph;
    floe_route route;
    uint32_t far_cycles = 0;
    uint32_t crossings = 0;
    FLOE_TRY(floe_graph_build(context, floe_as_board(instance), &graph));
    floe_status status = floe_route_open(context, &graph, &route);
    if (status == FLOE_OK)
        floe_route_walk(&graph, &route);
    floe_free(context, route.steps);
    if (status == FLOE_OK)
        status = floe_bound_crossings(context, &graph, &far_cycles, &crossings);
    floe_free(context, graph.nodes);
    FLOE_TRY(status);

    const int64_t cycles = (int64_t)route.cycles + far_cycles;
    floe_add_fact(facts, "lower_bound", graph.differing + cycles + 2 * (int64_t)crossings);
    floe_add_fact(facts, "differing_dominoes", graph.differing);
    floe_add_fact(facts, "cycles", cycles);
    floe_add_fact(facts, "path_dominoes", route.path_length);
    return FLOE_OK;
}

floe_status floe_dominoes_describe(floe_context *context, const floe_instance *instance,
                                   floe_facts *facts) {
    floe_answer answer;
    FLOE_TRY(floe_dominoes_solve(context, instance, &answer));
    floe_add_fact(facts, "moves", answer.length);
    floe_answer_free(context, &answer);
    return add_bound_facts(context, instance, facts);
}

floe_status floe_dominoes_lower_bound(floe_context *context, const floe_instance *instance,
                                      int64_t moves, int64_t *bound) {
    (void)moves;
    floe_facts facts = {0};
    FLOE_TRY(add_bound_facts(context, instance, &facts));
    *bound = floe_fact_value(&facts, "lower_bound");
    return FLOE_OK;
}
