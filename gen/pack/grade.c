#include "gen/pack/grade.h"

#include <stdlib.h>

static bool is_failure(floe_fate fate) {
    return fate != FLOE_FATE_NOT_RUN && fate != FLOE_FATE_ACCEPTED;
}

static bool has_left(const floe_test_set *set, const floe_solution *solution, uint32_t subtask) {
    for (size_t i = 0; i < set->count; i++)
        if (set->cases[i].subtask == subtask &&
            (solution->program == NULL ? is_failure(solution->fates[i])
                                       : solution->fates[i] == FLOE_FATE_TIME_LIMIT))
            return true;
    return false;
}

/* Short inputs are quick to try, so they come first. Of equal ones, the later are the harder. */
static size_t *order_by_promise(const floe_test_set *set) {
    size_t *order = floe_must_alloc(set->count, sizeof *order);
    for (size_t i = 0; i < set->count; i++) {
        size_t at = i;
        for (; at > 0 && set->cases[i].input.length <= set->cases[order[at - 1]].input.length; at--)
            order[at] = order[at - 1];
        order[at] = i;
    }
    return order;
}

floe_status floe_grade(const floe_test_set *set, floe_solution *solution, floe_try_fn *try_case,
                       void *user) {
    free(solution->fates);
    solution->fates = floe_must_alloc(set->count, sizeof *solution->fates);
    size_t *order = order_by_promise(set);
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < set->count && status == FLOE_OK; i++) {
        const size_t index = solution->program == NULL ? order[i] : i;
        if (!has_left(set, solution, set->cases[index].subtask))
            status = try_case(user, index, &solution->fates[index]);
    }
    free(order);
    floe_sum_up(set, solution);
    return status;
}

uint32_t floe_points_in(const floe_test_set *set, const floe_solution *solution, uint32_t subtask) {
    for (size_t i = 0; i < set->count; i++)
        if (set->cases[i].subtask == subtask && solution->fates[i] != FLOE_FATE_ACCEPTED)
            return 0;
    return set->task->subtasks[subtask - 1].score;
}

void floe_sum_up(const floe_test_set *set, floe_solution *solution) {
    solution->fate = FLOE_FATE_ACCEPTED;
    solution->points = 0;
    /* A judge takes the subtasks in order. */
    for (uint32_t subtask = 0; subtask <= floe_subtask_count(set->task); subtask++) {
        for (size_t i = 0; i < set->count && solution->fate == FLOE_FATE_ACCEPTED; i++)
            if (set->cases[i].subtask == subtask && is_failure(solution->fates[i]))
                solution->fate = solution->fates[i];
        solution->points += subtask > 0 ? floe_points_in(set, solution, subtask) : 0;
    }
}
