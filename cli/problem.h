/* The problem that a KIND and the flags of a user's own problem describe. */
#ifndef FLOE_CLI_PROBLEM_H
#define FLOE_CLI_PROBLEM_H

#include "bench/cases/problem.h"
#include "cli/command.h"
#include "support/words.h"

#define CLI_PROBLEM_FLAGS                                                                          \
    FLOE_WORDS("generator", "reference", "validator", "checker", "output-validator", "tolerance")

// clang-format off
#define CLI_PROBLEM_OPTIONS \
    {"generator", "PROGRAM", "any: prints an input for the seed that it gets last, or as {seed}; may be repeated", 0}, \
    {"reference", "PROGRAM", "any: prints a right answer", 0}, \
    {"validator", "PROGRAM", "any: exits 0 or 42 if the input on its stdin is valid", 0}, \
    {"checker", "PROGRAM", "any: judges INPUT OUTPUT ANSWER, as a testlib checker does", 0}, \
    {"output-validator", "PROGRAM", "any: judges an output in Kattis's protocol", 0}, \
    {"tolerance", "EPS", "any: numbers may differ by this much, absolutely or relatively", 0}
// clang-format on

bool cli_has_problem(const cli_call *call);
/* Flags from floe.json
 * have their paths from `root`. Opens the workspace. Close the problem even after a failure. */
floe_status cli_open_problem(cli_call *call, const char *kind, const char *root,
                             const floe_problem **problem);
void cli_close_problem(const floe_problem *problem);
/* Adds those of these options that are on the command line, as the shell would take them. */
void cli_put_options(const cli_call *call, const char *const *names, floe_buffer *line);

#endif
