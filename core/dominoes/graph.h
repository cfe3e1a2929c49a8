/* The tuned solver's view of a puzzle: one node, of one byte, for each domino of the start.
 *
 * Node i is the domino on odd cell 2i + 1. A hole on a node's even cell can enter the nodes whose
 * odd cells lie around it: those are the graph's arcs. Even cells are numbered by halves too, so
 * "spot" i is cell 2i.
 *
 * A domino is "settled" if it lies at the start as it does in the target, and "differing" if not.
 * The differing ones form one path, from hole to hole, and separate cycles. Each node's byte says
 * where the node before it lies, so following a cycle costs one load and one table look-up for each
 * domino, and the largest contest board takes 2 MB. A settled domino is its own node before. */
#ifndef FLOE_CORE_DOMINOES_GRAPH_H
#define FLOE_CORE_DOMINOES_GRAPH_H

#include "core/dominoes/board.h"

/* A node's byte. The odd cell's partner in the target is a spot that, at the start, is covered by
 * the node before this one on its path or cycle. */
enum { FLOE_NODE_START_SHIFT = 2, FLOE_NODE_TARGET_SHIFT = 4, FLOE_NODE_BYTES = UINT8_MAX + 1 };
enum {
    FLOE_NODE_BEFORE = 0x03, /* direction from that spot to the node before */
    FLOE_NODE_START = 0x0c,  /* direction from the odd cell to its partner at the start */
    FLOE_NODE_TARGET = 0x30, /* and in the target */
    FLOE_NODE_TAKEN = 0x40,  /* on the route or in the plan, or in the margin */
    FLOE_NODE_WANTED = 0x80, /* the walk must yet turn or cross it */
    FLOE_NODE_STATE = FLOE_NODE_TAKEN | FLOE_NODE_WANTED,
    /* No domino has this byte: a settled one that points left is its own node before, which is
     * then to the right. */
    FLOE_NODE_MARGIN = FLOE_NODE_TAKEN
};

static_assert(FLOE_NODE_BEFORE == (int)FLOE_DIRECTION_MASK &&
                  FLOE_NODE_START == FLOE_DIRECTION_MASK << FLOE_NODE_START_SHIFT &&
                  FLOE_NODE_TARGET == FLOE_DIRECTION_MASK << FLOE_NODE_TARGET_SHIFT,
              "each field is a direction");

/* How far the target's field lies above the start's. */
enum { FLOE_NODE_START_TO_TARGET = FLOE_NODE_TARGET_SHIFT - FLOE_NODE_START_SHIFT };

typedef struct floe_graph {
    const floe_board *board;
    uint8_t *nodes;
    uint32_t count;
    uint32_t differing;
    uint32_t wanted;
    /* Offsets, to be added with wrap-around. */
    uint32_t to_node[FLOE_DIRECTIONS]; /* by direction: from a spot to the node on that side */
    uint32_t to_spot[FLOE_DIRECTIONS]; /* by direction: from a node to the spot on that side */
    uint32_t before[FLOE_NODE_BYTES];  /* by a node's byte: to the node before it */
} floe_graph;

/* Marks every differing domino as wanted. The caller frees `nodes` with floe_free. */
floe_status floe_graph_build(floe_context *context, const floe_board *board, floe_graph *graph);
/* The first node from `node` on whose state is exactly `state`, or `end`. */
uint32_t floe_graph_find(const floe_graph *graph, uint32_t node, uint32_t end, unsigned state);
uint32_t floe_count_wanted(const uint8_t *nodes, size_t length);

static inline unsigned floe_node_start(unsigned byte) {
    return byte >> FLOE_NODE_START_SHIFT & FLOE_DIRECTION_MASK;
}

static inline unsigned floe_node_target(unsigned byte) {
    return byte >> FLOE_NODE_TARGET_SHIFT & FLOE_DIRECTION_MASK;
}

static inline bool floe_node_differs(unsigned byte) {
    return ((byte ^ byte >> FLOE_NODE_START_TO_TARGET) & FLOE_NODE_START) != 0;
}

/* The spot that the node covers at the start. */
static inline uint32_t floe_graph_spot(const floe_graph *graph, uint32_t node) {
    return node + graph->to_spot[floe_node_start(graph->nodes[node])];
}

/* The node that covers a spot at the start, if one does. */
static inline uint32_t floe_graph_cover(const floe_graph *graph, uint32_t spot) {
    return spot + graph->to_node[graph->board->pairs[spot] & FLOE_DIRECTION_MASK];
}

/* False where floe_graph_cover had no answer: for the start's hole and for the margin. */
static inline bool floe_graph_covers(const floe_graph *graph, uint32_t node, uint32_t spot) {
    return graph->nodes[node] != FLOE_NODE_MARGIN && floe_graph_spot(graph, node) == spot;
}

#endif
