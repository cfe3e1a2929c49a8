/* What a case puts in place of the names in braces in a command. */
#ifndef FLOE_BENCH_CASES_PLACEHOLDERS_H
#define FLOE_BENCH_CASES_PLACEHOLDERS_H

#include "bench/cases/problem.h"

/* The text with the values of the case's parameters, as they are. The caller frees it. */
char *floe_fill_parameters(const floe_case *input, const char *text);
/* Puts the path of the input in place of {input}, in quotes where a shell will read it. Returns
 * whether that stood anywhere. */
bool floe_fill_input(const floe_case *input, floe_words *command);

#endif
