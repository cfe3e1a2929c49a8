#include "core/tests/helpers.h"
#include "gen/penguins/families.h"
#include "gen/penguins/tests/plain_search.h"
#include "gen/tests/recipes.h"
#include "support/buffer.h"

TestSuite(crowded, .timeout = 600);

Test(crowded, seeds_give_different_mazes_that_queue_over_150000_states_before_the_goal) {
    floe_context context;
    floe_context_init(&context);
    floe_buffer texts[8] = {{0}};
    for (size_t seed = 0; seed < FLOE_COUNT(texts); seed++) {
        floe_instance *maze = make_input(&context, FLOE_PENGUINS, "crowded", 20, 20, seed);
        cr_assert_gt(plain_search(maze).before_goal, 150000, "seed %zu", seed);
        ASSERT_OK(&context, floe_write(&context, maze, floe_buffer_sink(&texts[seed])));
        for (size_t earlier = 0; earlier < seed; earlier++)
            cr_assert_not(floe_buffer_equal(&texts[earlier], &texts[seed]));
        floe_instance_free(&context, maze);
    }
    for (size_t seed = 0; seed < FLOE_COUNT(texts); seed++)
        floe_buffer_free(&texts[seed]);
}

Test(crowded, every_size_is_solvable) {
    static const uint32_t SIDES[] = {5, 6, 7, 8, 9, 21, 128};
    floe_context context;
    floe_context_init(&context);
    for (size_t i = 0; i < FLOE_COUNT(SIDES) * FLOE_COUNT(SIDES); i++) {
        const uint32_t rows = SIDES[i / FLOE_COUNT(SIDES)];
        const uint32_t cols = SIDES[i % FLOE_COUNT(SIDES)];
        floe_instance *maze = make_input(&context, FLOE_PENGUINS, "crowded", rows, cols, i);
        cr_assert(floe_both_can_arrive(floe_edit_maze(maze)), "%ux%u", rows, cols);
        floe_instance_free(&context, maze);
    }
}
