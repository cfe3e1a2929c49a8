/* Making cases through their problem, and lists of them. The workspace must be open. */
#ifndef FLOE_BENCH_CASES_CASE_H
#define FLOE_BENCH_CASES_CASE_H

#include "bench/cases/problem.h"
#include "gen/family.h"

/* Free a case even after a failure. */

floe_status floe_case_generate(floe_context *context, const floe_problem *problem,
                               const floe_recipe *recipe, floe_case *made);
/* A user's file. Its path is its name. */
floe_status floe_case_load(floe_context *context, const floe_problem *problem, const char *path,
                           floe_case *made);
/* An input of the problem's space, which stays the caller's. It has this name unless a recipe gives
 * it. */
floe_status floe_case_adopt(floe_context *context, const floe_problem *problem, const char *name,
                            const void *input, floe_case *made);
void floe_case_rename(floe_case *input, const char *name);
void floe_case_free(floe_context *context, floe_case *input);

/* Zeroed, the list is empty. A case keeps its address as the list grows. */
typedef struct floe_cases {
    floe_case **items;
    size_t count;
} floe_cases;

/* Adds a zeroed case. */
floe_case *floe_cases_add(floe_cases *cases);
/* Replaces each case by one for each value of the parameter. */
floe_status floe_cases_scan(floe_context *context, floe_cases *cases, const char *name,
                            const floe_words *values);
floe_case *floe_cases_find(const floe_cases *cases, const char *name);
void floe_cases_free(floe_context *context, floe_cases *cases);

#endif
