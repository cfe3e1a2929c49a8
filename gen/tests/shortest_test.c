/* The shortest solver against a plain exact method, which works from the boards' cells and shares
 * none of its graph, reductions or pruning. The tests end searches by counting, never by time. */
#include "core/dominoes/board.h"
#include "core/tests/helpers.h"
#include "gen/family.h"
#include "support/testing.h"

#include <math.h>
#include <stdlib.h>

enum { FAR = 1 << 20 };

/* One vertex for each even cell. */
typedef struct model {
    const floe_board *board;
    uint32_t cells;
    int32_t *tolls; /* by cell: 1 for a settled domino */
    uint32_t terminals[64];
    uint32_t cycles;
    int32_t differing;
} model;

static uint32_t next_in_chain(const floe_board *board, uint32_t cell) {
    return floe_board_partner(board, FLOE_START, floe_board_partner(board, FLOE_TARGET, cell));
}

static model make_model(const floe_board *board) {
    model made = {
        board, 2 * board->pair_count, test_alloc(board->pair_count, 2 * sizeof(int32_t)), {0}, 0,
        0};
    bool *seen = test_alloc(made.cells, sizeof *seen);
    uint32_t hole = board->hole[FLOE_START];
    for (; hole != board->hole[FLOE_TARGET]; hole = next_in_chain(board, hole), made.differing++)
        seen[hole] = true;
    seen[hole] = true;
    for (uint32_t first = 0; first < made.cells; first += 2) {
        if (!floe_board_holds(board, first) || seen[first])
            continue;
        made.tolls[first] = next_in_chain(board, first) == first;
        if (made.tolls[first] > 0)
            continue;
        cr_assert_lt(made.cycles, FLOE_COUNT(made.terminals));
        made.terminals[made.cycles++] = first;
        for (uint32_t cell = first; !seen[cell];
             cell = next_in_chain(board, cell), made.differing++)
            seen[cell] = true;
    }
    free(seen);
    return made;
}

/* Bellman and Ford's method, in sweeps that go forwards and backwards by turns. */
static void relax_row(const model *graph, int32_t *row) {
    const floe_board *board = graph->board;
    for (bool changed = true, backwards = false; changed; backwards = !backwards) {
        changed = false;
        for (uint32_t i = 0; i < graph->cells; i += 2) {
            const uint32_t cell = backwards ? graph->cells - 2 - i : i;
            for (unsigned side = 0; side < FLOE_DIRECTIONS && floe_board_holds(board, cell);
                 side++) {
                const uint32_t odd = floe_board_step(board, cell, side);
                if (!floe_board_holds(board, odd))
                    continue;
                const uint32_t next = floe_board_partner(board, FLOE_START, odd);
                changed |= row[next] + graph->tolls[next] < row[cell];
                row[cell] = FLOE_MIN(row[cell], row[next] + graph->tolls[next]);
            }
        }
    }
}

static int64_t fewest_moves(const floe_instance *instance) {
    model graph = make_model(floe_as_board(instance));
    const size_t sets = (size_t)1 << graph.cycles;
    const size_t cells = graph.cells;
    int32_t *costs = test_alloc(sets * cells, sizeof *costs);
    for (size_t set = 1; set < sets; set++) {
        int32_t *row = costs + set * cells;
        for (size_t cell = 0; cell < cells; cell += 2)
            row[cell] = FAR;
        if ((set & (set - 1)) == 0)
            row[graph.terminals[__builtin_ctzl(set)]] = 0;
        for (size_t part = (set - 1) & set; part > set / 2; part = (part - 1) & set)
            for (size_t cell = 0; cell < cells; cell += 2)
                row[cell] = FLOE_MIN(row[cell], costs[part * cells + cell] +
                                                    costs[(set ^ part) * cells + cell]);
        relax_row(&graph, row);
    }
    const int64_t crossings = costs[(sets - 1) * cells + graph.board->hole[FLOE_START]];
    free(costs);
    free(graph.tolls);
    return graph.differing + (int64_t)graph.cycles + 2 * crossings;
}

static floe_instance *generate(floe_context *context, const char *family, uint32_t rows,
                               uint32_t cols, uint64_t seed, int64_t knob) {
    const floe_recipe recipe = {
        floe_family_named(floe_puzzle_named("dominoes"), family), {rows, cols}, seed, knob};
    floe_instance *instance = NULL;
    ASSERT_OK(context, floe_generate(context, &recipe, &instance));
    return instance;
}

static bool count_down(void *user) {
    return --*(int64_t *)user < 0;
}

typedef struct outcome {
    int64_t tuned;
    int64_t moves;
    int64_t bound;
} outcome;

/* Stops after so many questions, and checks all that holds whenever a search stops. */
static outcome search(floe_context *context, const floe_instance *instance, int64_t questions,
                      size_t threads) {
    const size_t heap = context->heap_bytes;
    const floe_budget budget = {INFINITY, threads, count_down, &questions};
    floe_shortest best;
    floe_answer tuned;
    ASSERT_OK(context, floe_solve_shortest(context, instance, &budget, &best));
    ASSERT_OK(context, floe_solve(context, instance, FLOE_TUNED, &tuned));
    const outcome found = {tuned.length, best.answer.length, best.lower_bound};
    const floe_judgement judgement = test_judge(context, instance, best.answer.moves);
    cr_assert_eq(judgement.ruling, FLOE_ACCEPTED, "%s", judgement.reason);
    cr_assert(found.bound <= found.moves && found.moves <= found.tuned);
    cr_assert_eq(best.proven, found.moves == found.bound);
    floe_answer_free(context, &tuned);
    floe_answer_free(context, &best.answer);
    cr_assert_eq(context->heap_bytes, heap);
    return found;
}

Test(shortest, middling_boards_get_the_optimum_of_an_independent_method, .timeout = 600) {
    floe_context context;
    floe_context_init(&context);
    size_t improved = 0;
    for (uint32_t seed = 1; seed <= 150; seed++) {
        const bool wanders = seed % 5 == 0;
        floe_instance *instance =
            generate(&context, wanders ? "wander" : "sparse", 5 + seed % 13 * 2, 7 + seed % 11 * 2,
                     seed, wanders ? 60 : 2 + seed % 7);
        const int64_t optimum = fewest_moves(instance);
        const outcome early = search(&context, instance, seed % 8, 1);
        const outcome found = search(&context, instance, INT64_MAX, 1);
        cr_assert(found.moves == optimum && found.bound == optimum && early.bound <= optimum,
                  "seed %u", seed);
        improved += found.moves < found.tuned;
        floe_instance_free(&context, instance);
    }
    cr_assert_gt(improved, 15, "the samples must have room for improvement");
}

Test(shortest, a_piece_too_large_for_the_first_stage_is_proven_after_the_local_search,
     .timeout = 600) {
    floe_context context;
    floe_context_init(&context);
    floe_instance *instance = generate(&context, "sparse", 25, 25, 3, 13);
    const outcome found = search(&context, instance, INT64_MAX, 2);
    cr_assert_eq(found.moves, fewest_moves(instance));
    cr_assert_eq(found.bound, found.moves);
    floe_instance_free(&context, instance);
}

Test(shortest, known_optima_are_reached_and_proven_with_either_instruction_set, .timeout = 600) {
    static const int64_t OPTIMA[] = {713, 547, 707, 447};
    floe_context context;
    floe_context_init(&context);
    for (uint32_t i = 0; i < FLOE_COUNT(OPTIMA); i++) {
        context.isa = i < 2 ? context.isa : FLOE_ISA_PORTABLE;
        floe_instance *instance = generate(&context, "sparse", 199, 199, i + 1, FLOE_KNOB_UNSET);
        const outcome found = search(&context, instance, INT64_MAX, 0);
        cr_assert(found.moves == OPTIMA[i] && found.bound == OPTIMA[i], "seed %u", i + 1);
        floe_instance_free(&context, instance);
    }
}

Test(shortest, tiles_on_several_threads_keep_one_tree_and_shorten_it, .timeout = 600) {
    floe_context context;
    floe_context_init(&context);
    for (uint32_t seed = 1; seed <= 3; seed++) {
        floe_instance *instance =
            generate(&context, "speckled", 401, 301, seed, 3000 * (int64_t)seed);
        const outcome found = search(&context, instance, 300 * (int64_t)seed, seed + 1);
        cr_assert_lt(found.moves, found.tuned);
        floe_instance_free(&context, instance);
    }
}

Test(shortest, every_family_has_a_right_answer_wherever_the_search_is_stopped, .timeout = 600) {
    floe_context context;
    floe_context_init(&context);
    const floe_family *family = NULL;
    for (size_t i = 0; (family = floe_family_at(floe_puzzle_named("dominoes"), i)) != NULL; i++) {
        const floe_recipe recipe = floe_recipe_near(family, (floe_size){61, 81}, 1);
        floe_instance *instance = NULL;
        ASSERT_OK(&context, floe_generate(&context, &recipe, &instance));
        const outcome late = search(&context, instance, 100, 2);
        for (int64_t questions = 0; questions < 20; questions++)
            cr_assert_leq(search(&context, instance, questions, 2).bound, late.moves);
        floe_instance_free(&context, instance);
    }
}

Test(shortest, no_time_gives_the_tuned_answer_and_a_negative_time_is_refused, .timeout = 600) {
    floe_context context;
    floe_context_init(&context);
    floe_instance *instance = generate(&context, "speckled", 51, 51, 1, FLOE_KNOB_UNSET);
    floe_shortest best;
    floe_answer tuned;
    ASSERT_OK(&context, floe_solve(&context, instance, FLOE_TUNED, &tuned));
    ASSERT_OK(&context, floe_solve_shortest(&context, instance, &(floe_budget){0}, &best));
    cr_assert_str_eq(best.answer.moves, tuned.moves);
    cr_assert_not(best.proven);
    floe_answer_free(&context, &best.answer);
    floe_answer_free(&context, &tuned);
    cr_assert_eq(floe_solve_shortest(&context, instance, &(floe_budget){.seconds = -1}, &best),
                 FLOE_BAD_INPUT);
    cr_assert_eq(floe_solve_shortest(&context, instance, &(floe_budget){.seconds = NAN}, &best),
                 FLOE_BAD_INPUT);
    floe_instance_free(&context, instance);
}
