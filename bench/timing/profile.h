/* What each function of a program costs, read from Cachegrind's files. */
#ifndef FLOE_BENCH_TIMING_PROFILE_H
#define FLOE_BENCH_TIMING_PROFILE_H

#include "core/context.h"

/* The function that stands for all code without a name, as in a stripped program or from a JIT. */
#define FLOE_NO_SYMBOL "(no symbol)"

enum { FLOE_BY_INSTRUCTIONS, FLOE_BY_MISSES, FLOE_BY_MISPREDICTIONS, FLOE_COST_KINDS };

typedef struct floe_function_count {
    char *name;
    double count;                   /* of instructions */
    double cycles[FLOE_COST_KINDS]; /* estimated */
} floe_function_count;

/* Zeroed, it is empty. The functions are sorted by name, and each stands once. */
typedef struct floe_profile {
    floe_function_count *functions;
    size_t count;
    double total;   /* of instructions */
    bool simulated; /* set this to have caches and branches counted too */
} floe_profile;

/* Adds the text of one process's file. The copies that a compiler makes of a function, such as
 * f.constprop.0 and f.cold, count as that function. False if the file is not whole. */
bool floe_profile_add(floe_profile *profile, const char *text);
/* Zeroed for a function that did not run. */
floe_function_count floe_profile_get(const floe_profile *profile, const char *name);
void floe_profile_free(floe_profile *profile);

#endif
