/* The search for the input that scores highest, in any space and by any score. Its results may
 * change from release to release. */
#ifndef FLOE_GEN_SEARCH_SEARCH_H
#define FLOE_GEN_SEARCH_SEARCH_H

#include "gen/search/scorer.h"

typedef struct floe_search_order {
    /* Without a time, and with exact scores, the seed alone decides the result. */
    floe_scorer scorer;
    const void *from; /* or NULL, to go on from the hardest start */
    uint64_t seed;
    void (*announce)(void *user, double score); /* as in floe_climb */
} floe_search_order;

/* A candidate is none if the search was ended before it had a score. */
typedef struct floe_search_result {
    floe_candidate best; /* no easier than the other two, as far as the scores can tell */
    floe_candidate from;
    floe_candidate start;  /* the hardest of the space's own */
    size_t families_tried; /* fewer than all if the budget ran out */
    uint64_t evals;
} floe_search_result;

/* An interrupt ends the search early, with FLOE_OK. Free the result even after a failure. */
floe_status floe_search(const floe_search_order *order, floe_search_result *result);
void floe_search_result_free(const floe_search_order *order, floe_search_result *result);

#endif
