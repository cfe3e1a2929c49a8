/* Reading a command's arguments. Each reader leaves *value alone if the option was not given. */
#ifndef FLOE_CLI_OPTIONS_H
#define FLOE_CLI_OPTIONS_H

#include "cli/command.h"
#include "gen/family.h"
#include "support/words.h"

#include <regex.h>

/* Fills in the call from the words after "floe". Sets *wants_help in place of any complaint. */
floe_status cli_parse(cli_call *call, int argc, char **argv, bool *wants_help);

/* The positional argument, or NULL. */
const char *cli_argument(const cli_call *call, size_t index);
bool cli_flag(const cli_call *call, const char *name);
/* The option's last value, or NULL. */
const char *cli_text(const cli_call *call, const char *name);
/* All its values, in order. */
void cli_texts(const cli_call *call, const char *name, floe_words *values);
/* Whether it is on the command line, rather than from a file. */
bool cli_is_typed(const cli_call *call, const char *name);
/* After a failure, has the error name the file and line that the option came from, if any. */
floe_status cli_blame(cli_call *call, const char *name, floe_status status);
/* Notes each of these options that is on the command line. */
void cli_ignore(const cli_call *call, const char *const *names, const char *reason);
/* Refuses any of these options, as in "--NAME REASON". */
floe_status cli_refuse(cli_call *call, const char *const *names, const char *reason);
/* Refuses the two options together. */
floe_status cli_exclusive(cli_call *call, const char *one, const char *other);

floe_status cli_integer(cli_call *call, const char *name, uint64_t least, uint64_t most,
                        uint64_t *value);
floe_status cli_real(cli_call *call, const char *name, double least, double most, double *value);
/* `choices` ends in NULL. */
floe_status cli_choice(cli_call *call, const char *name, const char *const *choices, size_t *value);
/* --size as 20x30, 20X30, 20×30 or 20; "max" is as if it was not given. */
floe_status cli_size(cli_call *call, floe_size *value);
/* --filter, or a pattern that matches all. On success the caller frees it with regfree. */
floe_status cli_filter(cli_call *call, regex_t *filter);
/* The first argument. */
floe_status cli_puzzle(cli_call *call, const floe_puzzle **puzzle);

/* Fails with: unknown KIND "WORD"; did you mean ...? Known: ... */
floe_status cli_unknown(cli_call *call, const char *kind, const char *word,
                        const char *const *known);

/* Reads a puzzle from a file, or from stdin if the path is NULL. */
floe_status cli_load(cli_call *call, const char *path, floe_scope scope, floe_instance **instance);
/* After a puzzle was refused: adds the usage to the error if the answer's file is a puzzle. */
void cli_hint_at_order(cli_call *call, const char *answer, const char *usage);

#endif
