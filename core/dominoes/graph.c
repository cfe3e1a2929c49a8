/* A node's byte is made of its own byte of `pairs` and two bits of a neighbour's: the one that
 * holds its partner in the target. All four candidates are loaded and one is chosen, so that
 * building follows no link and a vector makes 32 nodes at once. */
#include "core/dominoes/graph.h"

#include <string.h>

#if FLOE_HAVE_AVX2
#include <immintrin.h>
#endif

/* The odd cell's direction in the target, as it lies in a byte of `pairs`. */
enum {
    ODD_TARGET_SHIFT = FLOE_PAIR_TARGET_SHIFT + FLOE_PAIR_ODD_SHIFT,
    ODD_TARGET_VERTICAL = FLOE_VERTICAL << ODD_TARGET_SHIFT,
    ODD_TARGET_FORWARD = FLOE_FORWARD << ODD_TARGET_SHIFT,
    ODD_TARGET_TO_NODE = ODD_TARGET_SHIFT - FLOE_NODE_TARGET_SHIFT
};
static_assert(FLOE_PAIR_ODD_SHIFT == (int)FLOE_NODE_START_SHIFT,
              "the start's direction is copied without a shift");
static_assert(ODD_TARGET_FORWARD == 0x80 && FLOE_NODE_WANTED == 0x80,
              "vectors blend and count by the top bit of each byte");

/* Both builders fill nodes `first` to `last` - 1, or up to a vector past that, and return how many
 * differ. `up` is the distance from a node to the spot above it. */

static uint32_t build_nodes_portable(const uint8_t *pairs, uint8_t *nodes, size_t first,
                                     size_t last, size_t up) {
    uint32_t differing = 0;
    for (size_t i = first; i < last; i++) {
        const uint8_t own = pairs[i];
        const uint8_t lying = own & ODD_TARGET_FORWARD ? pairs[i + 1] : own;
        const uint8_t standing = own & ODD_TARGET_FORWARD ? pairs[i + up + 1] : pairs[i - up];
        const uint8_t byte =
            (uint8_t)(((own & ODD_TARGET_VERTICAL ? standing : lying) & FLOE_NODE_BEFORE) |
                      (own & FLOE_NODE_START) | (own >> ODD_TARGET_TO_NODE & FLOE_NODE_TARGET));
        const bool differs = floe_node_differs(byte);
        nodes[i] = (uint8_t)(byte | (differs ? FLOE_NODE_WANTED : 0));
        differing += differs;
    }
    return differing;
}

#if FLOE_HAVE_AVX2
static_assert(FLOE_BOARD_SLACK >= sizeof(__m256i), "the last vector may overhang the nodes");

FLOE_AVX2 static inline __m256i load_pairs(const uint8_t *pairs) {
    return _mm256_loadu_si256((const __m256i *)(const void *)pairs);
}

FLOE_AVX2 static uint32_t build_nodes_avx2(const uint8_t *pairs, uint8_t *nodes, size_t first,
                                           size_t last, size_t up) {
    uint32_t differing = 0;
    for (size_t i = first; i < last; i += sizeof(__m256i)) {
        /* A blend chooses by the top bit: forward as it lies, and vertical once doubled. */
        const __m256i own = load_pairs(pairs + i);
        const __m256i lying = _mm256_blendv_epi8(own, load_pairs(pairs + i + 1), own);
        const __m256i standing =
            _mm256_blendv_epi8(load_pairs(pairs + i - up), load_pairs(pairs + i + up + 1), own);
        const __m256i before = _mm256_blendv_epi8(lying, standing, _mm256_add_epi8(own, own));
        const __m256i start = own & _mm256_set1_epi8(FLOE_NODE_START);
        const __m256i target =
            _mm256_srli_epi16(own, ODD_TARGET_TO_NODE) & _mm256_set1_epi8(FLOE_NODE_TARGET);
        const __m256i same =
            _mm256_cmpeq_epi8(_mm256_slli_epi16(start, FLOE_NODE_START_TO_TARGET), target);
        const __m256i wanted = _mm256_andnot_si256(same, _mm256_set1_epi8((char)FLOE_NODE_WANTED));
        _mm256_storeu_si256((__m256i *)(void *)(nodes + i),
                            (before & _mm256_set1_epi8(FLOE_NODE_BEFORE)) | start | target |
                                wanted);
        differing += (uint32_t)__builtin_popcount((unsigned)_mm256_movemask_epi8(wanted));
    }
    return differing;
}
#endif

static uint32_t build_nodes(floe_isa isa, const uint8_t *pairs, uint8_t *nodes, size_t first,
                            size_t last, size_t up) {
#if FLOE_HAVE_AVX2
    if (isa == FLOE_ISA_AVX2)
        return build_nodes_avx2(pairs, nodes, first, last, up);
#endif
    (void)isa;
    return build_nodes_portable(pairs, nodes, first, last, up);
}

static void close_margin(floe_graph *graph, uint32_t first, uint32_t last) {
    const floe_board *board = graph->board;
    memset(graph->nodes, FLOE_NODE_MARGIN, first);
    memset(graph->nodes + last, FLOE_NODE_MARGIN, graph->count - last + (size_t)FLOE_BOARD_SLACK);
    /* Of the two cells between one row and the next, one is odd. */
    for (uint32_t row = 0; row < board->head.rows; row++)
        graph->nodes[floe_board_cell(board, row, board->head.cols) / 2] = FLOE_NODE_MARGIN;
}

floe_status floe_graph_build(floe_context *context, const floe_board *board, floe_graph *graph) {
    const uint32_t up = board->stride / 2;
    const uint32_t to_node[FLOE_DIRECTIONS] = {0U - 1, 0U - up - 1, 0, up};
    const uint32_t to_spot[FLOE_DIRECTIONS] = {0, 0U - up, 1, up + 1};
    memcpy(graph->to_node, to_node, sizeof to_node);
    memcpy(graph->to_spot, to_spot, sizeof to_spot);
    for (unsigned byte = 0; byte < FLOE_NODE_BYTES; byte++)
        graph->before[byte] = to_spot[floe_node_target(byte)] + to_node[byte & FLOE_NODE_BEFORE];
    graph->board = board;
    graph->count = board->pair_count;
    graph->nodes =
        (uint8_t *)floe_alloc(context, (size_t)graph->count + FLOE_BOARD_SLACK, FLOE_DENSE);
    if (graph->nodes == NULL)
        return FLOE_NO_MEMORY;
    const uint32_t first = floe_board_cell(board, 0, 0) / 2;
    const uint32_t last = floe_board_cell(board, board->head.rows - 1, board->head.cols) / 2;
    graph->differing = build_nodes(context->isa, board->pairs, graph->nodes, first, last, up);
    graph->wanted = graph->differing;
    close_margin(graph, first, last);
    return FLOE_OK;
}

/* Looks at a block of nodes at once, with whatever vectors the machine has. */
uint32_t floe_graph_find(const floe_graph *graph, uint32_t node, uint32_t end, unsigned state) {
    typedef uint8_t bytes __attribute__((vector_size(16)));
    enum { VECTORS = 4, BLOCK = VECTORS * sizeof(bytes) };
    static_assert(FLOE_BOARD_SLACK >= (int)BLOCK, "the last block may overhang the nodes");
    for (; node < end; node += BLOCK) {
        bytes matches[VECTORS];
        for (size_t i = 0; i < VECTORS; i++) {
            memcpy(&matches[i], graph->nodes + node + i * sizeof(bytes), sizeof(bytes));
            matches[i] = (bytes)((matches[i] & (uint8_t)FLOE_NODE_STATE) == (uint8_t)state);
        }
        const bytes any = matches[0] | matches[1] | matches[2] | matches[3];
        uint64_t words[2];
        memcpy(words, &any, sizeof words);
        if ((words[0] | words[1]) != 0) {
            const uint8_t *first = (const uint8_t *)matches;
            node += (uint32_t)((const uint8_t *)memchr(first, UINT8_MAX, BLOCK) - first);
            break;
        }
    }
    return FLOE_MIN(node, end);
}

/* In blocks whose count fits a byte, which a compiler turns into vectors. */
uint32_t floe_count_wanted(const uint8_t *nodes, size_t length) {
    enum { BLOCK = 128 };
    uint32_t count = 0;
    for (; length >= BLOCK; nodes += BLOCK, length -= BLOCK) {
        uint8_t in_block = 0;
        for (size_t i = 0; i < BLOCK; i++)
            in_block = (uint8_t)(in_block + (nodes[i] >= FLOE_NODE_WANTED));
        count += in_block;
    }
    while (length > 0)
        count += nodes[--length] >= FLOE_NODE_WANTED;
    return count;
}
