/* The languages whose source files floe builds and runs as a judge would. */
#ifndef FLOE_BENCH_LANGUAGE_LANGUAGE_H
#define FLOE_BENCH_LANGUAGE_LANGUAGE_H

#include "bench/language/build.h"
#include "bench/process/job.h"
#include "support/words.h"

typedef struct floe_language floe_language;

struct floe_language {
    const char *name;           /* as people write it, such as "C++" */
    const char *const *endings; /* in lower case, the usual one first, then NULL */
    const char *tool;
    const char *package;        /* Debian's and Ubuntu's, which has the tool */
    const char *tool_variable;  /* may name another tool; may be NULL */
    const char *flags_variable; /* may be NULL */
    /* The flag for a current standard, or NULL. A source that does not compile with it gets a
     * second attempt without. */
    const char *dialect;
    bool has_entries; /* it can define floe_entry */
    bool is_script;   /* a command line may hand the source to its interpreter */
    bool needs_utf8;  /* its tools take no other path */
    /* A source that the tool refuses is FLOE_FAILED. */
    floe_status (*build)(floe_build *build);
    /* Copies a command that holds the built one, for a runtime that must be told the limits. */
    void (*tell_limits)(const floe_words *command, const floe_limits *limits, floe_words *told);
};

/* NULL past the last. */
const floe_language *floe_language_at(size_t index);
/* By the ending of a file's name, in any letter case; NULL for any other file. */
const floe_language *floe_language_of(const char *path);

/* Builds the file at `path`, which messages call `name`, in the open workspace, and adds the words
 * that run it to `command`. `flags` may be NULL. A missing compiler is FLOE_FAILED, and a source
 * that does not compile is FLOE_BAD_INPUT. Sets *language to the one that it was built as. */
floe_status floe_build_source(floe_context *context, const char *name, const char *path,
                              const char *const *flags, floe_words *command,
                              const floe_language **language);

#endif
