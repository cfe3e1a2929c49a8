/* The files that the text of a program mentions. */
#ifndef FLOE_BENCH_LANGUAGE_MENTIONS_H
#define FLOE_BENCH_LANGUAGE_MENTIONS_H

#include "support/words.h"

/* What ends a path within a command. */
#define FLOE_PATH_SEPARATORS " \t\n;&|<>()=\"'`"

/* Every path that the text could mean, with the programs that its words find on the PATH. The
 * caller frees them. */
floe_words floe_mentions(const char *text);

/* Refuses a program or a shell command that is, or has among its words, a reserved output. It runs
 * in `folder`, which may be NULL; so may `text`. */
floe_status floe_guard_program(floe_context *context, const char *folder, const char *text);

#endif
