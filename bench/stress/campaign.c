#include "bench/stress/campaign.h"

#include "bench/run/remarks.h"
#include "support/files.h"
#include "support/jobs.h"
#include "support/progress.h"

#include <inttypes.h>
#include <math.h>

floe_campaign floe_campaign_new(const floe_puzzle *puzzle) {
    const floe_size largest = {puzzle->contest_side, puzzle->contest_side};
    return (floe_campaign){.stress = {.limits = floe_contest_limits(puzzle),
                                      .schedule = {puzzle, largest, 1, .cases = FLOE_STRESS_CASES},
                                      .shards = 1,
                                      .seconds = FLOE_STRESS_SECONDS,
                                      .threads = floe_default_jobs()},
                           .shrink_seconds = FLOE_SHRINK_SECONDS};
}

void floe_campaign_bound(floe_campaign *campaign, uint64_t cases, double seconds) {
    if (cases == 0 && seconds == 0)
        return;
    campaign->stress.schedule.cases = cases > 0 ? cases : UINT64_MAX;
    campaign->stress.seconds = seconds > 0 ? seconds : INFINITY;
}

static size_t count_series(const floe_choice *choice) {
    return FLOE_MAX(choice->size_count, 1) * FLOE_MAX(choice->seed_count, 1);
}

static floe_stress series_at(const floe_campaign *campaign, size_t index) {
    const floe_choice *choice = &campaign->choice;
    const size_t seeds = FLOE_MAX(choice->seed_count, 1);
    floe_stress series = campaign->stress;
    series.schedule.only = choice->families;
    series.schedule.only_count = choice->family_count;
    if (choice->seed_count > 0)
        series.schedule.seed = choice->seeds[index % seeds];
    if (choice->size_count > 0 && choice->sizes[index / seeds].rows > 0)
        series.schedule.largest = choice->sizes[index / seeds];
    return series;
}

floe_status floe_campaign_check(floe_context *context, const floe_campaign *campaign) {
    for (size_t i = 0; i < count_series(&campaign->choice); i++) {
        const floe_schedule schedule = series_at(campaign, i).schedule;
        if (floe_schedule_case(&schedule, 0).family == NULL)
            return FLOE_FAIL(context, FLOE_BAD_INPUT,
                             "none of these families has inputs as small as this --size, %" PRIu32
                             "x%" PRIu32,
                             schedule.largest.rows, schedule.largest.cols);
    }
    return FLOE_OK;
}

bool floe_campaign_next(const floe_campaign *campaign, floe_campaign_place *place, uint64_t *number,
                        floe_recipe *recipe) {
    for (; place->series < count_series(&campaign->choice); place->series++, place->turn = 0) {
        const floe_stress series = series_at(campaign, place->series);
        const uint64_t index = floe_stress_index(&series, place->turn++);
        if (index < series.schedule.cases) {
            *number = place->series * series.schedule.cases + index + 1;
            *recipe = floe_schedule_case(&series.schedule, index);
            return true;
        }
    }
    return false;
}

static floe_status try_series(floe_context *context, const floe_campaign *campaign,
                              floe_stress_findings *findings) {
    const size_t count = count_series(&campaign->choice);
    const double end = floe_now() + campaign->stress.seconds;
    floe_stress_result result = {0};
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < count && status == FLOE_OK && !result.failed; i++) {
        floe_stress series = series_at(campaign, i);
        series.seconds = (end - floe_now()) / (double)(count - i);
        if (i > 0 && series.seconds <= 0) {
            floe_buffer_printf(&findings->notes,
                               "note: the time ran out after %zu of the %zu pairs of a size and a "
                               "seed\n",
                               i, count);
            break;
        }
        status = floe_stress_run(context, &series, &result);
    }
    findings->tally = result.tally;
    findings->failure = (floe_failure){NULL, result.outcome, result.output};
    FLOE_TRY(status);
    if (!result.failed)
        return floe_note_stack_on(context, &campaign->stress, &result.tally, &findings->notes);
    findings->origin = floe_origin_of_recipe(&result.recipe);
    return floe_generate(context, &result.recipe, &findings->failure.instance);
}

static floe_status try_file(floe_context *context, const floe_stress *stress, floe_case *input,
                            floe_stress_findings *findings) {
    floe_failure *failure = &findings->failure;
    floe_buffer_free(&failure->output);
    FLOE_TRY(floe_trial(context, stress->subject, input, stress->limits, &failure->outcome,
                        &failure->output));
    findings->origin = floe_origin_of_file(input->name);
    if (failure->outcome.verdict != FLOE_VERDICT_OK) {
        failure->instance = input->instance;
        input->instance = NULL;
        return FLOE_OK;
    }
    const floe_size size = {input->instance->rows, input->instance->cols};
    floe_tally_add(&findings->tally, &findings->origin, size, &failure->outcome);
    if (findings->notes.length > 0)
        return FLOE_OK;
    return floe_note_large_stack(context, stress->subject, input, stress->limits,
                                 (double)failure->outcome.peak_rss_bytes, &findings->notes);
}

static floe_status try_files(floe_context *context, const floe_campaign *campaign,
                             floe_passed_fn *passed, void *user, floe_stress_findings *findings) {
    floe_words paths = {0};
    floe_status status = floe_list_inputs(context, &campaign->choice, true, &paths);
    for (size_t i = 0; i < paths.count && status == FLOE_OK && findings->failure.instance == NULL;
         i++) {
        floe_case input;
        status = floe_case_load(context, campaign->stress.schedule.puzzle, paths.items[i], &input);
        if (status == FLOE_OK && context->note.cause[0] != '\0')
            floe_remark("reading", input.name, "%s", context->note.cause);
        context->note.cause[0] = '\0';
        if (status == FLOE_OK)
            status = try_file(context, &campaign->stress, &input, findings);
        if (status == FLOE_OK && findings->failure.instance == NULL)
            passed(user, input.name, &findings->failure.outcome);
        floe_case_free(context, &input);
    }
    floe_words_free(&paths);
    return status;
}

floe_status floe_campaign_run(floe_context *context, const floe_campaign *campaign,
                              floe_passed_fn *passed, void *user, floe_stress_findings *findings) {
    const double start = floe_now();
    FLOE_TRY(campaign->choice.inputs.count > 0
                 ? try_files(context, campaign, passed, user, findings)
                 : try_series(context, campaign, findings));
    findings->seconds = floe_now() - start;
    return FLOE_OK;
}

void floe_stress_findings_free(floe_context *context, floe_stress_findings *findings) {
    floe_instance_free(context, findings->failure.instance);
    floe_buffer_free(&findings->failure.output);
    floe_buffer_free(&findings->notes);
}
