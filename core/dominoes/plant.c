#include "core/dominoes/plant.h"

#ifndef FLOE_PACKED
#include "core/dominoes/shore.h"
#endif

enum { SCAN = 64 }; /* nodes to look at one by one, after one of the route's */

/* The route's nodes get their labels first, so that none is queued. */
static void grow_from_route(const floe_planner *plan, floe_list *nearest) {
    const floe_part *part = plan->part;
    const uint8_t *__restrict nodes = plan->graph->nodes;
    uint16_t *__restrict labels = plan->labels;
    for (int pass = 0; pass < 2 && part->taken > 0; pass++) {
        for (uint32_t node = part->first;
             (node = floe_graph_find(plan->graph, node, part->end, FLOE_NODE_TAKEN)) < part->end;) {
            const uint32_t end = FLOE_MIN(node + SCAN, part->end);
            uint32_t list[SCAN];
            size_t count = 0;
            for (size_t i = node; pass == 0 && i < end; i++)
                labels[i] =
                    floe_is_on_route(nodes[i], labels[i]) ? (uint16_t)FLOE_IN_TREE : labels[i];
            for (size_t i = node; pass == 1 && i < end; i++) {
                list[count] = (uint32_t)i;
                count += labels[i] == FLOE_IN_TREE;
            }
            for (size_t i = 0; i < count; i++)
                /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): it has set those it counts */
                floe_grow_from(plan, list[i], nearest);
            node = end;
        }
    }
}

floe_status floe_plant_tree(floe_planner *plan, uint32_t *reach, floe_list *nearest) {
    const floe_graph *graph = plan->graph;
#ifndef FLOE_PACKED
    FLOE_TRY(floe_grow_from_shore(plan, reach, nearest));
#else
    *reach = FLOE_WHOLE_ROUTE;
#endif
    if (*reach == FLOE_WHOLE_ROUTE)
        grow_from_route(plan, nearest);
    for (unsigned side = 0; side < FLOE_DIRECTIONS; side++) {
        const uint32_t node = graph->board->hole[FLOE_START] / 2 + graph->to_node[side];
        if (node >= plan->part->first && node < plan->part->end && plan->labels[node] == 0) {
            plan->labels[node] = FLOE_NEAREST;
            nearest->items[nearest->count++] = node;
        }
    }
    return FLOE_OK;
}
