/* Many ways are equally short. This takes the one that lies furthest towards other missing cycles,
 * whose ways can then start from it. */
#include "core/dominoes/way.h"

#include <stdlib.h>
#include <string.h>

enum {
    NEAR_ROWS = 5,       /* on each side of a cycle, in which others pull at a short way */
    SHORT_WAY = 12,      /* levels; a longer way is pulled from further, */
    FAR_REACH = 3,       /* by so many cells for each level, */
    MOST_FAR_REACH = 80, /* up to this */
    MOST_ENTRIES = 8,    /* nodes of a cycle that are tried as the way's end */
    NEUTRAL = 1 << 30    /* keeps every score above 0 */
};

static const uint64_t EACH_BYTE = 0x0101010101010101U;

static inline uint64_t word_at(const uint8_t *nodes) {
    uint64_t word = 0;
    memcpy(&word, nodes, sizeof word);
    return word;
}

/* The sum of a word's bytes, each times that byte of `weights`, whose order is reversed. */
static inline int32_t weigh(uint64_t word, uint64_t weights) {
    return (int32_t)(word * weights >> 56);
}

/* Each of these finds how strongly the marked nodes around one draw it to the right and down.
 * Nearer ones count for more. They look only within the part. */

static void measure_near_pull(const floe_planner *plan, uint32_t node,
                              int32_t pull[FLOE_DIRECTIONS]) {
    const size_t stride = plan->graph->board->stride;
    const size_t reach = NEAR_ROWS * stride / 2 + sizeof(uint64_t);
    uint64_t sums[3] = {0}; /* above, level and below; a byte for each column of nodes */
    if (node >= plan->part->first + reach && node + reach < plan->part->end) {
#pragma GCC unroll 16
        for (int row = -NEAR_ROWS; row <= NEAR_ROWS; row++) {
            const uint64_t word =
                word_at(plan->graph->nodes + (2 * (size_t)node + (size_t)row * stride) / 2 - 3);
            sums[(row >= 0) + (row > 0)] +=
                (word >> 7 & EACH_BYTE) * (uint64_t)(NEAR_ROWS + 1 - abs(row));
        }
    }
    const uint64_t all = sums[0] + sums[1] + sums[2];
    pull[FLOE_RIGHT] = weigh(all, 0x0000000003020100U) - weigh(all, 0x0102030000000000U);
    pull[FLOE_DOWN] = weigh(sums[2], 0x0102030403020100U) - weigh(sums[0], 0x0102030403020100U);
}

static void measure_far_pull(const floe_planner *plan, uint32_t node, int32_t reach,
                             int32_t pull[FLOE_DIRECTIONS]) {
    const floe_part *part = plan->part;
    const uint8_t *nodes = plan->graph->nodes;
    pull[FLOE_RIGHT] = pull[FLOE_DOWN] = 0;
    for (int32_t row = -reach; row <= reach; row++) {
        const int64_t middle = (2 * (int64_t)node + (int64_t)row * plan->graph->board->stride) / 2;
        const int64_t width = (reach - abs(row)) / 2;
        if (middle - width < part->first || middle + width > part->end)
            continue;
        for (int64_t other = middle - width; other < middle + width; other++) {
            for (; other < middle + width &&
                   (word_at(nodes + other) & EACH_BYTE * FLOE_NODE_WANTED) == 0;)
                other += (int64_t)sizeof(uint64_t);
            if (other >= middle + width || nodes[other] < FLOE_NODE_WANTED)
                continue;
            const int32_t col = 2 * (int32_t)(other - middle);
            const int32_t distance = abs(row) + abs(col);
            /* The nearest are the cycle's own. */
            if (distance > NEAR_ROWS) {
                pull[FLOE_RIGHT] += col * (reach - distance) / distance;
                pull[FLOE_DOWN] += row * (reach - distance) / distance;
            }
        }
    }
}

/* A choice is a score above a node, so the best is the largest. This offers the node that covers
 * the spot on one side of `node`, if it has the label. For a spot in the margin, that is a node in
 * the margin or `node` itself, and neither fits. */
static inline uint64_t choose_beside(const floe_planner *plan, uint32_t node, unsigned side,
                                     unsigned label, int32_t score, uint64_t best) {
    const floe_graph *graph = plan->graph;
    const uint32_t other = floe_graph_cover(graph, node + graph->to_spot[side]);
    const uint64_t fits = (plan->labels[other] == label) & (graph->nodes[other] < FLOE_NODE_TAKEN);
    const uint64_t choice = ((uint64_t)score << 32 | other) & -fits;
    return FLOE_MAX(best, choice);
}

floe_status floe_trace_way(const floe_planner *plan, uint32_t entry, floe_list *way) {
    const floe_graph *graph = plan->graph;
    unsigned label = plan->labels[entry];
    FLOE_TRY(floe_list_reserve(plan->context, way, FLOE_IN_TREE - label));
    uint32_t *next = way->items + way->count;
    way->count += FLOE_IN_TREE - label;
    *next++ = entry;
    if (++label == FLOE_IN_TREE)
        return FLOE_OK;
    int32_t pull[FLOE_DIRECTIONS];
    const int32_t crossings = FLOE_IN_TREE - (int32_t)label;
    if (crossings <= SHORT_WAY)
        measure_near_pull(plan, entry, pull);
    else
        measure_far_pull(plan, entry, FLOE_MIN(FAR_REACH * crossings, MOST_FAR_REACH), pull);
    pull[FLOE_LEFT] = -pull[FLOE_RIGHT];
    pull[FLOE_UP] = -pull[FLOE_DOWN];
    uint64_t best = 0;
    int32_t score = NEUTRAL;
    uint32_t node = entry;
    for (unsigned tried = 0; tried == 0 || (node != entry && tried < MOST_ENTRIES); tried++) {
        const unsigned byte = graph->nodes[node];
        for (unsigned i = 0; i < 2; i++) {
            const unsigned side = plan->facts[byte].open_sides[i];
            best = choose_beside(plan, node, side, label, score + pull[side], best);
        }
        score += pull[floe_node_target(byte)] + pull[byte & FLOE_NODE_BEFORE];
        node += graph->before[byte];
    }
    for (*next++ = node = (uint32_t)best; ++label < FLOE_IN_TREE; *next++ = node = (uint32_t)best) {
        const unsigned own = floe_node_start(graph->nodes[node]);
        best = 0;
        __builtin_prefetch(graph->board->pairs + node + 3 * (size_t)graph->board->stride / 2);
        __builtin_prefetch(graph->board->pairs + node - 3 * (size_t)graph->board->stride / 2);
#pragma GCC unroll 3
        for (unsigned turn = 1; turn < FLOE_DIRECTIONS; turn++)
            best = choose_beside(plan, node, own ^ turn, label, NEUTRAL + pull[own ^ turn], best);
    }
    return FLOE_OK;
}
