/* The order in which one shard takes the cases of one size and seed. */
#ifndef FLOE_BENCH_STRESS_SEQUENCE_H
#define FLOE_BENCH_STRESS_SEQUENCE_H

#include "gen/schedule.h"

typedef struct floe_sequence {
    floe_schedule schedule;
    /* Of each block of `shards` cases in a row, every shard takes one, at a place that is drawn
     * anew for each block. */
    uint64_t shard; /* from 0 */
    uint64_t shards;
    uint64_t turn;
    uint64_t leap; /* the summit's turns before this one have been taken ahead of their time */
} floe_sequence;

/* The index of the next case, which is past the schedule's end once there is none. In a hurry, the
 * largest cases come before the rest of the climb. */
uint64_t floe_sequence_next(floe_sequence *sequence, bool hurry);

#endif
