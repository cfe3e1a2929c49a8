/* The file through which floe steers a generator's random choices, and learns which it made. It is
 * named in the environment, and holds this head and then room for `most` draws. */
#ifndef FLOE_BENCH_USER_TAPE_TAPE_H
#define FLOE_BENCH_USER_TAPE_TAPE_H

#include <stdint.h>

#define FLOE_TAPE_VARIABLE "FLOE_TAPE"

/* One choice among the numbers from 0 to `largest`. */
typedef struct floe_draw {
    uint64_t value;
    uint64_t largest;
} floe_draw;

typedef struct floe_tape_head {
    uint64_t given; /* so many draws have values, of which each is taken modulo its range */
    uint64_t most;  /* the generator is ended with exit code 1 if it wants more */
    uint64_t seed;  /* of the draws past those given; with 0 the generator makes its own */
    uint64_t made;  /* so many have been made, and written back */
} floe_tape_head;

#endif
