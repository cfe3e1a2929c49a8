#include "bench/stress/stress.h"

#include "bench/cases/hints.h"
#include "bench/cases/trial.h"
#include "bench/stress/failure.h"
#include "core/threads.h"
#include "support/jobs.h"
#include "support/notes.h"
#include "support/progress.h"

#include <inttypes.h>
#include <pthread.h>

floe_stress floe_stress_new(const floe_problem *problem) {
    return (floe_stress){problem,
                         .limits = problem->limits,
                         .cases = FLOE_STRESS_CASES,
                         .seconds = FLOE_STRESS_SECONDS,
                         .shards = 1,
                         .threads = floe_default_jobs()};
}

size_t floe_stress_sequences(const floe_stress *stress) {
    return FLOE_MAX(stress->choice.size_count, 1) * FLOE_MAX(stress->choice.seed_count, 1);
}

floe_sequence floe_stress_sequence(const floe_stress *stress, size_t index) {
    const floe_choice *choice = &stress->choice;
    const size_t seeds = FLOE_MAX(choice->seed_count, 1);
    return (floe_sequence){{stress->problem->puzzle,
                            choice->size_count > 0 ? choice->sizes[index / seeds] : (floe_size){0},
                            choice->seed_count > 0 ? choice->seeds[index % seeds] : 1,
                            stress->cases, stress->outside_contest, choice->families,
                            choice->family_count},
                           stress->shard,
                           .shards = stress->shards};
}

typedef struct shared_run {
    const floe_stress *stress;
    floe_stress_result *result;
    double seconds;
    double deadline;
    floe_crowd crowd;
    pthread_mutex_t lock; /* guards the result, and the rest */
    floe_sequence sequence;
    uint64_t failed_index;
    floe_status status;
    floe_message error;
} shared_run;

static bool take_case(shared_run *run, uint64_t *index) {
    pthread_mutex_lock(&run->lock);
    const double left = run->deadline - floe_now();
    const bool is_first = run->sequence.turn + run->sequence.leap == 0;
    /* A program that is slow to start would else spend all its time on small cases. */
    *index = floe_sequence_next(&run->sequence, left < run->seconds / 2);
    const bool go_on = *index < run->stress->cases && !floe_has_failed(&run->result->failure) &&
                       run->status == FLOE_OK && (is_first || left > 0);
    pthread_mutex_unlock(&run->lock);
    return go_on;
}

/* Keeps the execution if it is the earliest failure, and gives back the one that it replaces. */
static void take_execution(shared_run *run, uint64_t index, floe_execution *execution) {
    floe_stress_result *result = run->result;
    if (!floe_has_failed(execution)) {
        floe_tally_add(&result->tally, &execution->input, &execution->outcome);
        floe_progress("%" PRIu64 " cases passed, up to %s", result->tally.passed,
                      floe_show_extent(result->tally.largest).text);
    } else if (!floe_has_failed(&result->failure) || index < run->failed_index) {
        const floe_execution later = result->failure;
        run->failed_index = index;
        result->failure = *execution;
        *execution = later;
    }
}

static void try_cases(void *user) {
    shared_run *run = user;
    const floe_stress *stress = run->stress;
    floe_context context;
    floe_context_init(&context);
    for (uint64_t index = 0; take_case(run, &index);) {
        const floe_recipe recipe =
            stress->problem->schedule(stress->problem, &run->sequence.schedule, index);
        floe_execution execution = {stress->subject, .limits = stress->limits};
        floe_status status =
            floe_case_generate(&context, stress->problem, &recipe, &execution.input);
        if (status == FLOE_OK)
            status = floe_try_fairly(&context, &run->crowd, &execution);
        pthread_mutex_lock(&run->lock);
        if (status == FLOE_OK) {
            take_execution(run, index, &execution);
        } else if (run->status == FLOE_OK) {
            run->status = status;
            run->error = context.error;
        }
        pthread_mutex_unlock(&run->lock);
        floe_execution_free(&context, &execution);
    }
}

/* Tries a shell's stack on the case that took the most memory. */
static floe_status note_large_stack(floe_context *context, const floe_stress *stress,
                                    const floe_extreme *most) {
    if (!floe_may_need_large_stack(stress->limits, (double)most->peak_rss_bytes))
        return FLOE_OK;
    floe_case input;
    floe_status status = floe_case_generate(context, stress->problem, &most->recipe, &input);
    if (status == FLOE_OK)
        status = floe_note_large_stack(context, stress->subject, &input, stress->limits,
                                       (double)most->peak_rss_bytes);
    floe_case_free(context, &input);
    return status;
}

static floe_status try_sequences(floe_context *context, const floe_stress *stress,
                                 floe_stress_result *result) {
    const size_t count = floe_stress_sequences(stress);
    const double end = floe_now() + stress->seconds;
    for (size_t i = 0; i < count && !floe_has_failed(&result->failure); i++) {
        const double seconds = (end - floe_now()) / (double)(count - i);
        if (i > 0 && seconds <= 0) {
            floe_note("the time ran out after %zu of the %zu pairs of a size and a seed", i, count);
            break;
        }
        shared_run run = {stress,
                          result,
                          seconds,
                          floe_now() + seconds,
                          FLOE_CROWD_OF(stress->threads),
                          PTHREAD_MUTEX_INITIALIZER,
                          .sequence = floe_stress_sequence(stress, i)};
        floe_run_threads(stress->threads, try_cases, &run);
        if (run.status != FLOE_OK)
            context->error = run.error;
        FLOE_TRY(run.status);
    }
    return floe_has_failed(&result->failure)
               ? FLOE_OK
               : note_large_stack(context, stress, &result->tally.most_memory);
}

static floe_status try_file(floe_context *context, const floe_stress *stress, const char *path,
                            floe_stress_result *result) {
    floe_execution *execution = &result->failure;
    floe_execution_free(context, execution);
    *execution = (floe_execution){stress->subject, .limits = stress->limits};
    FLOE_TRY(floe_case_load(context, stress->problem, path, &execution->input));
    FLOE_TRY(floe_trial(context, stress->subject, &execution->input, stress->limits,
                        &execution->outcome, &execution->output));
    if (floe_has_failed(execution))
        return FLOE_OK;
    const bool takes_most =
        execution->outcome.peak_rss_bytes > result->tally.most_memory.peak_rss_bytes;
    floe_tally_add(&result->tally, &execution->input, &execution->outcome);
    if (stress->on_pass != NULL)
        stress->on_pass(stress->user, execution);
    return takes_most
               ? floe_note_large_stack(context, stress->subject, &execution->input, stress->limits,
                                       (double)execution->outcome.peak_rss_bytes)
               : FLOE_OK;
}

floe_status floe_stress_run(floe_context *context, const floe_stress *stress,
                            floe_stress_result *result) {
    const double start = floe_now();
    floe_words paths = {0};
    floe_status status = stress->choice.inputs.count > 0
                             ? floe_list_inputs(context, &stress->choice, &paths)
                             : try_sequences(context, stress, result);
    for (size_t i = 0; i < paths.count && status == FLOE_OK && !floe_has_failed(&result->failure);
         i++)
        status = try_file(context, stress, paths.items[i], result);
    floe_words_free(&paths);
    result->seconds = floe_now() - start;
    if (status == FLOE_OK)
        floe_note_unjudged(result->tally.unjudged, result->tally.passed);
    return status;
}

void floe_stress_result_free(floe_context *context, floe_stress_result *result) {
    floe_tally_free(&result->tally);
    floe_execution_free(context, &result->failure);
}
