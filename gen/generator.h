/* All that gen/ knows about a puzzle is one constant table, in the puzzle's own folder. */
#ifndef FLOE_GEN_GENERATOR_H
#define FLOE_GEN_GENERATOR_H

#include "gen/family.h"
#include "gen/grid/mutator.h"
#include "gen/pack/task.h"
#include "gen/search/shrink.h"

/* A family at the contest's largest size. */
typedef struct floe_standard_case {
    const char *family;
    uint64_t seed;
} floe_standard_case;

/* Each list ends in a zeroed row. */
typedef struct floe_generator {
    const floe_family *families;
    const floe_standard_case *standard_cases; /* the few that programs are compared on */
    /* Refuses a size that no input of the puzzle can have. */
    floe_status (*check_size)(floe_context *context, floe_size size);
    /* An instance for a family to fill in, or NULL when out of memory. */
    floe_instance *(*blank)(floe_context *context, floe_size size);
    floe_shrink_fn *shrink;
    const floe_mutator *mutator;
    const floe_task *task;
} floe_generator;

const floe_generator *floe_generator_of(const floe_puzzle *puzzle);

#endif
