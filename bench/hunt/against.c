#include "bench/hunt/against.h"

#include "bench/results/measure.h"
#include "bench/timing/cachegrind.h"
#include "support/progress.h"

#include <math.h>
#include <pthread.h>

/* The last runs get this share of the time. */
static const double SHARE_FOR_LAST_RUNS = 0.1;
enum { MOST_LAST_ROUNDS = 41, LAST_ROUNDS_WITHOUT_CLOCK = 11 };

const char *const FLOE_COST_NAMES[] = {"time", "instructions", "memory", "moves", NULL};

static const struct {
    const char *measure;
    const char *words; /* after a figure */
} COSTS[] = {
    [FLOE_COST_TIME] = {FLOE_TIME_MEASURE, ""},
    [FLOE_COST_INSTRUCTIONS] = {"instructions", " instructions"},
    [FLOE_COST_MEMORY] = {"peak_rss_bytes", ""},
    [FLOE_COST_MOVES] = {"moves", " moves above the bound"},
};

floe_figure floe_show_cost(floe_cost cost, double amount) {
    floe_figure shown;
    snprintf(shown.text, sizeof shown.text, "%.40s%s",
             floe_measure_kind_of(COSTS[cost].measure)->show(amount).text, COSTS[cost].words);
    return shown;
}

typedef struct hunt {
    const floe_against_order *order;
    floe_against_result *result;
    pthread_mutex_t lock; /* guards the result's failure */
    floe_crowd crowd;
} hunt;

static floe_status count_instructions(floe_context *context, const floe_stress *stress,
                                      const floe_specimen *specimen, double *count) {
    floe_specimen copy;
    FLOE_TRY(floe_specimen_copy(context, specimen, &copy));
    floe_case input;
    floe_status status = floe_case_adopt(context, "an input of the hunt", copy.instance, &input);
    const floe_conditions conditions = {context, stress->limits, .now = floe_now};
    floe_run run = {0};
    floe_race race = floe_race_new(&conditions, &FLOE_CACHEGRIND_RUNNER, &input, &run);
    floe_profile profile = {0};
    if (status == FLOE_OK)
        status = floe_race_enter(&race, stress->subject);
    if (status == FLOE_OK)
        status = floe_count_entrant(&race, 0, &profile);
    *count = profile.total;
    floe_profile_free(&profile);
    floe_race_free(&race);
    floe_run_free(&run);
    floe_case_free(context, &input);
    return status;
}

static floe_status measure(floe_context *context, const floe_against_order *order,
                           const floe_specimen *specimen, const floe_outcome *outcome,
                           double *score) {
    if (order->cost == FLOE_COST_INSTRUCTIONS)
        return count_instructions(context, &order->stress, specimen, score);
    if (order->cost == FLOE_COST_MOVES) {
        int64_t bound = 0;
        FLOE_TRY(
            order->search.puzzle->lower_bound(context, specimen->instance, outcome->moves, &bound));
        *score = (double)(outcome->moves - bound);
    } else {
        *score =
            (double)(order->cost == FLOE_COST_TIME ? outcome->wall_ns : outcome->peak_rss_bytes);
    }
    return FLOE_OK;
}

/* Takes over the output if this is the first failure. */
static floe_status keep_failure(hunt *work, floe_context *context, const floe_specimen *specimen,
                                const floe_outcome *outcome, floe_buffer *output) {
    floe_against_result *result = work->result;
    floe_specimen copy;
    FLOE_TRY(floe_specimen_copy(context, specimen, &copy));
    pthread_mutex_lock(&work->lock);
    if (result->failure.instance == NULL) {
        result->failure = (floe_failure){copy.instance, *outcome, *output};
        result->failed_recipe = copy.recipe;
        copy.instance = NULL;
        *output = (floe_buffer){0};
    }
    pthread_mutex_unlock(&work->lock);
    floe_specimen_free(context, &copy);
    return FLOE_INTERRUPTED;
}

static floe_status score(void *user, floe_context *context, const floe_specimen *specimen,
                         double *amount) {
    hunt *work = user;
    const floe_stress *stress = &work->order->stress;
    floe_outcome outcome;
    floe_buffer output = {0};
    floe_status status =
        floe_try_fairly(context, stress, &work->crowd, NULL, specimen->instance, &outcome, &output);
    if (status == FLOE_OK)
        status = outcome.verdict == FLOE_VERDICT_OK
                     ? measure(context, work->order, specimen, &outcome, amount)
                     : keep_failure(work, context, specimen, &outcome, &output);
    floe_buffer_free(&output);
    return status;
}

static void announce(void *user, const floe_specimen *best) {
    const hunt *work = user;
    floe_progress("%s so far; the worst family has %s",
                  floe_show_cost(work->order->cost, best->score).text,
                  floe_show_cost(work->order->cost, work->result->found.survey.worst.score).text);
}

enum { BEST, FAMILY, GIVEN, SIDES };

/* Each round starts with another side. Only whole rounds are kept. */
static floe_status run_by_turns(hunt *work, floe_context *context, floe_specimen *const *sides,
                                size_t count, floe_samples *samples) {
    const double end = work->order->search.end.time;
    const size_t rounds = isinf(end) ? LAST_ROUNDS_WITHOUT_CLOCK : MOST_LAST_ROUNDS;
    double pace = 0;
    for (size_t round = 0; round < rounds && floe_now() + pace / 2 < end; round++) {
        const double began = floe_now();
        double amounts[SIDES] = {0};
        for (size_t turn = round; turn < round + count; turn++)
            FLOE_TRY(score(work, context, sides[turn % count], &amounts[turn % count]));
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

static bool are_equal(const floe_specimen *one, const floe_specimen *other) {
    return floe_generator_of(floe_instance_puzzle(one->instance))
        ->mutator->equal(one->instance, other->instance);
}

/* The search keeps what had luck in its runs, so its own scores flatter the result. */
static floe_status measure_again(hunt *work, floe_context *context) {
    floe_against_result *result = work->result;
    floe_pursuit *found = &result->found;
    floe_specimen *const sides[SIDES] = {&found->best, &found->survey.worst, &found->from};
    const size_t start = found->from.instance != NULL ? GIVEN : FAMILY;
    floe_samples samples[SIDES] = {0};
    floe_status status = run_by_turns(work, context, sides, start + 1, samples);
    if (samples[BEST].count > 0 && (status == FLOE_OK || status == FLOE_INTERRUPTED)) {
        for (size_t side = 0; side <= start; side++)
            sides[side]->score = floe_median(&samples[side]);
        result->gained = result->gained && is_borne_out(&samples[BEST], &samples[start]);
        result->ratio =
            floe_paired_ratio(&samples[result->gained ? BEST : start], &samples[FAMILY]);
        if (!result->gained) {
            floe_specimen_free(context, &found->best);
            status = floe_specimen_copy(context, sides[start], &found->best);
        }
    }
    for (size_t side = 0; side < SIDES; side++)
        floe_samples_free(&samples[side]);
    return status == FLOE_INTERRUPTED ? FLOE_OK : status;
}

static floe_status check_order(floe_context *context, const floe_against_order *order) {
    if (order->cost == FLOE_COST_INSTRUCTIONS)
        FLOE_TRY(floe_need_cachegrind(context));
    if (order->search.from == NULL)
        return FLOE_OK;
    floe_answer answer;
    FLOE_TRY(floe_solve(context, order->search.from, FLOE_TUNED, &answer));
    const bool solvable = answer.length >= 0;
    floe_answer_free(context, &answer);
    return solvable ? FLOE_OK
                    : FLOE_FAIL(context, FLOE_BAD_INPUT, "the input to go on from has no solution");
}

floe_status floe_hunt_against(floe_context *context, const floe_against_order *order,
                              floe_against_result *result) {
    *result = (floe_against_result){.ratio = {NAN, -INFINITY, INFINITY}};
    FLOE_TRY(check_order(context, order));
    hunt work = {order, result, PTHREAD_MUTEX_INITIALIZER, FLOE_CROWD_OF(order->search.threads)};
    floe_pursuit_order search = order->search;
    search.noisy = floe_measure_kind_of(COSTS[order->cost].measure)->repeats == FLOE_NOISY;
    search.score = score;
    search.announce = announce;
    search.user = &work;
    if (search.noisy && isfinite(search.end.time))
        search.end.time -= SHARE_FOR_LAST_RUNS * (search.end.time - floe_now());
    floe_pursuit *found = &result->found;
    FLOE_TRY(floe_pursue(context, &search, found));
    const floe_specimen *worst = &found->survey.worst;
    const floe_specimen *start = found->from.instance != NULL ? &found->from : worst;
    if (found->best.instance == NULL || worst->instance == NULL)
        return FLOE_OK;
    result->gained =
        search.noisy ? !are_equal(&found->best, start) : found->best.score > start->score;
    if (worst->score > 0)
        result->ratio.value = found->best.score / worst->score;
    return search.noisy && result->failure.instance == NULL ? measure_again(&work, context)
                                                            : FLOE_OK;
}

void floe_against_free(floe_context *context, floe_against_result *result) {
    floe_pursuit_free(context, &result->found);
    floe_instance_free(context, result->failure.instance);
    floe_buffer_free(&result->failure.output);
}
