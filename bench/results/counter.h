/* What the name of another project's counter says about it. */
#ifndef FLOE_BENCH_RESULTS_COUNTER_H
#define FLOE_BENCH_RESULTS_COUNTER_H

#include <stdbool.h>

typedef enum floe_counter_sense {
    FLOE_COUNTER_RATE,
    FLOE_COUNTER_COST,
    FLOE_COUNTER_UNKNOWN
} floe_counter_sense;

floe_counter_sense floe_sense_of_counter(const char *name);
/* False for a figure that no measurement gives, such as a negative time or exabytes of memory. */
bool floe_is_possible(const char *name, double value);

#endif
