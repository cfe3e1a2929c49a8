/* floe.json: flags that a repository saves at its root. */
#ifndef FLOE_CLI_SETTINGS_H
#define FLOE_CLI_SETTINGS_H

#include "cli/command.h"

typedef struct cli_settings {
    char *root;       /* the folder that has the file; NULL if none is used */
    const char *kind; /* or NULL */
    floe_words texts; /* what the call's new options point to */
    bool problem_only;
} cli_settings;

/* Adds the file's flags to the call, unless the command line has them, or a `kind` other than the
 * file's. Free the zeroed settings even after a failure, once the call's options are done with. */
floe_status cli_read_settings(cli_call *call, const char *kind, cli_settings *settings);
/* The same for the flags of a user's problem alone, which only the kind `any` has. */
floe_status cli_read_problem_settings(cli_call *call, const char *kind, cli_settings *settings);
void cli_settings_free(cli_settings *settings);

#endif
