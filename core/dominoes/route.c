#include "core/dominoes/route.h"

#include <string.h>

#if FLOE_HAVE_AVX2
#include <immintrin.h>
#endif

enum {
    CROWDED_SHARE = 16, /* with a differing domino for so many cells, huge pages pay */
    TURNS = 16          /* steps of the path between two looks for a straight run */
};

/* Traces the path backwards, and returns where its steps begin. */
static uint8_t *lay_path(floe_graph *graph, uint8_t *steps) {
    const floe_board *board = graph->board;
    if (board->hole[FLOE_START] == board->hole[FLOE_TARGET])
        return steps;
    uint8_t *nodes = graph->nodes;
    const uint32_t first = floe_board_partner(board, FLOE_TARGET, board->hole[FLOE_START]) / 2;
    uint32_t node = floe_board_partner(board, FLOE_START, board->hole[FLOE_TARGET]) / 2;
    for (uint32_t turn = 1;; turn++) {
        const uint8_t step = nodes[node];
        const uint32_t offset = graph->before[step];
        /* Each load waits for the last, but along a straight run the next place is known. */
        do {
            nodes[node] = floe_node_as_taken(step);
            *--steps = step;
            if (node == first)
                return steps;
            node += offset;
        } while (turn % TURNS == 0 && nodes[node] == step);
    }
}

floe_status floe_route_open(floe_context *context, floe_graph *graph, floe_route *route) {
    memset(route, 0, sizeof *route);
    /* No domino costs more than two moves. */
    const size_t room = 2 * (size_t)graph->count;
    route->steps =
        (uint8_t *)floe_alloc(context, room + FLOE_BOARD_SLACK,
                              graph->differing > room / CROWDED_SHARE ? FLOE_DENSE : FLOE_RAW);
    if (route->steps == NULL)
        return FLOE_NO_MEMORY;
    uint8_t *const end = route->steps + graph->differing;
    const uint8_t *path = lay_path(graph, end);
    route->length = route->taken = route->path_length = (uint32_t)(end - path);
    graph->wanted -= route->path_length;
    memmove(route->steps, path, route->length);
    return FLOE_OK;
}

uint8_t *floe_route_start_walk(const floe_graph *graph, floe_route *route, size_t crossings,
                               floe_walker *walk) {
    floe_walk_start(walk, graph, route->steps,
                    (uint8_t *)memmove(route->steps + 2 * (graph->wanted + crossings), route->steps,
                                       route->length));
    return walk->pending + route->length;
}

void floe_route_finish_walk(floe_graph *graph, floe_route *route, floe_walker *walk, uint8_t *end) {
    floe_walk_keep(walk, end);
    const size_t length = (size_t)(walk->walked - route->steps);
    route->taken += (uint32_t)(length - route->length) - walk->cycles;
    route->cycles += walk->cycles;
    route->length = length;
    graph->wanted = walk->wanted;
}

void floe_route_walk(floe_graph *graph, floe_route *route) {
    if (graph->wanted == 0)
        return;
    floe_walker walk;
    uint8_t *const end = floe_route_start_walk(graph, route, 0, &walk);
    floe_walk_until(&walk, end);
    floe_route_finish_walk(graph, route, &walk, end);
}

/* By the side that the hole comes from, which is opposite to the move. */
#define STEP_LETTERS "RDLU"

#if FLOE_HAVE_AVX2
/* Spells whole vectors only, and returns how many steps that was. */
FLOE_AVX2 static size_t spell_avx2(uint8_t *steps, size_t length) {
    static const char TABLE[] = STEP_LETTERS STEP_LETTERS STEP_LETTERS STEP_LETTERS;
    const __m256i letters =
        _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)(const void *)TABLE));
    size_t done = 0;
    for (; done + sizeof(__m256i) <= length; done += sizeof(__m256i)) {
        __m256i *block = (__m256i *)(void *)(steps + done);
        const __m256i sides = _mm256_srli_epi16(_mm256_loadu_si256(block), FLOE_NODE_TARGET_SHIFT) &
                              _mm256_set1_epi8(FLOE_DIRECTION_MASK);
        _mm256_storeu_si256(block, _mm256_shuffle_epi8(letters, sides));
    }
    return done;
}
#endif

void floe_route_spell(floe_isa isa, floe_route *route) {
    uint8_t *steps = route->steps;
    const size_t length = route->length;
    size_t done = 0;
#if FLOE_HAVE_AVX2
    if (isa == FLOE_ISA_AVX2)
        done = spell_avx2(steps, length);
#endif
    (void)isa;
    for (; done < length; done++)
        steps[done] = (uint8_t)STEP_LETTERS[floe_node_target(steps[done])];
    steps[length] = '\0';
}
