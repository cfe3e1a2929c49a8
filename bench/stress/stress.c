#include "bench/stress/stress.h"

#include "bench/run/remarks.h"
#include "core/threads.h"
#include "gen/shrink/shrink.h"
#include "support/output.h"
#include "support/progress.h"
#include "support/workspace.h"

#include <inttypes.h>
#include <pthread.h>

/* Borrows the instance; only the path is to be dropped. */
static floe_status lend_case(floe_context *context, const floe_instance *instance,
                             floe_case *lent) {
    *lent = (floe_case){.path = floe_workspace_path(".in"), .instance = (floe_instance *)instance};
    return floe_save(context, lent->path, instance);
}

static floe_status try_named(floe_context *context, const floe_stress *stress, char *name,
                             const floe_instance *instance, floe_outcome *outcome,
                             floe_buffer *output) {
    floe_case input;
    floe_status status = lend_case(context, instance, &input);
    input.name = name;
    if (status == FLOE_OK)
        status = floe_trial(context, stress->subject, &input, stress->limits, outcome, output);
    floe_workspace_drop(input.path);
    return status;
}

floe_status floe_try_fairly(floe_context *context, const floe_stress *stress, floe_crowd *crowd,
                            char *name, const floe_instance *instance, floe_outcome *outcome,
                            floe_buffer *output) {
    const bool alone = crowd->alone;
    (alone ? pthread_rwlock_wrlock : pthread_rwlock_rdlock)(&crowd->floor);
    floe_status status = try_named(context, stress, name, instance, outcome, output);
    pthread_rwlock_unlock(&crowd->floor);
    FLOE_TRY(status);
    const floe_verdict first = outcome->verdict;
    if (first == FLOE_VERDICT_OK || (alone && first != FLOE_VERDICT_TIME_LIMIT))
        return FLOE_OK;
    floe_buffer_free(output);
    pthread_rwlock_wrlock(&crowd->floor);
    status = try_named(context, stress, name, instance, outcome, output);
    if (status == FLOE_OK && outcome->verdict == FLOE_VERDICT_OK &&
        !atomic_exchange(&crowd->alone, true))
        floe_remark("crowd", stress->subject->name,
                    "%s got %s beside other runs but passed that case alone, so the rest ran one "
                    "at a time; the runs may share a file or too few cores, or it fails only now "
                    "and then",
                    stress->subject->name, FLOE_VERDICT_NAMES[first]);
    pthread_rwlock_unlock(&crowd->floor);
    return status;
}

floe_status floe_explain_failure(floe_context *context, const floe_stress *stress,
                                 floe_failure *failure) {
    floe_case input;
    floe_status status = lend_case(context, failure->instance, &input);
    if (status == FLOE_OK)
        status =
            floe_explain_crash(context, stress->subject, &input, stress->limits, &failure->outcome);
    floe_workspace_drop(input.path);
    return status;
}

floe_status floe_note_stack_on(floe_context *context, const floe_stress *stress,
                               const floe_tally *tally, floe_buffer *notes) {
    const double peak = (double)tally->hungriest.peak_rss_bytes;
    if (!floe_may_need_large_stack(stress->limits, peak))
        return FLOE_OK;
    floe_case input;
    floe_status status = floe_case_generate(context, &tally->hungriest.origin.recipe, &input);
    if (status == FLOE_OK)
        status =
            floe_note_large_stack(context, stress->subject, &input, stress->limits, peak, notes);
    floe_case_free(context, &input);
    return status;
}

uint64_t floe_stress_index(const floe_stress *stress, uint64_t turn) {
    /* Each block of cases is dealt out from a place of its own, drawn alike by all shards. */
    floe_random random = floe_random_start(turn, 0);
    const uint64_t first = floe_random_below(&random, (uint32_t)stress->shards);
    return turn * stress->shards + (first + stress->shard) % stress->shards;
}

uint64_t floe_stress_take(const floe_stress *stress, floe_stress_cursor *cursor, bool hurry) {
    const floe_schedule_range summit = floe_schedule_summit(&stress->schedule);
    if (hurry)
        cursor->leap =
            FLOE_MAX(FLOE_MAX(cursor->leap, cursor->turn), summit.first / stress->shards);
    for (uint64_t index; hurry && (index = floe_stress_index(stress, cursor->leap)) < summit.end;) {
        cursor->leap++;
        if (index >= summit.first)
            return index;
    }
    for (;;) {
        const uint64_t index = floe_stress_index(stress, cursor->turn++);
        if (index < summit.first || cursor->turn > cursor->leap)
            return index;
    }
}

typedef struct shared_search {
    const floe_stress *stress;
    double deadline;
    floe_crowd crowd;
    pthread_mutex_t lock; /* guards the rest */
    floe_stress_cursor cursor;
    bool started;
    uint64_t failed_index;
    floe_stress_result *result;
    floe_status status;
    floe_message error;
} shared_search;

static bool take_case(shared_search *search, uint64_t *index) {
    pthread_mutex_lock(&search->lock);
    const double left = search->deadline - floe_now();
    /* A program that is slow to start would else spend all its time on small boards. */
    *index = floe_stress_take(search->stress, &search->cursor, left < search->stress->seconds / 2);
    const bool go_on = *index < search->stress->schedule.cases && !search->result->failed &&
                       search->status == FLOE_OK && (!search->started || left > 0);
    search->started = true;
    pthread_mutex_unlock(&search->lock);
    return go_on;
}

static void note_pass(floe_tally *tally, const floe_origin *origin, const floe_outcome *outcome) {
    floe_tally_add(tally, origin, origin->recipe.size, outcome);
    floe_progress("%" PRIu64 " cases passed, up to %" PRIu32 "x%" PRIu32, tally->passed,
                  tally->largest.rows, tally->largest.cols);
}

static void try_cases(void *user) {
    shared_search *search = user;
    floe_stress_result *result = search->result;
    floe_context context;
    floe_context_init(&context);
    for (uint64_t index = 0; take_case(search, &index);) {
        const floe_recipe recipe = floe_schedule_case(&search->stress->schedule, index);
        floe_origin origin = floe_origin_of_recipe(&recipe);
        floe_instance *instance = NULL;
        floe_outcome outcome;
        floe_buffer output = {0};
        floe_status status = floe_generate(&context, &recipe, &instance);
        if (status == FLOE_OK)
            status = floe_try_fairly(&context, search->stress, &search->crowd, origin.text,
                                     instance, &outcome, &output);
        floe_instance_free(&context, instance);

        pthread_mutex_lock(&search->lock);
        if (status != FLOE_OK) {
            search->status = status;
            search->error = context.error;
        } else if (outcome.verdict == FLOE_VERDICT_OK) {
            note_pass(&result->tally, &origin, &outcome);
        } else if (!result->failed || index < search->failed_index) {
            const floe_buffer later_output = result->output;
            search->failed_index = index;
            result->failed = true;
            result->recipe = recipe;
            result->outcome = outcome;
            result->output = output;
            output = later_output;
        }
        pthread_mutex_unlock(&search->lock);
        floe_buffer_free(&output);
    }
}

floe_status floe_stress_run(floe_context *context, const floe_stress *stress,
                            floe_stress_result *result) {
    shared_search search = {stress, floe_now() + stress->seconds, FLOE_CROWD_OF(stress->threads),
                            PTHREAD_MUTEX_INITIALIZER, .result = result};
    floe_run_threads(stress->threads, try_cases, &search);
    if (search.status != FLOE_OK)
        context->error = search.error;
    return search.status;
}

typedef struct shrinking {
    floe_shrinker shrinker;
    const floe_stress *stress;
    floe_failure *failure;
} shrinking;

static floe_status still_fails(void *user, const floe_instance *candidate, bool *fails) {
    shrinking *work = user;
    floe_progress("shrinking: %" PRIu32 "x%" PRIu32 " after %zu tries", work->shrinker.best->rows,
                  work->shrinker.best->cols, work->shrinker.tries);
    floe_outcome outcome;
    floe_buffer output = {0};
    const floe_status status =
        try_named(work->shrinker.context, work->stress, NULL, candidate, &outcome, &output);
    *fails = status == FLOE_OK && outcome.verdict == work->failure->outcome.verdict;
    floe_buffer_free(*fails ? &work->failure->output : &output);
    if (*fails) {
        work->failure->outcome = outcome;
        work->failure->output = output;
    }
    return status;
}

floe_status floe_shrink_failure(floe_context *context, const floe_stress *stress, double seconds,
                                floe_failure *failure) {
    shrinking work = {
        {context, failure->instance, floe_now() + seconds, still_fails, &work, 0}, stress, failure};
    const floe_status status = floe_shrink(&work.shrinker);
    failure->instance = work.shrinker.best;
    return status;
}
