#include "gen/pack/cases.h"
#include "support/testing.h"

Test(cases, every_case_obeys_its_subtask_and_the_scores_make_100, .timeout = 600) {
    for (size_t p = 0; floe_puzzle_at(p) != NULL; p++) {
        floe_test_set set = floe_test_set_plan(floe_puzzle_at(p), 1);
        uint32_t total = 0;
        uint32_t met = 0; /* a bit for each subtask */
        for (size_t i = 1; i < set.count; i++) {
            const floe_test_case *test = &set.cases[i];
            const floe_subtask *subtask = &set.task->subtasks[test->subtask - 1];
            const floe_size size = test->recipe.size;
            cr_assert(test->recipe.family != NULL && !test->recipe.family->outside_contest);
            cr_assert(size.rows <= subtask->most.rows && size.cols <= subtask->most.cols &&
                      size.cols >= subtask->least_cols);
            total += (met >> test->subtask & 1) == 0 ? subtask->score : 0;
            met |= 1U << test->subtask;
        }
        cr_assert_eq(total, 100);
        floe_test_set_free(&set);
    }
}
