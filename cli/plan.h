/* What a measuring command is to measure, and how: its KIND, floe.json and the flags that all
 * share. */
#ifndef FLOE_CLI_PLAN_H
#define FLOE_CLI_PLAN_H

#include "bench/gate/gate.h"
#include "bench/timing/project.h"
#include "bench/timing/set.h"
#include "cli/cases.h"
#include "cli/conditions.h"
#include "cli/measuring.h"
#include "cli/problem.h"
#include "cli/settings.h"

#include <regex.h>

// clang-format off
#define CLI_HOW_OPTIONS \
    {"measure", "time|instructions", "judge by the clock (the default) or by Cachegrind's counts", 0}, \
    {"level", "process|kernel", "run whole programs (the default), or floe_entry in process", 0}, \
    CLI_CONDITION_OPTIONS
#define CLI_BUILD_OPTIONS \
    {"build", "COMMAND", "a shell command that builds a commit, in that commit's tree", 0}, \
    {"run", "PROGRAM", "the program to measure, as seen from that tree", 0}, \
    {"quick", NULL, "for the kind `floe`: the quick suite", 0}
#define CLI_PLAN_OPTIONS CLI_BUILD_OPTIONS, CLI_CASE_OPTIONS, CLI_PROBLEM_OPTIONS, CLI_HOW_OPTIONS, CLI_LIMIT_OPTIONS
// clang-format on

typedef enum cli_source {
    CLI_OF_PROGRAMS, /* they are the arguments after KIND */
    CLI_OF_COMMITS,  /* each is built */
    CLI_OF_TREE /* the working tree is counted for a baseline; without a KIND, floe's suite is */
} cli_source;

/* It refers to itself, so it must stay where it is opened. */
typedef struct cli_plan {
    const floe_problem *problem;
    floe_workload workload;
    floe_project project;
    floe_gate_rules rules; /* from --threshold, --seconds, --strict and --explain */
    char **arguments;      /* those after KIND */
    bool own_suite;
    cli_settings settings;
    floe_choice choice;
    floe_suite suite;
    regex_t filter;
    struct cli_member *members; /* of a set */
    floe_set set;
} cli_plan;

/* The command takes `own_arguments` after an optional KIND; programs always have a KIND. Opens the
 * workspace and makes the cases. Close the zeroed plan even after a failure. */
floe_status cli_plan_open(cli_call *call, cli_source source, size_t own_arguments, cli_plan *plan);
void cli_plan_close(cli_plan *plan);

/* For a command whose first argument is a puzzle or `any`: opens that problem, and does the work.
 */
floe_status cli_with_problem(cli_call *call,
                             floe_status (*work)(cli_call *call, const floe_problem *problem));

#endif
