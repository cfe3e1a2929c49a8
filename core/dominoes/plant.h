/* Where the planner's tree starts to grow. */
#ifndef FLOE_CORE_DOMINOES_PLANT_H
#define FLOE_CORE_DOMINOES_PLANT_H

#include "core/dominoes/planner.h"

#define FLOE_WHOLE_ROUTE UINT32_MAX

static inline bool floe_is_on_route(unsigned byte, unsigned label) {
    return ((byte & FLOE_NODE_STATE) == FLOE_NODE_TAKEN) & (byte != FLOE_NODE_MARGIN) &
           (label != FLOE_WALL);
}

static inline void floe_grow_from(const floe_planner *plan, uint32_t node, floe_list *nearest) {
    nearest->count = floe_offer(plan->facts[plan->graph->nodes[node]].arcs, plan->labels, node,
                                FLOE_NEAREST, nearest->items, nearest->count);
}

/* Lets the search start from at least those nodes of the route from which `*reach` arcs lead to a
 * marked node. It adds to the list of level 1, which has room. If it took the whole route, it sets
 * `*reach` to FLOE_WHOLE_ROUTE. */
floe_status floe_plant_tree(floe_planner *plan, uint32_t *reach, floe_list *nearest);

#endif
