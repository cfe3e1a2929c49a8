/* Shrinking through the generator's random choices. Any tape gives a valid input, so this needs to
 * know nothing of the format. */
#ifndef FLOE_BENCH_USER_SHRINK_TAPE_H
#define FLOE_BENCH_USER_SHRINK_TAPE_H

#include "gen/search/shrink.h"

/* The best draft has its draws. */
floe_status floe_shrink_tape(floe_shrinker *shrinker);

#endif
