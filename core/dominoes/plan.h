/* Chooses the right dominoes to cross, so that the route can reach every cycle that it lacks. */
#ifndef FLOE_DOMINOES_PLAN_H
#define FLOE_DOMINOES_PLAN_H

#include "dominoes/graph.h"

/* Takes the graph as floe_route_begin left it, and marks the chosen dominoes as wanted. */
floe_status floe_plan_crossings(floe_context *context, floe_graph *graph);

#endif
