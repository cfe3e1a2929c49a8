/* The standard benchmark suite: what is measured, on which inputs. */
#ifndef FLOE_BENCH_SUITE_SUITE_H
#define FLOE_BENCH_SUITE_SUITE_H

#include "bench/results/role.h"
#include "gen/family.h"

typedef struct floe_suite_entry {
    char name[160];
    floe_role role; /* of what is timed: all solvers, the tuned one in a sweep, or the generator */
    const floe_puzzle *puzzle;
    floe_recipe recipe;
    floe_span text; /* if it has bytes, they are the input, and the recipe is unused */
} floe_suite_entry;

/* False past the last entry. The quick suite has fewer and smaller cases. */
bool floe_suite_entry_at(size_t index, bool quick, floe_suite_entry *entry);
floe_status floe_suite_instance(floe_context *context, const floe_suite_entry *entry,
                                floe_instance **instance);

#endif
