/* Chooses among the shortest ways from the tree to a cycle. */
#ifndef FLOE_CORE_DOMINOES_WAY_H
#define FLOE_CORE_DOMINOES_WAY_H

#include "core/dominoes/planner.h"

/* Adds to the list the nodes of a way to the cycle of `entry`, from that node back to one of level
 * 1. The labels below the entry's level must be exact. */
floe_status floe_trace_way(const floe_planner *plan, uint32_t entry, floe_list *way);

#endif
