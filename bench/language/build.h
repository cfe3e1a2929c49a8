/* What each language's build function is given, and may use. */
#ifndef FLOE_BENCH_LANGUAGE_BUILD_H
#define FLOE_BENCH_LANGUAGE_BUILD_H

#include "support/buffer.h"
#include "support/words.h"

/* One attempt to build a source file. */
typedef struct floe_build {
    floe_context *context;
    const char *source; /* its path, which no tool can take for a flag */
    floe_words tool;    /* the compiler's command so far, with the dialect */
    floe_words flags;   /* the caller's and the user's */
    floe_words command; /* what runs the result */
} floe_build;

/* Runs the tool, in `folder` unless that is NULL. */
floe_status floe_build_run(floe_build *build, const char *folder);
/* Adds the source's text to the buffer, without a byte order mark. */
floe_status floe_build_read(floe_build *build, floe_buffer *text);
/* Makes the folder, and saves the text there under the name that a tool insists on. */
floe_status floe_build_copy(floe_build *build, const floe_buffer *text, const char *folder,
                            const char *file);

#endif
