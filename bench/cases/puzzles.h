/* The built-in puzzles as rows of the problem table. They generate and judge in process. */
#ifndef FLOE_BENCH_CASES_PUZZLES_H
#define FLOE_BENCH_CASES_PUZZLES_H

#include "bench/cases/problem.h"

/* With NULL, a problem whose cases may be of any puzzle. */
const floe_problem *floe_puzzle_problem(const floe_puzzle *puzzle);
/* floe_case_adopt for a puzzle's instance. */
floe_status floe_case_of_instance(floe_context *context, const char *name,
                                  const floe_instance *instance, floe_case *made);
/* The case must be one of these problems'. */
const floe_instance *floe_instance_of(const floe_case *input);

#endif
