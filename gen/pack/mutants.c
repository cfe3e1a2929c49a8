#include "gen/pack/mutants.h"

#include "support/interrupt.h"

#include <stdlib.h>

enum { MOST_INPUT_BYTES = 100000 };

floe_brood floe_brood_new(const floe_task *task) {
    const floe_model *model = task->model;
    floe_brood brood = {.model = model};
    for (uint32_t site = 0; site < model->site_count; site++)
        for (uint32_t variant = 0; variant < model->sites[site].variants; variant++)
            for (uint32_t style = 0; style < model->styles; style++)
                *FLOE_APPEND(brood.alive, brood.count) = (floe_mutant){style, site, variant};
    brood.hatched = brood.count;
    return brood;
}

void floe_brood_free(floe_brood *brood) {
    free(brood->alive);
    *brood = (floe_brood){0};
}

floe_status floe_brood_try(floe_context *context, floe_brood *brood, floe_span input) {
    floe_span unread = input;
    floe_instance *instance = NULL;
    FLOE_TRY(floe_read(context, NULL, floe_span_source(&unread), &instance));
    floe_buffer output = {0};
    /* A mutant whose fault the input never meets prints what the last one to pass did. */
    floe_buffer accepted = {0};
    floe_status status = FLOE_OK;
    size_t kept = 0;
    for (size_t i = 0; i < brood->count && status == FLOE_OK; i++) {
        output.length = 0;
        if (!brood->model->run(brood->alive[i], input, &output))
            continue;
        floe_judgement judgement = {.ruling = FLOE_ACCEPTED};
        floe_span printed = floe_buffer_span(&output);
        if (!floe_buffer_equal(&output, &accepted))
            status = floe_check(context, instance, floe_span_source(&printed), &judgement);
        if (judgement.ruling == FLOE_ACCEPTED) {
            brood->alive[kept++] = brood->alive[i];
            accepted.length = 0;
            floe_buffer_add(&accepted, output.bytes, output.length);
        }
    }
    brood->count = kept;
    floe_buffer_free(&output);
    floe_buffer_free(&accepted);
    floe_instance_free(context, instance);
    return status;
}

floe_status floe_brood_try_subtask(floe_context *context, floe_brood *brood,
                                   const floe_test_set *set, uint32_t subtask) {
    floe_status status = floe_check_interrupt(context);
    /* The pinned cases come first, as few mutants outlive them. */
    for (size_t turn = 0; turn < 2 * set->count && brood->count > 0 && status == FLOE_OK; turn++) {
        const floe_test_case *test = &set->cases[turn < set->count ? turn : turn - set->count];
        if (test->subtask == subtask && test->input.length <= MOST_INPUT_BYTES &&
            floe_is_pinned(set->task, &test->recipe) == (turn < set->count))
            status = floe_brood_try(context, brood, floe_buffer_span(&test->input));
    }
    return status;
}
