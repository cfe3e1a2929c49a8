/* The flags by which every measuring command chooses its cases. */
#ifndef FLOE_CLI_CASES_H
#define FLOE_CLI_CASES_H

#include "bench/cases/choice.h"
#include "cli/command.h"

#define CLI_CASE_FLAGS FLOE_WORDS("family", "size", "seed", "input")

// clang-format off
#define CLI_CASE_OPTIONS \
    {"family", "A,B", "these families (default: those of the standard cases)", 0}, \
    {"size", "N,RxC,max", "these sizes (default max)", 0}, \
    {"seed", "N,A..B", "these seeds", 0}, \
    {"input", "FILE|FOLDER", "this input, or those in this folder; may be repeated", 0}, \
    {"filter", "REGEX", "only the cases whose names match", 0}
// clang-format on

/* Refuses a word that is neither a puzzle nor `any` nor `gbench`. */
floe_status cli_check_kind(cli_call *call, const char *kind);
/* The first argument, which must be a puzzle or `any`. */
floe_status cli_problem_kind(cli_call *call, const char **kind);
floe_status cli_family(cli_call *call, const floe_problem *problem, const char *name,
                       const floe_family **family);
floe_status cli_read_seeds(cli_call *call, floe_choice *choice);
/* Reads --family, --size, --seed and --input. Free the zeroed choice even after a failure. */
floe_status cli_read_choice(cli_call *call, const floe_problem *problem, floe_choice *choice);
/* floe_choose_cases, where no case at all is bad usage. */
floe_status cli_choose_cases(cli_call *call, const floe_problem *problem, const floe_choice *choice,
                             floe_cases *cases);

#endif
