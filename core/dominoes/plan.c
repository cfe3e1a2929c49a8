/* The fewest crossings are a directed Steiner tree. This grows one from the route by always joining
 * the nearest cycle (Takahashi and Matsuyama's heuristic). One search serves all joins: what a join
 * adds to the tree enters at distance 0, and only labels that it improves are looked at again. */
#include "dominoes/plan.h"

#include <string.h>

/* A label is (LEVELS - distance) * 4 + the side from which the node was entered, so that the zeros
 * of fresh memory mean "not seen". Distances stop growing at the last level; the links still hold
 * there, because a label changes only when its distance falls. */
enum { LEVELS = 16383, LAST_LEVEL = LEVELS - 1 };

typedef struct planner {
    floe_context *context;
    floe_graph *graph;
    uint16_t *labels;
    floe_list *levels; /* nodes to look at, by distance; an entry is stale if its label is better */
    uint32_t levels_used;
    uint32_t missing; /* wanted nodes not yet in the tree */
} planner;

static inline unsigned label_at(uint32_t level) {
    return (LEVELS - level) * 4;
}

/* Offers the four nodes around a spot at a level. Branch-free: half the offers fail, at random. */
static inline uint32_t *offer_around(uint16_t *labels, const uint32_t to_node[4], uint32_t spot,
                                     unsigned label, uint32_t *queue) {
    for (unsigned side = 0; side < 4; side++) {
        const uint32_t node = spot + to_node[side];
        const unsigned old = labels[node];
        const bool better = old < label;
        labels[node] = (uint16_t)(old ^ ((old ^ (label + (side ^ 2))) & (0U - better)));
        *queue = node;
        queue += better;
    }
    return queue;
}

static floe_status grow_from(planner *plan, uint32_t spot) {
    floe_list *nearest = &plan->levels[1];
    FLOE_TRY(floe_list_reserve(plan->context, nearest, 4));
    const uint32_t *end = offer_around(plan->labels, plan->graph->to_node, spot, label_at(1),
                                       nearest->items + nearest->count);
    nearest->count = (size_t)(end - nearest->items);
    return FLOE_OK;
}

static floe_status add_to_tree(planner *plan, uint32_t node) {
    plan->graph->nodes[node] |= FLOE_NODE_STATE;
    plan->labels[node] = (uint16_t)label_at(0);
    return grow_from(plan, floe_graph_spot(plan->graph, node));
}

/* Adds the cycle of `entry` to the tree, with the right dominoes that lead to it. */
static floe_status join_cycle(planner *plan, uint32_t entry) {
    floe_graph *graph = plan->graph;
    /* Collected first: adding a node improves labels along the way, and would cut the links. */
    floe_list *way = &plan->levels[0];
    way->count = 0;
    for (uint32_t node = entry; plan->labels[node] < label_at(1);) {
        node = floe_graph_cover(graph, node + graph->to_spot[plan->labels[node] & 3]);
        FLOE_TRY(floe_list_push(plan->context, way, node));
    }
    for (size_t i = way->count; i-- > 0;) {
        if (graph->nodes[way->items[i]] & FLOE_NODE_TAKEN)
            continue;
        graph->wanted++;
        FLOE_TRY(add_to_tree(plan, way->items[i]));
    }
    uint32_t node = entry;
    do {
        FLOE_TRY(add_to_tree(plan, node));
        plan->missing--;
        node += graph->before[graph->nodes[node]];
    } while (node != entry);
    return FLOE_OK;
}

/* Spreads from the nodes of one level until they run out, or one is a cycle's: *entry, else 0. */
static floe_status spread_level(planner *plan, uint32_t level, uint32_t *entry) {
    enum { BATCH = 64 };
    const floe_graph *graph = plan->graph;
    const uint8_t *nodes = graph->nodes;
    uint16_t *labels = plan->labels;
    const uint32_t further = FLOE_MIN(level + 1, (uint32_t)LAST_LEVEL);
    const unsigned stale = label_at(level - 1);
    const unsigned label = label_at(further);
    floe_list *from = &plan->levels[level];
    floe_list *to = &plan->levels[further];
    uint32_t to_node[4];
    uint32_t batch[BATCH];
    memcpy(to_node, graph->to_node, sizeof to_node);
    plan->levels_used = FLOE_MAX(plan->levels_used, further + 1);
    *entry = 0;
    while (from->count > 0 && *entry == 0) {
        /* Sifting first keeps the test for stale entries out of the branch predictor. */
        size_t count = 0;
        size_t left = from->count;
        for (const size_t stop = left - FLOE_MIN(left, (size_t)BATCH); left > stop;) {
            const uint32_t node = from->items[--left];
            const unsigned byte = nodes[node];
            if ((byte & FLOE_NODE_STATE) == FLOE_NODE_WANTED) {
                *entry = node;
                break;
            }
            batch[count] = node + graph->to_spot[byte >> 2 & 3];
            count += (labels[node] < stale) & ((byte & FLOE_NODE_TAKEN) == 0);
        }
        from->count = left;
        FLOE_TRY(floe_list_reserve(plan->context, to, 4 * count + 1));
        uint32_t *queue = to->items + to->count;
        for (size_t i = 0; i < count; i++)
            queue = offer_around(labels, to_node, batch[i], label, queue);
        to->count = (size_t)(queue - to->items);
    }
    return FLOE_OK;
}

static floe_status grow_from_whole_route(planner *plan) {
    const floe_graph *graph = plan->graph;
    for (uint32_t node = 0; (node = floe_graph_find(graph, node, FLOE_NODE_TAKEN)) < graph->count;
         node++)
        if (floe_node_differs(graph->nodes[node]))
            FLOE_TRY(grow_from(plan, floe_graph_spot(graph, node)));
    return FLOE_OK;
}

/* Where most dominoes are on the route, few of them can lead to a missing cycle. This finds those
 * by flooding backwards from the cycles. A label of 1 marks the flood, and is as good as unseen. */
static floe_status grow_from_route_near_cycles(planner *plan) {
    const floe_graph *graph = plan->graph;
    const uint32_t hole = graph->board->hole[FLOE_START] / 2;
    floe_list *flood = &plan->levels[0];
    floe_list *shore = &plan->levels[2];
    for (uint32_t node = 0; (node = floe_graph_find(graph, node, FLOE_NODE_WANTED)) < graph->count;
         node++) {
        plan->labels[node] = 1;
        FLOE_TRY(floe_list_push(plan->context, flood, node));
    }
    while (flood->count > 0) {
        const uint32_t node = flood->items[--flood->count];
        for (unsigned side = 0; side < 4; side++) {
            const uint32_t spot = node + graph->to_spot[side];
            if (spot == hole || !floe_board_holds(graph->board, 2 * spot))
                continue;
            const uint32_t cover = floe_graph_cover(graph, spot);
            if (plan->labels[cover] != 0)
                continue;
            plan->labels[cover] = 1;
            FLOE_TRY(graph->nodes[cover] & FLOE_NODE_TAKEN
                         ? floe_list_push(plan->context, shore, spot)
                         : floe_list_push(plan->context, flood, cover));
        }
    }
    while (shore->count > 0)
        FLOE_TRY(grow_from(plan, shore->items[--shore->count]));
    return FLOE_OK;
}

static floe_status grow_tree(planner *plan, bool crowded) {
    FLOE_TRY(crowded ? grow_from_route_near_cycles(plan) : grow_from_whole_route(plan));
    FLOE_TRY(grow_from(plan, plan->graph->board->hole[FLOE_START] / 2));
    uint32_t level = 1;
    while (plan->missing > 0) {
        /* Any spot can be the hole's, so the search never runs dry while a cycle is missing. */
        if (level > LAST_LEVEL)
            return FLOE_FAIL(plan->context, FLOE_FAILED, "a cycle is out of the hole's reach");
        uint32_t entry = 0;
        FLOE_TRY(spread_level(plan, level, &entry));
        if (entry != 0)
            FLOE_TRY(join_cycle(plan, entry));
        level = entry != 0 ? 1 : level + 1;
    }
    return FLOE_OK;
}

floe_status floe_plan_crossings(floe_context *context, floe_graph *graph) {
    const bool crowded = graph->differing - graph->wanted > graph->count / 2;
    const size_t level_count = FLOE_MIN((size_t)graph->count + 3, (size_t)LEVELS);
    planner plan = {context, graph, NULL, NULL, 3, graph->wanted};
    plan.labels = (uint16_t *)floe_alloc(context, graph->count * sizeof *plan.labels,
                                         FLOE_ZEROED | FLOE_DENSE);
    plan.levels = (floe_list *)floe_alloc(context, level_count * sizeof *plan.levels, FLOE_ZEROED);
    const floe_status status =
        plan.labels != NULL && plan.levels != NULL ? grow_tree(&plan, crowded) : FLOE_NO_MEMORY;
    for (uint32_t level = 0; plan.levels != NULL && level < plan.levels_used; level++)
        floe_free(context, plan.levels[level].items);
    floe_free(context, plan.levels);
    floe_free(context, plan.labels);
    return status;
}
