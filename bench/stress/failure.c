#include "bench/stress/failure.h"

#include "bench/cases/case.h"
#include "bench/cases/trial.h"
#include "support/files.h"
#include "support/notes.h"
#include "support/output.h"
#include "support/overwrite.h"
#include "support/paths.h"
#include "support/progress.h"

#include <stdlib.h>
#include <unistd.h>

void floe_execution_free(floe_context *context, floe_execution *execution) {
    floe_case_free(context, &execution->input);
    floe_buffer_free(&execution->output);
}

static floe_status run(floe_context *context, floe_execution *execution) {
    floe_buffer_free(&execution->output);
    return floe_trial(context, execution->subject, &execution->input, execution->limits,
                      &execution->outcome, &execution->output);
}

floe_status floe_try_fairly(floe_context *context, floe_crowd *crowd, floe_execution *execution) {
    const bool alone = crowd->alone;
    (alone ? pthread_rwlock_wrlock : pthread_rwlock_rdlock)(&crowd->floor);
    floe_status status = run(context, execution);
    pthread_rwlock_unlock(&crowd->floor);
    FLOE_TRY(status);
    const floe_verdict first = execution->outcome.verdict;
    if (first == FLOE_VERDICT_OK || (alone && first != FLOE_VERDICT_TIME_LIMIT))
        return FLOE_OK;
    pthread_rwlock_wrlock(&crowd->floor);
    status = run(context, execution);
    if (status == FLOE_OK && !floe_has_failed(execution) && !atomic_exchange(&crowd->alone, true))
        floe_note_once(
            "crowd", execution->subject->name,
            "%s got %s beside other runs but passed that case alone, so the rest ran one "
            "at a time; the runs may share a file or too few cores, or it fails only now "
            "and then",
            execution->subject->name, FLOE_VERDICT_NAMES[first]);
    pthread_rwlock_unlock(&crowd->floor);
    return status;
}

typedef struct shrinking {
    floe_shrinking base;
    floe_execution *failure;
    size_t tries;
} shrinking;

/* A run that is only just late may be in time when it is replayed, so a smaller case must be late
 * by a margin. */
static floe_status try_case(floe_shrinking *base, floe_case *candidate, bool *fails) {
    shrinking *self = (shrinking *)base;
    floe_execution *failure = self->failure;
    floe_progress("shrinking: %s after %zu tries", floe_show_extent(failure->input.extent).text,
                  self->tries++);
    floe_execution next = {failure->subject, failure->limits, .input = *candidate};
    *candidate = (floe_case){0};
    const bool is_late = failure->outcome.verdict == FLOE_VERDICT_TIME_LIMIT;
    next.limits.seconds *= is_late ? 1.5 : 1;
    const floe_status status = run(base->context, &next);
    *fails = status == FLOE_OK && next.outcome.verdict == failure->outcome.verdict;
    /* A search for a draft's tape may bring a larger case, from which it goes on. */
    if (*fails && !floe_is_larger(next.input.extent, failure->input.extent)) {
        next.limits = failure->limits;
        next.outcome = is_late ? failure->outcome : next.outcome;
        const floe_execution larger = *failure;
        *failure = next;
        next = larger;
    }
    floe_execution_free(base->context, &next);
    return status;
}

floe_status floe_shrink_failure(floe_context *context, double seconds, floe_execution *failure,
                                floe_buffer *account) {
    const floe_outcome first = failure->outcome;
    shrinking self = {
        {context, &failure->input, floe_now() + seconds,
         first.verdict == FLOE_VERDICT_WRONG_ANSWER || first.verdict == FLOE_VERDICT_BAD_FORMAT,
         try_case, *account},
        failure,
        0};
    const floe_status status = failure->input.problem->shrink(&self.base);
    *account = self.base.account;
    FLOE_TRY(status);
    return failure->outcome.wall_ns != first.wall_ns
               ? floe_explain_crash(context, failure->subject, &failure->input, failure->limits,
                                    &failure->outcome)
               : FLOE_OK;
}

enum { INPUT, ANSWER, OUTPUT, LONE_OUTPUT, FILES };
static const char *const ENDINGS[FILES] = {"in", "ans", "out", "output"};

floe_status floe_reserve_failure_files(floe_context *context, const char *folder,
                                       const char *start) {
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < (size_t)2 * FILES && status == FLOE_OK; i++) {
        char *stem = floe_path_in(folder, i < FILES ? "original" : "minimal");
        char *input = floe_format("%s.in", stem);
        char *path = floe_format("%s.%s", stem, ENDINGS[i % FILES]);
        if (start == NULL || !floe_is_same(start, input))
            status = floe_reserve_output(context, path, FLOE_WRITTEN);
        free(path);
        free(input);
        free(stem);
    }
    return status;
}

/* The case may be a link to the very files that are replaced, so all is read first. */
floe_status floe_save_failure(floe_context *context, const char *folder, const char *name,
                              const floe_execution *failure, bool *answered) {
    floe_buffer input = {0};
    floe_buffer answer = {0};
    floe_status status = floe_read_file(context, failure->input.path, SIZE_MAX, &input);
    if (status == FLOE_OK)
        status = failure->input.problem->answer(context, &failure->input, &answer, answered);
    if (status == FLOE_OK)
        status = floe_make_folders(context, folder);
    const floe_buffer *const texts[FILES] = {&input, &answer, &failure->output, &failure->output};
    for (size_t i = 0; i < FILES && status == FLOE_OK; i++) {
        char *path = floe_format("%s/%s.%s", folder, name, ENDINGS[i]);
        if (i == INPUT || *answered == (i != LONE_OUTPUT))
            status = floe_write_file(context, path, floe_buffer_span(texts[i]));
        else
            unlink(path);
        free(path);
    }
    floe_buffer_free(&answer);
    floe_buffer_free(&input);
    return status;
}
