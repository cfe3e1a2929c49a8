/* The pinned cases are in every set, so what they kill, every seed kills. */
#include "core/tests/helpers.h"
#include "gen/dominoes/edit.h"
#include "gen/pack/mutants.h"
#include "support/testing.h"

#include <stdlib.h>

static floe_context context;

static void start(void) {
    floe_context_init(&context);
}

TestSuite(mutants, .init = start);

static void try_instance(floe_brood *brood, const floe_instance *instance) {
    floe_buffer input = {0};
    ASSERT_OK(&context, floe_write(&context, instance, floe_buffer_sink(&input)));
    ASSERT_OK(&context, floe_brood_try(&context, brood, floe_buffer_span(&input)));
    floe_buffer_free(&input);
}

static void try_recipe(floe_brood *brood, const floe_recipe *recipe) {
    floe_instance *instance = NULL;
    ASSERT_OK(&context, floe_generate(&context, recipe, &instance));
    try_instance(brood, instance);
    floe_instance_free(&context, instance);
}

/* With `inherits` the subtask is as on Hydro: it has no stand-ins, but requires those within it. */
static floe_brood survivors(const floe_test_set *set, uint32_t subtask, bool inherits) {
    floe_brood brood = floe_brood_new(set->task);
    for (const floe_test_case *test = set->cases + 1; test < set->cases + set->count; test++) {
        const bool within = inherits && floe_subtask_is_within(set->task, test->subtask, subtask);
        if (floe_is_pinned(set->task, &test->recipe) && (test->subtask == subtask || within) &&
            !(inherits && test->stand_in))
            try_recipe(&brood, &test->recipe);
    }
    return brood;
}

Test(mutants, the_plain_solutions_are_right_until_a_fault_is_switched_on, .timeout = 600) {
    for (size_t p = 0; floe_puzzle_at(p) != NULL; p++) {
        floe_test_set set = floe_test_set_plan(floe_puzzle_at(p), 1);
        floe_brood right = {.model = set.task->model};
        for (uint32_t style = 0; style < right.model->styles; style++)
            *FLOE_APPEND(right.alive, right.count) =
                (floe_mutant){style, right.model->site_count, 0};
        FLOE_EACH (const floe_test_case, test, set.cases, set.count)
            if (test->recipe.size.rows * test->recipe.size.cols < 10000 &&
                !test->recipe.family->costly)
                try_recipe(&right, &test->recipe);
        cr_assert_eq(right.count, right.model->styles);
        floe_brood_free(&right);
        floe_test_set_free(&set);
    }
}

Test(mutants, the_pinned_mazes_kill_every_mutant, .timeout = 600) {
    floe_test_set set = floe_test_set_plan(floe_puzzle_named("penguins"), 1);
    floe_brood brood = survivors(&set, 1, false);
    cr_assert(brood.hatched > 0 && brood.count == 0, "%zu survive", brood.count);
    floe_brood_free(&brood);
    floe_test_set_free(&set);
}

/* gen/pack/zoo/README.md says why each of these is right in its subtask. */
Test(mutants, the_pinned_boards_spare_only_the_mutants_that_the_docs_explain, .timeout = 600) {
    static const char *const SPARED[6] = {
        ("blind_on_the_way 8, edge_short 8, shorter_side 4, compares_axis 2, no_entry 2, "
         "one_kind 2, stops_after 2, "),
        "edge_short 8, ",
        "blind_on_the_way 4, edge_short 8, shorter_side 2, compares_axis 1, ",
        "edge_short 8, ",
        "edge_short 8, ",
        "edge_short 8, "};
    floe_test_set set = floe_test_set_plan(floe_puzzle_named("dominoes"), 1);
    for (uint32_t turn = 0; turn < 2 * FLOE_COUNT(SPARED); turn++) {
        floe_brood brood = survivors(&set, turn / 2 + 1, turn % 2 == 1);
        floe_buffer names = {0};
        for (uint32_t site = 0; site < brood.model->site_count; site++) {
            size_t alive = 0;
            for (size_t i = 0; i < brood.count; i++)
                alive += brood.alive[i].site == site;
            if (alive > 0)
                floe_buffer_printf(&names, "%s %zu, ", brood.model->sites[site].name, alive);
        }
        cr_expect_str_eq(floe_buffer_text(&names), SPARED[turn / 2], "subtask %u%s spares: %s",
                         turn / 2 + 1, turn % 2 == 1 ? " on Hydro" : "", floe_buffer_text(&names));
        floe_buffer_free(&names);
        floe_brood_free(&brood);
    }
    floe_test_set_free(&set);
}

typedef struct census {
    floe_brood *brood;
    floe_board *board;
    bool with_paths; /* else only boards whose two holes are on one cell */
    uint64_t inputs;
} census;

enum { MOST_CELLS = 64 };

/* Lays the start, and then the target, in every way. `covered` has a bit for each cell. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as there are cells
static void lay_all(census *all, unsigned which, uint64_t covered, bool has_hole) {
    const uint32_t cols = all->board->head.cols;
    const uint32_t cells = all->board->head.rows * cols;
    const uint32_t at = (uint32_t)__builtin_ctzll(~covered);
    if (at == cells && which == FLOE_START) {
        lay_all(all, FLOE_TARGET, 0, false);
    } else if (at == cells) {
        try_instance(all->brood, &all->board->head);
        all->inputs++;
    } else {
        const uint32_t cell = floe_board_cell(all->board, at / cols, at % cols);
        const bool any_hole = all->with_paths || which == FLOE_START;
        const bool is_hole = !any_hole && cell == all->board->hole[FLOE_START];
        covered |= 1ULL << at;
        if (is_hole || (any_hole && !has_hole && at % 2 == 0)) {
            floe_lay_hole(all->board, which, cell);
            lay_all(all, which, covered, true);
        }
        for (unsigned direction = FLOE_RIGHT; direction <= FLOE_DOWN && !is_hole; direction++) {
            const uint32_t other = direction == FLOE_RIGHT ? at + 1 : at + cols;
            const uint32_t partner = floe_board_step(all->board, cell, direction);
            if (floe_board_holds(all->board, partner) && (covered >> other & 1) == 0 &&
                (any_hole || partner != all->board->hole[FLOE_START])) {
                floe_lay_domino(all->board, which, cell, direction);
                lay_all(all, which, covered | 1ULL << other, has_hole);
            }
        }
    }
}

/* Returns the number of inputs. */
static uint64_t expect_right_on_all(uint32_t subtask, uint32_t rows, uint32_t cols,
                                    bool with_paths) {
    cr_assert_lt(rows * cols, MOST_CELLS);
    floe_test_set set = floe_test_set_plan(floe_puzzle_named("dominoes"), 1);
    floe_brood brood = survivors(&set, subtask, false);
    const size_t spared = brood.count;
    census all = {&brood, floe_board_new(&context, rows, cols), with_paths, 0};
    lay_all(&all, FLOE_START, 0, false);
    cr_expect_eq(brood.count, spared, "a %ux%u board kills what subtask %u spares", rows, cols,
                 subtask);
    floe_instance_free(&context, &all.board->head);
    floe_brood_free(&brood);
    floe_test_set_free(&set);
    return all.inputs;
}

Test(mutants, the_first_subtasks_survivors_are_right_on_all_its_333_inputs, .timeout = 600) {
    uint64_t inputs = 0;
    for (uint32_t shape = 0; shape < 4; shape++)
        inputs += expect_right_on_all(1, shape / 2 * 2 + 1, shape % 2 * 2 + 1, true);
    cr_assert_eq(inputs, 333);
}

/* The survivors' faults are all in the tour, which begins when the path is done. So the boards
 * without a path stand for all. FLOE_EXHAUSTIVE adds the larger sizes, which take a while. */
Test(mutants, the_other_survivors_are_right_on_every_small_board, .timeout = 600) {
    cr_assert_gt(expect_right_on_all(2, 3, 5, false), 0);
    cr_assert_gt(expect_right_on_all(3, 5, 3, false), 0);
    if (getenv("FLOE_EXHAUSTIVE") == NULL)
        return;
    cr_assert_gt(expect_right_on_all(2, 5, 5, false), 0);
    cr_assert_gt(expect_right_on_all(3, 7, 3, false), 0);
    cr_assert_gt(expect_right_on_all(3, 9, 3, false), 0);
}
