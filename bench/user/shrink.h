/* Shrinking a case of a user's problem, in each way that its programs allow. */
#ifndef FLOE_BENCH_USER_SHRINK_H
#define FLOE_BENCH_USER_SHRINK_H

#include "bench/cases/problem.h"

/* A problem's `shrink`. */
floe_status floe_user_shrink(floe_shrinking *shrinking);

#endif
