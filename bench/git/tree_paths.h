/* Keeping a command's paths within the tree of the commit that it is meant for. */
#ifndef FLOE_BENCH_GIT_TREE_PATHS_H
#define FLOE_BENCH_GIT_TREE_PATHS_H

#include <time.h>

/* The command, with each absolute path into the user's working tree taken in `tree` instead. A file
 * that only the working tree has, and git does not track, keeps its path. The caller frees it. */
char *floe_move_into_tree(const char *command, const char *tree);

/* A program that the command mentions and that belongs to no commit: one outside `tree` that has
 * been written since the build began, or machine code in the working tree. NULL if there is none;
 * else the caller frees it. */
char *floe_find_shared_program(const char *command, const char *tree, struct timespec built);

#endif
