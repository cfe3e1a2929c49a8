#include "gen/search/scorer.h"

#include "core/threads.h"
#include "support/interrupt.h"
#include "support/must.h"
#include "support/progress.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

/* A rival wins a pair of runs by being this much harder, and doubly by a clear margin. */
static const double WINNING_RATIO = 1.02;
static const double CLEAR_RATIO = 1.3;
enum { WINNING_LEAD = 4, MOST_PAIRS = 10 };

void floe_candidate_free(const floe_scorer *scorer, floe_candidate *candidate) {
    if (candidate->input != NULL)
        scorer->space->release(scorer->context, candidate->input);
    *candidate = (floe_candidate){0};
}

floe_status floe_candidate_copy(const floe_scorer *scorer, const floe_candidate *from,
                                floe_candidate *copy) {
    floe_candidate_free(scorer, copy);
    if (from->input == NULL)
        return FLOE_OK;
    *copy = (floe_candidate){scorer->space->copy(scorer->context, from->input), from->score};
    return copy->input != NULL ? FLOE_OK : FLOE_NO_MEMORY;
}

static bool is_ended(const floe_scorer *scorer) {
    return floe_interrupt_signal() != 0 ||
           (scorer->has_found != NULL && scorer->has_found(scorer->user));
}

bool floe_scorer_has_time(const floe_scorer *scorer) {
    return scorer->evals < scorer->end.evals && floe_now() + scorer->pace / 2 < scorer->end.time &&
           !is_ended(scorer);
}

floe_horizon floe_scorer_share(const floe_scorer *scorer, double share) {
    const double now = floe_now();
    const uint64_t left = scorer->end.evals - FLOE_MIN(scorer->evals, scorer->end.evals);
    return (floe_horizon){scorer->evals + (uint64_t)((double)left * share),
                          now + (scorer->end.time - now) * share};
}

floe_status floe_scorer_rate(floe_scorer *scorer, floe_candidate *candidate) {
    if (candidate->input == NULL)
        return FLOE_OK;
    const double began = floe_now();
    const floe_status status =
        scorer->score(scorer->user, scorer->context, candidate->input, &candidate->score);
    scorer->pace = floe_now() - began;
    scorer->evals += status == FLOE_OK;
    if (status != FLOE_OK || isnan(candidate->score))
        floe_candidate_free(scorer, candidate);
    return status;
}

typedef struct worker {
    floe_context context;
    floe_scorer scorer;
    floe_status status;
} worker;

typedef struct shared_batch {
    floe_make_fn *make;
    const void *plan;
    size_t count;
    floe_candidate *made;
    worker *workers;
    atomic_size_t next;
} shared_batch;

static void take_work(void *user) {
    shared_batch *batch = user;
    for (size_t i; (i = atomic_fetch_add(&batch->next, 1)) < batch->count;)
        batch->workers[i].status =
            batch->make(batch->plan, i, &batch->workers[i].scorer, &batch->made[i]);
}

floe_status floe_scorer_batch(floe_scorer *scorer, floe_make_fn *make, const void *plan,
                              size_t count, floe_candidate *batch) {
    shared_batch shared = {make, plan, count, batch, floe_must_alloc(count, sizeof(worker)), 0};
    const uint64_t left = scorer->end.evals - FLOE_MIN(scorer->evals, scorer->end.evals);
    for (size_t i = 0; i < count; i++) {
        worker *own = &shared.workers[i];
        *own = (worker){.context.isa = scorer->context->isa, .scorer = *scorer};
        own->scorer.context = &own->context;
        own->scorer.evals = 0;
        own->scorer.end.evals = left / count + (i < left % count);
        batch[i] = (floe_candidate){0};
    }
    floe_run_threads(FLOE_MIN(scorer->threads, count), take_work, &shared);
    floe_status status = FLOE_OK;
    scorer->pace = 0;
    FLOE_EACH (const worker, done, shared.workers, count) {
        scorer->context->heap_bytes += done->context.heap_bytes;
        scorer->evals += done->scorer.evals;
        scorer->pace = fmax(scorer->pace, done->scorer.pace);
        if (done->status != FLOE_OK && status == FLOE_OK) {
            status = done->status;
            scorer->context->error = done->context.error;
        }
    }
    free(shared.workers);
    return status;
}

static floe_status score_again(floe_scorer *scorer, const floe_candidate *candidate,
                               double *score) {
    scorer->evals++;
    FLOE_TRY(scorer->score(scorer->user, scorer->context, candidate->input, score));
    *score = isnan(*score) ? candidate->score : *score;
    return FLOE_OK;
}

/* Noise mostly adds, and comes in bursts. So a score falls at once and rises slowly: one that stood
 * too high would keep every rival from being tried. */
static void blend(double *score, double sample) {
    *score = sample < *score ? (*score + 3 * sample) / 4
                             : fmin((3 * *score + sample) / 4, *score * CLEAR_RATIO);
}

floe_status floe_scorer_refresh(floe_scorer *scorer, floe_candidate *candidate) {
    double sample = 0;
    FLOE_TRY(score_again(scorer, candidate, &sample));
    blend(&candidate->score, sample);
    return FLOE_OK;
}

floe_status floe_scorer_compare(floe_scorer *scorer, floe_candidate *holder, floe_candidate *rival,
                                bool *won) {
    *won = !scorer->noisy && rival->score > holder->score;
    floe_candidate *const sides[] = {holder, rival};
    int lead = 0;
    for (unsigned pair = 0; scorer->noisy && lead >= 0 && !*won && pair < MOST_PAIRS; pair++) {
        double samples[2] = {0};
        for (unsigned turn = 0; turn < 2; turn++) {
            const unsigned side = (pair + turn) % 2;
            if (!floe_scorer_has_time(scorer))
                return FLOE_OK;
            FLOE_TRY(score_again(scorer, sides[side], &samples[side]));
            blend(&sides[side]->score, samples[side]);
        }
        lead += samples[1] > samples[0] * CLEAR_RATIO     ? 2
                : samples[1] > samples[0] * WINNING_RATIO ? 1
                                                          : -2;
        *won = lead >= WINNING_LEAD;
    }
    return FLOE_OK;
}
