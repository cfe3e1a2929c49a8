/* Where named commits lie in git's history. */
#ifndef FLOE_BENCH_GIT_ANCESTRY_H
#define FLOE_BENCH_GIT_ANCESTRY_H

#include "support/words.h"

typedef struct floe_commit {
    /* From 1, ancestors first; 0 if the name is no hash or tag that git knows. Two names of one
     * commit get one rank. Commits of which neither descends from the other go by their dates, and
     * then by the order of the names. */
    size_t rank;
    bool is_hash;   /* by the form of its name, whether git knows it or not */
    bool on_branch; /* the branch's tip is this commit, or descends from it */
    char *subject;  /* NULL if it is unknown; the caller frees it */
} floe_commit;

/* Fills in one zeroed commit for each name. It asks the repository of the current folder or that of
 * `folder`, whichever knows more of the names, in three calls of git at most. Returns whether that
 * repository has the branch, which may be any name of a commit. */
bool floe_find_commits(const floe_words *names, const char *folder, const char *branch,
                       floe_commit *commits);

#endif
