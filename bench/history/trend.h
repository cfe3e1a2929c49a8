/* Finds the changes of one measure, and whether it is now worse than it was. docs/methods.md has
 * the method. */
#ifndef FLOE_BENCH_HISTORY_TREND_H
#define FLOE_BENCH_HISTORY_TREND_H

#include "bench/history/levels.h"
#include "bench/history/noise.h"
#include "bench/results/measure.h"

/* Needs a sample. `footings` may be NULL. `threshold` is the least change that matters, as a
 * fraction.
 */
floe_trend floe_find_trend(const floe_peers *peers, const floe_samples *samples,
                           const floe_footing *footings, const floe_measure_kind *kind,
                           double threshold);
void floe_trend_free(floe_trend *trend);

#endif
