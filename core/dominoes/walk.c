/* The walk moves the hole along the route, and looks at the four nodes around it at every step. On
 * finding a wanted one, it enters that cycle, and walks the cycle's steps before the rest of the
 * route. It looks around on those steps too, so one pass takes every cycle that touches the route,
 * directly or through other cycles. A settled domino that the plan wants is a cycle of one. */
#include "core/dominoes/walk.h"

#ifndef FLOE_PACKED
#include "core/dominoes/flips.h"
#endif

#include <string.h>

enum {
    FIELD = 16, /* flips in succession that make it worth looking for rows of them */
    STRIDE = 8, /* steps that are tested at once in a field */
    AHEAD = 6   /* rows to prefetch above and below a node */
};

#define RARELY(condition) __builtin_expect((condition) != 0, 0)

typedef enum gait { PLAIN, IN_FIELD, TO_GOAL } gait;

void floe_walk_start(floe_walker *walk, const floe_graph *graph, uint8_t *walked,
                     uint8_t *pending) {
    walk->graph = graph;
    walk->walked = walked;
    walk->pending = pending;
    walk->spot = graph->board->hole[FLOE_START] / 2;
    walk->wanted = graph->wanted;
    walk->cycles = 0;
    for (unsigned step = 0; step < FLOE_NODE_BYTES; step++) {
        walk->travel[step] = (int32_t)floe_step_travel(graph, step);
        walk->before[step] = (int32_t)graph->before[step];
    }
}

void floe_walk_keep(floe_walker *walk, uint8_t *end) {
    memmove(walk->walked, walk->pending, (size_t)(end - walk->pending));
    walk->walked += end - walk->pending;
    walk->pending = end;
}

/* Counts pending steps, in whole strides, that lead past nothing wanted, and moves the hole on. */
static inline size_t count_idle_steps(const floe_walker *walk, uint8_t **hole, ptrdiff_t up,
                                      const uint8_t *pending, const uint8_t *end) {
    const uint8_t *next = pending;
    for (uint8_t *ahead = *hole; end - next > STRIDE; next += STRIDE, *hole = ahead) {
        uint8_t seen = 0;
        uint16_t seen_sideways = 0;
#pragma GCC unroll 8
        for (size_t i = 0; i < STRIDE; i++) {
            uint16_t sideways = 0;
            memcpy(&sideways, ahead - 1, sizeof sideways);
            seen_sideways |= sideways;
            seen |= (uint8_t)(ahead[up] | ahead[-up - 1]);
            ahead += walk->travel[next[i]];
        }
        if ((seen | seen_sideways | seen_sideways >> 8) & FLOE_NODE_WANTED)
            break;
    }
    return (size_t)(next - pending);
}

/* Pushes the trip round the cycle of `entry`, all but its first step, on the pending steps. */
static inline uint8_t *trace_cycle(const floe_walker *walk, uint8_t *entry, unsigned side,
                                   ptrdiff_t up, uint8_t *pending) {
    const unsigned byte = *entry;
    *entry = floe_node_as_taken(byte);
    *--pending = floe_step_out(byte, side);
    for (uint8_t *node = entry + walk->before[byte]; node != entry;) {
        const uint8_t step = *node;
        /* A cycle wanders into new rows all the time, and each is a cache line of its own. */
        __builtin_prefetch(node + AHEAD * up);
        __builtin_prefetch(node - AHEAD * up);
        *node = floe_node_as_taken(step);
        *--pending = step;
        node += walk->before[step];
    }
    return pending;
}

/* Each gait gets a loop of its own. Returns true if it stopped for the other gait to go on: the
 * plain one does on coming to a field of flips, and the field's on meeting any other cycle. */
__attribute__((always_inline)) static inline bool
walk_steps(floe_walker *walk, const uint8_t *end, gait how, const uint8_t *goal, ptrdiff_t leeway) {
    const floe_graph *graph = walk->graph;
    const ptrdiff_t up = (int32_t)graph->to_node[FLOE_UP];
    const ptrdiff_t down = -up - 1;
    uint8_t *walked = walk->walked;
    uint8_t *pending = walk->pending;
    uint8_t *hole = graph->nodes + walk->spot;
    ptrdiff_t reach = graph->count;
    uint32_t flips = 0;
    uint32_t idle = 0;
    bool changes = false;

    for (bool more = walk->wanted > 0; more;) {
        unsigned wanted = FLOE_NODE_WANTED;
        if (how == TO_GOAL) {
            const ptrdiff_t distance = hole < goal ? goal - hole : hole - goal;
            reach = FLOE_MIN(reach, distance + leeway);
            wanted = distance <= reach ? wanted : 0;
        }
        /* Branches, not a table: one of them is mispredicted per cycle either way, and on a regular
         * board none is. Sideways comes first, which keeps the walk within cached lines. */
        uint8_t *entry;
        unsigned side;
        if (how == TO_GOAL && (hole[hole < goal ? down : up] & wanted)) {
            entry = hole + (hole < goal ? down : up);
            side = hole < goal ? FLOE_DOWN : FLOE_UP;
        } else if (RARELY(hole[0] & wanted)) {
            entry = hole;
            side = FLOE_RIGHT;
        } else if (RARELY(hole[-1] & wanted)) {
            entry = hole - 1;
            side = FLOE_LEFT;
        } else if (RARELY(hole[up] & wanted)) {
            entry = hole + up;
            side = FLOE_UP;
        } else if (RARELY(hole[down] & wanted)) {
            entry = hole + down;
            side = FLOE_DOWN;
        } else if (RARELY(pending >= end)) {
            break;
        } else {
            const uint8_t step = *pending++;
            *walked++ = step;
            hole += walk->travel[step];
            if (how == IN_FIELD && ++idle % FIELD == 0) {
                const size_t count = count_idle_steps(walk, &hole, up, pending, end);
                walked = (uint8_t *)memmove(walked, pending, count) + count;
                pending += count;
            }
            continue;
        }
        idle = 0;
#ifndef FLOE_PACKED
        const size_t row = how == IN_FIELD ? floe_measure_row(walk, entry, side) : 0;
        if (row > 0) {
            pending = floe_take_row(walk, entry, side, row, walked, pending);
            more = walk->wanted > 0;
            continue;
        }
#endif
        const uint8_t step = floe_step_in(*entry, side);
        const uint8_t *const resume = pending;
        pending = trace_cycle(walk, entry, side, up, pending);
        *walked++ = step;
        hole += walk->travel[step];
        walk->wanted -= (uint32_t)(resume - pending);
        walk->cycles++;
        flips = (flips + 1) & -(uint32_t)(resume - pending == FLOE_FLIP_NODES);
        changes = how == PLAIN ? flips == FIELD : how == IN_FIELD && flips == 0;
        more = walk->wanted > 0 && !changes;
    }
    walk->walked = walked;
    walk->pending = pending;
    walk->spot = hole - graph->nodes;
    return changes;
}

__attribute__((noinline)) static bool walk_field(floe_walker *walk, const uint8_t *end) {
    return walk_steps(walk, end, IN_FIELD, NULL, 0);
}

void floe_walk_until(floe_walker *walk, const uint8_t *end) {
    while (walk_steps(walk, end, PLAIN, NULL, 0) && walk_field(walk, end))
        continue;
}

void floe_walk_towards(floe_walker *walk, const uint8_t *end, ptrdiff_t goal, ptrdiff_t leeway) {
    walk_steps(walk, end, TO_GOAL, walk->graph->nodes + goal, leeway);
}
