/* The levels that one measure has held, and the changes between them. */
#ifndef FLOE_BENCH_HISTORY_LEVELS_H
#define FLOE_BENCH_HISTORY_LEVELS_H

#include "core/context.h"

/* What a gate between a sample's commit and the one before it has shown. */
typedef enum floe_step_proof { FLOE_UNPROVEN, FLOE_NO_STEP, FLOE_STEP } floe_step_proof;

/* How one sample of a series was taken. */
typedef struct floe_footing {
    double to_anchor; /* its ratio to its run's anchor; 0 if it was measured alone */
    bool is_anchor;   /* of other samples */
    floe_step_proof proof;
} floe_footing;

/* The samples from `first` to `end` - 1, among which no change was found. */
typedef struct floe_stretch {
    size_t first;
    size_t end;
    double level;
    bool gradual; /* it was reached by a slope, not by a jump */
} floe_stretch;

typedef struct floe_change {
    size_t at; /* the first sample that shows it */
    double before;
    double after;
    bool drift;
} floe_change;

typedef struct floe_trend {
    floe_stretch *stretches;
    size_t stretch_count;
    floe_change *changes;
    size_t change_count;
    double noise;      /* one run's standard deviation, as a fraction of its level */
    double resolution; /* the least step that would have shown, as a fraction; may be INFINITY */
    /* The changes for the worse that no later one has undone, oldest first. */
    floe_change *regressions;
    size_t regression_count;
    /* The newest run looks worse than the present level, but that is not yet a regression. */
    bool unconfirmed;
    floe_change suspicion; /* if unconfirmed: from that level to the newest runs */
} floe_trend;

#endif
