#include "core/dominoes/flips.h"

#include <string.h>

enum {
    ALL_REVERSED = FLOE_FORWARD * (1 | 1 << FLOE_NODE_START_SHIFT | 1 << FLOE_NODE_TARGET_SHIFT)
};

/* The byte that a flip's node has if the flip lies the other way. Its two dominoes are parallel, so
 * the way to the node before is the start's direction. */
static inline uint8_t turned(unsigned byte) {
    return (uint8_t)((byte & FLOE_NODE_STATE) | floe_node_start(byte) << FLOE_NODE_TARGET_SHIFT |
                     floe_node_target(byte) << FLOE_NODE_START_SHIFT | floe_node_target(byte));
}

size_t floe_measure_row(const floe_walker *walk, const uint8_t *entry, unsigned side) {
    const uint8_t first = *entry;
    if ((side & FLOE_VERTICAL) || walk->graph->board->head.cols < 2 * sizeof(uint64_t) ||
        (floe_node_start(first) == side) == (floe_node_target(first) == side) ||
        turned(turned(first)) != first)
        return 0;
    const uint64_t each_byte = 0x0101010101010101U;
    uint64_t own = 0;
    uint64_t others = 0;
    for (size_t flips = 0;; flips += sizeof own) {
        const uint8_t *word = side == FLOE_RIGHT ? entry + flips : entry + 1 - sizeof own - flips;
        memcpy(&own, word, sizeof own);
        memcpy(&others, word + walk->before[first], sizeof others);
        /* Turning changes the lowest bit, so that says what each byte's change must be. */
        const uint64_t change = own ^ each_byte * first;
        if (change != (change & each_byte) * (first ^ turned(first)) ||
            (own ^ others) != each_byte * ALL_REVERSED)
            return flips;
    }
}

/* The way on from a flip depends on how it lies, which no processor can guess. So a row of them is
 * taken without a branch on that, each trip nested in the last: the steps that lead along the row
 * gather at `spare`, and those that lead back go on the pending steps. */
uint8_t *floe_take_row(floe_walker *walk, uint8_t *entry, unsigned side, size_t flips,
                       uint8_t *spare, uint8_t *pending) {
    /* By whether the first step leads on already, and so the second leads back. */
    uint8_t trips[2][FLOE_FLIP_NODES + 1];
    for (unsigned i = 0, byte = *entry; i < 2; i++, byte = turned(byte)) {
        uint8_t *trip = trips[floe_node_start(byte) == side];
        trip[0] = floe_step_in(byte, side);
        trip[1] = (uint8_t)(byte ^ ALL_REVERSED);
        trip[2] = floe_step_out(byte, side);
    }
    const ptrdiff_t along = side == FLOE_RIGHT ? 1 : -1;
    uint8_t *onward = spare;
    const uint8_t *node = entry;
    for (size_t i = 0; i < flips; i++, node += along) {
        const size_t at_once = !(*node & FLOE_VERTICAL);
        memcpy(onward, trips[at_once], 2);
        memcpy(pending - 2, trips[at_once] + 1, 2);
        onward += 2 - at_once;
        pending -= 1 + at_once;
    }
    uint8_t *const row = side == FLOE_RIGHT ? entry : entry - flips + 1;
    uint8_t *const others = row + walk->before[*entry];
    for (size_t i = 0; i < flips; i++) {
        row[i] = floe_node_as_taken(row[i]);
        others[i] = row[i] ^ ALL_REVERSED;
    }
    walk->wanted -= (uint32_t)(FLOE_FLIP_NODES * flips);
    walk->cycles += (uint32_t)flips;
    return (uint8_t *)memmove(pending - (onward - spare), spare, (size_t)(onward - spare));
}
