/* Making an input harder, at one size. */
#ifndef FLOE_GEN_SEARCH_CLIMB_H
#define FLOE_GEN_SEARCH_CLIMB_H

#include "gen/random.h"
#include "gen/search/scorer.h"

typedef struct floe_climb {
    floe_scorer *scorer;
    floe_random *random;
    size_t width; /* how many changes are tried at once */
    bool afresh;  /* annealing may begin with a sweeping change */
    /* Both are scored, and stay the caller's to free. The challenger may be none. */
    floe_candidate champion;
    floe_candidate challenger;
    /* Is shown the best score often, on any thread; may be NULL. */
    void (*announce)(void *user, double score);
} floe_climb;

/* Swaps the two if the rival, which may be none, proves the harder. */
floe_status floe_keep_harder(floe_scorer *scorer, floe_candidate *holder, floe_candidate *rival,
                             bool *won);
/* Goes on until the scorer's end. The champion is only ever replaced by one that is no easier. */
floe_status floe_climb_on(floe_climb *climb);

#endif
