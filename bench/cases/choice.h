/* Turns a user's choice of families, sizes, seeds and files into cases. The workspace must be open.
 */
#ifndef FLOE_BENCH_CASES_CHOICE_H
#define FLOE_BENCH_CASES_CHOICE_H

#include "bench/cases/case.h"
#include "support/words.h"

#include <regex.h>

enum { FLOE_MOST_CASES = 2000 };

/* Zeroed, it chooses the standard cases. With files alone it chooses only those. Otherwise it
 * chooses every family at every size with every seed, and a list that is empty stands for those of
 * the standard cases. */
typedef struct floe_choice {
    const floe_family **families;
    size_t family_count;
    floe_size *sizes; /* 0x0 is the contest's largest */
    size_t size_count;
    uint64_t *seeds;
    size_t seed_count;
    floe_words inputs;     /* files and folders */
    const char *folder;    /* where their paths start; NULL for the current one */
    const regex_t *filter; /* for the cases' names; may be NULL */
} floe_choice;

bool floe_choice_has_recipes(const floe_choice *choice);
void floe_choice_free(floe_choice *choice);

/* Free the cases even after a failure. */
floe_status floe_choose_cases(floe_context *context, const floe_problem *problem,
                              const floe_choice *choice, floe_cases *cases);
/* The generated ones alone, as recipes. The caller frees *recipes even after a failure. */
floe_status floe_choose_recipes(floe_context *context, const floe_problem *problem,
                                const floe_choice *choice, floe_recipe **recipes, size_t *count);
/* The choice's files, none twice. A folder stands for the .in files in it and below it, or if there
 * are none, for all files but answers. */
floe_status floe_list_inputs(floe_context *context, const floe_choice *choice, floe_words *names);

#endif
