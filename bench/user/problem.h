/* The row of the problem table for the kind `any`: a problem that is made of a user's programs, or
 * of none. The workspace must be open. */
#ifndef FLOE_BENCH_USER_PROBLEM_H
#define FLOE_BENCH_USER_PROBLEM_H

#include "bench/cases/problem.h"
#include "core/floe.h"

/* Each program is as floe_subject_prepare takes it, with the folder that it starts in. */
typedef struct floe_user_program {
    const char *text; /* NULL if it is not given */
    const char *folder;
} floe_user_program;

typedef struct floe_user_order {
    const floe_user_program *generators;
    size_t generator_count;
    floe_user_program reference;
    floe_user_program validator;
    floe_user_program checker;
    bool kattis;      /* the checker is an output validator */
    double tolerance; /* or NAN */
} floe_user_order;

/* Builds the programs. Close the problem even after a failure. */
floe_status floe_user_problem_open(floe_context *context, const floe_user_order *order,
                                   const floe_problem **problem);

#endif
