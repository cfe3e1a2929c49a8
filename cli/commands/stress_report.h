/* What `floe stress` prints. */
#ifndef FLOE_CLI_COMMANDS_STRESS_REPORT_H
#define FLOE_CLI_COMMANDS_STRESS_REPORT_H

#include "bench/cases/problem.h"
#include "bench/stress/failure.h"
#include "bench/stress/stress.h"
#include "cli/command.h"

/* The summary of a run without a failure. */
void cli_print_passes(const cli_call *call, const floe_problem *problem,
                      const floe_stress_result *result);
/* Prints the verdict, and makes the exit code a finding. */
floe_status cli_announce_failure(cli_call *call, floe_execution *failure);

typedef struct cli_keeping {
    const char *folder;
    double seconds; /* for shrinking */
} cli_keeping;

/* Saves the case in the folder, shrinks it, saves and shows the result, and says how to replay it.
 */
floe_status cli_study_failure(cli_call *call, cli_keeping keeping, floe_execution *failure);

#endif
