/* A missing cycle that another missing cycle reaches for free needs no way of its own. The others
 * are the sources; cycles that reach each other for free make one source together. */
#ifndef FLOE_CORE_DOMINOES_SOURCES_H
#define FLOE_CORE_DOMINOES_SOURCES_H

#include "core/dominoes/planner.h"

typedef enum floe_cycle_kind {
    FLOE_DOWNSTREAM, /* of another missing cycle, or of a wall */
    FLOE_SOURCE,
    FLOE_FIELD /* it leads to so many that it is worth a way in any case */
} floe_cycle_kind;

/* Examines the cycle of a marked node. If it is downstream, it loses its mark, and so does what
 * it leads to. Otherwise they may. */
floe_cycle_kind floe_examine_cycle(floe_planner *plan, uint32_t entry);

#endif
