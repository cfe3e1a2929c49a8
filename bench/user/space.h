/* The tapes of a user's generators, as a space to search. Every input in it is one that a generator
 * can print. */
#ifndef FLOE_BENCH_USER_SPACE_H
#define FLOE_BENCH_USER_SPACE_H

#include "bench/cases/problem.h"

/* A problem's `open_space`. */
floe_status floe_open_tape_space(const floe_problem *problem, floe_context *context, floe_size size,
                                 const floe_case *from, floe_space **space);

#endif
