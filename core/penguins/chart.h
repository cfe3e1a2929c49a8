/* One penguin's map as that penguin alone sees it: the cells from which it can reach its goal,
 * ranked by distance. "Within d keys of the goal" is then one comparison of a rank. */
#ifndef FLOE_CORE_PENGUINS_CHART_H
#define FLOE_CORE_PENGUINS_CHART_H

#include "core/penguins/maze.h"

/* A spot is a cell of the map with a rim of walls around it, so that no step needs a range check.
 */
typedef struct floe_chart {
    int32_t steps[FLOE_KEYS]; /* by key: what it adds to a spot */
    uint32_t spot_count;
    uint32_t start; /* a spot */
    uint32_t goal;
    uint8_t *closed; /* by spot: 1 for a wall, and for every spot that has a rank */

    /* Set by floe_chart_explore. */
    uint32_t count;    /* ranked cells; the goal has rank 0 */
    uint32_t farthest; /* the greatest distance */
    int32_t distance;  /* the start's, or -1 if it is cut off */
    uint16_t *spots;   /* by rank */
    uint16_t *ranks;   /* by spot; FLOE_NO_RANK for a wall or a cell that is cut off */
    uint16_t *within;  /* by distance: how many cells are no farther from the goal */

    /* Set by floe_chart_link. */
    uint16_t *moves; /* by FLOE_KEYS * rank + key: the rank to which the key leads */
} floe_chart;

enum { FLOE_NO_RANK = UINT16_MAX };

/* Prepares both penguins' charts in one block, which floe_charts_free frees. */
floe_status floe_charts_open(floe_context *context, const floe_maze *maze, floe_chart charts[2]);
void floe_charts_free(floe_context *context, floe_chart charts[2]);

/* Whether the start is shut into a small room without the goal. Call it before exploring. */
bool floe_chart_shut_in(floe_chart *chart);
void floe_chart_explore(floe_chart *chart);
void floe_chart_link(floe_chart *chart);

static inline uint32_t floe_chart_within(const floe_chart *chart, uint32_t distance) {
    return chart->within[FLOE_MIN(distance, chart->farthest)];
}

#endif
