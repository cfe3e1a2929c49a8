#include "core/penguins/maze.h"
#include "core/tests/helpers.h"
#include "gen/dominoes/crop.h"
#include "gen/generator.h"
#include "gen/schedule.h"
#include "gen/search/shrink.h"
#include "gen/tests/recipes.h"
#include "support/buffer.h"

#include <math.h>
#include <string.h>

static void assert_valid(floe_context *context, const floe_instance *instance) {
    floe_buffer text = {0};
    ASSERT_OK(context, floe_write(context, instance, floe_buffer_sink(&text)));
    floe_instance_free(context, test_read(context, text.bytes));
    floe_buffer_free(&text);
}

Test(shrink, every_window_of_a_puzzle_is_a_puzzle, .timeout = 600) {
    floe_context context;
    floe_context_init(&context);
    for (const char *const *family = (const char *const[]){"uniform", "rings", "same", NULL};
         *family; family++) {
        floe_instance *puzzle = make_input(&context, FLOE_DOMINOES, *family, 9, 11, 1);
        for (uint32_t code = 0; code < 9 * 11 * 5 * 6; code++) {
            const floe_window window = {code % 9, code / 9 % 11, code / 99 % 5 * 2 + 1,
                                        code / 495 * 2 + 1};
            if (window.top + window.rows > 9 || window.left + window.cols > 11)
                continue;
            floe_board *part = floe_crop_board(&context, floe_as_board(puzzle), window);
            assert_valid(&context, &part->head);
            floe_instance_free(&context, &part->head);
        }
        floe_instance_free(&context, puzzle);
    }
}

typedef struct fault {
    floe_context context;
    const char *fact;
    int64_t least;
} fault;

static floe_status has_fault(void *user, const void *candidate, bool *fails) {
    fault *sought = user;
    floe_facts facts;
    assert_valid(&sought->context, candidate);
    FLOE_TRY(floe_describe(&sought->context, candidate, &facts));
    *fails = floe_fact_value(&facts, sought->fact) >= sought->least;
    return FLOE_OK;
}

static floe_instance *shrink(fault *sought, floe_kind kind, const char *family, uint32_t side) {
    floe_context_init(&sought->context);
    floe_shrinker shrinker = {
        &sought->context, make_input(&sought->context, kind, family, side, side, 1),
        INFINITY,         has_fault,
        sought,           floe_free};
    ASSERT_OK(&sought->context,
              floe_shrink(&shrinker, floe_generator_of(floe_puzzle_at(kind))->shrink));
    return shrinker.best;
}

Test(shrink, a_board_with_cycles_shrinks_to_the_smallest_that_has_as_many, .timeout = 600) {
    for (int64_t cycles = 1; cycles <= 2; cycles++) {
        fault sought = {.fact = "cycles", .least = cycles};
        floe_instance *small = shrink(&sought, FLOE_DOMINOES, "uniform", 101);
        cr_assert_eq(small->rows * small->cols, cycles == 1 ? 9 : 15);
        floe_instance_free(&sought.context, small);
        cr_assert_eq(sought.context.heap_bytes, 0);
    }
}

Test(shrink, a_maze_keeps_its_size_and_only_the_wall_that_matters, .timeout = 600) {
    fault sought = {.fact = "moves", .least = 20};
    floe_instance *small = shrink(&sought, FLOE_PENGUINS, "random", 20);
    const floe_maze *maze = floe_as_maze(small);
    uint32_t walls = 0;
    for (uint32_t cell = 0; cell < maze->cells; cell++)
        walls += (uint32_t)maze->walls[0][cell] + maze->walls[1][cell];
    cr_assert(maze->cells == 400 && walls == 1);
    floe_instance_free(&sought.context, small);
}

Test(schedule, every_family_is_tried_from_1x1_to_the_largest_size, .timeout = 600) {
    for (uint64_t cases = 30; cases <= 3000; cases *= 10) {
        const floe_schedule schedule = {
            &FLOE_DOMINOES_PUZZLE, {1999, 1999}, 1, cases, .outside_contest = false};
        cr_assert_eq(floe_schedule_case(&schedule, 0).size.rows, 1);
        const floe_family *family = NULL;
        for (size_t i = 0; (family = floe_family_at(schedule.puzzle, i)) != NULL; i++) {
            uint32_t longest = 0;
            for (uint64_t index = 0; index < cases; index++) {
                const floe_recipe recipe = floe_schedule_case(&schedule, index);
                if (recipe.family == family)
                    longest = FLOE_MAX(longest, FLOE_MAX(recipe.size.rows, recipe.size.cols));
            }
            cr_assert_eq(longest, 1999, "%s in %d cases", family->name, (int)cases);
        }
    }
}

Test(schedule, mazes_are_the_contests_unless_asked_otherwise, .timeout = 600) {
    for (int asked = 0; asked < 2; asked++) {
        const floe_schedule schedule = {
            &FLOE_PENGUINS_PUZZLE, {20, 20}, 1, 500, .outside_contest = asked};
        bool unsolvable = false;
        for (uint64_t index = 0; index < schedule.cases; index++) {
            const floe_recipe recipe = floe_schedule_case(&schedule, index);
            cr_assert(recipe.size.rows == 20 && recipe.size.cols == 20);
            unsolvable |= strcmp(recipe.family->name, "unsolvable") == 0;
        }
        cr_assert_eq(unsolvable, asked);
    }
}

Test(schedule, no_case_is_larger_than_asked, .timeout = 600) {
    static const floe_size SIZES[] = {{1, 1}, {1, 31}, {3, 3}, {31, 3}};
    for (size_t i = 0; i < 2 * FLOE_COUNT(SIZES); i++) {
        const floe_schedule schedule = {floe_puzzle_at(i % 2), SIZES[i / 2], 1, 500,
                                        .outside_contest = true};
        for (uint64_t index = 0; index < schedule.cases; index++) {
            const floe_size size = floe_schedule_case(&schedule, index).size;
            cr_assert(size.rows <= schedule.largest.rows && size.cols <= schedule.largest.cols);
        }
    }
}
