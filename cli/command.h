/* A command is one constant table. Its help, the man page and the completion all come from it. */
#ifndef FLOE_CLI_COMMAND_H
#define FLOE_CLI_COMMAND_H

#include "core/puzzle.h"

enum { EXIT_FINE, EXIT_FINDING, EXIT_BAD_USAGE, EXIT_FAILED };

typedef struct cli_option {
    const char *name;
    const char *value; /* what to call its value; NULL for a plain flag */
    const char *help;
    char letter; /* or 0 */
} cli_option;

typedef struct cli_given {
    const cli_option *option;
    const char *value;
    const char *origin; /* the place in a file that it came from; NULL for the command line */
} cli_given;

/* The names of three options: given `when`, the file of `written` may be that of `read`. */
typedef struct cli_renewal {
    const char *read;
    const char *written;
    const char *when;
} cli_renewal;

typedef struct cli_command cli_command;

/* One use of a command. */
typedef struct cli_call {
    const cli_command *command;
    floe_context *context;
    char **arguments;
    size_t argument_count;
    cli_given *given;
    size_t given_count;
    int exit_code; /* where the command succeeds: EXIT_FINE unless it sets another */
} cli_call;

struct cli_command {
    const char *name;
    const char *summary;
    const char *usage; /* what follows "floe NAME"; one form a line */
    const char *description;
    const char *example;
    const cli_option *options; /* up to one without a name; may be NULL */
    size_t least_arguments;
    size_t most_arguments;
    cli_renewal renewal; /* the one input that it may replace, if any */
    /* It has no verdict to give, so it ends by SIGPIPE when its reader leaves, as `cat` does. */
    bool is_filter;
    floe_status (*run)(cli_call *call);
    /* Prints a failure and returns the exit code, for a command with conventions of its own. */
    int (*fail)(const char *cause);
};

typedef struct cli_job {
    const char *title;
    const cli_command *const *commands; /* up to NULL */
} cli_job;

/* Up to one without a title. */
extern const cli_job CLI_JOBS[];

/* A word in capitals that usages have, and what it stands for. */
typedef struct cli_term {
    const char *word;
    const char *meaning;
} cli_term;

/* Up to one without a word. */
extern const cli_term CLI_TERMS[];

/* The commands in the order of the help, then NULL. */
const cli_command *cli_command_at(size_t index);

/* Fails with bad usage, and points to the command's help. */
#define CLI_MISUSE(call, ...)                                                                      \
    (floe_say(&(call)->context->error, 0, 0, __VA_ARGS__), cli_point_to_help(call), FLOE_BAD_INPUT)
void cli_point_to_help(cli_call *call);

#endif
