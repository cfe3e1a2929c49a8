/* The flags that say how a benchmark's programs are run and judged. */
#ifndef FLOE_CLI_CONDITIONS_H
#define FLOE_CLI_CONDITIONS_H

#include "bench/cases/case.h"
#include "bench/timing/conditions.h"
#include "cli/command.h"

// clang-format off
#define CLI_CONDITION_OPTIONS \
    {"same-output", NULL, "any: all commands must print the same, but for trailing blanks", 0}, \
    {"setup", "COMMAND", "an untimed shell command before a program's runs on a case", 's'}, \
    {"prepare", "COMMAND", "the same before each run; may be given once for each program", 'p'}, \
    {"cleanup", "COMMAND", "the same after the last run", 'c'}, \
    {"metric", "NAME=REGEX", "a figure that the program prints, or output_bytes; may be repeated", 0}, \
    {"better", "NAME=higher|lower", "which way a metric is better (default lower, but higher for a score)", 0}, \
    {"ignore-failure", NULL, "take any exit code", 'i'}
#define CLI_SCAN_OPTIONS \
    {"parameter-list", "NAME A,B", "a case for each value, which stands in place of {NAME}", 'L'}, \
    {"parameter-scan", "NAME MIN MAX", "the same for each number from MIN to MAX", 'P'}, \
    {"parameter-step-size", "STEP", "between those numbers (default 1)", 'D'}
// clang-format on

/* Call this before the problem is opened, which would else give a score its usual direction. */
floe_status cli_read_directions(cli_call *call);
floe_status cli_read_conditions(cli_call *call, floe_conditions *conditions);
/* Multiplies the cases by the values of each parameter. */
floe_status cli_scan(cli_call *call, floe_cases *cases);

#endif
