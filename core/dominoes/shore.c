/* A flood backwards finds the shore, from the marked nodes, or from the settled dominoes if they
 * are fewer. */
#include "core/dominoes/shore.h"

#include <limits.h>

enum {
    TAKEN_PER_FLOODED = 4, /* the flood may visit one node for so many of the route's */
    LOOKAHEAD = 12,        /* nodes of the flood between a prefetch and its use */
    FLOOD_REACH = 2        /* rows to prefetch on each side of one */
};

/* Grows from the route's nodes that have an arc to this one, and adds the others to the flood. */
static floe_status look_upstream(floe_planner *plan, uint32_t node, uint8_t *seen,
                                 floe_list *nearest) {
    const floe_graph *graph = plan->graph;
    floe_list *flood = &plan->flood;
    FLOE_TRY(floe_list_reserve(plan->context, flood, FLOE_DIRECTIONS));
    for (unsigned turn = 1; turn < FLOE_DIRECTIONS; turn++) {
        const uint32_t spot = node + graph->to_spot[floe_node_start(graph->nodes[node]) ^ turn];
        const uint32_t cover = floe_graph_cover(graph, spot);
        const unsigned bit = 1U << cover % CHAR_BIT;
        if ((seen[cover / CHAR_BIT] & bit) || !floe_graph_covers(graph, cover, spot))
            continue;
        seen[cover / CHAR_BIT] |= (uint8_t)bit;
        flood->items[flood->count] = cover;
        flood->count += graph->nodes[cover] < FLOE_NODE_TAKEN;
        if (floe_is_on_route(graph->nodes[cover], plan->labels[cover]))
            floe_grow_from(plan, cover, nearest);
    }
    return FLOE_OK;
}

static floe_status flood_to_route(floe_planner *plan, uint32_t *reach, uint8_t *seen,
                                  floe_list *nearest) {
    const floe_part *part = plan->part;
    const bool from_marked = plan->marked <= plan->settled;
    const size_t budget = part->taken / TAKEN_PER_FLOODED;
    floe_list *flood = &plan->flood;
    flood->count = 0;
    if (FLOE_MIN(plan->marked, plan->settled) > budget)
        *reach = FLOE_WHOLE_ROUTE;
    for (uint32_t node = part->first;
         *reach != FLOE_WHOLE_ROUTE &&
         (node = floe_graph_find(plan->graph, node, part->end,
                                 from_marked ? FLOE_NODE_WANTED : 0)) < part->end;
         node++)
        FLOE_TRY(floe_list_push(plan->context, flood, node));
    size_t next = 0;
    for (uint32_t level = 0; level < *reach && *reach != FLOE_WHOLE_ROUTE; level++) {
        for (const size_t end = flood->count; next < end; next++) {
            floe_fetch_rows(plan, flood->items[FLOE_MIN(next + LOOKAHEAD, end - 1)], FLOOD_REACH);
            FLOE_TRY(look_upstream(plan, flood->items[next], seen, nearest));
        }
        *reach = flood->count > budget ? FLOE_WHOLE_ROUTE : *reach;
    }
    return FLOE_OK;
}

floe_status floe_grow_from_shore(floe_planner *plan, uint32_t *reach, floe_list *nearest) {
    uint8_t *seen =
        (uint8_t *)floe_alloc(plan->context, plan->graph->count / CHAR_BIT + 1, FLOE_ZEROED);
    const floe_status status =
        seen != NULL ? flood_to_route(plan, reach, seen, nearest) : FLOE_NO_MEMORY;
    floe_free(plan->context, seen);
    return status;
}
