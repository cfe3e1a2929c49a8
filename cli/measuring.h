/* What the commands that run programs share. */
#ifndef FLOE_CLI_MEASURING_H
#define FLOE_CLI_MEASURING_H

#include "case.h"
#include "options.h"
#include "run.h"

typedef struct cli_cases {
    floe_case *items;
    size_t count;
} cli_cases;

/* Finds what would fail late: no hyperfine, or a --json file that cannot be written. Opens the
 * workspace. */
floe_status cli_prepare_to_measure(cli_call *call);
/* Loads every --input. Free the cases even after a failure. */
floe_status cli_load_inputs(cli_call *call, const floe_puzzle *puzzle, cli_cases *cases);
void cli_cases_free(cli_call *call, cli_cases *cases);

/* Prints the text, then any failures, and writes --json; with "--json -" the text goes to stderr.
 */
floe_status cli_publish(cli_call *call, const floe_run *run, floe_buffer *text);

#endif
