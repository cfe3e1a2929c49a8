#include "bench/timing/steward.h"

#include "bench/run/hints.h"
#include "support/files.h"

#include <stdlib.h>

static bool is_output_judged(const floe_race *race) {
    return race->input->instance != NULL || race->conditions->same_output;
}

floe_job floe_steward_job(const floe_race *race, size_t index) {
    floe_limits limits = race->conditions->limits;
    limits.output_unread = !is_output_judged(race);
    return floe_job_for(race->entrants[index].subject, race->input, limits);
}

/* The entrant whose output the others must match: the first that has any. */
static const floe_entrant *first_to_print(const floe_race *race) {
    for (size_t i = 0; i < race->count; i++)
        if (race->entrants[i].accepted.bytes != NULL)
            return &race->entrants[i];
    return NULL;
}

static floe_status judge_new_output(floe_race *race, size_t index, const floe_buffer *output,
                                    floe_outcome *outcome) {
    const floe_entrant *model = first_to_print(race);
    if (race->entrants[index].subject->role == FLOE_GENERATOR) {
        outcome->verdict = FLOE_VERDICT_WRONG_ANSWER;
        snprintf(outcome->cause, sizeof outcome->cause, "did not print the recipe's bytes");
    } else if (race->input->instance != NULL) {
        FLOE_TRY(floe_judge_output(race->conditions->context, race->input, floe_buffer_span(output),
                                   outcome));
        race->entrants[index].moves = outcome->moves;
    } else if (model != NULL && !floe_buffer_equal(output, &model->accepted)) {
        size_t same = 0;
        while (same < FLOE_MIN(output->length, model->accepted.length) &&
               output->bytes[same] == model->accepted.bytes[same])
            same++;
        outcome->verdict = FLOE_VERDICT_WRONG_ANSWER;
        snprintf(outcome->cause, sizeof outcome->cause,
                 "its output differs at byte %zu from the first output of %s", same + 1,
                 model->subject->name);
    }
    return FLOE_OK;
}

floe_status floe_steward_judge_output(floe_race *race, size_t index, const floe_job *job,
                                      floe_outcome *outcome) {
    floe_entrant *entrant = &race->entrants[index];
    if (entrant->subject->role == FLOE_FLOOR || !is_output_judged(race))
        return FLOE_OK;
    floe_buffer output = {0};
    floe_status status =
        floe_read_file(race->conditions->context, job->output_path, SIZE_MAX, &output);
    /* Output that has been found right before needs only a comparison. */
    if (status == FLOE_OK &&
        (entrant->accepted.bytes == NULL || !floe_buffer_equal(&output, &entrant->accepted)))
        status = judge_new_output(race, index, &output, outcome);
    const bool right = status == FLOE_OK && outcome->verdict == FLOE_VERDICT_OK;
    floe_buffer_free(right ? &entrant->accepted : &output);
    if (right)
        entrant->accepted = output;
    if (right && race->input->instance != NULL && entrant->subject->role != FLOE_GENERATOR)
        floe_result_observe(floe_race_result(race, index), "moves", (double)entrant->moves);
    return status;
}

floe_status floe_steward_judge(floe_race *race, size_t index, const floe_job *job,
                               const floe_launch_report *report) {
    floe_context *context = race->conditions->context;
    const floe_limits limits = floe_limits_for(race->input, race->conditions->limits);
    floe_entrant *entrant = &race->entrants[index];
    floe_result *result = floe_race_result(race, index);
    floe_outcome outcome;
    FLOE_TRY(floe_judge_exit(context, entrant->subject, &limits, report, &outcome));
    floe_relay_sanitizer(entrant->subject, race->input->name, report);
    if (outcome.verdict == FLOE_VERDICT_OK)
        FLOE_TRY(floe_steward_judge_output(race, index, job, &outcome));
    if (outcome.verdict == FLOE_VERDICT_OK) {
        floe_result_observe(result, "peak_rss_bytes", (double)outcome.peak_rss_bytes);
        return FLOE_OK;
    }
    FLOE_TRY(floe_explain_crash(context, entrant->subject, race->input, limits, &outcome));
    const size_t good_runs =
        floe_result_samples(result, floe_measure_kind_of("peak_rss_bytes"))->count;
    entrant->said = good_runs == 0 ? outcome.said : 0;
    char *cause = good_runs == 0 ? floe_copy(outcome.cause)
                                 : floe_format("right at first, but in run %zu: %s", good_runs + 1,
                                               outcome.cause);
    floe_result_fail(result, outcome.verdict, cause);
    free(cause);
    return FLOE_OK;
}

floe_status floe_steward_check(floe_race *race, size_t index) {
    floe_context *context = race->conditions->context;
    floe_entrant *entrant = &race->entrants[index];
    if (entrant->subject->role == FLOE_GENERATOR)
        FLOE_TRY(floe_read_file(context, race->input->path, SIZE_MAX, &entrant->accepted));
    floe_job job = floe_steward_job(race, index);
    floe_launch_report report;
    floe_status status = floe_job_run(context, &job, &report);
    if (status == FLOE_OK)
        status = floe_steward_judge(race, index, &job, &report);
    if (status == FLOE_OK && floe_race_result(race, index)->verdict == FLOE_VERDICT_OK)
        race->lap_seconds += (double)report.wall_ns / 1e9;
    floe_job_free(&job);
    return status;
}
