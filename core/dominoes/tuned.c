/* The tuned domino solver: walk greedily, plan for the cycles that are left, and walk again. A
 * package's solution does without the halves and the skim, which only save time. */
#include "core/dominoes/plan.h"
#include "core/dominoes/route.h"

#ifndef FLOE_PACKED
#include "core/dominoes/halves.h"
#include "core/dominoes/skim.h"
#endif

static floe_status walk_first(floe_context *context, floe_graph *graph, floe_route *route) {
    FLOE_TRY(floe_route_open(context, graph, route));
#ifndef FLOE_PACKED
    if (!floe_halves_pay(graph, false))
        floe_route_walk(graph, route);
    return floe_halves_pay(graph, true) ? floe_solve_halves(context, graph, route) : FLOE_OK;
#else
    floe_route_walk(graph, route);
    return FLOE_OK;
#endif
}

static floe_status take_the_rest(floe_context *context, floe_graph *graph, floe_route *route,
                                 floe_list *entries) {
    const floe_list no_walls = {0};
    floe_part whole = {0, graph->count, .field = FLOE_SMALLEST_FIELD, .walls = &no_walls};
    while (graph->wanted > 0) {
        whole.wanted = graph->wanted;
        whole.taken = route->taken;
        entries->count = 0;
        FLOE_TRY(floe_plan_crossings(context, graph, &whole, entries));
        /* Any spot can be the hole's, so the search never runs dry while a cycle is missing. */
        if (entries->count == 0)
            return FLOE_FAIL(context, FLOE_FAILED, "a cycle is out of the hole's reach");
        graph->wanted = whole.wanted;
#ifndef FLOE_PACKED
        FLOE_TRY(floe_route_skim(context, graph, route, entries));
#else
        floe_route_walk(graph, route);
#endif
    }
    return FLOE_OK;
}

floe_status floe_dominoes_solve(floe_context *context, const floe_instance *instance,
                                floe_answer *answer) {
    floe_graph graph;
    floe_route route;
    floe_list entries = {0};
    FLOE_TRY(floe_graph_build(context, floe_as_board(instance), &graph));
    floe_status status = walk_first(context, &graph, &route);
    if (status == FLOE_OK)
        status = take_the_rest(context, &graph, &route, &entries);
    floe_free(context, entries.items);
    floe_free(context, graph.nodes);
    if (status != FLOE_OK) {
        floe_free(context, route.steps);
        return status;
    }
    floe_route_spell(context->isa, &route);
    answer->moves = (char *)route.steps;
    answer->length = (int64_t)route.length;
    return FLOE_OK;
}
