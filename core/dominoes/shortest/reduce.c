/* The route becomes the root, and each cycle that it lacks one vertex. Three rules then shrink the
 * problem, and none changes its cheapest cost:
 *
 * - A cycle that another reaches for free is no terminal, since the walk takes it anyway.
 * - A domino with an arc from the root needs no other arc into it.
 * - A domino that then reaches no terminal is left out. */
#include "core/dominoes/shortest/reduce.h"

#include <string.h>

/* What is known of a node. */
enum {
    SWEPT = 1,    /* by the first flood through the cycles */
    REACHED = 2,  /* by the second */
    TERMINAL = 4, /* the node stands for a cycle that is a terminal */
    USEFUL = 8,   /* it reaches a terminal */
    COUNTED = 16
};

/* A node's own spot is one of its four. */
enum { MOST_SOURCES = FLOE_DIRECTIONS - 1 };

typedef struct reducer {
    floe_context *context;
    const floe_graph *graph;
    floe_deadline *deadline;
    uint8_t *marks;
    uint32_t *vertices; /* by node; FLOE_ROOT for one that is left out */
    floe_list starts;
    floe_list open;
    size_t steps;
    uint32_t useful;
} reducer;

static floe_status step(reducer *work) {
    return floe_deadline_step(work->deadline, work->steps++);
}

static inline bool is_wanted(const floe_graph *graph, uint32_t node) {
    return (graph->nodes[node] & FLOE_NODE_STATE) == FLOE_NODE_WANTED;
}

static inline uint32_t node_before(const floe_graph *graph, uint32_t node) {
    return node + graph->before[graph->nodes[node]];
}

/* Lists the nodes with an arc into this one; or returns false, if the route has such an arc. */
static inline bool list_sources(const floe_graph *graph, uint32_t node,
                                uint32_t sources[FLOE_DIRECTIONS], uint32_t *count) {
    *count = 0;
    for (unsigned side = 0; side < FLOE_DIRECTIONS; side++) {
        const uint32_t spot = node + graph->to_spot[side];
        if (spot == graph->board->hole[FLOE_START] / 2)
            return false;
        const uint32_t cover = floe_graph_cover(graph, spot);
        if (!floe_graph_covers(graph, cover, spot))
            continue;
        if (graph->nodes[cover] & FLOE_NODE_TAKEN)
            return false;
        sources[*count] = cover;
        *count += cover != node;
    }
    return true;
}

/* Marks every cycle that the hole can go on to from `start` for free. */
static floe_status flood_cycles(reducer *work, uint32_t start, uint8_t mark) {
    const floe_graph *graph = work->graph;
    work->marks[start] |= mark;
    FLOE_TRY(floe_list_push(work->context, &work->open, start));
    while (work->open.count > 0) {
        FLOE_TRY(step(work));
        const uint32_t spot = floe_graph_spot(graph, work->open.items[--work->open.count]);
        for (unsigned side = 0; side < FLOE_DIRECTIONS; side++) {
            const uint32_t node = spot + graph->to_node[side];
            if (is_wanted(graph, node) && !(work->marks[node] & mark)) {
                work->marks[node] |= mark;
                FLOE_TRY(floe_list_push(work->context, &work->open, node));
            }
        }
    }
    return FLOE_OK;
}

static floe_status count_cycle(reducer *work, uint32_t first, uint32_t *cycles) {
    *cycles += !(work->marks[first] & COUNTED);
    for (uint32_t node = first; !(work->marks[node] & COUNTED);
         node = node_before(work->graph, node)) {
        FLOE_TRY(step(work));
        work->marks[node] |= COUNTED;
    }
    return FLOE_OK;
}

/* No flood reaches the start of a later one. So of the starts, taken backwards, those that are not
 * yet reached are the fewest cycles that reach all others. */
static floe_status choose_terminals(reducer *work, uint32_t *cycles) {
    const floe_graph *graph = work->graph;
    for (uint32_t node = 0;
         (node = floe_graph_find(graph, node, graph->count, FLOE_NODE_WANTED)) < graph->count;
         node++) {
        FLOE_TRY(count_cycle(work, node, cycles));
        if (work->marks[node] & SWEPT)
            continue;
        FLOE_TRY(floe_list_push(work->context, &work->starts, node));
        FLOE_TRY(flood_cycles(work, node, SWEPT));
    }
    for (size_t i = work->starts.count; i-- > 0;) {
        const uint32_t node = work->starts.items[i];
        if (work->marks[node] & REACHED)
            continue;
        work->marks[node] |= TERMINAL;
        FLOE_TRY(flood_cycles(work, node, REACHED));
    }
    return FLOE_OK;
}

static floe_status mark_useful(reducer *work) {
    for (size_t i = 0; i < work->starts.count; i++) {
        const uint32_t start = work->starts.items[i];
        if (work->marks[start] & TERMINAL) {
            work->marks[start] |= USEFUL;
            FLOE_TRY(floe_list_push(work->context, &work->open, start));
        }
    }
    for (; work->open.count > 0; work->useful++) {
        uint32_t sources[FLOE_DIRECTIONS];
        uint32_t count = 0;
        FLOE_TRY(step(work));
        FLOE_TRY(floe_list_reserve(work->context, &work->open, FLOE_DIRECTIONS));
        if (!list_sources(work->graph, work->open.items[--work->open.count], sources, &count))
            continue;
        for (uint32_t i = 0; i < count; i++) {
            work->open.items[work->open.count] = sources[i];
            work->open.count += !(work->marks[sources[i]] & USEFUL);
            work->marks[sources[i]] |= USEFUL;
        }
    }
    return FLOE_OK;
}

static floe_status number_vertices(reducer *work, floe_reduction *reduction) {
    const floe_graph *graph = work->graph;
    floe_network *network = &reduction->network;
    network->count = 1;
    for (uint32_t first = 0; first < graph->count; first++) {
        FLOE_TRY(floe_deadline_step(work->deadline, first));
        if (!(work->marks[first] & USEFUL) || work->vertices[first] != FLOE_ROOT)
            continue;
        const uint32_t vertex = network->count++;
        reduction->nodes[vertex] = first;
        network->kind[vertex] = floe_node_differs(graph->nodes[first]) ? 0 : FLOE_VERTEX_COST;
        for (uint32_t node = first; work->vertices[node] == FLOE_ROOT;
             node = node_before(graph, node)) {
            FLOE_TRY(step(work));
            work->vertices[node] = vertex;
            network->kind[vertex] |= work->marks[node] & TERMINAL ? FLOE_VERTEX_TERMINAL : 0;
        }
    }
    return FLOE_OK;
}

static floe_status list_arcs(reducer *work, floe_reduction *reduction) {
    floe_network *network = &reduction->network;
    uint32_t arcs = 0;
    for (uint32_t vertex = 1; vertex < network->count; vertex++) {
        uint32_t node = reduction->nodes[vertex];
        do {
            uint32_t sources[FLOE_DIRECTIONS];
            uint32_t count = 0;
            FLOE_TRY(step(work));
            if (!list_sources(work->graph, node, sources, &count)) {
                network->sources[arcs++] = FLOE_ROOT;
                count = 0;
            }
            for (uint32_t i = 0; i < count; i++)
                if (work->vertices[sources[i]] != vertex)
                    network->sources[arcs++] = work->vertices[sources[i]];
            node = node_before(work->graph, node);
        } while (node != reduction->nodes[vertex]);
        network->first[vertex + 1] = arcs;
    }
    return FLOE_OK;
}

/* Plays the answer. A vertex hangs from the one on whose spot the hole stood when it first entered.
 * The marks are reused for the side on which each node's partner lies. */
static floe_status copy_tree(reducer *work, const floe_answer *answer, floe_network *network) {
    const floe_graph *graph = work->graph;
    uint8_t *partners = memcpy(work->marks, graph->nodes, graph->count);
    uint8_t sides[UINT8_MAX + 1] = {0};
    for (unsigned side = 0; side < FLOE_DIRECTIONS; side++)
        sides[(uint8_t)FLOE_MOVE_LETTERS[side]] = (uint8_t)side;
    uint32_t spot = graph->board->hole[FLOE_START] / 2;
    for (size_t i = 0; i < (size_t)answer->length; i++) {
        FLOE_TRY(floe_deadline_step(work->deadline, i));
        const unsigned side = sides[(uint8_t)answer->moves[i]];
        const uint32_t node = spot + graph->to_node[side];
        const uint32_t vertex =
            graph->nodes[node] & FLOE_NODE_TAKEN ? FLOE_ROOT : work->vertices[node];
        if (vertex != FLOE_ROOT && !(network->kind[vertex] & FLOE_VERTEX_JOINED)) {
            network->kind[vertex] |= FLOE_VERTEX_JOINED;
            if (network->sources[network->first[vertex]] != FLOE_ROOT)
                network->parent[vertex] = work->vertices[floe_graph_cover(graph, spot)];
        }
        spot = node + graph->to_spot[floe_node_start(partners[node])];
        partners[node] = (uint8_t)(floe_opposite(side) << FLOE_NODE_START_SHIFT);
    }
    return FLOE_OK;
}

static floe_status reduce(reducer *work, const floe_answer *answer, floe_reduction *reduction) {
    FLOE_TRY(choose_terminals(work, &reduction->cycles));
    FLOE_TRY(mark_useful(work));
    const uint32_t most = work->useful + 1;
    FLOE_TRY(
        floe_network_new(work->context, most, (size_t)most * MOST_SOURCES, &reduction->network));
    reduction->nodes = floe_alloc(work->context, most * sizeof(uint32_t), FLOE_ZEROED | FLOE_DENSE);
    if (reduction->nodes == NULL)
        return FLOE_NO_MEMORY;
    FLOE_TRY(number_vertices(work, reduction));
    FLOE_TRY(list_arcs(work, reduction));
    return copy_tree(work, answer, &reduction->network);
}

floe_status floe_reduce(floe_context *context, const floe_graph *graph, const floe_answer *answer,
                        floe_deadline *deadline, floe_reduction *reduction) {
    reducer work = {
        .context = context,
        .graph = graph,
        .deadline = deadline,
        .marks = floe_alloc(context, graph->count, FLOE_ZEROED | FLOE_DENSE),
        .vertices = floe_alloc(context, graph->count * sizeof(uint32_t), FLOE_ZEROED | FLOE_DENSE),
    };
    *reduction = (floe_reduction){0};
    const floe_status status = work.marks != NULL && work.vertices != NULL
                                   ? reduce(&work, answer, reduction)
                                   : FLOE_NO_MEMORY;
    floe_free(context, work.open.items);
    floe_free(context, work.starts.items);
    floe_free(context, work.vertices);
    floe_free(context, work.marks);
    return status;
}

void floe_reduction_free(floe_context *context, floe_reduction *reduction) {
    floe_network_free(context, &reduction->network);
    floe_free(context, reduction->nodes);
    reduction->nodes = NULL;
}
