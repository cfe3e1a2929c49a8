/* The folders in which commits are built, and the user's cache of those builds. A build may know
 * its own path, so it is kept as an archive and unpacked where it was made. */
#ifndef FLOE_BENCH_GIT_CACHE_H
#define FLOE_BENCH_GIT_CACHE_H

#include "support/buffer.h"

enum { FLOE_DEFAULT_CACHE_MIB = 2048 };

/* Zeroed, it is none. */
typedef struct floe_tree {
    char *folder;  /* all trees of one command have paths of one length */
    char *archive; /* where its build is kept; NULL if it is not to be */
    int lock;
    bool restored; /* the folder holds that build, and is not empty */
} floe_tree;

/* `key` says what is built, and `build` how; without a build nothing is kept. The environment and
 * the tools count too. */
floe_status floe_tree_open(floe_context *context, const floe_buffer *key, const char *build,
                           floe_tree *tree);
/* Keeps the tree as it is now. A failure only costs a later build. */
void floe_tree_keep(const floe_tree *tree);
/* Removes the folder, and drops the builds that were used longest ago if the cache is too large. */
void floe_tree_close(floe_tree *tree);

#endif
