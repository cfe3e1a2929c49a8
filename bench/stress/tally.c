#include "bench/stress/tally.h"

#include "bench/results/measure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void forget(floe_extreme *extreme) {
    free(extreme->name);
    free(extreme->origin);
}

static void keep_if(bool beats, floe_extreme *extreme, const floe_case *input,
                    const floe_outcome *outcome) {
    if (!beats && extreme->name != NULL)
        return;
    forget(extreme);
    *extreme = (floe_extreme){floe_copy(input->name), floe_copy(input->origin), input->recipe,
                              outcome->wall_ns,       outcome->peak_rss_bytes,  outcome->figure};
}

void floe_tally_add(floe_tally *tally, const floe_case *input, const floe_outcome *outcome) {
    tally->passed++;
    tally->unjudged += !input->judged;
    keep_if(outcome->wall_ns > tally->slowest.wall_ns, &tally->slowest, input, outcome);
    keep_if(outcome->peak_rss_bytes > tally->most_memory.peak_rss_bytes, &tally->most_memory, input,
            outcome);
    if (floe_is_larger(input->extent, tally->largest))
        tally->largest = input->extent;
    if (isnan(outcome->figure))
        return;
    /* Figures often tie, and the order in which threads finish must not decide. */
    floe_extreme *worst = &tally->worst_answer;
    const int harm =
        floe_harm(floe_measure_kind_of(input->problem->measure), worst->figure, outcome->figure);
    keep_if(harm > 0 ||
                (harm == 0 && worst->name != NULL && strverscmp(input->origin, worst->origin) < 0),
            worst, input, outcome);
}

void floe_tally_free(floe_tally *tally) {
    forget(&tally->slowest);
    forget(&tally->most_memory);
    forget(&tally->worst_answer);
}
