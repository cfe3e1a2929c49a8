/* Walks a route again, looking around only where a new trip can start. */
#ifndef FLOE_CORE_DOMINOES_SKIM_H
#define FLOE_CORE_DOMINOES_SKIM_H

#include "core/dominoes/route.h"

/* Does what floe_route_walk does, if the route passes beside no wanted node but the entries. */
floe_status floe_route_skim(floe_context *context, floe_graph *graph, floe_route *route,
                            const floe_list *entries);

#endif
