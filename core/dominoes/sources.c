/* A flood takes the mark from all that the cycle reaches for free. No earlier flood has reached the
 * cycle, so whatever else leads to it is still marked, or was flooded just now. A flood backwards
 * tells which. Both go from cycle to cycle, and do not branch on a node's neighbours, which cannot
 * be predicted. */
#include "core/dominoes/sources.h"

/* A cycle that leads to so many nodes for each crossing of its way is examined no further. Half as
 * many cost a heavily flipped board 0.03% more moves, and twice as many let a periodic one take
 * 1.7 times as long. */
enum { NODES_PER_CROSSING = 64 };

/* Lists the differing nodes with an arc to this one, but for the one before it on its cycle. The
 * pairs of the hole and the margin agree, as a settled domino's do. */
static inline uint32_t *list_feeders(const floe_planner *plan, uint32_t node, unsigned byte,
                                     uint32_t *list) {
    const floe_graph *graph = plan->graph;
    for (size_t i = 0; i < 2; i++) {
        const uint32_t spot = node + graph->to_spot[plan->facts[byte].open_sides[i]];
        const unsigned pair = graph->board->pairs[spot];
        *list = spot + graph->to_node[pair & FLOE_DIRECTION_MASK];
        list += ((pair ^ pair >> FLOE_PAIR_TARGET_SHIFT) & FLOE_DIRECTION_MASK) != 0;
    }
    return list;
}

static bool has_feeders(const floe_planner *plan, uint32_t entry) {
    const floe_graph *graph = plan->graph;
    uint32_t *end = plan->flood.items;
    uint32_t node = entry;
    do {
        end = list_feeders(plan, node, graph->nodes[node], end);
        node += graph->before[graph->nodes[node]];
    } while (node != entry);
    return end > plan->flood.items;
}

/* Returns false if it stops early, after more than `most` nodes. */
static bool unmark_downstream(floe_planner *plan, uint32_t start, uint32_t most) {
    const floe_graph *graph = plan->graph;
    uint8_t *const nodes = graph->nodes;
    uint32_t *const stack = plan->flood.items;
    uint32_t *top = stack;
    uint32_t count = 0;
    for (*top++ = start; top > stack && count <= most;) {
        const size_t entry = *--top;
        if (nodes[entry] < FLOE_NODE_WANTED)
            continue;
        /* The entry comes last, so that the next node on the cycle has always lost its mark. */
        unsigned byte = nodes[entry] ^= FLOE_NODE_WANTED;
        size_t node = entry;
        do {
            node = (uint32_t)node + graph->before[byte];
            byte = nodes[node] &= (uint8_t)~FLOE_NODE_WANTED;
#pragma GCC unroll 3
            for (unsigned i = 0; i < FLOE_NODE_ARCS; i++) {
                const size_t other = node + (size_t)plan->facts[byte].arcs[i];
                *top = (uint32_t)other;
                top += nodes[other] >> 7;
            }
            count++;
        } while (node != entry);
    }
    plan->marked -= count;
    return count <= most;
}

/* What it visits is marked as taken for a while. */
static bool is_fed_from_outside(const floe_planner *plan, uint32_t start) {
    const floe_graph *graph = plan->graph;
    uint8_t *const nodes = graph->nodes;
    uint32_t *const stack = plan->flood.items;
    uint32_t *const last = stack + plan->flood.capacity;
    uint32_t *top = stack;
    uint32_t *visited = last;
    bool fed = false;
    for (*top++ = start; top > stack && !fed;) {
        uint32_t node = *--top;
        fed = nodes[node] >= FLOE_NODE_WANTED || plan->labels[node] == FLOE_WALL;
        for (; nodes[node] < FLOE_NODE_TAKEN; node += graph->before[nodes[node]]) {
            top = list_feeders(plan, node, nodes[node] |= FLOE_NODE_TAKEN, top);
            *--visited = node;
        }
    }
    for (; visited < last; visited++)
        nodes[*visited] ^= FLOE_NODE_TAKEN;
    return fed;
}

bool floe_deserves_way(floe_planner *plan, uint32_t entry, uint32_t crossings) {
    return crossings == 0 || !has_feeders(plan, entry) ||
           !unmark_downstream(plan, entry, NODES_PER_CROSSING * crossings) ||
           !is_fed_from_outside(plan, entry);
}
