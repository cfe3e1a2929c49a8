/* A commit's results as ratios to those of its anchor. */
#ifndef FLOE_BENCH_TRACK_RATIOS_H
#define FLOE_BENCH_TRACK_RATIOS_H

#include "bench/results/run.h"

/* The name of the anchor's side while it is measured. */
#define FLOE_ANCHOR_NAME "@anchor"

/* Gives each result its ratios, and takes the anchor's results out of the run. `before` is the run
 * of the commit before, with ratios to the same anchor unless it is the anchor; it may be NULL.
 * Adds the name of each case that looks as if it had taken a step since then. */
void floe_take_ratios(floe_run *run, const floe_run *before, floe_words *suspects);
/* Whether the run's anchor can serve the next commit too. If not, the run's own commit does. */
bool floe_anchor_holds(const floe_run *run);

#endif
