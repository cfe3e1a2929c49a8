#include "bench/setter/attack.h"

#include "bench/cases/puzzles.h"
#include "bench/hunt/against.h"
#include "bench/stress/stress.h"
#include "gen/pack/own.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/progress.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Of the time: for the families, and for each hunt. Shrinking comes on top. */
static const double STRESS_SHARE = 0.55;
static const double HUNT_SHARE = 0.15;
static const double SHRINK_SHARE = 0.25;
/* A larger case is better kept as its recipe than as text in the manifest. */
enum { MOST_TEXT_BYTES = 64 << 10 };

static floe_status find_failure(floe_context *context, floe_stress stress, double seconds,
                                floe_execution *failure) {
    static const floe_cost GOALS[] = {FLOE_COST_NONE, FLOE_COST_TIME, FLOE_COST_MEMORY};
    floe_stress_result tried = {0};
    stress.cases = UINT64_MAX;
    stress.seconds = STRESS_SHARE * seconds;
    floe_status status = floe_stress_run(context, &stress, &tried);
    floe_tally_free(&tried.tally);
    *failure = tried.failure;
    for (size_t i = 0; i < FLOE_COUNT(GOALS) && status == FLOE_OK && !floe_has_failed(failure);
         i++) {
        const floe_against_order order = {stress.problem,
                                          stress.subject,
                                          stress.limits,
                                          GOALS[i],
                                          .seed = 1,
                                          .end = {INT64_MAX, floe_now() + HUNT_SHARE * seconds},
                                          .threads =
                                              GOALS[i] == FLOE_COST_TIME ? 1 : stress.threads};
        floe_against_result hunted;
        status = floe_hunt_against(context, &order, &hunted);
        *failure = hunted.failure;
        hunted.failure = (floe_execution){0};
        floe_against_free(context, &hunted);
    }
    return status == FLOE_OK ? floe_check_interrupt(context) : status;
}

/* A smaller case falls into an earlier subtask. A case that is late stays as large as it is, since
 * a judge may be faster. */
static floe_status add_case(floe_context *context, const char *solution, double seconds,
                            floe_execution *failure, floe_test_set *set) {
    const floe_recipe recipe = failure->input.recipe;
    floe_buffer account = {0};
    floe_buffer text = {0};
    floe_status status =
        failure->outcome.verdict == FLOE_VERDICT_TIME_LIMIT
            ? FLOE_OK
            : floe_shrink_failure(context, SHRINK_SHARE * seconds, failure, &account);
    if (status == FLOE_OK)
        status = floe_read_file(context, failure->input.path, SIZE_MAX, &text);
    char *origin = floe_format("kills-%s", basename(solution));
    if (status == FLOE_OK && text.length > MOST_TEXT_BYTES && recipe.family != NULL)
        floe_test_set_add_recipe(set, floe_first_subtask_for(set->task, recipe.size), &recipe);
    else if (status == FLOE_OK)
        status = floe_test_set_add_text(context, set, origin, floe_buffer_span(&text));
    free(origin);
    floe_buffer_free(&text);
    floe_buffer_free(&account);
    return status;
}

floe_status floe_attack(floe_context *context, const floe_judging *judging, double seconds,
                        floe_test_set *set, floe_buffer *text) {
    floe_stress stress = floe_stress_new(floe_puzzle_problem(set->puzzle));
    stress.limits.seconds = floe_test_set_seconds(set);
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < judging->count && status == FLOE_OK; i++) {
        const floe_solution *solution = &set->solutions[judging->submissions[i].solution];
        if (solution->fate != FLOE_FATE_ACCEPTED)
            continue;
        floe_execution failure;
        stress.subject = &judging->submissions[i].subject;
        status = find_failure(context, stress, seconds, &failure);
        if (status == FLOE_OK && floe_has_failed(&failure))
            status = add_case(context, solution->name, seconds, &failure, set);
        if (floe_has_failed(&failure))
            floe_buffer_printf(
                text, "The attack on %s found %s, and added case %02zu to subtask %" PRIu32 ".\n",
                solution->name, FLOE_VERDICT_NAMES[failure.outcome.verdict], set->count - 1,
                set->cases[set->count - 1].subtask);
        else
            floe_buffer_printf(text, "The attack on %s found no failure in %g s.\n", solution->name,
                               seconds);
        floe_execution_free(context, &failure);
    }
    return status;
}
