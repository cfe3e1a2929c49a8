/* A run that was measured by turns with an anchor counts by its ratio to it, in which the machine's
 * drift has cancelled. */
#ifndef FLOE_BENCH_HISTORY_ANCHORS_H
#define FLOE_BENCH_HISTORY_ANCHORS_H

#include "bench/history/history.h"

/* Makes each such sample its ratio times the anchor's own sample, so that the series keeps its
 * unit. Where a commit has such a sample, it drops those that were measured alone. */
void floe_use_anchors(const floe_history *history, floe_benchmark_history *benchmark);

#endif
