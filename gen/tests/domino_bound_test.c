/* The lower bounds against the optimum. With few cycles, the shortest solver finds that by dynamic
 * programming, before it asks for any bound. Time is counted in questions, never by a clock. */
#include "core/dominoes/bound/prove.h"
#include "core/dominoes/bound/relax.h"
#include "core/dominoes/route.h"
#include "core/tests/helpers.h"
#include "gen/family.h"
#include "support/testing.h"

#include <math.h>

typedef struct subject {
    floe_context context;
    floe_instance *instance;
    floe_graph graph;
    uint32_t quick;      /* the quick bound on the crossings */
    int64_t other_moves; /* those of any answer that are not for crossings */
} subject;

static void open_subject(subject *board, const char *family, floe_size size, uint64_t seed,
                         int64_t knob) {
    floe_context *context = &board->context;
    floe_context_init(context);
    const floe_recipe recipe = {floe_family_named(floe_puzzle_named("dominoes"), family), size,
                                seed, knob};
    floe_route route;
    uint32_t cycles = 0;
    ASSERT_OK(context, floe_generate(context, &recipe, &board->instance));
    ASSERT_OK(context, floe_graph_build(context, floe_as_board(board->instance), &board->graph));
    ASSERT_OK(context, floe_route_open(context, &board->graph, &route));
    floe_route_walk(&board->graph, &route);
    ASSERT_OK(context, floe_bound_crossings(context, &board->graph, &cycles, &board->quick));
    board->other_moves = (int64_t)board->graph.differing + route.cycles + cycles;
    floe_free(context, route.steps);
}

static void close_subject(subject *board) {
    floe_free(&board->context, board->graph.nodes);
    floe_instance_free(&board->context, board->instance);
    cr_assert_eq(board->context.heap_bytes, 0);
}

static uint32_t fewest_crossings(subject *board) {
    floe_shortest best;
    ASSERT_OK(&board->context, floe_solve_shortest(&board->context, board->instance,
                                                   &(floe_budget){.seconds = INFINITY}, &best));
    const int64_t moves = best.answer.length;
    floe_answer_free(&board->context, &best.answer);
    return (uint32_t)((moves - board->other_moves) / 2);
}

static double count_down(void *user) {
    return --*(int64_t *)user < 0 ? 0 : INFINITY;
}

static uint32_t tighten(subject *board, int64_t questions, uint32_t enough) {
    const floe_bound_effort effort = {1, enough, count_down, &questions};
    uint32_t bound = 0;
    ASSERT_OK(&board->context, floe_bound_tighten(&board->context, &board->graph, &effort, &bound));
    return bound;
}

Test(domino_bound, it_never_passes_the_optimum_and_mostly_reaches_it, .timeout = 600) {
    size_t gaps = 0;
    size_t closed = 0;
    for (uint32_t seed = 1; seed <= 120; seed++) {
        subject board;
        const bool wanders = seed % 6 == 0;
        open_subject(&board, wanders ? "wander" : "sparse",
                     (floe_size){3 + seed % 13 * 2, 7 + seed % 11 * 2}, seed,
                     wanders ? 60 : 3 + seed % 7);
        const uint32_t optimum = fewest_crossings(&board);
        const uint32_t bound = tighten(&board, 400, UINT32_MAX);
        cr_assert(board.quick <= bound && bound <= optimum, "seed %u", seed);
        cr_assert_leq(tighten(&board, seed % 45, UINT32_MAX), optimum, "seed %u", seed);
        gaps += board.quick < optimum;
        closed += board.quick < optimum && bound == optimum;
        close_subject(&board);
    }
    cr_assert(gaps > 20 && closed > gaps * 3 / 4, "closed %zu of %zu gaps", closed, gaps);
}

Test(domino_bound, it_closes_half_the_gap_of_a_sparse_board, .timeout = 600) {
    subject board;
    open_subject(&board, "sparse", (floe_size){199, 199}, 1, FLOE_KNOB_UNSET);
    const uint32_t optimum = fewest_crossings(&board);
    const uint32_t half_way = (board.quick + optimum + 1) / 2;
    cr_assert_geq(optimum, board.quick + 10);
    const uint32_t bound = tighten(&board, 2000, half_way);
    cr_assert(half_way <= bound && bound <= optimum, "%u, %u, %u", board.quick, bound, optimum);
    close_subject(&board);
}

Test(domino_bound, it_ends_by_itself_when_it_ceases_to_rise, .timeout = 600) {
    subject board;
    open_subject(&board, "speckled", (floe_size){21, 21}, 1, FLOE_KNOB_UNSET);
    cr_assert_geq(tighten(&board, INT64_MAX, UINT32_MAX), board.quick);
    close_subject(&board);
}

typedef struct parts {
    floe_arcs arcs;
    floe_payers payers;
    floe_lanes lanes;
} parts;

static double for_ever(void *user) {
    (void)user;
    return INFINITY;
}

static const floe_bound_effort ENDLESS = {1, UINT32_MAX, for_ever, NULL};

static void open_parts(subject *board, parts *made) {
    floe_context *context = &board->context;
    ASSERT_OK(context, floe_arcs_build(context, &board->graph, &made->arcs));
    ASSERT_OK(context, floe_bound_ascend(context, &board->graph, &made->arcs, NULL, &made->payers));
    cr_assert_gt(made->payers.count, 0);
    ASSERT_OK(context,
              floe_lanes_build(context, &made->arcs, &made->payers, &ENDLESS, &made->lanes));
}

static void close_parts(subject *board, parts *made) {
    floe_free(&board->context, made->lanes.potentials);
    floe_free(&board->context, made->lanes.nodes);
    floe_free(&board->context, made->payers.items);
    floe_free(&board->context, made->arcs.shapes);
}

Test(domino_bound, the_proof_holds_whatever_the_potentials_and_walls_are, .timeout = 600) {
    uint32_t noise = 1;
    for (uint32_t seed = 1; seed <= 60; seed++) {
        subject board;
        parts made;
        open_subject(&board, "sparse", (floe_size){21, 25}, seed, 4 + seed % 5);
        open_parts(&board, &made);
        for (uint32_t node = 0; node < made.arcs.count; node++) {
            if (seed % 2 == 1 && !(made.arcs.shapes[node] & FLOE_SHAPE_ROOT))
                made.lanes.nodes[node].open = UINT8_MAX;
            for (unsigned lane = 0; lane < FLOE_LANE_COUNT; lane++) {
                noise = noise * 1664525 + 1013904223;
                made.lanes.potentials[node][lane] = (int16_t)((noise >> 8) % FLOE_MOST_POTENTIAL);
            }
        }
        uint32_t bound = 0;
        ASSERT_OK(&board.context, floe_bound_prove(&board.context, &made.arcs, &made.payers,
                                                   &made.lanes, &ENDLESS, &bound));
        cr_assert(bound > 0 && bound <= fewest_crossings(&board), "seed %u", seed);
        close_parts(&board, &made);
        close_subject(&board);
    }
}

Test(domino_bound, the_potentials_do_not_depend_on_the_threads, .timeout = 600) {
    subject board;
    parts made[2];
    open_subject(&board, "speckled", (floe_size){401, 301}, 1, FLOE_KNOB_UNSET);
    for (size_t i = 0; i < 2; i++) {
        open_parts(&board, &made[i]);
        floe_relaxation *relaxation =
            floe_relaxation_new(&board.context, &made[i].arcs, &made[i].lanes, 1 + 2 * i);
        cr_assert_not_null(relaxation);
        for (int sweep = 0; sweep < 10; sweep++)
            floe_relaxation_sweep(relaxation);
        floe_relaxation_free(&board.context, relaxation);
    }
    cr_assert_arr_eq(made[0].lanes.potentials, made[1].lanes.potentials,
                     board.graph.count * sizeof(floe_lane_values));
    close_parts(&board, &made[0]);
    close_parts(&board, &made[1]);
    close_subject(&board);
}
