/* Asking git about the repository in the current folder. */
#ifndef FLOE_BENCH_GIT_GIT_H
#define FLOE_BENCH_GIT_GIT_H

#include "support/words.h"

/* Runs `git ARGUMENTS`, and adds its stdout to `output` unless that is NULL. After a failure the
 * error has git's own words. */
floe_status floe_git(floe_context *context, const char *const *arguments, floe_buffer *output);
/* Adds each line of its stdout to the words. */
floe_status floe_git_lines(floe_context *context, const char *const *arguments, floe_words *lines);
/* The first line of `git rev-parse ARGUMENTS`. The caller frees it even after a failure. */
floe_status floe_git_rev_parse(floe_context *context, const char *const *arguments, char **line);
/* HEAD's short hash, for the caller to free; NULL outside a repository. */
char *floe_git_head(void);
/* Adds the paths that `git status` lists with this option, from the root and sorted. */
floe_status floe_git_status(floe_context *context, const char *untracked, floe_words *paths);
/* Adds the absolute path of each tracked file that differs from HEAD. */
void floe_git_edited_files(floe_words *paths);

/* Starts a command with `env`, without the variables by which a hook's git is tied to the user's
 * repository. */
void floe_git_detach(floe_words *command);
/* Adds `git`, and the settings that keep it from running hooks and from tidying up. */
void floe_git_add_program(floe_words *command);
/* Runs a command that ends in git, as floe_git does. */
floe_status floe_git_run(floe_context *context, const floe_words *command, floe_buffer *output);
/* floe_git_rev_parse for a command that ends in git and its options. It frees the command. */
floe_status floe_git_rev_parse_as(floe_context *context, floe_words command,
                                  const char *const *arguments, char **line);

#endif
