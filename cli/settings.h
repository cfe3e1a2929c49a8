/* floe.json: flags that a repository saves at its root. */
#ifndef FLOE_CLI_SETTINGS_H
#define FLOE_CLI_SETTINGS_H

#include "cli/command.h"
#include "support/json.h"
#include "support/words.h"

typedef struct cli_settings {
    char *root;       /* the folder that has the file; NULL if none is used */
    const char *kind; /* or NULL */
    floe_words texts; /* what the call's new options point to */
    bool problem_only;
    char *path;
    json_t *file;
    json_t *benchmarks; /* its list of them, which is not empty; or NULL */
} cli_settings;

/* Adds the file's flags to the call, unless the command line has them, or a `kind` other than the
 * file's. Free the zeroed settings even after a failure, once the call's options are done with. */
floe_status cli_read_settings(cli_call *call, const char *kind, cli_settings *settings);
/* The same for the flags of a user's problem alone, which only the kind `any` has. */
floe_status cli_read_problem_settings(cli_call *call, const char *kind, cli_settings *settings);
/* Makes a call with the command line's flags but --filter, and those of this benchmark, to which
 * the file's own are the defaults. Leaves *kind alone unless the benchmark has one. The caller
 * frees its `given` even after a failure. */
floe_status cli_read_benchmark(const cli_call *call, cli_settings *settings, size_t index,
                               cli_call *member, const char **name, const char **kind);
void cli_settings_free(cli_settings *settings);

#endif
