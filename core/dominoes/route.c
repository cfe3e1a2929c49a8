#include "dominoes/route.h"

#include <string.h>

#if FLOE_HAVE_AVX2
#include <immintrin.h>
#endif

static inline uint8_t as_taken(unsigned byte) {
    return (uint8_t)((byte & ~(unsigned)FLOE_NODE_WANTED) | FLOE_NODE_TAKEN);
}

/* The buffer holds the steps already walked at its front, and from `pending` to its end those yet
 * to walk. A cycle is traced backwards onto the pending steps, so they are the only stack; it needs
 * no frames and no positions, and each domino is chased through memory just once. */
static void walk_pending(floe_graph *graph, floe_route *route, uint8_t *pending) {
    ptrdiff_t travel[256];
    ptrdiff_t before[256];
    for (unsigned step = 0; step < 256; step++) {
        travel[step] = (int32_t)floe_step_travel(graph, step);
        before[step] = (int32_t)graph->before[step];
    }
    const ptrdiff_t up = (int32_t)graph->to_node[FLOE_UP];
    const ptrdiff_t down = (int32_t)graph->to_node[FLOE_DOWN];
    const ptrdiff_t four_rows = 2 * (down - up);
    uint8_t *const end = route->steps + route->capacity;
    uint8_t *walked = route->steps;
    uint8_t *hole = graph->nodes + graph->board->hole[FLOE_START] / 2;
    size_t wanted = graph->wanted;
    uint32_t cycles = 0;

    while (wanted > 0) {
        /* Branches, not a table: one of them is mispredicted per cycle either way, and on a regular
         * board none is. Sideways comes first, which keeps the walk within cached lines. */
        uint8_t *entry;
        unsigned side;
        if (hole[0] & FLOE_NODE_WANTED) {
            entry = hole;
            side = FLOE_RIGHT;
        } else if (hole[-1] & FLOE_NODE_WANTED) {
            entry = hole - 1;
            side = FLOE_LEFT;
        } else if (hole[up] & FLOE_NODE_WANTED) {
            entry = hole + up;
            side = FLOE_UP;
        } else if (hole[down] & FLOE_NODE_WANTED) {
            entry = hole + down;
            side = FLOE_DOWN;
        } else if (pending < end) {
            const uint8_t step = *pending++;
            *walked++ = step;
            hole += travel[step];
            continue;
        } else {
            break;
        }
        const unsigned byte = *entry;
        const uint8_t *const resume = pending;
        *entry = as_taken(byte);
        *--pending = (uint8_t)((byte & FLOE_NODE_TARGET) | (side ^ 2) << 2);
        for (uint8_t *node = entry + before[byte]; node != entry;) {
            const uint8_t step = *node;
            /* A cycle wanders into new rows all the time, and each is a cache line of its own. */
            __builtin_prefetch(node - four_rows);
            __builtin_prefetch(node + four_rows);
            *node = as_taken(step);
            *--pending = step;
            node += before[step];
        }
        const uint8_t step = (uint8_t)((byte & FLOE_NODE_START) | (side ^ 2) << 4);
        *walked++ = step;
        hole += travel[step];
        wanted -= (size_t)(resume - pending);
        cycles++;
    }
    memmove(walked, pending, (size_t)(end - pending));
    route->length = (size_t)(walked - route->steps) + (size_t)(end - pending);
    route->cycles += cycles;
    graph->wanted = (uint32_t)wanted;
}

static uint8_t *lay_path(floe_graph *graph, uint8_t *pending) {
    const floe_board *board = graph->board;
    if (board->hole[FLOE_START] == board->hole[FLOE_TARGET])
        return pending;
    uint8_t *nodes = graph->nodes;
    const uint32_t first = floe_board_partner(board, FLOE_TARGET, board->hole[FLOE_START]) / 2;
    for (uint32_t node = floe_board_partner(board, FLOE_START, board->hole[FLOE_TARGET]) / 2;;) {
        const uint8_t step = nodes[node];
        nodes[node] = as_taken(step);
        *--pending = step;
        if (node == first)
            return pending;
        node += graph->before[step];
    }
}

floe_status floe_route_begin(floe_context *context, floe_graph *graph, floe_route *route) {
    const floe_instance *size = &graph->board->head;
    memset(route, 0, sizeof *route);
    /* No domino costs more than two moves. */
    route->capacity = (size_t)size->rows * size->cols;
    const bool crowded = graph->differing > route->capacity / 16;
    route->steps = (uint8_t *)floe_alloc(context, route->capacity + FLOE_BOARD_SLACK,
                                         crowded ? FLOE_DENSE : FLOE_RAW);
    if (route->steps == NULL)
        return FLOE_NO_MEMORY;
    uint8_t *const end = route->steps + route->capacity;
    uint8_t *pending = lay_path(graph, end);
    route->path_length = (uint32_t)(end - pending);
    graph->wanted -= route->path_length;
    walk_pending(graph, route, pending);
    return FLOE_OK;
}

void floe_route_extend(floe_graph *graph, floe_route *route) {
    uint8_t *pending = route->steps + route->capacity - route->length;
    memmove(pending, route->steps, route->length);
    walk_pending(graph, route, pending);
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
    for (; done + 32 <= length; done += 32) {
        __m256i *block = (__m256i *)(void *)(steps + done);
        const __m256i sides = _mm256_srli_epi16(_mm256_loadu_si256(block), 4) & _mm256_set1_epi8(3);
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
        steps[done] = (uint8_t)STEP_LETTERS[steps[done] >> 4 & 3];
    steps[length] = '\0';
}
