#include "bench/timing/judge.h"

#include "bench/cases/hints.h"
#include "bench/cases/trial.h"
#include "bench/process/process.h"
#include "bench/timing/metrics.h"
#include "support/files.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool is_output_judged(const floe_experiment *experiment) {
    return experiment->input->judged || experiment->conditions->same_output;
}

floe_job floe_experiment_job(const floe_experiment *experiment, size_t index) {
    floe_limits limits = experiment->conditions->limits;
    limits.output_unread = !is_output_judged(experiment) &&
                           experiment->conditions->metric_count == 0 &&
                           experiment->conditions->show_output == NULL;
    return floe_job_for(experiment->sides[index].subject, experiment->input, limits);
}

/* The side whose output the others must match: the first that has any. */
static const floe_side *first_to_print(const floe_experiment *experiment) {
    for (size_t i = 0; i < experiment->count; i++)
        if (experiment->sides[i].accepted.bytes != NULL)
            return &experiment->sides[i];
    return NULL;
}

/* Passes over blanks that end a line, and over all white space that ends the text. */
static size_t skip_trailing(const floe_buffer *text, size_t at) {
    const char *rest = floe_buffer_text(text) + at;
    const size_t blanks = strspn(rest, " \t\r");
    if (at + strspn(rest, " \t\r\n") == text->length)
        return text->length;
    return rest[blanks] == '\n' ? at + blanks : at;
}

/* Where the output first differs from the model, or SIZE_MAX. Only text may differ in trailing
 * blanks. */
static size_t find_difference(const floe_buffer *output, const floe_buffer *model) {
    const bool is_text = strlen(floe_buffer_text(model)) == model->length;
    for (size_t at = 0, other = 0;; at++, other++) {
        while (at < output->length && other < model->length &&
               output->bytes[at] == model->bytes[other])
            at++, other++;
        const size_t first = at;
        at = is_text ? skip_trailing(output, at) : at;
        other = is_text ? skip_trailing(model, other) : other;
        if (at == output->length && other == model->length)
            return SIZE_MAX;
        if (at == output->length || other == model->length ||
            output->bytes[at] != model->bytes[other])
            return first;
    }
}

static floe_status judge_new_output(floe_experiment *experiment, size_t index, const char *path,
                                    const floe_buffer *output, floe_outcome *outcome) {
    const floe_side *model = first_to_print(experiment);
    size_t same = 0;
    if (experiment->sides[index].subject->role == FLOE_GENERATOR) {
        outcome->verdict = FLOE_VERDICT_WRONG_ANSWER;
        snprintf(outcome->cause, sizeof outcome->cause, "did not print the recipe's bytes");
    } else if (experiment->input->judged) {
        FLOE_TRY(floe_judge_output(experiment->conditions->context, experiment->input, path,
                                   floe_buffer_span(output), outcome));
        experiment->sides[index].figure = outcome->figure;
    } else if (model != NULL && (same = find_difference(output, &model->accepted)) != SIZE_MAX) {
        outcome->verdict = FLOE_VERDICT_WRONG_ANSWER;
        snprintf(outcome->cause, sizeof outcome->cause,
                 "its output differs at byte %zu from the first output of %s", same + 1,
                 model->subject->name);
    }
    return FLOE_OK;
}

floe_status floe_judge_side_output(floe_experiment *experiment, size_t index, const floe_job *job,
                                   floe_outcome *outcome) {
    floe_side *side = &experiment->sides[index];
    if (side->subject->role == FLOE_FLOOR || !is_output_judged(experiment))
        return FLOE_OK;
    floe_buffer output = {0};
    floe_status status =
        floe_read_file(experiment->conditions->context, job->output_path, SIZE_MAX, &output);
    /* Output that has been found right before needs only a comparison. */
    if (status == FLOE_OK &&
        (side->accepted.bytes == NULL || !floe_buffer_equal(&output, &side->accepted)))
        status = judge_new_output(experiment, index, job->output_path, &output, outcome);
    const bool right = status == FLOE_OK && outcome->verdict == FLOE_VERDICT_OK;
    floe_buffer_free(right ? &side->accepted : &output);
    if (right)
        side->accepted = output;
    if (right && experiment->input->judged && side->subject->role != FLOE_GENERATOR &&
        !isnan(side->figure))
        floe_result_observe(floe_experiment_result(experiment, index),
                            experiment->input->problem->measure, side->figure);
    return status;
}

static floe_status show_output(const floe_conditions *conditions, const floe_job *job,
                               const floe_launch_report *report) {
    if (conditions->show_output == NULL)
        return FLOE_OK;
    floe_buffer output = {0};
    const floe_status status =
        floe_read_file(conditions->context, job->output_path, SIZE_MAX, &output);
    conditions->show_output(floe_buffer_span(&output), report->error_text);
    floe_buffer_free(&output);
    return status;
}

floe_status floe_judge_side(floe_experiment *experiment, size_t index, const floe_job *job,
                            const floe_launch_report *report) {
    floe_context *context = experiment->conditions->context;
    const floe_limits limits = floe_limits_for(experiment->input, experiment->conditions->limits);
    floe_side *side = &experiment->sides[index];
    floe_result *result = floe_experiment_result(experiment, index);
    floe_outcome outcome;
    FLOE_TRY(show_output(experiment->conditions, job, report));
    FLOE_TRY(floe_judge_exit(context, side->subject, &limits, report, &outcome));
    floe_relay_sanitizer(side->subject, experiment->input->name, report);
    if (outcome.verdict == FLOE_VERDICT_OK)
        FLOE_TRY(floe_judge_side_output(experiment, index, job, &outcome));
    if (outcome.verdict == FLOE_VERDICT_OK)
        FLOE_TRY(
            floe_take_metrics(experiment->conditions, job->output_path, report, result, &outcome));
    if (outcome.verdict == FLOE_VERDICT_OK) {
        floe_result_observe(result, "peak_rss_bytes", (double)outcome.peak_rss_bytes);
        return FLOE_OK;
    }
    FLOE_TRY(floe_explain_crash(context, side->subject, experiment->input, limits, &outcome));
    const size_t good_runs =
        floe_result_samples(result, floe_measure_kind_of("peak_rss_bytes"))->count;
    side->said = good_runs == 0 ? outcome.said : 0;
    char *cause = good_runs == 0 ? floe_copy(outcome.cause)
                                 : floe_format("right at first, but in run %zu: %s", good_runs + 1,
                                               outcome.cause);
    floe_result_fail(result, outcome.verdict, cause);
    free(cause);
    return FLOE_OK;
}

floe_status floe_check_side(floe_experiment *experiment, size_t index) {
    floe_context *context = experiment->conditions->context;
    floe_side *side = &experiment->sides[index];
    if (side->subject->role == FLOE_GENERATOR)
        FLOE_TRY(floe_read_file(context, experiment->input->path, SIZE_MAX, &side->accepted));
    floe_job job = floe_experiment_job(experiment, index);
    floe_launch_report report;
    floe_status status = floe_job_run(context, &job, &report);
    if (status == FLOE_OK)
        status = floe_judge_side(experiment, index, &job, &report);
    if (status == FLOE_OK && floe_experiment_result(experiment, index)->verdict == FLOE_VERDICT_OK)
        experiment->turn_seconds += (double)report.wall_ns / 1e9;
    floe_job_free(&job);
    return status;
}
