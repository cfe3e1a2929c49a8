/* The search scores the space's starts, and climbs from the hardest. A large input allows only some
 * dozens of runs. So it first climbs on smaller ones, the rungs of a ladder, and covers each rung
 * with copies of what it found on the one below. */
#include "gen/search/search.h"

#include "core/context.h"
#include "gen/search/climb.h"
#include "support/must.h"
#include "support/progress.h"

#include <math.h>
#include <stdlib.h>

/* Further starts get this share, once every family has had its turn. */
static const double SHARE_FOR_SEEDS = 0.1;
enum { FINALISTS = 3 };
/* Fixed, so that the number of threads cannot change a result. */
enum { REPEATABLE_WIDTH = 4, REPEATABLE_WALKS = 16 };

typedef struct starts {
    size_t first;
    unsigned rung;
} starts;

static floe_status make_start(const void *plan, size_t index, floe_scorer *own,
                              floe_candidate *made) {
    const starts *wanted = plan;
    FLOE_TRY(own->space->start(own->space, own->context, wanted->first + index, wanted->rung,
                               &made->input));
    return floe_scorer_rate(own, made);
}

typedef struct finalist {
    floe_candidate candidate;
    size_t index; /* among the starts */
} finalist;

/* Keeps the finalists in order of their scores, and frees whichever drops out. */
static void rank(const floe_scorer *scorer, finalist *finalists, finalist next) {
    for (size_t i = 0; i < FINALISTS && next.candidate.input != NULL; i++) {
        if (finalists[i].candidate.input == NULL ||
            next.candidate.score > finalists[i].candidate.score) {
            const finalist displaced = finalists[i];
            finalists[i] = next;
            next = displaced;
        }
    }
    floe_candidate_free(scorer, &next.candidate);
}

/* The first batch is scored whatever the budget. Sets *hardest to the index of result->start. */
static floe_status try_starts(const floe_climb *climb, floe_search_result *result,
                              size_t *hardest) {
    floe_scorer *scorer = climb->scorer;
    const floe_space *space = scorer->space;
    finalist finalists[FINALISTS] = {0};
    floe_candidate *batch = floe_must_alloc(climb->width, sizeof *batch);
    const floe_horizon end = scorer->end;
    const floe_horizon seeds_end = floe_scorer_share(scorer, SHARE_FOR_SEEDS);
    floe_status status = FLOE_OK;
    size_t done = 0;
    while (status == FLOE_OK && done < space->starts &&
           (done == 0 || floe_scorer_has_time(scorer))) {
        floe_progress("trying input %zu of %zu to start from", done + 1, space->starts);
        const size_t count = FLOE_MIN(climb->width, space->starts - done);
        status = floe_scorer_batch(scorer, make_start, &(starts){done, 0}, count, batch);
        for (size_t i = 0; i < count; i++)
            rank(scorer, finalists, (finalist){batch[i], done + i});
        done += status == FLOE_OK ? count : 0;
        scorer->end = done < space->families ? end : seeds_end;
    }
    scorer->end = end;
    /* The highest of many noisy scores is often only the unluckiest run. */
    for (finalist *rival = finalists + 1; rival < finalists + FINALISTS; rival++) {
        bool won = false;
        if (status == FLOE_OK)
            status = floe_keep_harder(scorer, &finalists[0].candidate, &rival->candidate, &won);
        finalists[0].index = won ? rival->index : finalists[0].index;
        floe_candidate_free(scorer, &rival->candidate);
    }
    result->start = finalists[0].candidate;
    result->families_tried = FLOE_MIN(done, space->families);
    *hardest = finalists[0].index;
    free(batch);
    return status;
}

static floe_status make_enlargement(const void *plan, size_t index, floe_scorer *own,
                                    floe_candidate *made) {
    const void *const *inputs = plan;
    FLOE_TRY(own->space->enlarge(own->context, inputs[0], inputs[1], index > 0, &made->input));
    return floe_scorer_rate(own, made);
}

/* Makes the better enlargement the challenger, and climbs. The candidate from below may be none. */
static floe_status climb_from(floe_climb *climb, const floe_candidate *below) {
    floe_scorer *scorer = climb->scorer;
    if (climb->champion.input == NULL)
        return FLOE_OK;
    if (below->input != NULL && floe_scorer_has_time(scorer)) {
        floe_candidate made[2];
        const void *const inputs[] = {climb->champion.input, below->input};
        const floe_status status = floe_scorer_batch(scorer, make_enlargement, inputs, 2, made);
        const bool second = made[0].input == NULL || made[1].score > made[0].score;
        floe_candidate_free(scorer, &climb->challenger);
        floe_candidate_free(scorer, &made[!second]);
        climb->challenger = made[second];
        FLOE_TRY(status);
    }
    return floe_climb_on(climb);
}

/* The rungs share half of the budget. */
static floe_status climb_ladder(const floe_climb *full, size_t start, floe_candidate *top) {
    floe_scorer *scorer = full->scorer;
    const floe_horizon end = scorer->end;
    const double pace = scorer->pace;
    const unsigned rungs = scorer->space->rungs;
    floe_status status = FLOE_OK;
    for (unsigned rung = rungs; rung > 0 && status == FLOE_OK && floe_scorer_has_time(scorer);
         rung--) {
        floe_climb climb = {scorer, full->random, .width = full->width};
        scorer->end = floe_scorer_share(scorer, 1.0 / (rungs + rung));
        status = make_start(&(starts){start, rung}, 0, scorer, &climb.champion);
        if (status == FLOE_OK)
            status = climb_from(&climb, top);
        floe_candidate_free(scorer, &climb.challenger);
        floe_candidate_free(scorer, top);
        *top = climb.champion;
        scorer->end = end;
    }
    scorer->pace = pace;
    return status;
}

/* Of the input that was given and the hardest start, the easier is the first challenger. */
static floe_status search(const floe_search_order *order, floe_climb *climb,
                          floe_search_result *result) {
    floe_scorer *scorer = climb->scorer;
    size_t hardest = 0;
    bool won = false;
    FLOE_TRY(floe_candidate_copy(scorer, &(floe_candidate){(void *)order->from, 0}, &result->from));
    FLOE_TRY(floe_scorer_rate(scorer, &result->from));
    FLOE_TRY(try_starts(climb, result, &hardest));
    FLOE_TRY(floe_candidate_copy(scorer, order->from != NULL ? &result->from : &result->start,
                                 &climb->champion));
    if (order->from != NULL) {
        FLOE_TRY(floe_candidate_copy(scorer, &result->start, &climb->challenger));
        FLOE_TRY(floe_keep_harder(scorer, &climb->champion, &climb->challenger, &won));
    }
    floe_candidate below = {0};
    floe_status status = climb_ladder(climb, hardest, &below);
    if (status == FLOE_OK)
        status = climb_from(climb, &below);
    floe_candidate_free(scorer, &below);
    return status;
}

floe_status floe_search(const floe_search_order *order, floe_search_result *result) {
    *result = (floe_search_result){0};
    floe_scorer scorer = order->scorer;
    floe_random random = floe_random_start(order->seed, 0);
    floe_climb climb = {&scorer, &random, scorer.threads, order->from == NULL,
                        .announce = order->announce};
    if (isinf(scorer.end.time) && !scorer.noisy)
        climb.width = scorer.space->bearable_loss != NULL ? REPEATABLE_WALKS : REPEATABLE_WIDTH;
    const floe_status status = search(order, &climb, result);
    floe_candidate_free(&scorer, &climb.challenger);
    result->best = climb.champion;
    result->evals = scorer.evals;
    if (status != FLOE_OK && status != FLOE_INTERRUPTED)
        return status;
    return result->best.input != NULL
               ? FLOE_OK
               : floe_candidate_copy(&scorer,
                                     result->from.input != NULL ? &result->from : &result->start,
                                     &result->best);
}

void floe_search_result_free(const floe_search_order *order, floe_search_result *result) {
    floe_candidate_free(&order->scorer, &result->best);
    floe_candidate_free(&order->scorer, &result->from);
    floe_candidate_free(&order->scorer, &result->start);
}
