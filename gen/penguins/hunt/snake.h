/* A long corridor that never touches itself, between the two bottom corners of a box. */
#ifndef FLOE_GEN_PENGUINS_HUNT_SNAKE_H
#define FLOE_GEN_PENGUINS_HUNT_SNAKE_H

#include "gen/family.h"

enum { FLOE_SNAKE_MOST_COLS = 64 };

typedef struct floe_snake_order {
    floe_size box;   /* at least two columns */
    uint32_t beam;   /* how many unfinished corridors are kept at each length */
    uint64_t salt;   /* decides between corridors that look equally good */
    double deadline; /* by floe_now */
} floe_snake_order;

/* Sets a bit in `rows` for each cell of the corridor; bit 0 is the rightmost column. The deadline
 * or an interrupt ends the search with the longest so far, and with no bit set if there is none. */
floe_status floe_grow_snake(floe_context *context, const floe_snake_order *order, uint64_t *rows);

#endif
