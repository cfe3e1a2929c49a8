/* Keeps a command from writing over what it reads. */
#ifndef FLOE_CLI_OUTPUTS_H
#define FLOE_CLI_OUTPUTS_H

#include "cli/command.h"

/* Reserves stdout, stderr, --output and --json FILE, and refuses any other option that names one of
 * them. Each input is also checked when it is opened; this finds a clash before the work starts. */
floe_status cli_reserve_outputs(cli_call *call);

#endif
