/* A short route, the frame, leads into both halves. The nodes on the seam between them, and the
 * cycles through those, then become a wall, so that neither half writes what the other reads. The
 * frame is cut into legs where it crosses the seam. Each half walks its legs, plans, and walks them
 * again, and the legs are joined once more. */
#include "core/dominoes/halves.h"

#include "core/dominoes/frame.h"
#include "core/dominoes/plan.h"
#include "core/dominoes/skim.h"
#include "core/threads.h"

#include <string.h>

enum {
    /* The fewest wanted nodes. To plan for a node costs far more than to walk it, and with this
     * many the seam adds only a few moves in a thousand. */
    FEWEST_TO_WALK = 1 << 18,
    FEWEST_TO_PLAN = 1 << 14,
    FEWEST_SIDE = 256,
    SEAM_GRAIN = 1 << 12, /* nodes that are counted at once in the search for the seam */
    EDGE_STRIDES = 8,     /* that the seam keeps from the board's edge */
    /* With more steps than this for each missing node, walking them again costs more than the plan.
     */
    PLAN_SHARE = 32,
    HALVES = 2
};

typedef struct half {
    floe_context context; /* of its own, because a context counts memory */
    floe_part part;
    uint8_t *steps;
    size_t length;
    uint32_t cycles;
    floe_list entries; /* which it has no use for */
    floe_status status;
} half;

typedef struct halves {
    const floe_graph *graph;
    half each[HALVES]; /* the hole's comes first */
    /* Legs lie in the two by turns, and each but the last ends with the step that leaves its half.
     */
    floe_list spots; /* where each begins */
    floe_list lengths;
    floe_list walls;
    unsigned next_half;
} halves;

bool floe_halves_pay(const floe_graph *graph, bool walked) {
    return graph->wanted >= (walked ? FEWEST_TO_PLAN : FEWEST_TO_WALK) &&
           FLOE_MIN(graph->board->head.rows, graph->board->head.cols) >= FEWEST_SIDE;
}

/* The first spot of the lower half, which has about as many wanted nodes as the upper. */
static uint32_t find_seam(const floe_graph *graph) {
    const uint32_t edge = EDGE_STRIDES * graph->board->stride;
    uint32_t seam = 0;
    for (uint32_t above = 0; seam + SEAM_GRAIN < graph->count - edge && above < graph->wanted / 2;
         seam += SEAM_GRAIN)
        above += floe_count_wanted(graph->nodes + seam, SEAM_GRAIN);
    return FLOE_MAX(seam, edge);
}

/* No move leaps the nodes that are beside spots on both sides of the seam. A settled domino is its
 * own node before. */
static floe_status build_wall(floe_context *context, const floe_graph *graph, uint32_t first,
                              uint32_t end, floe_list *walls) {
    for (uint32_t entry = first; entry < end; entry++) {
        for (uint32_t node = entry; !(graph->nodes[node] & FLOE_NODE_TAKEN);
             node += graph->before[graph->nodes[node]]) {
            FLOE_TRY(floe_list_push(context, walls, node));
            graph->nodes[node] = floe_node_as_taken(graph->nodes[node]);
        }
    }
    return FLOE_OK;
}

/* Leaves in the list the nodes that are wanted again. */
static void remove_wall(const floe_graph *graph, floe_list *walls) {
    size_t kept = 0;
    for (size_t i = 0; i < walls->count; i++) {
        uint8_t *node = &graph->nodes[walls->items[i]];
        const bool differs = floe_node_differs(*node);
        *node ^= differs ? FLOE_NODE_STATE : FLOE_NODE_TAKEN;
        walls->items[kept] = walls->items[i];
        kept += differs;
    }
    walls->count = kept;
}

/* The first half keeps the route's own buffer. */
static floe_status cut_legs(floe_context *context, halves *both, const floe_route *route,
                            uint32_t seam) {
    uint32_t spot = both->graph->board->hole[FLOE_START] / 2;
    size_t done = 0;
    for (bool leaves = true; leaves;) {
        half *own = &both->each[both->spots.count % HALVES];
        const size_t begin = done;
        const bool lower = spot >= seam;
        FLOE_TRY(floe_list_push(context, &both->spots, spot));
        while (done < route->length && (spot >= seam) == lower)
            spot += floe_step_travel(both->graph, route->steps[done++]);
        FLOE_TRY(floe_list_push(context, &both->lengths, (uint32_t)(done - begin)));
        memmove(own->steps + own->length, route->steps + begin, done - begin);
        own->length += done - begin;
        leaves = (spot >= seam) != lower;
    }
    return FLOE_OK;
}

static void walk_legs(halves *both, unsigned which) {
    half *own = &both->each[which];
    floe_walker walk;
    floe_walk_start(
        &walk, both->graph, own->steps,
        (uint8_t *)memmove(own->steps + 2 * (size_t)own->part.wanted, own->steps, own->length));
    walk.wanted = own->part.wanted;
    for (size_t leg = which; leg < both->spots.count; leg += HALVES) {
        const uint8_t *const begin = walk.walked;
        uint8_t *const end = walk.pending + both->lengths.items[leg];
        walk.spot = both->spots.items[leg];
        floe_walk_until(&walk, end - (leg + 1 < both->spots.count));
        floe_walk_keep(&walk, end);
        both->lengths.items[leg] = (uint32_t)(walk.walked - begin);
    }
    own->length = (size_t)(walk.walked - own->steps);
    own->part.taken += own->part.wanted - walk.wanted;
    own->cycles += walk.cycles;
    own->part.wanted = walk.wanted;
}

static floe_status solve_half(halves *both, unsigned which) {
    half *own = &both->each[which];
    floe_part *part = &own->part;
    part->wanted = floe_count_wanted(both->graph->nodes + part->first, part->end - part->first);
    part->taken = (uint32_t)own->length;
    part->field = FLOE_SMALLEST_FIELD;
    walk_legs(both, which);
    for (uint32_t field = 0;
         field < part->field && own->length > 0 && part->wanted > own->length / PLAN_SHARE;) {
        field = part->field;
        FLOE_TRY(floe_plan_crossings(&own->context, both->graph, part, &own->entries));
        walk_legs(both, which);
    }
    return FLOE_OK;
}

static void take_halves(void *user) {
    halves *both = (halves *)user;
    for (unsigned which;
         (which = __atomic_fetch_add(&both->next_half, 1, __ATOMIC_RELAXED)) < HALVES;) {
        half *own = &both->each[which];
        own->status = solve_half(both, which);
        floe_free(&own->context, own->entries.items);
    }
}

/* The first half's legs lie where the route will be, so the last leg moves first. */
static void join_legs(halves *both, floe_route *route) {
    const uint32_t cycles = both->each[0].cycles + both->each[1].cycles;
    const size_t length = both->each[0].length + both->each[1].length;
    route->taken += (uint32_t)(length - route->length) - cycles;
    route->cycles += cycles;
    route->length = length;
    uint8_t *place = route->steps + length;
    for (size_t leg = both->lengths.count; leg-- > 0;) {
        half *own = &both->each[leg % HALVES];
        own->length -= both->lengths.items[leg];
        place -= both->lengths.items[leg];
        memmove(place, own->steps + own->length, both->lengths.items[leg]);
    }
}

static floe_status run_halves(floe_context *context, halves *both) {
    floe_run_threads(FLOE_MIN(floe_core_count(), (size_t)HALVES), take_halves, both);
    const size_t peak = context->heap_bytes + both->each[0].context.heap_peak_bytes +
                        both->each[1].context.heap_peak_bytes;
    context->heap_peak_bytes = FLOE_MAX(context->heap_peak_bytes, peak);
    const half *failed = &both->each[both->each[0].status == FLOE_OK];
    if (failed->status != FLOE_OK)
        context->error = failed->context.error;
    return failed->status;
}

static floe_status solve_apart(floe_context *context, floe_graph *graph, floe_route *route,
                               uint32_t seam, halves *both) {
    const uint32_t wall_first = seam + graph->to_node[FLOE_UP];
    const uint32_t wall_end = seam + graph->to_node[FLOE_DOWN];
    const bool hole_below = graph->board->hole[FLOE_START] / 2 >= seam;
    both->each[hole_below].part = (floe_part){0, wall_first, .walls = &both->walls};
    both->each[!hole_below].part = (floe_part){wall_end, graph->count, .walls = &both->walls};
    const floe_part *second = &both->each[1].part;
    both->each[0].steps = route->steps;
    both->each[1].steps = (uint8_t *)floe_alloc(
        context, route->length + 2 * (size_t)(second->end - second->first) + FLOE_BOARD_SLACK,
        FLOE_DENSE);
    if (both->each[1].steps == NULL)
        return FLOE_NO_MEMORY;
    FLOE_TRY(build_wall(context, graph, wall_first, wall_end, &both->walls));
    FLOE_TRY(cut_legs(context, both, route, seam));
    FLOE_TRY(run_halves(context, both));
    join_legs(both, route);
    remove_wall(graph, &both->walls);
    graph->wanted =
        both->each[0].part.wanted + both->each[1].part.wanted + (uint32_t)both->walls.count;
    /* The planner finds a few cycles beside the route as well, but the walk takes many faster. */
    return graph->wanted > route->length / PLAN_SHARE
               ? floe_route_skim(context, graph, route, &both->walls)
               : FLOE_OK;
}

floe_status floe_solve_halves(floe_context *context, floe_graph *graph, floe_route *route) {
    const uint32_t seam = find_seam(graph);
    floe_lay_frame(graph, route, seam);
    if (graph->wanted == 0)
        return FLOE_OK;
    halves both = {.graph = graph};
    const floe_status status = solve_apart(context, graph, route, seam, &both);
    floe_free(context, both.each[1].steps);
    floe_free(context, both.walls.items);
    floe_free(context, both.spots.items);
    floe_free(context, both.lengths.items);
    return status;
}
