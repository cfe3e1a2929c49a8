/* `floe hunt --against PROGRAM`. */
#ifndef FLOE_CLI_COMMANDS_HUNT_AGAINST_H
#define FLOE_CLI_COMMANDS_HUNT_AGAINST_H

#include "bench/cases/problem.h"
#include "cli/command.h"
#include "gen/family.h"

/* What every hunt is told. */
typedef struct cli_hunt {
    floe_size size; /* 0x0 if it is not given */
    uint64_t seed;
    uint64_t evals; /* if not 0, the budget */
    double seconds; /* the budget otherwise */
    size_t threads;
} cli_hunt;

floe_status cli_read_hunt(cli_call *call, cli_hunt *hunt);
/* Refuses a --size that is not that of the input from --from. */
floe_status cli_check_hunt_size(cli_call *call, const cli_hunt *hunt, floe_size from);
floe_status cli_hunt_against(cli_call *call, const floe_problem *problem);

#endif
