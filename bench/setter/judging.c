#include "bench/setter/judging.h"

#include "bench/cases/case.h"
#include "bench/cases/puzzles.h"
#include "bench/cases/trial.h"
#include "bench/results/verdict.h"
#include "gen/pack/grade.h"
#include "gen/pack/own.h"
#include "support/progress.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* floe's own programs get these on any machine, so that its speed cannot change a package. */
enum { GENEROUS_SECONDS = 60, SHELL_STACK_BYTES = 8 << 20 };

typedef struct grading {
    floe_context *context;
    const floe_test_set *set;
    floe_case *cases; /* each is written out when it is first needed */
    floe_submission *submission;
    floe_limits limits;
} grading;

floe_status floe_judging_enter(floe_context *context, floe_judging *judging, floe_test_set *set,
                               const char *program) {
    floe_submission *submission = FLOE_APPEND(judging->submissions, judging->count);
    floe_progress("building %s", program);
    FLOE_TRY(floe_subject_prepare(context, set->puzzle, program, NULL, &submission->subject));
    submission->solution = set->solution_count;
    char *path = floe_source_path(program);
    floe_solution *added = floe_test_set_add_solution(set, program, path != NULL ? path : program);
    free(path);
    return floe_read_source(context, program, &added->source);
}

static floe_status write_case(const grading *self, size_t index) {
    floe_case *input = &self->cases[index];
    if (input->path != NULL)
        return FLOE_OK;
    const floe_test_case *test = &self->set->cases[index];
    floe_span bytes = floe_buffer_span(&test->input);
    floe_instance *instance = NULL;
    FLOE_TRY(floe_read(self->context, self->set->puzzle, floe_span_source(&bytes), &instance));
    char *name = floe_format("%02zu-%s", index, test->label);
    const floe_status status = floe_case_of_instance(self->context, name, instance, input);
    free(name);
    floe_instance_free(self->context, instance);
    return status;
}

static floe_status try_case(void *user, size_t index, floe_fate *fate) {
    static const floe_fate FATES[] = {
        [FLOE_VERDICT_OK] = FLOE_FATE_ACCEPTED,
        [FLOE_VERDICT_WRONG_ANSWER] = FLOE_FATE_WRONG_ANSWER,
        [FLOE_VERDICT_BAD_FORMAT] = FLOE_FATE_WRONG_ANSWER,
        [FLOE_VERDICT_CRASH] = FLOE_FATE_CRASH,
        [FLOE_VERDICT_TIME_LIMIT] = FLOE_FATE_TIME_LIMIT,
        [FLOE_VERDICT_MEMORY_LIMIT] = FLOE_FATE_MEMORY_LIMIT,
        [FLOE_VERDICT_OUTPUT_LIMIT] = FLOE_FATE_WRONG_ANSWER,
    };
    const grading *self = user;
    floe_submission *submission = self->submission;
    FLOE_TRY(write_case(self, index));
    const floe_case *input = &self->cases[index];
    floe_progress("trying %s on %s", submission->subject.name, input->name);
    floe_outcome outcome;
    /* Cases run one at a time, but one run may be late for reasons of the machine's. */
    for (int tries = 0; tries == 0 || (tries == 1 && outcome.verdict == FLOE_VERDICT_TIME_LIMIT);
         tries++) {
        floe_buffer output = {0};
        const floe_status status =
            floe_trial(self->context, &submission->subject, input, self->limits, &outcome, &output);
        floe_buffer_free(&output);
        FLOE_TRY(status);
    }
    *fate = FATES[outcome.verdict];
    submission->nanoseconds[index] = (double)outcome.wall_ns;
    if (*fate != FLOE_FATE_ACCEPTED && submission->fault == NULL)
        submission->fault = floe_format("%s: %s", input->name, outcome.cause);
    return FLOE_OK;
}

static floe_status grade(grading self, floe_submission *submission, floe_solution *solution) {
    self.submission = submission;
    free(submission->nanoseconds);
    free(submission->fault);
    submission->fault = NULL;
    submission->nanoseconds = floe_must_alloc(self.set->count, sizeof *submission->nanoseconds);
    return floe_grade(self.set, solution, try_case, &self);
}

static void free_submission(floe_submission *submission) {
    floe_subject_free(&submission->subject);
    free(submission->nanoseconds);
    free(submission->fault);
}

/* The build compiles these, so that packing needs no compiler. */
static floe_status grade_zoo(grading self, floe_solution *solution) {
    char *file = floe_format("floe-zoo-%s-%.*s", self.set->puzzle->name,
                             (int)strcspn(solution->name, "."), solution->name);
    floe_submission submission = {.subject = floe_subject_own(file, file, NULL)};
    free(file);
    self.limits.seconds = GENEROUS_SECONDS;
    self.limits.stack_bytes = SHELL_STACK_BYTES;
    const floe_status status = grade(self, &submission, solution);
    free_submission(&submission);
    return status;
}

static void note_slowest(floe_judging *judging, const grading *self,
                         const floe_submission *submission, const char *name) {
    for (size_t i = 0; i < self->set->count; i++) {
        if (submission->nanoseconds[i] > judging->slowest_nanoseconds) {
            judging->slowest_name = name;
            judging->slowest_case = i;
            judging->slowest_nanoseconds = submission->nanoseconds[i];
        }
    }
}

static floe_status time_tuned(floe_judging *judging, grading self) {
    const floe_puzzle *puzzle = self.set->puzzle;
    floe_submission submission = {
        .subject = floe_subject_of_engine(puzzle, floe_engine_at(puzzle, FLOE_TUNED))};
    floe_solution solution = {0};
    self.limits.seconds = GENEROUS_SECONDS;
    const floe_status status = grade(self, &submission, &solution);
    note_slowest(judging, &self, &submission, "@tuned");
    floe_solution_free(&solution);
    free_submission(&submission);
    return status;
}

static floe_status grade_all(floe_judging *judging, grading self, floe_test_set *set) {
    size_t own = 0;
    judging->slowest_nanoseconds = 0;
    for (size_t i = 0; i < set->solution_count; i++) {
        if (set->solutions[i].program == NULL)
            FLOE_TRY(grade_zoo(self, &set->solutions[i]));
        else
            own++;
    }
    if (own > judging->count)
        return FLOE_OK; /* One that only a manifest names is not run, and may be the slowest. */
    for (size_t i = 0; i < judging->count; i++) {
        floe_solution *solution = &set->solutions[judging->submissions[i].solution];
        FLOE_TRY(grade(self, &judging->submissions[i], solution));
        if (solution->fate == FLOE_FATE_ACCEPTED)
            note_slowest(judging, &self, &judging->submissions[i], solution->name);
    }
    return judging->count > 0 || !floe_has_contest_time(set) ? time_tuned(judging, self) : FLOE_OK;
}

floe_status floe_judging_run(floe_context *context, floe_judging *judging, floe_test_set *set) {
    grading self = {context, set, floe_must_alloc(set->count, sizeof(floe_case)),
                    .limits = floe_puzzle_problem(set->puzzle)->limits};
    self.limits.seconds = floe_test_set_seconds(set);
    const floe_status status = grade_all(judging, self, set);
    for (size_t i = 0; i < set->count; i++)
        floe_case_free(context, &self.cases[i]);
    free(self.cases);
    return status;
}

double floe_judging_advised_seconds(const floe_judging *judging) {
    return ceil(2 * judging->slowest_nanoseconds / 1e9);
}

void floe_judging_free(floe_judging *judging) {
    for (size_t i = 0; i < judging->count; i++)
        free_submission(&judging->submissions[i]);
    free(judging->submissions);
    *judging = (floe_judging){0};
}
