/* The walk makes for the seam through cycles. Where it gets no further, it goes back to its
 * furthest spot, and crosses one settled domino in that direction. */
#include "core/dominoes/frame.h"

enum { FRAME_ROWS = 32 /* that it may fall behind its best */ };

/* Of the steps walked since `first`, makes those after the furthest spot towards `side` pending
 * again. */
static void back_to_furthest(floe_walker *walk, const uint8_t *first, unsigned side) {
    const ptrdiff_t sign = side == FLOE_DOWN ? 1 : -1;
    const uint8_t *furthest = walk->walked;
    ptrdiff_t spot = walk->spot;
    for (const uint8_t *step = walk->walked; step > first;) {
        spot -= walk->travel[*--step];
        if (sign * spot > sign * walk->spot) {
            walk->spot = spot;
            furthest = step;
        }
    }
    while (walk->walked > furthest)
        *--walk->pending = *--walk->walked;
}

void floe_lay_frame(floe_graph *graph, floe_route *route, uint32_t seam) {
    const unsigned side = graph->board->hole[FLOE_START] / 2 < seam ? FLOE_DOWN : FLOE_UP;
    const ptrdiff_t stride = graph->board->stride;
    const ptrdiff_t leeway = FRAME_ROWS * stride / 2;
    floe_walker walk;
    /* There is at most one crossing for each row. */
    uint8_t *const end = floe_route_start_walk(graph, route, graph->board->head.rows, &walk);
    floe_walk_towards(&walk, end, seam, leeway);
    for (const uint8_t *first = route->steps; walk.wanted > 0;) {
        back_to_furthest(&walk, first, side);
        const ptrdiff_t past = side == FLOE_DOWN ? walk.spot - seam : seam - walk.spot;
        uint8_t *next = graph->nodes + (uint32_t)walk.spot + (int32_t)graph->to_node[side];
        if (past > 2 * stride || (*next & FLOE_NODE_TAKEN))
            break;
        walk.wanted += !(*next & FLOE_NODE_WANTED);
        *next |= FLOE_NODE_WANTED;
        first = walk.walked;
        floe_walk_towards(&walk, walk.pending, seam, leeway);
    }
    floe_route_finish_walk(graph, route, &walk, end);
}
