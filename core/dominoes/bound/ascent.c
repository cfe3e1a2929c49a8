/* Dual ascent (Wong, 1984). An answer enters each settled domino that it crosses by some first arc,
 * and those arcs lead from the route to every cycle. Call an arc free if it enters a differing
 * domino or has been paid for. A cycle's region is all that can reach it by free arcs. If the route
 * is not in the region, every answer uses one of the arcs into it, all of them unpaid. Paying for
 * them adds 1 to the bound; no arc is paid twice, so no crossing is counted twice.
 *
 * The order of payments only affects how high the bound gets. Small regions go first, and a cycle
 * retires once its region holds another cycle that is still active. */
#include "core/dominoes/bound/ascent.h"

/* Limits on the work, in visits to nodes. The bound holds whenever it stops. Where many regions
 * share one large part, each round costs more than the last and pays almost nothing, so a round has
 * a limit too. Boards smaller than the contest's largest get the same allowance. */
enum { LEAST_NODES = 2000000, VISITS_PER_NODE = 20, ROUND_VISITS_PER_NODE = 5 };
enum { VISITS_PER_CHECK = 1 << 16 };

/* The ascent's marks lie above the flags of a shape, so that the largest contest board takes 4 MB.
 * One node of each active cycle is marked as a root, since reaching either retires a cycle. */
enum {
    PAID_SHIFT = 11, /* a bit for each arc into the node */
    ALL_ARCS = (1 << FLOE_ARCS_IN) - 1,
    INSIDE_SHIFT = PAID_SHIFT + FLOE_ARCS_IN,
    INSIDE = 1 << INSIDE_SHIFT, /* in the region that is growing */
    ARC_BITS = 2
};
static_assert(1 << PAID_SHIFT == 2 * FLOE_SHAPE_ROOT && INSIDE <= UINT16_MAX, "the marks must fit");

/* The size at which regions pause in the first round. It doubles with each round. */
enum { FIRST_REGION_LIMIT = 8 };

typedef struct ascent {
    floe_context *context;
    floe_arcs *arcs;
    const floe_bound_effort *effort;
    floe_list closed; /* in the region, with all arcs looked at */
    floe_list open;   /* in the region, with arcs yet to look at */
    floe_list rim;    /* unpaid arcs into the region, as node << ARC_BITS | arc */
    bool retires;
    uint64_t visits;
    uint64_t most_visits;
    uint64_t next_check;
    uint32_t bound;
} ascent;

/* Admits all that reaches the open nodes for free, unless the region passes the limit first. No
 * branch depends on an arc, since none could be predicted. */
static floe_status close_region(ascent *dual, size_t limit) {
    uint16_t *shapes = dual->arcs->shapes;
    unsigned met = 0;
    while (dual->open.count > 0 && dual->closed.count <= limit && !(met & FLOE_SHAPE_ROOT)) {
        const uint32_t node = dual->open.items[dual->open.count - 1];
        FLOE_TRY(floe_list_reserve(dual->context, &dual->open, FLOE_ARCS_IN));
        FLOE_TRY(floe_list_reserve(dual->context, &dual->rim, FLOE_ARCS_IN));
        FLOE_TRY(floe_list_push(dual->context, &dual->closed, node));
        const unsigned shape = shapes[node];
        const unsigned free_arcs = shape & FLOE_SHAPE_FREE ? ALL_ARCS : shape >> PAID_SHIFT;
        const int32_t *sources = floe_arcs_into(dual->arcs, shape);
        size_t open = dual->open.count - 1;
        size_t rim = dual->rim.count;
        for (unsigned arc = 0; arc < FLOE_ARCS_IN; arc++) {
            const uint32_t source = node + (uint32_t)sources[arc];
            const unsigned other = shapes[source];
            const unsigned outside = ~other >> INSIDE_SHIFT & 1;
            const unsigned admitted = outside & free_arcs >> arc;
            shapes[source] = (uint16_t)(other | admitted << INSIDE_SHIFT);
            met |= other & (0U - admitted);
            dual->open.items[open] = source;
            open += admitted;
            dual->rim.items[rim] = node << ARC_BITS | arc;
            rim += outside - admitted;
        }
        dual->open.count = open;
        dual->rim.count = rim;
    }
    dual->retires = (met & FLOE_SHAPE_ROOT) != 0;
    return FLOE_OK;
}

static floe_status pay_for_rim(ascent *dual) {
    uint16_t *shapes = dual->arcs->shapes;
    size_t count = 0;
    for (size_t i = 0; i < dual->rim.count; i++) {
        const uint32_t node = dual->rim.items[i] >> ARC_BITS;
        const unsigned arc = dual->rim.items[i] % (1U << ARC_BITS);
        const uint32_t source = node + (uint32_t)floe_arcs_into(dual->arcs, shapes[node])[arc];
        const unsigned outside = !(shapes[source] & INSIDE);
        shapes[node] |= (uint16_t)(outside << (PAID_SHIFT + arc));
        dual->rim.items[count] = source;
        count += outside;
    }
    FLOE_TRY(floe_list_reserve(dual->context, &dual->open, count));
    unsigned met = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t source = dual->rim.items[i];
        met |= shapes[source];
        dual->open.items[dual->open.count] = source;
        dual->open.count += !(shapes[source] & INSIDE);
        shapes[source] |= INSIDE;
    }
    dual->rim.count = 0;
    dual->bound += count > 0;
    dual->retires = count == 0 || (met & FLOE_SHAPE_ROOT);
    return FLOE_OK;
}

static void clear_region(uint16_t *shapes, floe_list *nodes) {
    for (size_t i = 0; i < nodes->count; i++)
        shapes[nodes->items[i]] &= (uint16_t)~INSIDE;
    nodes->count = 0;
}

/* Pays for rim after rim around a cycle until its region has more than `limit` nodes. */
static floe_status grow_region(ascent *dual, uint32_t cycle, size_t limit) {
    dual->arcs->shapes[cycle] |= INSIDE;
    dual->rim.count = 0;
    FLOE_TRY(floe_list_push(dual->context, &dual->open, cycle));
    do {
        FLOE_TRY(close_region(dual, limit));
        if (dual->retires || dual->open.count > 0)
            break;
        FLOE_TRY(pay_for_rim(dual));
    } while (!dual->retires);
    dual->visits += dual->closed.count;
    clear_region(dual->arcs->shapes, &dual->closed);
    clear_region(dual->arcs->shapes, &dual->open);
    return FLOE_OK;
}

static void clear_marks(floe_arcs *arcs) {
    for (size_t node = 0, count = arcs->count; node < count; node++)
        arcs->shapes[node] &= (1 << PAID_SHIFT) - 1;
}

static floe_status list_cycles(ascent *dual, const floe_graph *graph, floe_list *cycles) {
    uint16_t *shapes = dual->arcs->shapes;
    for (uint32_t first = 0;
         (first = floe_graph_find(graph, first, graph->count, FLOE_NODE_WANTED)) < graph->count;
         first++) {
        if (shapes[first] & INSIDE)
            continue;
        for (uint32_t node = first; !(shapes[node] & INSIDE);
             node += graph->before[graph->nodes[node]])
            shapes[node] |= INSIDE;
        shapes[first] |= FLOE_SHAPE_ROOT;
        FLOE_TRY(floe_list_push(dual->context, cycles, first));
    }
    clear_marks(dual->arcs);
    return FLOE_OK;
}

static bool may_go_on(ascent *dual, uint64_t round_end) {
    if (dual->effort != NULL && dual->visits >= dual->next_check) {
        dual->next_check = dual->visits + VISITS_PER_CHECK;
        if (dual->effort->seconds_left(dual->effort->user) <= 0)
            dual->most_visits = 0;
    }
    return dual->visits < FLOE_MIN(dual->most_visits, round_end);
}

/* `active` holds one node of each cycle, and `paid` has room for a number beside each. */
static floe_status ascend(ascent *dual, floe_list *active, uint32_t *paid, floe_payers *payers) {
    const uint64_t nodes = FLOE_MAX(dual->arcs->count, (uint32_t)LEAST_NODES);
    dual->most_visits = nodes * VISITS_PER_NODE;
    for (size_t limit = FIRST_REGION_LIMIT; active->count > 0; limit *= 2) {
        const uint64_t round_end = dual->visits + nodes * ROUND_VISITS_PER_NODE;
        size_t kept = 0;
        for (size_t i = 0; i < active->count; i++) {
            const uint32_t cycle = active->items[i];
            const uint32_t before = dual->bound;
            dual->retires = true;
            if (may_go_on(dual, round_end))
                FLOE_TRY(grow_region(dual, cycle, limit));
            paid[kept] = paid[i] + dual->bound - before;
            if (dual->retires) {
                dual->arcs->shapes[cycle] &= (uint16_t)~FLOE_SHAPE_ROOT;
                payers->items[payers->count++] = (floe_payer){cycle, paid[kept]};
            } else {
                active->items[kept++] = cycle;
            }
        }
        active->count = kept;
        if (dual->visits >= round_end)
            dual->most_visits = 0;
    }
    clear_marks(dual->arcs);
    return FLOE_OK;
}

floe_status floe_bound_ascend(floe_context *context, const floe_graph *graph, floe_arcs *arcs,
                              const floe_bound_effort *effort, floe_payers *payers) {
    ascent dual = {.context = context, .arcs = arcs, .effort = effort};
    floe_list active = {0};
    uint32_t *paid = NULL;
    *payers = (floe_payers){0};
    floe_status status = list_cycles(&dual, graph, &active);
    if (status == FLOE_OK) {
        paid = (uint32_t *)floe_alloc(context, active.count * sizeof *paid, FLOE_ZEROED);
        payers->items =
            (floe_payer *)floe_alloc(context, active.count * sizeof(floe_payer), FLOE_RAW);
        status = paid && payers->items ? ascend(&dual, &active, paid, payers) : FLOE_NO_MEMORY;
    }
    payers->paid = dual.bound;
    floe_free(context, paid);
    floe_free(context, active.items);
    floe_free(context, dual.rim.items);
    floe_free(context, dual.open.items);
    floe_free(context, dual.closed.items);
    return status;
}
