/* A new trip can only start at a gate: a spot beside an entry. A bit for each spot fits the cache,
 * which the nodes do not. */
#include "core/dominoes/skim.h"

#include <limits.h>

enum {
    SKIM_SHARE = 16, /* with more steps than this for each entry, skimming beats walking */
    SKIM_STEPS = 8,  /* that are tested at once */
    STOPS_AHEAD = 3, /* between a prefetch and its use */
    STOP_REACH = 5   /* rows to prefetch on each side of a stop */
};

/* Lists each gate that the pending steps come to, as the number of steps before it and its spot. */
static floe_status list_stops(floe_context *context, const floe_walker *walk, size_t length,
                              const uint8_t *gates, floe_list *stops) {
    const uint8_t *steps = walk->pending;
    size_t spot = (size_t)walk->spot;
    for (size_t done = 0; done < length;) {
        for (size_t ahead = spot; done + SKIM_STEPS < length; done += SKIM_STEPS, spot = ahead) {
            unsigned near = 0;
#pragma GCC unroll 8
            for (size_t i = 0; i < SKIM_STEPS; i++) {
                ahead += (size_t)walk->travel[steps[done + i]];
                near |= gates[ahead / CHAR_BIT];
            }
            if (near != 0)
                break;
        }
        FLOE_TRY(floe_list_reserve(context, stops, 2 * (size_t)SKIM_STEPS));
        for (const size_t end = FLOE_MIN(done + SKIM_STEPS, length); done < end;) {
            spot += (size_t)walk->travel[steps[done++]];
            stops->items[stops->count] = (uint32_t)done;
            stops->items[stops->count + 1] = (uint32_t)spot;
            stops->count += 2 * (size_t)((unsigned)gates[spot / CHAR_BIT] >> spot % CHAR_BIT & 1U);
        }
    }
    return FLOE_OK;
}

static void visit_stops(floe_walker *walk, const floe_list *stops) {
    const floe_graph *graph = walk->graph;
    uint8_t *const first = walk->pending;
    floe_walk_until(walk, first);
    for (size_t i = 0; i < stops->count; i += 2) {
        const size_t soon = FLOE_MIN(i + 2 * (size_t)STOPS_AHEAD, stops->count - 2);
        for (ptrdiff_t row = -STOP_REACH; row <= STOP_REACH; row++)
            __builtin_prefetch(graph->nodes + stops->items[soon + 1] +
                               row * graph->board->stride / 2);
        floe_walk_keep(walk, first + stops->items[i]);
        walk->spot = stops->items[i + 1];
        floe_walk_until(walk, first + stops->items[i]);
    }
}

floe_status floe_route_skim(floe_context *context, floe_graph *graph, floe_route *route,
                            const floe_list *entries) {
    if (entries->count >= route->length / SKIM_SHARE) {
        floe_route_walk(graph, route);
        return FLOE_OK;
    }
    uint8_t *gates = (uint8_t *)floe_alloc(context, graph->count / CHAR_BIT + 1, FLOE_ZEROED);
    if (gates == NULL)
        return FLOE_NO_MEMORY;
    for (size_t i = 0; i < entries->count; i++) {
        for (unsigned side = 0; side < FLOE_DIRECTIONS; side++) {
            const uint32_t spot = entries->items[i] + graph->to_spot[side];
            gates[spot / CHAR_BIT] |= (uint8_t)(1U << spot % CHAR_BIT);
        }
    }
    floe_walker walk;
    floe_list stops = {0};
    uint8_t *const end = floe_route_start_walk(graph, route, 0, &walk);
    const floe_status status = list_stops(context, &walk, route->length, gates, &stops);
    visit_stops(&walk, &stops);
    floe_route_finish_walk(graph, route, &walk, end);
    floe_free(context, stops.items);
    floe_free(context, gates);
    return status;
}
