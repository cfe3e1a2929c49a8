/* Which of a series' changes for the worse still stand after the fixes that followed them. */
#ifndef FLOE_BENCH_HISTORY_STANDING_H
#define FLOE_BENCH_HISTORY_STANDING_H

#include "bench/history/levels.h"
#include "bench/results/measure.h"

/* Fills in the trend's regressions from its changes at sample `first` and later. A fix undoes a
 * regression if what it leaves is within `slack`, a fraction. */
void floe_list_standing(floe_trend *trend, size_t first, const floe_measure_kind *kind,
                        double slack);

#endif
