#include "bench/timing/experiment.h"

#include "bench/results/measure.h"
#include "bench/timing/hooks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double ROUND_SECONDS = 0.15;

floe_experiment floe_experiment_new(const floe_conditions *conditions, const floe_sampler *sampler,
                                    const floe_case *input, floe_run *run) {
    /* The order must be one that nothing else on the machine can keep in step with. */
    return (floe_experiment){
        conditions, sampler, input, run,
        .random = floe_random_start((uint64_t)(conditions->now() * 1e9), run->count)};
}

void floe_experiment_free(floe_experiment *experiment) {
    floe_leave_case(experiment->input);
    for (size_t i = 0; i < experiment->count; i++)
        floe_buffer_free(&experiment->sides[i].accepted);
    free(experiment->sides);
    *experiment = (floe_experiment){0};
}

floe_result *floe_experiment_result(const floe_experiment *experiment, size_t side) {
    return &experiment->run->results[experiment->sides[side].result];
}

static bool is_running(const floe_experiment *experiment, size_t side) {
    return !experiment->sides[side].withdrawn &&
           floe_experiment_result(experiment, side)->verdict == FLOE_VERDICT_OK;
}

size_t floe_experiment_running(const floe_experiment *experiment) {
    size_t running = 0;
    for (size_t i = 0; i < experiment->count; i++)
        running += is_running(experiment, i);
    return running;
}

floe_status floe_experiment_add(floe_experiment *experiment, const floe_subject *subject,
                                size_t version) {
    *FLOE_APPEND(experiment->sides, experiment->count) =
        (floe_side){subject, version, .result = experiment->run->count};
    floe_run_add(experiment->run, experiment->input->name, subject->name,
                 experiment->sampler->level)
        ->role = subject->role;
    bool ready = false;
    if (experiment->sampler->check != NULL)
        FLOE_TRY(floe_ready_side(experiment, experiment->count - 1, &ready));
    return ready ? experiment->sampler->check(experiment, experiment->count - 1) : FLOE_OK;
}

floe_status floe_ready_side(floe_experiment *experiment, size_t side, bool *ready) {
    const floe_side *own = &experiment->sides[side];
    const floe_status status =
        floe_run_hooks(experiment->conditions, experiment->input, own->subject, own->version);
    *ready = status == FLOE_OK;
    if (status != FLOE_FAILED)
        return status;
    floe_result_fail(floe_experiment_result(experiment, side), FLOE_VERDICT_CRASH,
                     experiment->conditions->context->error.cause);
    return FLOE_OK;
}

/* Fills `order` with `turns` shuffles of the sides that are still running. */
static size_t draw_order(floe_experiment *experiment, size_t turns, size_t *order) {
    size_t count = 0;
    for (size_t turn = 0; turn < turns; turn++) {
        const size_t first = count;
        for (size_t side = 0; side < experiment->count; side++) {
            if (!is_running(experiment, side))
                continue;
            const size_t place =
                first + floe_random_below(&experiment->random, (uint32_t)(count - first + 1));
            order[count++] = order[place];
            order[place] = side;
        }
    }
    return count;
}

static void keep_sample(floe_experiment *experiment, size_t side, double value) {
    floe_result *result = floe_experiment_result(experiment, side);
    experiment->sides[side].runs++;
    if (strcmp(experiment->sampler->measure, FLOE_TIME_MEASURE) == 0)
        floe_samples_add(&result->time_ns, value);
    else
        floe_result_observe(result, experiment->sampler->measure, value);
}

/* With a prepare, the sampler gets one run at a time. */
static floe_status take_samples(floe_experiment *experiment, const size_t *order, size_t count,
                                floe_samples *samples) {
    const size_t running = floe_experiment_running(experiment);
    const size_t batch = experiment->conditions->hooks[FLOE_PREPARE].count > 0 ? 1 : count;
    for (size_t first = 0; first < count && floe_experiment_running(experiment) == running;
         first += batch) {
        bool ready = true;
        for (size_t i = first; i < first + batch && ready; i++)
            FLOE_TRY(floe_ready_side(experiment, order[i], &ready));
        if (ready)
            FLOE_TRY(experiment->sampler->sample(experiment, order + first, batch, samples));
    }
    return FLOE_OK;
}

static floe_status run_round(floe_experiment *experiment, size_t most_turns) {
    const size_t running = floe_experiment_running(experiment);
    const size_t turns =
        (size_t)fmax(1, fmin(ROUND_SECONDS / experiment->turn_seconds,
                             (double)FLOE_MIN(most_turns, experiment->sampler->most_turns)));
    const double began = experiment->conditions->now();
    size_t *order = floe_must_alloc(turns * experiment->count, sizeof *order);
    const size_t count = draw_order(experiment, turns, order);
    floe_samples samples = {0};
    const floe_status status = take_samples(experiment, order, count, &samples);
    const bool whole = status == FLOE_OK && floe_experiment_running(experiment) == running;
    for (size_t i = 0; whole && i < FLOE_MIN(count, samples.count); i++)
        keep_sample(experiment, order[i], samples.values[i]);
    if (experiment->conditions->hooks[FLOE_PREPARE].count > 0)
        experiment->turn_seconds = (experiment->conditions->now() - began) / (double)turns;
    floe_samples_free(&samples);
    free(order);
    return status;
}

floe_status floe_experiment_round(floe_experiment *experiment) {
    return run_round(experiment, SIZE_MAX);
}

static size_t runs_so_far(const floe_experiment *experiment) {
    size_t turns = 0;
    for (size_t i = 0; i < experiment->count; i++)
        turns = is_running(experiment, i) ? experiment->sides[i].runs : turns;
    return turns;
}

floe_status floe_experiment_repeat(floe_experiment *experiment, size_t turns) {
    while (floe_experiment_running(experiment) > 0 && runs_so_far(experiment) < turns)
        FLOE_TRY(run_round(experiment, turns - runs_so_far(experiment)));
    return FLOE_OK;
}

floe_status floe_experiment_warm_up(floe_experiment *experiment, size_t turns) {
    FLOE_TRY(floe_experiment_repeat(experiment, turns));
    for (size_t i = 0; i < experiment->count; i++) {
        experiment->sides[i].runs = 0;
        floe_result_drop_samples(floe_experiment_result(experiment, i));
    }
    return FLOE_OK;
}

bool floe_experiment_varies(const floe_experiment *experiment) {
    bool varies = false;
    for (size_t i = 0; i < experiment->count; i++)
        for (size_t k = 0; floe_measure_at(k) != NULL; k++)
            varies |= floe_result_varies(floe_experiment_result(experiment, i), floe_measure_at(k));
    return varies;
}

floe_status floe_experiment_run_for(floe_experiment *experiment, double seconds, size_t least) {
    const double end = experiment->conditions->now() + seconds;
    if (floe_measure_kind_of(experiment->sampler->measure)->repeats != FLOE_NOISY) {
        FLOE_TRY(floe_experiment_repeat(experiment, 2));
        if (!floe_experiment_varies(experiment))
            return FLOE_OK;
    }
    while (floe_experiment_running(experiment) > 0 &&
           (runs_so_far(experiment) < least || experiment->conditions->now() < end))
        FLOE_TRY(floe_experiment_round(experiment));
    return FLOE_OK;
}
