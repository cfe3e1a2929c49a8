#include "cli/problem.h"

#include "bench/cases/puzzles.h"
#include "bench/user/problem.h"
#include "cli/options.h"
#include "support/workspace.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool cli_has_problem(const cli_call *call) {
    bool found = false;
    for (const char *const *flag = CLI_PROBLEM_FLAGS; *flag != NULL; flag++)
        found |= cli_flag(call, *flag);
    return found;
}

static floe_user_program program_of(const cli_call *call, const char *name, const char *root) {
    return (floe_user_program){cli_text(call, name), cli_is_typed(call, name) ? NULL : root};
}

floe_status cli_open_problem(cli_call *call, const char *kind, const char *root,
                             const floe_problem **problem) {
    const floe_puzzle *puzzle = floe_puzzle_named(kind);
    *problem = floe_puzzle_problem(puzzle);
    if (strcmp(kind, "any") != 0)
        FLOE_TRY(cli_refuse(call, CLI_PROBLEM_FLAGS, "is for the kind `any`"));
    FLOE_TRY(floe_workspace_open(call->context));
    if (puzzle != NULL || strcmp(kind, "floe") == 0)
        return FLOE_OK;
    FLOE_TRY(cli_refuse(call, FLOE_WORDS("size", "unsolvable"), "needs a puzzle"));
    if (!cli_flag(call, "generator"))
        FLOE_TRY(cli_refuse(call, FLOE_WORDS("family", "seed"), "needs a puzzle or --generator"));
    FLOE_TRY(cli_exclusive(call, "checker", "output-validator"));
    FLOE_TRY(cli_exclusive(call, "checker", "tolerance"));
    FLOE_TRY(cli_exclusive(call, "output-validator", "tolerance"));
    const bool kattis = cli_flag(call, "output-validator");
    floe_user_order order = {.reference = program_of(call, "reference", root),
                             .validator = program_of(call, "validator", root),
                             .checker =
                                 program_of(call, kattis ? "output-validator" : "checker", root),
                             .kattis = kattis,
                             .tolerance = NAN};
    FLOE_TRY(cli_real(call, "tolerance", 0, 1e9, &order.tolerance));
    floe_user_program *generators = NULL;
    FLOE_EACH (const cli_given, given, call->given, call->given_count)
        if (strcmp(given->option->name, "generator") == 0)
            *FLOE_APPEND(generators, order.generator_count) =
                (floe_user_program){given->value, given->origin != NULL ? root : NULL};
    order.generators = generators;
    const floe_status status = floe_user_problem_open(call->context, &order, problem);
    free(generators);
    return status;
}

void cli_close_problem(const floe_problem *problem) {
    if (problem != NULL && problem->close != NULL)
        problem->close(problem);
}

void cli_put_options(const cli_call *call, const char *const *names, floe_buffer *line) {
    for (; *names != NULL; names++) {
        FLOE_EACH (const cli_given, given, call->given, call->given_count) {
            if (strcmp(given->option->name, *names) != 0 || given->origin != NULL)
                continue;
            floe_buffer_printf(line, " --%s ", *names);
            floe_buffer_quote(line, given->value);
        }
    }
}
