#include "core/dominoes/board.h"
#include "core/puzzle.h"
#include "core/tests/helpers.h"
#include "gen/family.h"
#include "gen/tests/recipes.h"
#include "support/buffer.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

typedef struct figures {
    int64_t moves;
    int64_t bound;
    int64_t differing;
    int64_t cycles;
    int64_t path;
} figures;

/* Also asserts that both instruction sets give one right answer, of fewer moves than cells. */
static figures solve(const char *family, uint32_t rows, uint32_t cols, uint64_t seed) {
    floe_context context;
    floe_context_init(&context);
    floe_instance *puzzle = make_input(&context, FLOE_DOMINOES, family, rows, cols, seed);
    floe_buffer answer = test_answer(&context, puzzle, FLOE_TUNED);
    const floe_judgement judgement = test_judge(&context, puzzle, answer.bytes);
    cr_assert_eq(judgement.ruling, FLOE_ACCEPTED, "%s %ux%u: %s", family, rows, cols,
                 judgement.reason);
    context.isa = FLOE_ISA_PORTABLE;
    floe_buffer portable = test_answer(&context, puzzle, FLOE_TUNED);
    cr_assert(floe_buffer_equal(&answer, &portable));
    floe_facts facts;
    ASSERT_OK(&context, floe_describe(&context, puzzle, &facts));
    const figures found = {judgement.moves, floe_fact_value(&facts, "lower_bound"),
                           floe_fact_value(&facts, "differing_dominoes"),
                           floe_fact_value(&facts, "cycles"),
                           floe_fact_value(&facts, "path_dominoes")};
    cr_assert(found.bound <= found.moves && found.moves < (int64_t)puzzle->rows * puzzle->cols);
    floe_buffer_free(&answer);
    floe_buffer_free(&portable);
    floe_instance_free(&context, puzzle);
    return found;
}

static const uint32_t SIZES[][2] = {{1, 1}, {1, 9}, {9, 1},  {3, 3},
                                    {3, 7}, {7, 3}, {9, 13}, {67, 65}};

Test(domino_families, every_family_is_solved_at_every_small_shape, .timeout = 600) {
    const floe_family *family = NULL;
    for (size_t i = 0; (family = floe_family_at(&FLOE_DOMINOES_PUZZLE, i)) != NULL; i++)
        for (size_t size = 0; size < FLOE_COUNT(SIZES); size++)
            for (uint64_t seed = 1; seed <= 8; seed++)
                solve(family->name, SIZES[size][0], SIZES[size][1], seed);
}

Test(domino_families, the_drawn_families_have_the_shape_of_their_name, .timeout = 600) {
    for (size_t size = 0; size < FLOE_COUNT(SIZES); size++) {
        const uint32_t rows = SIZES[size][0];
        const uint32_t cols = SIZES[size][1];
        const int64_t blocks = (int64_t)(rows / 2) * (cols / 2);
        for (uint64_t seed = 1; seed <= 8; seed++) {
            cr_assert_eq(solve("snake", rows, cols, seed).path, rows * cols / 2);
            cr_assert_eq(solve("spiral", rows, cols, seed).path, rows * cols / 2);
            cr_assert_eq(solve("bricks", rows, cols, seed).differing, 2 * blocks);
            cr_assert_eq(solve("flips", rows, cols, seed).cycles, blocks);
            cr_assert_eq(solve("same", rows, cols, seed).moves, 0);
            const figures rings = solve("rings", rows, cols, seed);
            cr_assert(rings.cycles == FLOE_MIN(rows, cols) / 2 &&
                      rings.differing == rows * cols / 2);
        }
    }
}

Test(domino_families, no_random_pair_has_more_cycles_than_flips, .timeout = 600) {
    int64_t most = 0;
    for (uint64_t seed = 1; seed <= 3000; seed++) {
        const int64_t cycles = solve("thin", 3, 7, seed).cycles;
        most = FLOE_MAX(most, cycles);
    }
    cr_assert_eq(most, solve("flips", 3, 7, 1).cycles);
}

Test(domino_families, thin_gives_one_row_one_column_and_three_columns, .timeout = 600) {
    const floe_family *thin = floe_family_named(&FLOE_DOMINOES_PUZZLE, "thin");
    cr_assert_str_eq(floe_recipe_name((floe_recipe[]){floe_recipe_max(thin, 1)}).text,
                     "dominoes/thin/1999x3/1");
    cr_assert_eq(floe_recipe_max(thin, 2).size.rows, 1);
    cr_assert_eq(floe_recipe_max(thin, 3).size.cols, 1);
}

/* How deep a depth-first tour of the target goes, when it tries the directions in this order. */
static size_t tour_depth(const floe_board *board, const unsigned order[4]) {
    bool *seen = floe_must_alloc(board->pair_count, sizeof *seen);
    uint32_t *stack = floe_must_alloc(board->pair_count, sizeof *stack); /* cell * 8 + tries */
    size_t deepest = 0;
    stack[0] = board->hole[FLOE_TARGET] * 8;
    for (size_t depth = 1; depth > 0; deepest = FLOE_MAX(deepest, depth)) {
        const uint32_t frame = stack[depth - 1]++;
        const uint32_t next = floe_board_step(board, frame / 8, order[frame % 4]);
        if (frame % 8 == 4) {
            depth--;
        } else if (floe_board_holds(board, next) && !seen[next / 2]) {
            seen[next / 2] = true;
            stack[depth++] = floe_board_partner(board, FLOE_TARGET, next) * 8;
        }
    }
    free(stack);
    free(seen);
    return deepest;
}

static size_t least_tour_depth(const char *family, uint32_t side) {
    floe_context context;
    floe_context_init(&context);
    floe_instance *puzzle = make_input(&context, FLOE_DOMINOES, family, side, side, 1);
    size_t least = SIZE_MAX;
    for (unsigned code = 0; code < 256; code++) {
        const unsigned order[4] = {code & 3, code >> 2 & 3, code >> 4 & 3, code >> 6};
        if ((1 << order[0] | 1 << order[1] | 1 << order[2] | 1 << order[3]) == 15) {
            const size_t depth = tour_depth(floe_as_board(puzzle), order);
            least = FLOE_MIN(least, depth);
        }
    }
    floe_instance_free(&context, puzzle);
    return least;
}

Test(domino_families, deep_sends_a_tour_deepest_whatever_its_order, .timeout = 600) {
    const size_t depth = least_tour_depth("deep", 101);
    const floe_family *family = NULL;
    for (size_t i = 0; (family = floe_family_at(&FLOE_DOMINOES_PUZZLE, i)) != NULL; i++)
        cr_assert_geq(depth, least_tour_depth(family->name, 101), "%s", family->name);
    cr_assert_gt(depth, 101 * 101 / 2 * 95 / 100);
    cr_assert_eq(solve("deep", 101, 101, 1).differing, 101 * 101 / 2);
    cr_assert_eq(solve("deep", 101, 101, 1).cycles, 2500);
}

Test(full_size, dense_families_are_solved_close_to_differing_plus_cycles, .timeout = 600,
     RELEASE_ONLY) {
    static const struct {
        const char *family;
        double factor;
        int64_t extra;
    } TARGETS[] = {{"uniform", 1.005, 0}, {"wander", 1.025, 0}, {"bricks", 1, 2}, {"snake", 1, 0},
                   {"same", 1, 0},        {"flips", 1, 8},      {"spiral", 1, 0}, {"rings", 1, 0},
                   {"deep", 1, 0},        {"thin", 1.3, 0}};
    for (size_t i = 0; i < FLOE_COUNT(TARGETS); i++) {
        const figures found = solve(TARGETS[i].family, 1999, 1999, 1);
        cr_assert_leq((double)(found.moves - TARGETS[i].extra),
                      TARGETS[i].factor * (double)(found.differing + found.cycles), "%s",
                      TARGETS[i].family);
    }
}

Test(full_size, scattered_flips_get_short_answers_and_a_bound_within_a_factor_two, .timeout = 600,
     RELEASE_ONLY) {
    const figures sparse = solve("sparse", 1999, 1999, 1);
    cr_assert(sparse.cycles > 990 && sparse.cycles <= 1000);
    cr_assert(sparse.moves <= 59486 && sparse.moves <= 2 * sparse.bound);
    const figures speckled = solve("speckled", 1999, 1999, 1);
    cr_assert(speckled.cycles > 80000 && speckled.moves <= 626822);
}

Test(full_size, cycles_that_others_lead_to_cost_no_crossing, .timeout = 600, RELEASE_ONLY) {
    cr_assert_leq(solve("uniform", 1999, 1999, 1).moves, 1756300);
    const figures stirred = solve("stirred", 1999, 1999, 1);
    cr_assert(stirred.cycles > 350000 && (double)stirred.moves <= 1.002 * (double)stirred.bound);
    const figures lattice = solve("lattice", 1999, 1999, 1);
    cr_assert(lattice.cycles > 200000 && lattice.moves <= 1523000);
}

Test(full_size, the_textbook_solver_survives_the_deepest_tour, .timeout = 600) {
    floe_context context;
    floe_context_init(&context);
    floe_instance *puzzle = make_input(&context, FLOE_DOMINOES, "deep", 1999, 1999, 1);
    floe_buffer answer = test_answer(&context, puzzle, FLOE_TEXTBOOK);
    const floe_judgement judgement = test_judge(&context, puzzle, answer.bytes);
    cr_assert(judgement.ruling == FLOE_ACCEPTED && judgement.moves == 6992001);
    floe_buffer_free(&answer);
    floe_instance_free(&context, puzzle);
}

Test(domino_families, a_loop_is_one_cycle_of_every_domino, .timeout = 600) {
    for (uint32_t i = 0; i < 16; i++) {
        const figures loop = solve("loop", 3 + i / 4 * 2, 3 + i % 4 * 2, 1 + i);
        cr_assert(loop.cycles == 1 && loop.differing == (3 + i / 4 * 2) * (3 + i % 4 * 2) / 2);
    }
}
