/* Dual ascent (Wong, 1984). Call a node free if it differs or has been paid for. A cycle's region
 * is all that can reach it through free nodes. If the route is not in the region, then every answer
 * enters it through one of the unpaid right dominoes on its rim. Paying for the whole rim adds 1 to
 * the bound; rims never share a domino, so no crossing is counted twice.
 *
 * The order of payments only affects how high the bound gets. Small regions go first, and a cycle
 * retires once its region holds another cycle that is still active. */
#include "dominoes/bound.h"

/* Bounds the work on inputs whose regions overlap badly. The bound holds whenever it stops. */
enum { VISITS_PER_NODE = 96 };

/* Here a state of FLOE_NODE_WANTED means free, and both bits mark an active cycle. */
enum { ACTIVE = FLOE_NODE_STATE };

typedef struct ascent {
    floe_context *context;
    floe_graph *graph;
    uint32_t *stamps; /* equal to `stamp` for the nodes in the present region and on its rim */
    uint32_t stamp;
    floe_list active; /* one node of each active cycle */
    floe_list open;   /* in the region, with neighbours yet to look at */
    floe_list rim;
    uint64_t visits_left;
    uint32_t bound;
} ascent;

/* Adds all that is free to reach the open nodes. Sets *retires if that includes the route or
 * another active cycle; stops early once *size passes the limit. */
static floe_status close_region(ascent *dual, size_t limit, size_t *size, bool *retires) {
    const floe_graph *graph = dual->graph;
    const uint32_t hole = graph->board->hole[FLOE_START] / 2;
    while (dual->open.count > 0 && *size <= limit) {
        const uint32_t node = dual->open.items[--dual->open.count];
        ++*size;
        FLOE_TRY(floe_list_reserve(dual->context, &dual->open, 4));
        FLOE_TRY(floe_list_reserve(dual->context, &dual->rim, 4));
        for (unsigned side = 0; side < 4; side++) {
            const uint32_t spot = node + graph->to_spot[side];
            const uint32_t cover = floe_graph_cover(graph, spot);
            const unsigned state = graph->nodes[cover] & FLOE_NODE_STATE;
            const bool fresh = dual->stamps[cover] != dual->stamp;
            /* A spot in the margin has no cover of its own. */
            const bool real = floe_graph_spot(graph, cover) == spot &&
                              (state != FLOE_NODE_TAKEN || floe_node_differs(graph->nodes[cover]));
            if (spot == hole || (real && fresh && (state & FLOE_NODE_TAKEN))) {
                *retires = true;
                return FLOE_OK;
            }
            if (!real || !fresh)
                continue;
            dual->stamps[cover] = dual->stamp;
            floe_list *list = state == FLOE_NODE_WANTED ? &dual->open : &dual->rim;
            list->items[list->count++] = cover;
        }
    }
    return FLOE_OK;
}

/* Pays for rim after rim around a cycle until its region has more than `limit` nodes. */
static floe_status grow_region(ascent *dual, uint32_t cycle, size_t limit, bool *retires) {
    size_t size = 0;
    dual->stamps[cycle] = ++dual->stamp;
    dual->open.count = dual->rim.count = 0;
    FLOE_TRY(floe_list_push(dual->context, &dual->open, cycle));
    for (;;) {
        FLOE_TRY(close_region(dual, limit, &size, retires));
        if (*retires || dual->open.count > 0 || dual->rim.count == 0)
            break;
        for (size_t i = 0; i < dual->rim.count; i++)
            dual->graph->nodes[dual->rim.items[i]] |= FLOE_NODE_WANTED;
        dual->bound++;
        const floe_list emptied = dual->open;
        dual->open = dual->rim;
        dual->rim = emptied;
    }
    dual->visits_left -= FLOE_MIN(dual->visits_left, size);
    return FLOE_OK;
}

static floe_status list_cycles(ascent *dual) {
    floe_graph *graph = dual->graph;
    dual->stamp = 1;
    for (uint32_t first = 0;
         (first = floe_graph_find(graph, first, FLOE_NODE_WANTED)) < graph->count; first++) {
        if (dual->stamps[first] != 0)
            continue;
        for (uint32_t node = first; dual->stamps[node] == 0;
             node += graph->before[graph->nodes[node]])
            dual->stamps[node] = dual->stamp;
        graph->nodes[first] |= ACTIVE;
        FLOE_TRY(floe_list_push(dual->context, &dual->active, first));
    }
    return FLOE_OK;
}

static floe_status ascend(ascent *dual) {
    for (size_t limit = 8; dual->active.count > 0 && dual->visits_left > 0; limit *= 2) {
        size_t kept = 0;
        for (size_t i = 0; i < dual->active.count && dual->visits_left > 0; i++) {
            const uint32_t cycle = dual->active.items[i];
            bool retires = false;
            FLOE_TRY(grow_region(dual, cycle, limit, &retires));
            if (retires)
                dual->graph->nodes[cycle] &= (uint8_t)~FLOE_NODE_TAKEN;
            else
                dual->active.items[kept++] = cycle;
        }
        dual->active.count = kept;
    }
    return FLOE_OK;
}

floe_status floe_bound_crossings(floe_context *context, floe_graph *graph, uint32_t *cycles,
                                 uint32_t *crossings) {
    ascent dual = {
        .context = context,
        .graph = graph,
        .stamps = floe_alloc(context, graph->count * sizeof(uint32_t), FLOE_ZEROED | FLOE_DENSE),
        .visits_left = (uint64_t)graph->count * VISITS_PER_NODE,
    };
    floe_status status = dual.stamps != NULL ? list_cycles(&dual) : FLOE_NO_MEMORY;
    *cycles = (uint32_t)dual.active.count;
    if (status == FLOE_OK)
        status = ascend(&dual);
    *crossings = dual.bound;
    floe_free(context, dual.rim.items);
    floe_free(context, dual.open.items);
    floe_free(context, dual.active.items);
    floe_free(context, dual.stamps);
    return status;
}
