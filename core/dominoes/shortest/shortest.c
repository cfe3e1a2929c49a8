/* Starts from the tuned answer, solves the small pieces exactly, and shares the time that is left
 * between a local search and a lower bound for the others. */
#include "core/dominoes/shortest/shortest.h"

#include "core/dominoes/bound.h"
#include "core/dominoes/route.h"
#include "core/dominoes/shortest/pieces.h"
#include "core/dominoes/shortest/rejoin.h"
#include "core/dominoes/shortest/tiles.h"
#include "core/threads.h"

enum {
    QUICK_TERMINALS = 11, /* a piece of this many is solved before anything else */
    FIRST_TOPS = 4,
    LAST_TOPS = 12,
    /* Moves grow once a round saves little. Each top about doubles a move's time, and so halves
     * the share of the cost that counts as little. */
    SLOW_GAIN_SHIFT = 4,
    IDLE_ROUNDS = 3 /* without a gain, before the first search yields to the proofs */
};

/* The bound plans its work by the time that is left, which must therefore be finite. */
static const double MOST_SECONDS = 1e9;

/* Each stage's share of the time that is left when it starts. The last search gets the rest. */
static const double QUICK_PIECES_SHARE = 0.8;
static const double FIRST_SEARCH_SHARE = 0.15;
static const double LARGER_PIECES_SHARE = 0.2;
static const double BOUND_SHARE = 0.6;

typedef struct searcher {
    floe_context *context;
    floe_graph graph;
    floe_route route;
    floe_reduction reduction;
    floe_deadline deadline;
    double end; /* of the last stage */
    floe_round round;
    floe_proof proof;
    uint32_t cost;       /* of the tree when it was last pruned; valid once has_tree is set */
    uint32_t open_bound; /* for the pieces that are not proven */
    bool has_tree;
} searcher;

static floe_status prune(searcher *search) {
    search->deadline.end = search->end;
    return floe_network_prune(search->context, &search->reduction.network, &search->deadline,
                              &search->cost);
}

static bool is_proven(const searcher *search) {
    return search->proof.open == 0 || search->cost == search->proof.cost + search->open_bound;
}

static floe_status solve_quick_pieces(searcher *search) {
    return floe_solve_pieces(search->context, &search->reduction.network, QUICK_TERMINALS,
                             &search->deadline, &search->proof);
}

static floe_status solve_larger_pieces(searcher *search) {
    return floe_solve_pieces(search->context, &search->reduction.network, FLOE_MOST_TOPS,
                             &search->deadline, &search->proof);
}

static floe_status improve(searcher *search, bool patient) {
    floe_round *round = &search->round;
    round->terminals = search->proof.open;
    for (uint32_t idle = 0; !is_proven(search) && (patient || idle < IDLE_ROUNDS);) {
        const uint32_t before = search->cost;
        round->number++;
        FLOE_TRY(floe_improve_tiles(search->context, search->graph.board, &search->reduction, round,
                                    &search->deadline));
        FLOE_TRY(floe_network_prune(search->context, &search->reduction.network, &search->deadline,
                                    &search->cost));
        idle = search->cost < before ? 0 : idle + 1;
        if (before - search->cost <= (before - search->proof.cost) >>
            (round->tops + SLOW_GAIN_SHIFT))
            round->tops = round->tops < LAST_TOPS ? round->tops + 1 : FIRST_TOPS;
    }
    return FLOE_OK;
}

static floe_status improve_at_first(searcher *search) {
    return improve(search, false);
}

static floe_status improve_to_the_end(searcher *search) {
    return improve(search, true);
}

static double seconds_left(void *user) {
    floe_deadline *deadline = user;
    return floe_deadline_passed(deadline) ? 0 : deadline->end - floe_deadline_clock();
}

/* Leaves only the cycles of the open pieces wanted. A piece gains nothing from the cycles outside
 * it, so calling those taken costs the bound nothing. */
static void want_open_pieces(const searcher *search, uint8_t *nodes) {
    const floe_graph *graph = &search->graph;
    const floe_network *network = &search->reduction.network;
    const uint8_t *old = graph->nodes;
    for (size_t node = 0, count = (size_t)graph->count + FLOE_BOARD_SLACK; node < count; node++)
        nodes[node] = old[node] & FLOE_NODE_WANTED ? old[node] ^ FLOE_NODE_STATE : old[node];
    for (uint32_t vertex = 1; vertex < network->count; vertex++)
        if (!(network->kind[vertex] & (FLOE_VERTEX_COST | FLOE_VERTEX_PROVEN)))
            for (uint32_t node = search->reduction.nodes[vertex]; nodes[node] != old[node];
                 node += graph->before[old[node]])
                nodes[node] = old[node];
}

static floe_status bound_open_pieces(searcher *search) {
    floe_graph open = search->graph;
    open.nodes = floe_alloc(search->context, (size_t)open.count + FLOE_BOARD_SLACK, FLOE_DENSE);
    if (open.nodes == NULL)
        return FLOE_NO_MEMORY;
    want_open_pieces(search, open.nodes);
    const floe_bound_effort effort = {search->round.threads, search->cost - search->proof.cost,
                                      seconds_left, &search->deadline};
    const floe_status status =
        floe_bound_tighten(search->context, &open, &effort, &search->open_bound);
    floe_free(search->context, open.nodes);
    return status;
}

/* A stage that has used up its share is no reason to stop; the end of all the time is. */
static floe_status run_stage(searcher *search, floe_status (*stage)(searcher *search),
                             double share) {
    if (is_proven(search))
        return FLOE_OK;
    if (floe_deadline_passed(&search->deadline))
        return FLOE_INTERRUPTED;
    const double now = floe_deadline_clock();
    search->deadline.end = now + share * (search->end - now);
    const floe_status status = stage(search);
    return status == FLOE_OK || status == FLOE_INTERRUPTED ? prune(search) : status;
}

static floe_status run_stages(searcher *search, const floe_answer *tuned) {
    const floe_network *network = &search->reduction.network;
    FLOE_TRY(
        floe_reduce(search->context, &search->graph, tuned, &search->deadline, &search->reduction));
    FLOE_TRY(prune(search));
    search->has_tree = true;
    for (uint32_t vertex = 1; vertex < network->count; vertex++)
        search->proof.open += (network->kind[vertex] & FLOE_VERTEX_TERMINAL) != 0;
    FLOE_TRY(run_stage(search, solve_quick_pieces, QUICK_PIECES_SHARE));
    FLOE_TRY(run_stage(search, improve_at_first, FIRST_SEARCH_SHARE));
    if (search->proof.small > 0)
        FLOE_TRY(run_stage(search, solve_larger_pieces, LARGER_PIECES_SHARE));
    FLOE_TRY(run_stage(search, bound_open_pieces, BOUND_SHARE));
    return run_stage(search, improve_to_the_end, 1);
}

/* Replaces the answer with the walk of the tree. */
static floe_status walk_tree(searcher *search, floe_answer *answer) {
    const floe_network *network = &search->reduction.network;
    const unsigned crossed = FLOE_VERTEX_COST | FLOE_VERTEX_JOINED;
    for (uint32_t vertex = 1; vertex < network->count; vertex++) {
        if ((network->kind[vertex] & crossed) == crossed) {
            search->graph.nodes[search->reduction.nodes[vertex]] |= FLOE_NODE_WANTED;
            search->graph.wanted++;
        }
    }
    floe_route_walk(&search->graph, &search->route);
    if (search->graph.wanted > 0)
        return FLOE_FAIL(search->context, FLOE_FAILED, "the search's tree misses a cycle");
    if ((int64_t)search->route.length < answer->length) {
        floe_route_spell(search->context->isa, &search->route);
        floe_answer_free(search->context, answer);
        *answer = (floe_answer){(char *)search->route.steps, (int64_t)search->route.length};
        search->route.steps = NULL;
    }
    return FLOE_OK;
}

static floe_status shorten(searcher *search, const floe_board *board, floe_shortest *result) {
    FLOE_TRY(floe_graph_build(search->context, board, &search->graph));
    result->lower_bound = search->graph.differing;
    if (floe_deadline_passed(&search->deadline))
        return FLOE_OK;
    FLOE_TRY(floe_route_open(search->context, &search->graph, &search->route));
    floe_route_walk(&search->graph, &search->route);
    result->lower_bound += search->route.cycles;
    if (search->graph.wanted == 0)
        return FLOE_OK;
    const floe_status status = run_stages(search, &result->answer);
    if (status != FLOE_OK && status != FLOE_INTERRUPTED && status != FLOE_NO_MEMORY)
        return status;
    result->lower_bound +=
        search->reduction.cycles + 2 * ((int64_t)search->proof.cost + search->open_bound);
    const floe_status walked = search->has_tree ? walk_tree(search, &result->answer) : FLOE_OK;
    /* A move that ran out of memory may have left the tree in parts. */
    return status == FLOE_NO_MEMORY ? status : walked;
}

floe_status floe_dominoes_search(floe_context *context, const floe_instance *instance,
                                 const floe_budget *budget, floe_shortest *result) {
    const double start = floe_deadline_clock();
    FLOE_TRY(floe_dominoes_solve(context, instance, &result->answer));
    /* The last walk cannot be cut short, and takes no longer than the tuned solver did. */
    const double end =
        start + FLOE_MIN(budget->seconds, MOST_SECONDS) - (floe_deadline_clock() - start);
    searcher search = {
        .context = context,
        .deadline = {.end = end, .budget = budget},
        .end = end,
        .round = {.tops = FIRST_TOPS,
                  .threads = budget->threads > 0 ? budget->threads : floe_core_count()},
    };
    const floe_status status = shorten(&search, floe_as_board(instance), result);
    floe_reduction_free(context, &search.reduction);
    floe_free(context, search.route.steps);
    floe_free(context, search.graph.nodes);
    if (status != FLOE_NO_MEMORY)
        return status;
    floe_say(&context->note, 0, 0,
             "memory ran out, so the search ended early with its best answer");
    return FLOE_OK;
}
