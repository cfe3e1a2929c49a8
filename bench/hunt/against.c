#include "bench/hunt/against.h"

#include "bench/cases/case.h"
#include "bench/results/measure.h"
#include "bench/stress/failure.h"
#include "bench/timing/cachegrind.h"
#include "gen/search/search.h"
#include "support/progress.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

/* The last runs get this share of the time. */
static const double SHARE_FOR_LAST_RUNS = 0.1;
enum { MOST_LAST_ROUNDS = 41, LAST_ROUNDS_WITHOUT_CLOCK = 11 };

const char *const FLOE_COST_NAMES[] = {"time", "instructions", "memory", "moves", "wrong", NULL};

static const struct {
    const char *measure;
    const char *words; /* after a figure */
} COSTS[] = {
    [FLOE_COST_TIME] = {FLOE_TIME_MEASURE, ""},
    [FLOE_COST_INSTRUCTIONS] = {"instructions", " instructions"},
    [FLOE_COST_MEMORY] = {"peak_rss_bytes", ""},
    [FLOE_COST_MOVES] = {"moves", " moves above the bound"},
    [FLOE_COST_NONE] = {"moves", ""},
};

floe_figure floe_show_cost(floe_cost cost, double amount) {
    floe_figure shown;
    snprintf(shown.text, sizeof shown.text, "%.40s%s",
             floe_measure_kind_of(COSTS[cost].measure)->show(amount).text, COSTS[cost].words);
    return shown;
}

static const char MADE_UP[] = "an input that the hunt made";

typedef struct hunt {
    const floe_against_order *order;
    floe_against_result *result;
    floe_search_order search;
    floe_search_result found;
    atomic_bool failed; /* whoever sets it gives the result its failure */
    floe_crowd crowd;
} hunt;

static floe_status count_instructions(floe_context *context, const floe_execution *execution,
                                      double *count) {
    const floe_conditions conditions = {context, execution->limits, .now = floe_now};
    floe_run run = {0};
    floe_experiment experiment =
        floe_experiment_new(&conditions, &FLOE_CACHEGRIND_SAMPLER, &execution->input, &run);
    floe_profile profile = {0};
    floe_status status = floe_experiment_add(&experiment, execution->subject, 0);
    if (status == FLOE_OK)
        status = floe_count_side(&experiment, 0, &profile);
    *count = profile.total;
    floe_profile_free(&profile);
    floe_experiment_free(&experiment);
    floe_run_free(&run);
    return status;
}

/* Where only a failure counts, all inputs tie, and the search wanders among them. */
static floe_status measure(floe_context *context, floe_cost cost, const floe_execution *execution,
                           double *amount) {
    const floe_outcome *outcome = &execution->outcome;
    floe_facts facts;
    *amount = cost == FLOE_COST_TIME     ? (double)outcome->wall_ns
              : cost == FLOE_COST_MEMORY ? (double)outcome->peak_rss_bytes
                                         : 0;
    if (cost == FLOE_COST_MOVES) {
        FLOE_TRY(execution->input.problem->describe(context, &execution->input, outcome->figure,
                                                    true, &facts));
        *amount = outcome->figure - (double)floe_fact_value(&facts, "lower_bound");
    }
    return cost == FLOE_COST_INSTRUCTIONS ? count_instructions(context, execution, amount)
                                          : FLOE_OK;
}

static floe_status score(void *user, floe_context *context, const void *input, double *amount) {
    hunt *work = user;
    const floe_against_order *order = work->order;
    floe_execution execution = {order->subject, .limits = order->limits};
    const bool is_given =
        order->from != NULL && work->search.scorer.space->equal(input, order->from->input);
    floe_status status = floe_case_adopt(
        context, order->problem, is_given ? order->from->name : MADE_UP, input, &execution.input);
    *amount = NAN;
    if (status == FLOE_OK)
        status = floe_try_fairly(context, &work->crowd, &execution);
    if (status == FLOE_OK && !floe_has_failed(&execution))
        status = measure(context, order->cost, &execution, amount);
    if (status == FLOE_OK && floe_has_failed(&execution) && !atomic_exchange(&work->failed, true))
        work->result->failure = execution;
    else
        floe_execution_free(context, &execution);
    return status;
}

static bool has_failed(void *user) {
    return ((hunt *)user)->failed;
}

static void announce(void *user, double best) {
    const hunt *work = user;
    if (work->order->cost == FLOE_COST_NONE)
        floe_progress("no failure so far");
    else
        floe_progress("%s so far; the worst family has %s",
                      floe_show_cost(work->order->cost, best).text,
                      floe_show_cost(work->order->cost, work->found.start.score).text);
}

enum { BEST, FAMILY, GIVEN, SIDES };

/* Each round starts with another side. Only whole rounds are kept. */
static floe_status run_by_turns(hunt *work, floe_context *context, floe_candidate *const *sides,
                                size_t count, floe_samples *samples) {
    const double end = work->order->end.time;
    const size_t rounds = isinf(end) ? LAST_ROUNDS_WITHOUT_CLOCK : MOST_LAST_ROUNDS;
    double pace = 0;
    for (size_t round = 0; round < rounds && floe_now() + pace / 2 < end; round++) {
        const double began = floe_now();
        double amounts[SIDES] = {0};
        for (size_t turn = round; turn < round + count; turn++)
            FLOE_TRY(score(work, context, sides[turn % count]->input, &amounts[turn % count]));
        if (work->failed)
            break;
        for (size_t side = 0; side < count; side++)
            floe_samples_add(&samples[side], amounts[side]);
        pace = floe_now() - began;
    }
    return FLOE_OK;
}

/* With too few rounds for an interval, the median decides: the search has seen the gain twice. */
static bool is_borne_out(const floe_samples *rival, const floe_samples *holder) {
    const floe_estimate ratio = floe_paired_ratio(rival, holder);
    return (isfinite(ratio.low) ? ratio.low : ratio.value) > 1;
}

/* The search keeps what had luck in its runs, so its own scores flatter the result. */
static floe_status measure_again(hunt *work, floe_context *context) {
    floe_against_result *result = work->result;
    floe_search_result *found = &work->found;
    floe_candidate *const sides[SIDES] = {&found->best, &found->start, &found->from};
    const size_t start = found->from.input != NULL ? GIVEN : FAMILY;
    floe_samples samples[SIDES] = {0};
    floe_status status = run_by_turns(work, context, sides, start + 1, samples);
    if (samples[BEST].count > 0 && (status == FLOE_OK || status == FLOE_INTERRUPTED)) {
        for (size_t side = 0; side <= start; side++)
            sides[side]->score = floe_median(&samples[side]);
        result->gained = result->gained && is_borne_out(&samples[BEST], &samples[start]);
        result->ratio =
            floe_paired_ratio(&samples[result->gained ? BEST : start], &samples[FAMILY]);
        if (!result->gained)
            status = floe_candidate_copy(&work->search.scorer, sides[start], &found->best);
    }
    for (size_t side = 0; side < SIDES; side++)
        floe_samples_free(&samples[side]);
    return status == FLOE_INTERRUPTED ? FLOE_OK : status;
}

static floe_status sum_up(hunt *work, floe_context *context) {
    floe_against_result *result = work->result;
    const floe_search_result *found = &work->found;
    const floe_scorer *scorer = &work->search.scorer;
    const floe_candidate *start = found->from.input != NULL ? &found->from : &found->start;
    result->evals = found->evals;
    result->families = scorer->space->families;
    result->families_tried = found->families_tried;
    if (found->best.input == NULL)
        return FLOE_OK;
    if (found->start.input != NULL) {
        result->gained = scorer->noisy ? !scorer->space->equal(found->best.input, start->input)
                                       : found->best.score > start->score;
        result->ratio.value = found->start.score > 0 ? found->best.score / found->start.score : NAN;
        if (scorer->noisy && !work->failed)
            FLOE_TRY(measure_again(work, context));
        const floe_recipe recipe = scorer->space->recipe_of(found->start.input);
        result->family_origin = work->order->problem->spell(&recipe, true);
    }
    result->best_cost = found->best.score;
    result->from_cost = found->from.score;
    result->family_cost = found->start.score;
    return scorer->space->write(context, found->best.input, &result->best);
}

floe_status floe_hunt_against(floe_context *context, const floe_against_order *order,
                              floe_against_result *result) {
    *result = (floe_against_result){.ratio = {NAN, -INFINITY, INFINITY}};
    if (order->cost == FLOE_COST_INSTRUCTIONS)
        FLOE_TRY(floe_need_cachegrind(context));
    if (order->cost == FLOE_COST_MOVES && order->problem->describe == NULL)
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "--goal moves needs a puzzle");
    floe_space *space = NULL;
    FLOE_TRY(order->problem->open_space(order->problem, context, order->size, order->from, &space));
    const bool noisy = floe_measure_kind_of(COSTS[order->cost].measure)->repeats == FLOE_NOISY;
    hunt work = {
        order,
        result,
        {{context, space, score, has_failed, &work, noisy, order->threads, .end = order->end},
         order->from != NULL ? order->from->input : NULL,
         order->seed,
         announce},
        .crowd = FLOE_CROWD_OF(order->threads)};
    if (noisy && isfinite(order->end.time))
        work.search.scorer.end.time -= SHARE_FOR_LAST_RUNS * (order->end.time - floe_now());
    floe_status status = floe_search(&work.search, &work.found);
    if (status == FLOE_OK)
        status = sum_up(&work, context);
    floe_search_result_free(&work.search, &work.found);
    free(space);
    return status;
}

void floe_against_free(floe_context *context, floe_against_result *result) {
    floe_buffer_free(&result->best);
    free(result->family_origin);
    floe_execution_free(context, &result->failure);
}
