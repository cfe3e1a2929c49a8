/* What the working tree has that HEAD has not: edits, staged or not, and files that git neither
 * tracks nor ignores. They are only read. */
#ifndef FLOE_BENCH_GIT_CHANGES_H
#define FLOE_BENCH_GIT_CHANGES_H

#include "core/floe.h"
#include "support/words.h"

/* Zeroed, there are none. */
typedef struct floe_changes {
    floe_words paths; /* from the root */
    char *archive;    /* of those that exist, in the workspace */
} floe_changes;

floe_status floe_take_changes(floe_context *context, floe_changes *changes);
/* Makes a tree of HEAD's files one of the working tree's. */
floe_status floe_apply_changes(floe_context *context, const floe_changes *changes,
                               const char *folder);
void floe_changes_free(floe_changes *changes);

#endif
