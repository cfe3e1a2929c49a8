/* What the parts of the planner share. While it works, a node is marked as wanted only if it is
 * missing, and no other missing cycle is known to lead to it. */
#ifndef FLOE_CORE_DOMINOES_PLANNER_H
#define FLOE_CORE_DOMINOES_PLANNER_H

#include "core/dominoes/plan.h"

enum { FLOE_NODE_ARCS = FLOE_DIRECTIONS - 1 }; /* to the other nodes around a node's spot */

/* A node's level is the number of arcs from the tree to it. Its label is FLOE_IN_TREE - level, so
 * that the zeros of fresh memory mean "not seen". */
enum { FLOE_WALL = UINT16_MAX, FLOE_IN_TREE = FLOE_WALL - 1, FLOE_NEAREST = FLOE_IN_TREE - 1 };

/* What follows from a node's byte. */
typedef struct floe_node_facts {
    ptrdiff_t arcs[FLOE_NODE_ARCS]; /* what each adds to the node */
    uint8_t open_sides[2];          /* of a differing node: those that its cycle does not use */
    bool is_missing;                /* it differs, and is not taken */
} floe_node_facts;

typedef struct floe_planner {
    floe_context *context;
    const floe_graph *graph;
    const floe_part *part;
    uint16_t *labels;
    uint32_t marked;  /* nodes that are marked as wanted */
    uint32_t settled; /* nodes that are neither missing nor taken */
    floe_list flood;  /* scratch, with room for three entries for each missing node */
    floe_node_facts facts[FLOE_NODE_BYTES];
} floe_planner;

/* Offers a label along a node's arcs, queues the nodes that it brings nearer, and returns the
 * queue's new length. Most offers fail, at random, so nothing branches on them. */
static inline size_t floe_offer(const ptrdiff_t *arcs, uint16_t *labels, size_t node,
                                unsigned label, uint32_t *queue, size_t length) {
#pragma GCC unroll 3
    for (unsigned i = 0; i < FLOE_NODE_ARCS; i++) {
        const size_t other = node + (size_t)arcs[i];
        const unsigned old = labels[other];
        queue[length] = (uint32_t)other;
        labels[other] = (uint16_t)FLOE_MAX(old, label);
        length += old < label;
    }
    return length;
}

/* Prefetches `reach` rows on each side of a node, and the pairs next to it. Every row is a cache
 * line of its own. At -O2, GCC drops a call to a function that only prefetches, unless it must
 * inline it. */
__attribute__((always_inline)) static inline void floe_fetch_rows(const floe_planner *plan,
                                                                  uint32_t node, ptrdiff_t reach) {
    const ptrdiff_t stride = plan->graph->board->stride;
    for (ptrdiff_t row = -reach; row <= reach; row++) {
        __builtin_prefetch(plan->labels + node + row * stride / 2);
        __builtin_prefetch(plan->graph->nodes + node + row * stride / 2);
    }
    for (ptrdiff_t row = -2; row <= 2; row++)
        __builtin_prefetch(plan->graph->board->pairs + node + row * stride / 2);
}

#endif
