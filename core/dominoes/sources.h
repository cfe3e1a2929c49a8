/* A missing cycle that another missing cycle reaches for free needs no way of its own. The others
 * are the sources; cycles that reach each other for free make one source together. */
#ifndef FLOE_CORE_DOMINOES_SOURCES_H
#define FLOE_CORE_DOMINOES_SOURCES_H

#include "core/dominoes/planner.h"

/* Says if the cycle of a marked node, `crossings` from the tree, gets a way: if the way is free, or
 * the cycle is a source, or it leads to so much that the way's cost is nothing beside it. If not,
 * it loses its mark, and so does what it leads to. Otherwise they may. */
bool floe_deserves_way(floe_planner *plan, uint32_t entry, uint32_t crossings);

#endif
