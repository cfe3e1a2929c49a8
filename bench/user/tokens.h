/* Judging an output without a checker: its tokens must be those of the answer. */
#ifndef FLOE_BENCH_USER_TOKENS_H
#define FLOE_BENCH_USER_TOKENS_H

#include "bench/cases/outcome.h"

/* Blanks and line ends count alike. Unless `tolerance` is NAN, numbers may differ by that much,
 * absolutely or relatively. Sets the verdict, and the first difference as the cause. */
void floe_compare_tokens(floe_span output, floe_span answer, double tolerance,
                         floe_outcome *outcome);

#endif
