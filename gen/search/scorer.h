/* Scores inputs through a callback, within a budget, and decides which of two is the harder. */
#ifndef FLOE_GEN_SEARCH_SCORER_H
#define FLOE_GEN_SEARCH_SCORER_H

#include "core/floe.h"
#include "gen/search/space.h"

/* Zeroed, it is none. */
typedef struct floe_candidate {
    void *input;
    double score;
} floe_candidate;

/* Higher is harder. A score is NAN if the input is of no use, and never negative. Several threads
 * may call it at once, each with a context of its own. */
typedef floe_status floe_score_fn(void *user, floe_context *context, const void *input,
                                  double *score);

/* A point in a search. Whichever of the two comes first ends it. */
typedef struct floe_horizon {
    uint64_t evals;
    double time; /* on floe_now's clock; may be INFINITY */
} floe_horizon;

typedef struct floe_scorer {
    floe_context *context;
    const floe_space *space;
    floe_score_fn *score;
    bool (*has_found)(void *user); /* may be NULL; true ends the search, as an interrupt does */
    void *user;
    bool noisy; /* the same input may get another score next time */
    size_t threads;
    floe_horizon end;
    uint64_t evals; /* so far */
    double pace;    /* the seconds that the last input took */
} floe_scorer;

void floe_candidate_free(const floe_scorer *scorer, floe_candidate *candidate);
/* Replaces `copy`. */
floe_status floe_candidate_copy(const floe_scorer *scorer, const floe_candidate *from,
                                floe_candidate *copy);

/* Whether there is room for another input before the end. */
bool floe_scorer_has_time(const floe_scorer *scorer);
/* The point at this share of the way from now to the end. */
floe_horizon floe_scorer_share(const floe_scorer *scorer, double share);
/* Scores a new candidate, which may be none, and frees one that is of no use. */
floe_status floe_scorer_rate(floe_scorer *scorer, floe_candidate *candidate);

/* Makes and rates the batch's candidate of this index, on any thread. `own` has its share of the
 * evaluations, and counts from 0. */
typedef floe_status floe_make_fn(const void *plan, size_t index, floe_scorer *own,
                                 floe_candidate *made);
/* Makes `count` candidates side by side. The caller frees them whatever the status. */
floe_status floe_scorer_batch(floe_scorer *scorer, floe_make_fn *make, const void *plan,
                              size_t count, floe_candidate *batch);

/* Scores a candidate again, and moves its score towards the new one. */
floe_status floe_scorer_refresh(floe_scorer *scorer, floe_candidate *candidate);
/* Whether the rival is harder than the holder. Noisy scores are not believed: the two are run again
 * by turns, and get new scores. */
floe_status floe_scorer_compare(floe_scorer *scorer, floe_candidate *holder, floe_candidate *rival,
                                bool *won);

#endif
