/* The walk takes a row of flips at once. */
#ifndef FLOE_CORE_DOMINOES_FLIPS_H
#define FLOE_CORE_DOMINOES_FLIPS_H

#include "core/dominoes/walk.h"

/* Counts the wanted flips that lie side by side, from that of `entry` on towards `side`, in whole
 * words of nodes. */
size_t floe_measure_row(const floe_walker *walk, const uint8_t *entry, unsigned side);
/* Puts the trips round so many of them on the pending steps, and returns where those now begin.
 * `spare` is the free room before them. */
uint8_t *floe_take_row(floe_walker *walk, uint8_t *entry, unsigned side, size_t flips,
                       uint8_t *spare, uint8_t *pending);

#endif
