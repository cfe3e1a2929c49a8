#include "gen/penguins/families.h"
#include "gen/penguins/tests/plain_search.h"
#include "gen/tests/recipes.h"

#include <string.h>

TestSuite(adversarial, .timeout = 600);

static floe_instance *make(floe_context *context, uint32_t rows, uint32_t cols, uint64_t seed) {
    floe_context_init(context);
    return make_input(context, FLOE_PENGUINS, "adversarial", rows, cols, seed);
}

Test(adversarial, odd_seeds_need_more_keys_than_a_map_has_cells) {
    for (unsigned seed = 1; seed < 8; seed += 2) {
        floe_context context;
        floe_instance *maze = make(&context, 20, 20, seed);
        cr_assert_geq(textbook_keys(&context, maze), 430, "seed %u", seed);
        floe_instance_free(&context, maze);
    }
}

Test(adversarial, even_seeds_queue_125000_states_before_the_goal) {
    for (unsigned seed = 0; seed < 8; seed += 2) {
        floe_context context;
        floe_instance *maze = make(&context, 20, 20, seed);
        cr_assert_geq(plain_search(maze).before_goal, 125000, "seed %u", seed);
        floe_instance_free(&context, maze);
    }
}

Test(adversarial, seeds_of_one_parity_give_different_mazes) {
    for (unsigned i = 0; i < 4; i++) {
        const uint32_t side = i < 2 ? 20 : 33;
        floe_context contexts[2];
        floe_instance *one = make(&contexts[0], side, side, i);
        floe_instance *other = make(&contexts[1], side, side, i + 2);
        cr_assert_neq(memcmp(floe_as_maze(one)->walls[0], floe_as_maze(other)->walls[0],
                             floe_as_maze(one)->cells),
                      0);
        floe_instance_free(&contexts[0], one);
        floe_instance_free(&contexts[1], other);
    }
}

Test(adversarial, every_size_is_solvable) {
    static const uint32_t SIDES[] = {1, 2, 3, 4, 5, 6, 7, 8, 19, 21, 128};
    for (size_t i = 0; i < FLOE_COUNT(SIDES) * FLOE_COUNT(SIDES) * 2; i++) {
        floe_context context;
        const uint32_t rows = SIDES[i / 2 / FLOE_COUNT(SIDES)];
        const uint32_t cols = SIDES[i / 2 % FLOE_COUNT(SIDES)];
        floe_instance *maze = make(&context, rows, cols, i);
        cr_assert(floe_both_can_arrive(floe_edit_maze(maze)), "%ux%u", rows, cols);
        floe_instance_free(&context, maze);
    }
}

Test(adversarial, the_wide_maze_overflows_a_ring_of_16384_states) {
    floe_context context;
    floe_context_init(&context);
    floe_instance *maze = make_input(&context, FLOE_PENGUINS, "wide", 20, 20, 1);
    cr_assert_gt(plain_search(maze).most_queued, 17500);
    floe_instance_free(&context, maze);
}
