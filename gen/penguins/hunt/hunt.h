/* The search for the hardest mazes. Its results may change from release to release. */
#ifndef FLOE_GEN_PENGUINS_HUNT_HUNT_H
#define FLOE_GEN_PENGUINS_HUNT_HUNT_H

#include "gen/family.h"

typedef enum floe_hunt_goal {
    FLOE_MOST_STEPS,   /* keys in the answer */
    FLOE_MOST_STATES,  /* pairs of positions that can be reached from the start */
    FLOE_MOST_SEARCHED /* states that a plain search queues, up to the goal */
} floe_hunt_goal;

typedef struct floe_hunt_order {
    floe_hunt_goal goal;
    const floe_instance *from; /* or NULL, to start from scratch at `size` */
    floe_size size;
    uint64_t seed;
    uint64_t evals; /* if not 0, the budget: neither threads nor the clock then change the result */
    double seconds; /* the budget otherwise */
    size_t threads;
} floe_hunt_order;

typedef struct floe_hunt_result {
    floe_instance *maze; /* solvable, and no worse than `from` */
    int64_t figure;
    uint64_t evals;
} floe_hunt_result;

/* What the goal's figure counts, such as "keys". */
const char *floe_hunt_unit(floe_hunt_goal wanted);

/* An interrupt ends the hunt early, with FLOE_OK. On success the caller owns best->maze. */
floe_status floe_hunt(floe_context *context, const floe_hunt_order *order, floe_hunt_result *best);

#endif
