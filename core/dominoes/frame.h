/* The start of a route that both halves of a board can grow from. */
#ifndef FLOE_CORE_DOMINOES_FRAME_H
#define FLOE_CORE_DOMINOES_FRAME_H

#include "core/dominoes/route.h"

/* Extends the route to both sides of the row of spot `seam`, and by the cycles along that row that
 * it reaches for free. It takes little else. */
void floe_lay_frame(floe_graph *graph, floe_route *route, uint32_t seam);

#endif
