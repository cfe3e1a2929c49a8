/* Chooses the settled dominoes to cross, so that the route can reach every cycle that it lacks. */
#ifndef FLOE_CORE_DOMINOES_PLAN_H
#define FLOE_CORE_DOMINOES_PLAN_H

#include "core/dominoes/graph.h"

enum { FLOE_SMALLEST_FIELD = 1 << 13 };

/* The nodes from `first` to `end` - 1: the whole board, or a half. */
typedef struct floe_part {
    uint32_t first;
    uint32_t end;
    uint32_t wanted;
    uint32_t taken;
    /* The plan stops at a way that leads to a field of more nodes than this, which the walk takes
     * several times faster. The number then doubles, so that the rounds are few. */
    uint32_t field;
    /* Nodes that are marked as taken, and that no way may start from or enter. In a half, all that
     * lie beside it are among them. */
    const floe_list *walls;
} floe_part;

/* Marks the chosen dominoes as wanted, counts them in the part, and lists the first node of each
 * way. A cycle that a wall leads to gets no way. */
floe_status floe_plan_crossings(floe_context *context, const floe_graph *graph, floe_part *part,
                                floe_list *entries);

#endif
