/* The fewest crossings are a directed Steiner tree. This grows one from the route by always joining
 * the nearest cycle (Takahashi and Matsuyama's heuristic). One search serves all joins: what a join
 * adds to the tree enters at distance 0, and only labels that it improves are looked at again. */
#include "dominoes/plan.h"

#include <string.h>

/* A label is (LEVELS - distance) * 4 + the side from which the node was entered, so that the zeros
 * of fresh memory mean "not seen". Labels stop falling at the last level; the links still hold
 * beyond it, because a label changes only for a better one. */
enum { LEVELS = 16383, LAST_LEVEL = LEVELS - 1, BATCH = 256 };

typedef struct planner {
    floe_context *context;
    floe_graph *graph;
    uint16_t *labels;
    floe_list *levels; /* nodes to look at, by distance; list 0 is scratch */
    uint32_t level_count;
    uint32_t missing;               /* wanted nodes not yet in the tree */
    uint32_t improved_nodes[16][4]; /* by a set of sides: the offsets of those nodes, in front */
    uint8_t improved_count[16];
} planner;

static inline unsigned label_at(uint32_t level) {
    return (LEVELS - FLOE_MIN(level, (uint32_t)LAST_LEVEL)) * 4;
}

/* Offers a label to the four nodes around a spot, and queues those that it brings nearer. Half of
 * all offers fail, at random, so nothing here branches on them. Stores four entries regardless. */
static inline uint32_t *offer_around(const planner *plan, uint16_t *labels, ptrdiff_t down,
                                     uint32_t spot, unsigned label, uint32_t *queue) {
    uint16_t *around = labels + spot;
    const ptrdiff_t sides[4] = {-1, -down - 1, 0, down};
    size_t improved = 0;
    for (unsigned side = 4; side-- > 0;) {
        const unsigned old = around[sides[side]];
        const unsigned better = old < label;
        around[sides[side]] = (uint16_t)(old ^ ((old ^ (label + (side ^ 2))) & (0U - better)));
        improved += improved + better;
    }
    uint32_t nodes[4];
    for (unsigned i = 0; i < 4; i++)
        nodes[i] = spot + plan->improved_nodes[improved][i];
    memcpy(queue, nodes, sizeof nodes);
    return queue + plan->improved_count[improved];
}

static inline floe_status grow_from(planner *plan, uint32_t spot) {
    floe_list *nearest = &plan->levels[1];
    FLOE_TRY(floe_list_reserve(plan->context, nearest, 4));
    const uint32_t *end = offer_around(plan, plan->labels, plan->graph->to_node[FLOE_DOWN], spot,
                                       label_at(1), nearest->items + nearest->count);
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

/* Spreads from the nodes of one level until they run out, or one is a cycle's: *entry, else 0. A
 * stale entry needs no test, since its offers all fail. */
static floe_status spread_level(planner *plan, uint32_t level, uint32_t *entry) {
    const uint8_t *nodes = plan->graph->nodes;
    const uint32_t *to_spot = plan->graph->to_spot;
    const ptrdiff_t down = plan->graph->to_node[FLOE_DOWN];
    const unsigned label = label_at(level + 1);
    uint16_t *labels = plan->labels;
    floe_list *from = &plan->levels[level];
    floe_list *to = &plan->levels[level + 1];
    *entry = 0;
    while (from->count > 0 && *entry == 0) {
        const size_t batch = FLOE_MIN(from->count, (size_t)BATCH);
        FLOE_TRY(floe_list_reserve(plan->context, to, 4 * batch));
        const uint32_t *next = from->items + from->count;
        const uint32_t *last = next - batch;
        uint32_t *queue = to->items + to->count;
        while (next > last) {
            const uint32_t node = *--next;
            const unsigned byte = nodes[node];
            if ((byte & FLOE_NODE_STATE) == FLOE_NODE_WANTED) {
                *entry = node;
                break;
            }
            if (byte & FLOE_NODE_TAKEN)
                continue;
            queue = offer_around(plan, labels, down, node + to_spot[byte >> 2 & 3], label, queue);
        }
        from->count = (size_t)(next - from->items);
        to->count = (size_t)(queue - to->items);
    }
    return FLOE_OK;
}

static floe_status grow_from_whole_route(planner *plan, const floe_route *route) {
    uint32_t spot = plan->graph->board->hole[FLOE_START] / 2;
    for (size_t i = 0; i < route->length; i++) {
        spot += floe_step_travel(plan->graph, route->steps[i]);
        FLOE_TRY(grow_from(plan, spot));
    }
    return FLOE_OK;
}

/* Floods backwards from a node, through right dominoes if `deep`, up to the first distance at which
 * it meets the route, and lists the spots that it meets there. A label of 1 marks the flood. */
static floe_status find_shore(planner *plan, uint32_t source, bool deep, floe_list *shore) {
    const floe_graph *graph = plan->graph;
    const size_t known = shore->count;
    floe_list *flood = &plan->levels[0];
    flood->count = 0;
    FLOE_TRY(floe_list_push(plan->context, flood, source));
    for (size_t next = 0, level_end = 1; next < level_end; next++) {
        for (unsigned side = 0; side < 4; side++) {
            const uint32_t spot = flood->items[next] + graph->to_spot[side];
            const uint32_t cover = floe_graph_cover(graph, spot);
            const unsigned byte = graph->nodes[cover];
            if ((byte & FLOE_NODE_WANTED) || !floe_graph_covers(graph, cover, spot))
                continue;
            if (byte & FLOE_NODE_TAKEN) {
                FLOE_TRY(floe_list_push(plan->context, shore, spot));
            } else if (deep && plan->labels[cover] == 0) {
                plan->labels[cover] = 1;
                FLOE_TRY(floe_list_push(plan->context, flood, cover));
            }
        }
        if (next + 1 == level_end && shore->count == known)
            level_end = flood->count;
    }
    for (size_t i = 1; i < flood->count; i++)
        plan->labels[flood->items[i]] = 0;
    return FLOE_OK;
}

/* Where most dominoes are on the route, few of them are nearest to a missing cycle. Those are found
 * from the missing nodes, or from the right dominoes if they are fewer; where that is no less work,
 * the tree grows from the whole route. */
static floe_status plant_tree(planner *plan, const floe_route *route) {
    const floe_graph *graph = plan->graph;
    const bool from_missing = plan->missing <= route->capacity / 2 - graph->differing;
    const unsigned state = from_missing ? FLOE_NODE_WANTED : 0;
    floe_list *shore = &plan->levels[2];
    size_t work = 0;
    uint32_t node = floe_graph_find(graph, 0, state);
    for (; node < graph->count && work < route->length / 8;
         node = floe_graph_find(graph, node + 1, state)) {
        FLOE_TRY(find_shore(plan, node, from_missing, shore));
        work += plan->levels[0].count;
    }
    if (node < graph->count) {
        shore->count = 0;
        FLOE_TRY(grow_from_whole_route(plan, route));
    }
    while (shore->count > 0)
        FLOE_TRY(grow_from(plan, shore->items[--shore->count]));
    return grow_from(plan, graph->board->hole[FLOE_START] / 2);
}

static floe_status add_levels(planner *plan) {
    const size_t kept = plan->level_count * sizeof *plan->levels;
    const uint32_t count = 2 * plan->level_count + 16;
    void *levels = floe_grow(plan->context, plan->levels, kept, count * sizeof *plan->levels);
    if (levels == NULL)
        return FLOE_NO_MEMORY;
    memset((char *)levels + kept, 0, count * sizeof *plan->levels - kept);
    plan->levels = (floe_list *)levels;
    plan->level_count = count;
    return FLOE_OK;
}

static floe_status grow_tree(planner *plan, const floe_route *route, bool may_yield) {
    enum { LONG_RUN = 4096 };
    const floe_graph *graph = plan->graph;
    FLOE_TRY(add_levels(plan));
    FLOE_TRY(plant_tree(plan, route));
    uint32_t missing_at_crossing = plan->missing;
    for (uint32_t level = 1; plan->missing > 0;) {
        /* Any spot can be the hole's, so the search never runs dry while a cycle is missing. */
        if (level > graph->count)
            return FLOE_FAIL(plan->context, FLOE_FAILED, "a cycle is out of the hole's reach");
        if (level + 1 == plan->level_count)
            FLOE_TRY(add_levels(plan));
        uint32_t entry = 0;
        FLOE_TRY(spread_level(plan, level, &entry));
        if (level > 1)
            missing_at_crossing = plan->missing;
        if (entry != 0)
            FLOE_TRY(join_cycle(plan, entry));
        level = entry != 0 ? 1 : level + 1;
        if (may_yield && missing_at_crossing - plan->missing > LONG_RUN &&
            plan->missing > graph->count / 16)
            break;
    }
    return FLOE_OK;
}

floe_status floe_plan_crossings(floe_context *context, floe_graph *graph, const floe_route *route,
                                bool may_yield) {
    planner plan = {context, graph, NULL, NULL, 0, graph->wanted, {{0}}, {0}};
    for (unsigned sides = 0; sides < 16; sides++)
        for (unsigned side = 0; side < 4; side++)
            if (sides >> side & 1)
                plan.improved_nodes[sides][plan.improved_count[sides]++] = graph->to_node[side];
    plan.labels = (uint16_t *)floe_alloc(context, graph->count * sizeof *plan.labels,
                                         FLOE_ZEROED | FLOE_DENSE);
    const floe_status status =
        plan.labels != NULL ? grow_tree(&plan, route, may_yield) : FLOE_NO_MEMORY;
    for (uint32_t level = 0; level < plan.level_count; level++)
        floe_free(context, plan.levels[level].items);
    floe_free(context, plan.levels);
    floe_free(context, plan.labels);
    return status;
}
