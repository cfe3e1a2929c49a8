/* Where most dominoes are on the route, few of them are near a missing cycle: its shore. */
#ifndef FLOE_CORE_DOMINOES_SHORE_H
#define FLOE_CORE_DOMINOES_SHORE_H

#include "core/dominoes/plant.h"

/* Grows from the route's nodes from which `*reach` arcs lead to a marked node. If it is less work
 * to take the whole route, it gives up, and sets `*reach` to FLOE_WHOLE_ROUTE. */
floe_status floe_grow_from_shore(floe_planner *plan, uint32_t *reach, floe_list *nearest);

#endif
