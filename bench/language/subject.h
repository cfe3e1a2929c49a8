/* What is measured: a name, and a command that runs it. The workspace must be open. */
#ifndef FLOE_BENCH_LANGUAGE_SUBJECT_H
#define FLOE_BENCH_LANGUAGE_SUBJECT_H

#include "bench/language/language.h"
#include "bench/language/traits.h"
#include "bench/results/role.h"
#include "core/puzzle.h"
#include "support/words.h"

typedef struct floe_subject {
    char *name;
    floe_role role;
    floe_words command;
    char *folder;  /* where the command starts; NULL for the current folder */
    bool budgeted; /* the command takes the seconds that it may search as its last word */
    bool repeats;  /* its counts are known to be the same in every run */
    const floe_language *language; /* that floe built it from, or NULL */
    size_t
        built_words; /* how many words of the command run what was built; the rest are arguments */
    floe_traits traits;
} floe_subject;

/* `text` is @SOLVER, a source file to compile with any arguments, another file, or a command line.
 * Its paths start from `folder` unless that is NULL. Without a puzzle there are no @SOLVERs. One
 * that does not exist or does not compile is FLOE_BAD_INPUT. Free the subject even after a failure.
 */
floe_status floe_subject_prepare(floe_context *context, const floe_puzzle *puzzle, const char *text,
                                 const char *folder, floe_subject *subject);
/* For a subject whose name starts with a source file: compiles that, with any more flags, and makes
 * the output its command. */
floe_status floe_subject_compile(floe_context *context, floe_subject *subject,
                                 const char *const *flags);
/* One of the puzzle's own solvers, as @NAME. */
floe_subject floe_subject_of_engine(const floe_puzzle *puzzle, const floe_engine *engine);
/* One of floe's own programs; `arguments` may be NULL. */
floe_subject floe_subject_own(const char *name, const char *file, const char *const *arguments);
floe_subject floe_subject_copy(const floe_subject *subject);
/* If a prepared subject runs through the shell, lets its last command have any words that are
 * added. */
void floe_subject_pass_arguments_on(floe_subject *subject);
void floe_subject_rename(floe_subject *subject, const char *name);
/* A path of the subject's, as seen from the current folder. The caller frees it. */
char *floe_subject_path(const floe_subject *subject, const char *path);
void floe_subject_free(floe_subject *subject);

#endif
