#include "bench/compare/smaller.h"

#include "bench/cases/case.h"
#include "bench/cases/outcome.h"
#include "bench/cases/trial.h"
#include "support/notes.h"
#include "support/progress.h"

/* A run that takes more of its limit than this could pass it when it is repeated. */
static const double SAFE_SHARE = 0.7;

static bool is_too_large_for(const floe_experiment *experiment, size_t side) {
    floe_recipe half;
    const floe_case *input = experiment->input;
    return !experiment->sides[side].withdrawn &&
           floe_experiment_result(experiment, side)->verdict == FLOE_VERDICT_TIME_LIMIT &&
           input->recipe.family != NULL && input->problem->halve != NULL &&
           input->problem->halve(&input->recipe, 1, &half);
}

static bool is_too_large(const floe_experiment *experiment) {
    bool found = false;
    for (size_t side = 0; side < experiment->count; side++)
        found |= is_too_large_for(experiment, side);
    return found;
}

static floe_status make_smaller(const floe_experiment *experiment, unsigned halvings,
                                floe_case *made) {
    const floe_problem *problem = experiment->input->problem;
    floe_recipe recipe;
    problem->halve(&experiment->input->recipe, halvings, &recipe);
    return floe_case_generate(experiment->conditions->context, problem, &recipe, made);
}

static floe_status finishes(const floe_experiment *experiment, size_t side, unsigned halvings,
                            bool *in_time) {
    const floe_conditions *conditions = experiment->conditions;
    floe_case input;
    floe_outcome outcome;
    floe_buffer output = {0};
    floe_status status = make_smaller(experiment, halvings, &input);
    if (status == FLOE_OK) {
        floe_progress("trying the slow programs at %s", floe_show_extent(input.extent).text);
        status = floe_trial(conditions->context, experiment->sides[side].subject, &input,
                            conditions->limits, &outcome, &output);
    }
    *in_time = status == FLOE_OK && outcome.verdict != FLOE_VERDICT_TIME_LIMIT &&
               (double)outcome.wall_ns / 1e9 <= SAFE_SHARE * conditions->limits.seconds;
    floe_buffer_free(&output);
    floe_case_free(conditions->context, &input);
    return status;
}

static floe_status all_finish(const floe_pairing *pairing, unsigned halvings, bool *in_time) {
    *in_time = true;
    for (size_t i = 0; i < pairing->count; i++)
        for (size_t side = 0; *in_time && side < pairing->experiments[i].count; side++)
            if (is_too_large_for(&pairing->experiments[i], side))
                FLOE_TRY(finishes(&pairing->experiments[i], side, halvings, in_time));
    return FLOE_OK;
}

/* Sets *enough to 0 if no size is small enough. */
static floe_status count_halvings(const floe_pairing *pairing, const floe_case *sample,
                                  unsigned *enough) {
    floe_recipe recipe;
    for (*enough = 1; sample->problem->halve(&sample->recipe, *enough + 1, &recipe);)
        ++*enough;
    /* The smallest comes first, so that a program which hangs costs one time limit. */
    bool in_time = false;
    FLOE_TRY(all_finish(pairing, *enough, &in_time));
    *enough = in_time ? *enough : 0;
    for (unsigned too_few = 0; *enough > too_few + 1;) {
        const unsigned middle = (too_few + *enough) / 2;
        FLOE_TRY(all_finish(pairing, middle, &in_time));
        *(in_time ? enough : &too_few) = middle;
    }
    return FLOE_OK;
}

static floe_status repeat_smaller(floe_workload *workload, floe_pairing *pairing,
                                  floe_experiment model, unsigned halvings) {
    floe_case *input = floe_cases_add(&workload->cases);
    FLOE_TRY(make_smaller(&model, halvings, input));
    floe_note_once("smaller", "cases",
                   "where a program ran out of time, all were also compared at %s",
                   floe_show_extent(input->extent).text);
    floe_experiment *experiment = FLOE_APPEND(pairing->experiments, pairing->count);
    *experiment = floe_experiment_new(model.conditions, model.sampler, input, model.run);
    FLOE_EACH (const floe_side, side, model.sides, model.count) {
        if (side->withdrawn)
            continue;
        FLOE_TRY(floe_experiment_add(experiment, side->subject, side->version));
    }
    return FLOE_OK;
}

floe_status floe_add_smaller_cases(floe_workload *workload, floe_pairing *pairing) {
    unsigned halvings = 0;
    for (size_t i = 0, full = pairing->count; i < full; i++) {
        if (!is_too_large(&pairing->experiments[i]))
            continue;
        if (halvings == 0)
            FLOE_TRY(count_halvings(pairing, pairing->experiments[i].input, &halvings));
        if (halvings == 0)
            break;
        FLOE_TRY(repeat_smaller(workload, pairing, pairing->experiments[i], halvings));
    }
    return FLOE_OK;
}
