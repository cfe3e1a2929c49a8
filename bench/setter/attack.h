/* Seeks a case that kills a solution which has passed. The workspace must be open. */
#ifndef FLOE_BENCH_SETTER_ATTACK_H
#define FLOE_BENCH_SETTER_ATTACK_H

#include "bench/setter/judging.h"
#include "support/buffer.h"

/* Stresses and hunts each accepted submission for so many seconds, and adds what kills it to the
 * judged set, as a case that is not yet filled. Adds a line about each to the text. */
floe_status floe_attack(floe_context *context, const floe_judging *judging, double seconds,
                        floe_test_set *set, floe_buffer *text);

#endif
