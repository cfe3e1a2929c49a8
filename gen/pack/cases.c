#include "gen/pack/cases.h"

#include "gen/answer.h"
#include "gen/generator.h"
#include "support/interrupt.h"
#include "support/progress.h"

#include <stdlib.h>
#include <string.h>

/* More than a set has cases, so that two sets share no seed. */
enum { SEEDS_PER_SET = 100 };

floe_test_case *floe_test_set_add_recipe(floe_test_set *set, uint32_t subtask,
                                         const floe_recipe *recipe) {
    floe_test_case *added = FLOE_APPEND(set->cases, set->count);
    added->subtask = subtask;
    added->recipe = *recipe;
    snprintf(added->label, sizeof added->label, "%s",
             subtask == 0 ? "sample" : recipe->family->name);
    return added;
}

floe_test_set floe_test_set_plan(const floe_puzzle *puzzle, uint64_t seed) {
    floe_test_set set = {.puzzle = puzzle,
                         .task = floe_generator_of(puzzle)->task,
                         .seed = seed,
                         .time_limit_ms = puzzle->time_limit_seconds * 1000};
    for (const floe_batch *batch = set.task->batches; batch->count > 0; batch++) {
        for (uint32_t i = 0; i < batch->count; i++) {
            const uint64_t own =
                batch->pinned > 0 ? batch->pinned + i : seed * SEEDS_PER_SET + set.count;
            const floe_recipe recipe = {floe_family_named(puzzle, batch->family), batch->size, own,
                                        FLOE_KNOB_UNSET};
            floe_test_set_add_recipe(&set, batch->subtask, &recipe)->stand_in = batch->stand_in;
        }
    }
    for (const floe_mistake *mistake = set.task->mistakes; mistake->name != NULL; mistake++) {
        floe_solution *added = FLOE_APPEND(set.solutions, set.solution_count);
        added->name = floe_format("%s.c", mistake->name);
        floe_buffer_put(&added->source, mistake->source->bytes);
        added->small_stack = strstr(mistake->source->bytes, "Stack: 8 MiB\n") != NULL;
    }
    return set;
}

static floe_status write_input(floe_context *context, floe_test_case *test) {
    floe_instance *instance = NULL;
    FLOE_TRY(floe_generate(context, &test->recipe, &instance));
    const floe_status status = floe_write(context, instance, floe_buffer_sink(&test->input));
    floe_instance_free(context, instance);
    return status;
}

/* The answer is to what the strict reader finds in the bytes, as it will be on the judge. */
static floe_status fill_case(floe_context *context, const floe_puzzle *puzzle,
                             floe_test_case *test) {
    if (test->origin == NULL)
        FLOE_TRY(write_input(context, test));
    floe_span written = floe_buffer_span(&test->input);
    floe_instance *instance = NULL;
    FLOE_TRY(floe_validate(context, puzzle, floe_span_source(&written), &instance));
    const floe_status status = floe_write_checked_answer(context, instance, &test->answer);
    floe_instance_free(context, instance);
    return status;
}

floe_status floe_test_set_fill(floe_context *context, floe_test_set *set) {
    for (size_t i = 0; i < set->count; i++) {
        const floe_recipe_text recipe = floe_recipe_name(&set->cases[i].recipe);
        const char *name = set->cases[i].origin != NULL ? set->cases[i].origin : recipe.text;
        FLOE_TRY(floe_check_interrupt(context));
        if (set->cases[i].answer.length > 0)
            continue;
        floe_progress("case %zu of %zu: %s", i + 1, set->count, name);
        if (fill_case(context, set->puzzle, &set->cases[i]) != FLOE_OK) {
            FLOE_TRY(floe_check_interrupt(context));
            return FLOE_FAIL(context, FLOE_FAILED, "%s: %s", name, context->error.cause);
        }
    }
    return FLOE_OK;
}

void floe_test_set_free(floe_test_set *set) {
    for (size_t i = 0; i < set->count; i++) {
        floe_buffer_free(&set->cases[i].input);
        floe_buffer_free(&set->cases[i].answer);
        free(set->cases[i].origin);
    }
    for (size_t i = 0; i < set->solution_count; i++)
        floe_solution_free(&set->solutions[i]);
    free(set->solutions);
    free(set->cases);
    *set = (floe_test_set){0};
}
