/* The walk against a plain flood, and the solver's faster methods on boards that are large enough.
 */
#include "core/dominoes/halves.h"
#include "core/tests/helpers.h"
#include "gen/dominoes/edit.h"
#include "gen/tests/recipes.h"
#include "support/buffer.h"
#include "support/testing.h"

#include <sched.h>
#include <stdlib.h>

enum { SIDE = 901 };

/* Takes every cycle that the hole can reach without a crossing, and counts the dominoes left. */
static uint32_t flood(floe_context *context, const floe_board *board) {
    floe_graph graph;
    ASSERT_OK(context, floe_graph_build(context, board, &graph));
    uint32_t *spots = test_alloc(graph.count, sizeof *spots);
    size_t count = 0;
    /* The path first, since it does not close. */
    for (uint32_t cell = board->hole[FLOE_START];;) {
        spots[count++] = cell / 2;
        if (cell == board->hole[FLOE_TARGET])
            break;
        const uint32_t odd = floe_board_partner(board, FLOE_TARGET, cell);
        graph.nodes[odd / 2] ^= FLOE_NODE_WANTED;
        cell = floe_board_partner(board, FLOE_START, odd);
    }
    for (size_t i = 0; i < count; i++) {
        for (unsigned side = 0; side < FLOE_DIRECTIONS; side++) {
            for (uint32_t node = spots[i] + graph.to_node[side];
                 graph.nodes[node] & FLOE_NODE_WANTED; node += graph.before[graph.nodes[node]]) {
                graph.nodes[node] ^= FLOE_NODE_WANTED;
                spots[count++] = floe_graph_spot(&graph, node);
            }
        }
    }
    free(spots);
    floe_free(context, graph.nodes);
    return graph.differing - (uint32_t)(count - 1);
}

static floe_buffer answer_on_one_core(floe_context *context, const floe_instance *puzzle) {
    cpu_set_t all;
    cpu_set_t one;
    cr_assert_eq(sched_getaffinity(0, sizeof all, &all), 0);
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    cr_assert_eq(sched_setaffinity(0, sizeof one, &one), 0);
    const floe_buffer answer = test_answer(context, puzzle, FLOE_TUNED);
    cr_assert_eq(sched_setaffinity(0, sizeof all, &all), 0);
    return answer;
}

/* Frees the puzzle, and returns the tuned answer's moves. */
static int64_t assert_walk(floe_context *context, floe_instance *puzzle, bool halved) {
    floe_graph graph;
    floe_route route;
    ASSERT_OK(context, floe_graph_build(context, floe_as_board(puzzle), &graph));
    ASSERT_OK(context, floe_route_open(context, &graph, &route));
    const bool at_once = floe_halves_pay(&graph, false);
    floe_route_walk(&graph, &route);
    cr_assert_eq(at_once || floe_halves_pay(&graph, true), halved);
    cr_assert_eq(graph.wanted, flood(context, graph.board));
    cr_assert_eq(route.length, graph.differing - graph.wanted + route.cycles);
    floe_free(context, route.steps);
    floe_free(context, graph.nodes);

    floe_buffer answer = test_answer(context, puzzle, FLOE_TUNED);
    const floe_judgement judgement = test_judge(context, puzzle, answer.bytes);
    cr_assert_eq(judgement.ruling, FLOE_ACCEPTED, "%s", judgement.reason);
    floe_buffer alone = answer_on_one_core(context, puzzle);
    cr_assert(floe_buffer_equal(&answer, &alone));
    floe_buffer_free(&answer);
    floe_buffer_free(&alone);
    floe_instance_free(context, puzzle);
    cr_assert_eq(context->heap_bytes, 0);
    return judgement.moves;
}

Test(domino_walk, two_halves_give_one_right_answer_on_any_number_of_cores, .timeout = 600) {
    static const char *const FAMILIES[] = {"uniform",  "deep",    "rings",  "flips",
                                           "speckled", "stirred", "lattice"};
    floe_context context;
    floe_context_init(&context);
    for (size_t i = 0; i < FLOE_COUNT(FAMILIES); i++)
        for (uint64_t seed = 1; seed <= 2; seed++)
            assert_walk(&context,
                        make_input(&context, FLOE_DOMINOES, FAMILIES[i], SIDE, SIDE, seed), true);
}

/* A wall of settled dominoes across the middle rows stops the first walk along them. */
Test(domino_walk, cycles_on_the_seam_are_taken_if_only_a_detour_leads_to_them, .timeout = 600) {
    floe_context context;
    floe_context_init(&context);
    floe_instance *puzzle = make_input(&context, FLOE_DOMINOES, "deep", SIDE, SIDE, 1);
    floe_board *board = floe_edit_board(puzzle);
    for (uint32_t row = SIDE / 8 * 2; row < SIDE / 8 * 6; row++)
        floe_lay_domino(board, FLOE_TARGET, floe_board_cell(board, row, SIDE / 4 * 2), FLOE_RIGHT);
    assert_walk(&context, puzzle, true);
}

Test(domino_walk, rows_of_flips_cost_three_moves_each_at_every_width, .timeout = 600) {
    enum { ROWS = 13, MOST_CROSSINGS = 4 };
    floe_context context;
    floe_context_init(&context);
    for (uint32_t cols = 3; cols < 100; cols += 2) {
        const int64_t flips = (int64_t)(ROWS / 2) * (cols / 2);
        for (uint64_t seed = 1; seed <= 4; seed++) {
            const int64_t moves = assert_walk(
                &context, make_input(&context, FLOE_DOMINOES, "flips", ROWS, cols, seed), false);
            cr_assert(3 * flips < moves && moves <= 3 * flips + (int64_t)2 * MOST_CROSSINGS);
        }
    }
}
