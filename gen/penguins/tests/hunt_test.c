#include "core/tests/helpers.h"
#include "gen/penguins/hunt/hunt.h"
#include "gen/penguins/hunt/records.h"
#include "gen/penguins/hunt/retrace.h"
#include "gen/penguins/tests/plain_search.h"
#include "gen/tests/recipes.h"
#include "support/buffer.h"

#include <math.h>

enum { GOALS = FLOE_MOST_SEARCHED + 1 };

static floe_context context;

static void set_up(void) {
    floe_context_init(&context);
}

static void expect_no_leak(void) {
    cr_assert_eq(context.heap_bytes, 0);
}

TestSuite(hunt, .init = set_up, .timeout = 600);

/* Returns the figure, once a plain search has confirmed it. */
static int64_t hunt_and_confirm(floe_hunt_order order, floe_buffer *text) {
    floe_hunt_result best;
    ASSERT_OK(&context, floe_hunt(&context, &order, &best));
    const int64_t keys = textbook_keys(&context, best.maze);
    cr_assert_geq(keys, 0);
    const plain_counts plain = plain_search(best.maze);
    const int64_t figures[GOALS] = {[FLOE_MOST_STEPS] = keys,
                                    [FLOE_MOST_STATES] = plain.states,
                                    [FLOE_MOST_SEARCHED] = plain.before_goal + 1};
    cr_assert_eq(best.figure, figures[order.goal]);
    cr_assert_eq(best.evals, order.evals);
    if (text != NULL)
        ASSERT_OK(&context, floe_write(&context, best.maze, floe_buffer_sink(text)));
    floe_instance_free(&context, best.maze);
    return best.figure;
}

Test(hunt, every_small_size_gives_a_solvable_maze_with_its_true_figure) {
    for (uint32_t i = 0; i < GOALS * 6 * 6; i++) {
        const floe_size size = {1 + i / GOALS / 6, 1 + i / GOALS % 6};
        hunt_and_confirm(
            (floe_hunt_order){(floe_hunt_goal)(i % GOALS), .size = size, .evals = 50, .threads = 1},
            NULL);
    }
    expect_no_leak();
}

Test(hunt, the_widest_and_the_tallest_mazes_can_be_hunted) {
    static const floe_size SIZES[] = {{3, 66}, {3, 67}, {1, 128}, {128, 1}, {128, 4}};
    for (size_t i = 0; i < GOALS * FLOE_COUNT(SIZES); i++)
        hunt_and_confirm((floe_hunt_order){(floe_hunt_goal)(i % GOALS), .size = SIZES[i / GOALS],
                                           .evals = 20, .threads = 1},
                         NULL);
    expect_no_leak();
}

Test(hunt, with_evals_the_number_of_threads_changes_nothing) {
    for (unsigned goal = 0; goal < GOALS; goal++) {
        floe_buffer texts[2] = {{0}};
        floe_hunt_order order = {(floe_hunt_goal)goal, .size = {7, 8}, .seed = 5, .evals = 2100};
        for (size_t i = 0; i < 2; i++) {
            order.threads = 1 + 4 * i;
            hunt_and_confirm(order, &texts[i]);
        }
        cr_assert(floe_buffer_equal(&texts[0], &texts[1]));
        floe_buffer_free(&texts[0]);
        floe_buffer_free(&texts[1]);
    }
}

Test(hunt, a_hunt_never_ends_worse_than_it_began) {
    floe_instance *from = test_read(&context, FLOE_RECORD_STEPS.bytes);
    const floe_hunt_order order = {FLOE_MOST_STEPS, from, {20, 20}, .evals = 100, .threads = 2};
    cr_assert_geq(hunt_and_confirm(order, NULL), textbook_keys(&context, from));
    floe_instance_free(&context, from);
    expect_no_leak();
}

Test(hunt, construction_alone_needs_more_keys_than_a_map_has_cells) {
    floe_maze *maze = floe_maze_new(&context, 20, 20);
    ASSERT_OK(&context, floe_retrace(&context, 200, 1, HUGE_VAL, maze));
    cr_assert_gt(textbook_keys(&context, &maze->head), 400);
    floe_instance_free(&context, &maze->head);
}
