/* Solves the upper and the lower half of a board apart, on two threads if there are two cores. */
#ifndef FLOE_CORE_DOMINOES_HALVES_H
#define FLOE_CORE_DOMINOES_HALVES_H

#include "core/dominoes/route.h"

/* Whether there is enough work for two, before or after a walk on one thread. The number of cores
 * has no say in it. */
bool floe_halves_pay(const floe_graph *graph, bool walked);
/* Extends the route. It leaves the cycles on the seam between the
 * halves, those that only they lead to, and what is too little for a half to plan. */
floe_status floe_solve_halves(floe_context *context, floe_graph *graph, floe_route *route);

#endif
