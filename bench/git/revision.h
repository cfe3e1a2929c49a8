/* A commit of the repository in the current folder, or its working tree, built in a tree of its
 * own. The user's tree, index and branch are never changed, and their hooks never run. */
#ifndef FLOE_BENCH_GIT_REVISION_H
#define FLOE_BENCH_GIT_REVISION_H

#include "bench/git/cache.h"
#include "bench/git/changes.h"
#include "core/floe.h"
#include "support/words.h"

#include <time.h>

typedef struct floe_revision {
    char *commit;         /* the full hash */
    char *label;          /* the short one */
    char *title;          /* the first line of its message */
    bool is_working_tree; /* it is HEAD with these changes */
    floe_changes changes;
    floe_tree tree;
    const char *folder;    /* that tree's, once it is built */
    struct timespec built; /* when its build began, by the clock of the files */
    bool broken;           /* it has been found not to build */
} floe_revision;

/* An unknown commit is FLOE_BAD_INPUT. Free the revisions even after a failure. */

floe_status floe_revision_find(floe_context *context, const char *name, floe_revision *revision);
/* `range` is OLD..NEW, or OLD...NEW, which starts at their merge base. An empty side is HEAD. */
floe_status floe_revision_range(floe_context *context, const char *range, floe_revision ends[2]);
/* The commit of this name, and then the working tree. */
floe_status floe_revision_until_now(floe_context *context, const char *name, floe_revision ends[2]);
bool floe_revision_descends(const floe_revision *revision, const floe_revision *ancestor);

/* Runs the shell command in any folder. If it fails, the status is FLOE_FAILED with the end of its
 * stdout and stderr. */
floe_status floe_build_in(floe_context *context, const char *folder, const char *build);
/* Checks the commit out, and runs the shell command in its tree unless that is NULL. If either
 * fails, the revision is broken, and the status is FLOE_FAILED with the end of the log. A build
 * that was kept for these programs is used again. */
floe_status floe_revision_build(floe_context *context, floe_revision *revision, const char *build,
                                const floe_words *programs);
/* Whether it is HEAD, and the user has changed tracked files since. */
bool floe_revision_lacks_edits(const floe_revision *revision);
void floe_revision_free(floe_revision *revision);

#endif
