/* The text of the record mazes in results/records, which a better hunt may replace. */
#ifndef FLOE_GEN_PENGUINS_HUNT_RECORDS_H
#define FLOE_GEN_PENGUINS_HUNT_RECORDS_H

#include "core/floe.h"

extern const floe_span FLOE_RECORD_STEPS;
extern const floe_span FLOE_RECORD_STATES;
extern const floe_span FLOE_RECORD_SEARCHED;

#endif
