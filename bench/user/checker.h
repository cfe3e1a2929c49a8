/* Judging an output for a user's problem: by a checker in testlib's or Kattis's protocol, or else
 * by its tokens. */
#ifndef FLOE_BENCH_USER_CHECKER_H
#define FLOE_BENCH_USER_CHECKER_H

#include "bench/cases/problem.h"

/* A problem's `judge`. */
floe_status floe_user_judge(floe_context *context, const floe_case *input, const char *path,
                            floe_span output, floe_outcome *outcome);

#endif
