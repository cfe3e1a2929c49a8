/* The inner loop of the route's construction. */
#ifndef FLOE_CORE_DOMINOES_WALK_H
#define FLOE_CORE_DOMINOES_WALK_H

#include "core/dominoes/graph.h"

/* A flip is a cycle of two dominoes, which fill a square. */
enum { FLOE_FLIP_NODES = 2 };

/* A buffer holds the steps already walked before `walked`, and from `pending` to its end those yet
 * to walk. A cycle is traced backwards onto the pending steps, so they are the only stack; it needs
 * no frames and no positions, and each domino is chased through memory just once. */
typedef struct floe_walker {
    const floe_graph *graph;
    uint8_t *walked;
    uint8_t *pending;
    ptrdiff_t spot;
    uint32_t wanted;                   /* the graph's count, less what this walker has taken */
    uint32_t cycles;                   /* that it has taken */
    ptrdiff_t travel[FLOE_NODE_BYTES]; /* by step */
    ptrdiff_t before[FLOE_NODE_BYTES]; /* by a node's byte */
} floe_walker;

/* What a step adds to the hole's spot, with wrap-around. */
static inline uint32_t floe_step_travel(const floe_graph *graph, unsigned step) {
    return graph->to_spot[floe_node_start(step)] - graph->to_spot[floe_node_target(step)];
}

static inline uint8_t floe_node_as_taken(unsigned byte) {
    return (uint8_t)((byte & ~(unsigned)FLOE_NODE_WANTED) | FLOE_NODE_TAKEN);
}

/* The first and the last step of a trip round the cycle whose node lies on `side` of the hole. */
static inline uint8_t floe_step_in(unsigned byte, unsigned side) {
    return (uint8_t)((byte & FLOE_NODE_START) | floe_opposite(side) << FLOE_NODE_TARGET_SHIFT);
}

static inline uint8_t floe_step_out(unsigned byte, unsigned side) {
    return (uint8_t)((byte & FLOE_NODE_TARGET) | floe_opposite(side) << FLOE_NODE_START_SHIFT);
}

/* Puts the hole where it is at the start. */
void floe_walk_start(floe_walker *walk, const floe_graph *graph, uint8_t *walked, uint8_t *pending);
/* Walks the pending steps before `end`, and every wanted cycle that they lead to. Once nothing is
 * wanted, it leaves the rest pending. */
void floe_walk_until(floe_walker *walk, const uint8_t *end);
/* The same, but it looks for cycles only where the hole is at most `leeway` spots further from
 * `goal` than it has been yet. So it makes for the goal's row, and then keeps to the rows near it.
 */
void floe_walk_towards(floe_walker *walk, const uint8_t *end, ptrdiff_t goal, ptrdiff_t leeway);
/* Takes the pending steps before `end` as they are, and leaves `spot` to the caller. */
void floe_walk_keep(floe_walker *walk, uint8_t *end);

#endif
