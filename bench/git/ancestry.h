/* Where named commits lie in git's history. */
#ifndef FLOE_BENCH_GIT_ANCESTRY_H
#define FLOE_BENCH_GIT_ANCESTRY_H

#include "support/words.h"

/* Ranks each name from 1, ancestors first, or sets its rank to 0 if it is no hash or tag that git
 * knows. Two names of one commit get one rank. Commits of which neither descends from the other go
 * by their dates, and then by the order of the names. It asks the repository of the current folder
 * or that of `folder`, whichever knows more of the names, in three calls of git at most. */
void floe_rank_commits(const floe_words *names, const char *folder, size_t *ranks);

#endif
