/* The hole's route, built by splicing: wherever the hole stands beside a wanted cycle, it goes
 * round that cycle and comes back to the same spot, so the rest of the route still holds. */
#ifndef FLOE_CORE_DOMINOES_ROUTE_H
#define FLOE_CORE_DOMINOES_ROUTE_H

#include "core/dominoes/walk.h"

/* A step has the layout of a node's byte: the hole comes from the side FLOE_NODE_TARGET of an odd
 * cell and ends on its side FLOE_NODE_START. */
typedef struct floe_route {
    uint8_t *steps;
    size_t length;
    uint32_t path_length;
    uint32_t taken;  /* nodes */
    uint32_t cycles; /* spliced in so far; a settled domino that is crossed counts as one */
} floe_route;

/* The route is the path from hole to hole. The caller frees `steps` with floe_free. */
floe_status floe_route_open(floe_context *context, floe_graph *graph, floe_route *route);
/* Walks the route, and splices in every wanted node that can be reached through wanted nodes. */
void floe_route_walk(floe_graph *graph, floe_route *route);

/* For other ways to walk it: these two come before and after. The first returns where the pending
 * steps end, and makes room for the wanted nodes and so many `crossings` more. */
uint8_t *floe_route_start_walk(const floe_graph *graph, floe_route *route, size_t crossings,
                               floe_walker *walk);
void floe_route_finish_walk(floe_graph *graph, floe_route *route, floe_walker *walk, uint8_t *end);

/* Turns the steps into letters and a NUL, in place. */
void floe_route_spell(floe_isa isa, floe_route *route);

#endif
