/* Two lines of descent take turns. The champion's keeps every gain. The challenger's begins afresh
 * whenever it stalls, and takes the title if it gets ahead: what hurts a program most may look
 * nothing like its worst family, and in a quick input a small gain stands out from the noise.
 *
 * Where the space anneals, a child is not one change away from its parent, but the best of a long
 * walk that may also go downhill. */
#include "gen/search/climb.h"

#include "support/must.h"
#include "support/progress.h"

#include <math.h>
#include <stdlib.h>

enum {
    PATIENCE = 150,     /* tries without a gain, after which a challenger begins afresh */
    REFRESH_EVERY = 12, /* tries, for a noisy score */
    WALKS = 4,          /* one after another, where the space anneals */
    MOST_DUDS = 1000    /* changes in a row that changed nothing, as on a 1x1 board */
};
/* A noisy score must be this far above its parent's to be measured again. */
static const double PROMISING_RATIO = 1.05;
/* A change's record fades by this with each try, and starts as if from a few average tries. */
static const double FADING = 0.998;
static const double PRIOR_TRIES = 3;
/* What every change gets beside its own record, in average rewards. */
static const double CURIOSITY = 0.5;

/* How each change has fared in a line, so that those which pay are tried more often. */
typedef struct record {
    double tries[FLOE_MOST_CHANGES];
    double rewards[FLOE_MOST_CHANGES];
} record;

typedef struct lineage {
    floe_candidate *head;
    record record;
    uint64_t stalled; /* tries since the last gain */
} lineage;

typedef struct brood {
    const floe_climb *climb;
    unsigned walks; /* so far */
    const floe_candidate *parent;
    size_t *changes;
    floe_candidate *children;
    uint64_t seed;
    uint64_t duds;
} brood;

static size_t choose_change(const record *past, size_t changes, floe_random *random) {
    for (size_t i = 0; i < changes; i++)
        if (past->tries[i] == 0)
            return i;
    double tries = 1;
    double rewards = 1e-9;
    for (size_t i = 0; i < changes; i++) {
        tries += past->tries[i];
        rewards += past->rewards[i];
    }
    const double average = rewards / tries;
    double sums[FLOE_MOST_CHANGES] = {0};
    double sum = 0;
    for (size_t i = 0; i < changes; i++) {
        sum += (past->rewards[i] + PRIOR_TRIES * average) / (past->tries[i] + PRIOR_TRIES) +
               CURIOSITY * average;
        sums[i] = sum;
    }
    const double drawn = sum * floe_random_below(random, UINT32_MAX) / UINT32_MAX;
    size_t change = 0;
    while (change + 1 < changes && sums[change] < drawn)
        change++;
    return change;
}

static void note_try(record *past, size_t change, double reward) {
    for (size_t i = 0; i < FLOE_MOST_CHANGES; i++) {
        past->tries[i] *= FADING;
        past->rewards[i] *= FADING;
    }
    past->tries[change]++;
    past->rewards[change] += reward;
}

static floe_status step(floe_scorer *scorer, const floe_candidate *parent, size_t change,
                        floe_random *random, floe_candidate *child) {
    FLOE_TRY(scorer->space->vary(scorer->space, scorer->context, parent->input, change, random,
                                 &child->input));
    return floe_scorer_rate(scorer, child);
}

static floe_status make_child(const void *plan, size_t index, floe_scorer *own,
                              floe_candidate *made) {
    const brood *next = plan;
    floe_random random = floe_random_start(next->seed, index);
    return own->end.evals > 0 ? step(own, next->parent, next->changes[index], &random, made)
                              : FLOE_OK;
}

static void swap(floe_candidate *one, floe_candidate *other) {
    const floe_candidate kept = *one;
    *one = *other;
    *other = kept;
}

static floe_status walk(const void *plan, size_t index, floe_scorer *own, floe_candidate *best) {
    const brood *next = plan;
    const floe_space *space = own->space;
    const double began = floe_now();
    floe_random random = floe_random_start(next->seed, index);
    floe_candidate here = {0};
    floe_status status = floe_candidate_copy(own, next->parent, &here);
    for (bool sweeps = next->climb->afresh && space->sweeping > 0;
         status == FLOE_OK && floe_scorer_has_time(own); sweeps = false) {
        const double done = fmax((double)own->evals / (double)own->end.evals,
                                 (floe_now() - began) / (own->end.time - began));
        const double loss = space->bearable_loss(space, (next->walks + done) / WALKS, &random);
        floe_candidate child = {0};
        status = step(own, &here, sweeps ? 0 : space->sweeping, &random, &child);
        if (child.input != NULL && child.score >= here.score - loss)
            swap(&here, &child);
        floe_candidate_free(own, &child);
        if (status != FLOE_OK || (best->input != NULL && here.score <= best->score))
            continue;
        status = floe_candidate_copy(own, &here, best);
        if (next->climb->announce != NULL)
            next->climb->announce(own->user, best->score);
    }
    floe_candidate_free(own, &here);
    return status;
}

static floe_status raise_brood(floe_climb *climb, brood *next, const floe_candidate *parent,
                               const record *past) {
    floe_scorer *scorer = climb->scorer;
    const floe_horizon end = scorer->end;
    const uint64_t before = scorer->evals;
    const bool anneals = scorer->space->bearable_loss != NULL;
    next->parent = parent;
    next->seed = floe_random_next(climb->random);
    for (size_t i = 0; i < climb->width; i++)
        next->changes[i] = choose_change(past, scorer->space->changes, climb->random);
    if (anneals && next->walks + 1 < WALKS)
        scorer->end = floe_scorer_share(scorer, 1.0 / (WALKS - next->walks));
    const floe_status status =
        floe_scorer_batch(scorer, anneals ? walk : make_child, next, climb->width, next->children);
    scorer->end = end;
    next->walks += anneals;
    climb->afresh &= scorer->evals == before;
    next->duds = climb->scorer->evals > before ? 0 : next->duds + climb->width;
    return status;
}

floe_status floe_keep_harder(floe_scorer *scorer, floe_candidate *holder, floe_candidate *rival,
                             bool *won) {
    *won = false;
    if (rival->input != NULL &&
        rival->score > holder->score * (scorer->noisy ? PROMISING_RATIO : 1))
        FLOE_TRY(floe_scorer_compare(scorer, holder, rival, won));
    if (*won)
        swap(holder, rival);
    return FLOE_OK;
}

static floe_status judge_child(floe_scorer *scorer, lineage *line, size_t change,
                               floe_candidate *child) {
    floe_candidate *head = line->head;
    bool won = false;
    FLOE_TRY(floe_keep_harder(scorer, head, child, &won));
    /* The root keeps one leap from outweighing many steps. */
    const double gain = won ? fmax(head->score - child->score, 0) / fmax(head->score, 1) : 0;
    note_try(&line->record, change, sqrt(gain));
    line->stalled = won ? 0 : line->stalled + 1;
    /* A tie is taken too, so that a line can wander across a plateau. */
    if (!won && !scorer->noisy && child->input != NULL && child->score == head->score)
        swap(head, child);
    return scorer->noisy && !won && line->stalled % REFRESH_EVERY == 0 &&
                   floe_scorer_has_time(scorer)
               ? floe_scorer_refresh(scorer, head)
               : FLOE_OK;
}

static floe_status advance(floe_climb *climb, lineage *line, brood *next) {
    floe_status status = raise_brood(climb, next, line->head, &line->record);
    for (size_t i = 0; i < climb->width; i++) {
        if (status == FLOE_OK)
            status = judge_child(climb->scorer, line, next->changes[i], &next->children[i]);
        floe_candidate_free(climb->scorer, &next->children[i]);
    }
    return status;
}

static floe_status take_turn(floe_climb *climb, lineage *line, brood *next) {
    floe_scorer *scorer = climb->scorer;
    if (line->head == &climb->champion)
        return advance(climb, line, next);
    if (line->head->input == NULL || line->stalled >= PATIENCE) {
        floe_candidate_free(scorer, line->head);
        line->stalled = 0;
        const size_t change = floe_random_below(climb->random, (uint32_t)scorer->space->sweeping);
        FLOE_TRY(step(scorer, &climb->champion, change, climb->random, line->head));
    } else {
        FLOE_TRY(advance(climb, line, next));
    }
    bool won = false;
    return line->stalled < climb->width
               ? floe_keep_harder(scorer, &climb->champion, line->head, &won)
               : FLOE_OK;
}

floe_status floe_climb_on(floe_climb *climb) {
    lineage lines[] = {{.head = &climb->champion}, {.head = &climb->challenger}};
    brood next = {.climb = climb,
                  .changes = floe_must_alloc(climb->width, sizeof *next.changes),
                  .children = floe_must_alloc(climb->width, sizeof *next.children)};
    bool won = false;
    floe_status status =
        floe_keep_harder(climb->scorer, &climb->champion, &climb->challenger, &won);
    while (status == FLOE_OK && floe_scorer_has_time(climb->scorer) && next.duds < MOST_DUDS) {
        /* While the champion gains often, it gets nearly every turn. */
        const uint32_t stalled = (uint32_t)FLOE_MIN(lines[0].stalled, (uint64_t)PATIENCE);
        const bool challenges =
            next.walks == 0 && floe_random_below(climb->random, PATIENCE * 3 / 2) < stalled;
        status = take_turn(climb, &lines[challenges], &next);
        if (climb->announce != NULL)
            climb->announce(climb->scorer->user, climb->champion.score);
    }
    free(next.children);
    free(next.changes);
    return status;
}
