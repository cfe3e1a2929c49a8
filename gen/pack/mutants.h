/* Mutants: a puzzle's plain solution, with one of its directions, comparisons or bounds wrong. The
 * fault is switched on at run time, so all of them run inside floe. */
#ifndef FLOE_GEN_PACK_MUTANTS_H
#define FLOE_GEN_PACK_MUTANTS_H

#include "gen/pack/cases.h"

/* A place in the plain solution, and the number of ways in which it can be wrong. */
typedef struct floe_site {
    const char *name;
    uint32_t variants;
} floe_site;

typedef struct floe_mutant {
    uint32_t style; /* which of the right ways to write the solution it starts from */
    uint32_t site;  /* one past the last for the right solution */
    uint32_t variant;
} floe_mutant;

/* The plain solution. */
struct floe_model {
    uint32_t styles;
    const floe_site *sites;
    uint32_t site_count;
    /* Takes a legal input in its exact bytes. False where a program would crash or never end. */
    bool (*run)(floe_mutant mutant, floe_span input, floe_buffer *output);
};

static inline bool floe_mutant_is(floe_mutant mutant, uint32_t site, uint32_t variant) {
    return mutant.site == site && mutant.variant == variant;
}

/* The mutants that are still alive. */
typedef struct floe_brood {
    const floe_model *model;
    floe_mutant *alive;
    size_t count;
    size_t hatched;
} floe_brood;

floe_brood floe_brood_new(const floe_task *task);
void floe_brood_free(floe_brood *brood);
/* Takes out those that fail on the input. */
floe_status floe_brood_try(floe_context *context, floe_brood *brood, floe_span input);
/* The same for the subtask's cases, but for those so large that trying them would take seconds. */
floe_status floe_brood_try_subtask(floe_context *context, floe_brood *brood,
                                   const floe_test_set *set, uint32_t subtask);

#endif
