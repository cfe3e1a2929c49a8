/* A second opinion on the figures, which shares no search with the code under test. */
#ifndef FLOE_GEN_PENGUINS_TESTS_PLAIN_SEARCH_H
#define FLOE_GEN_PENGUINS_TESTS_PLAIN_SEARCH_H

#include "core/floe.h"
#include "core/instance.h"

typedef struct plain_counts {
    int64_t states;
    int64_t before_goal; /* states queued before the goal is; -1 if it never is */
    int64_t most_queued; /* at once, before the goal is */
} plain_counts;

plain_counts plain_search(const floe_instance *instance);
int64_t textbook_keys(floe_context *context, const floe_instance *instance);

#endif
