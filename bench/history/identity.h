/* Which results of different runs are one benchmark, where their names alone do not tell. */
#ifndef FLOE_BENCH_HISTORY_IDENTITY_H
#define FLOE_BENCH_HISTORY_IDENTITY_H

#include "bench/history/digest.h"

/* Runs that were imported without parameters join those that have them. Needs date order. */
void floe_join_renamed(floe_digests *self);
/* Executables that have a benchmark of one name at the same time get one each. An executable that
 * only follows another has moved, and goes on with its series. Needs the history's order. */
void floe_part_executables(floe_digests *self);

#endif
