/* A commit's files in a folder of their own. The workspace must be open. */
#ifndef FLOE_BENCH_GIT_CHECKOUT_H
#define FLOE_BENCH_GIT_CHECKOUT_H

#include "core/floe.h"

/* Makes the empty folder a repository whose HEAD is this commit of the repository in the current
 * folder, with its submodules. It borrows the objects and has a copy of the refs, so a build may
 * ask git anything, and nothing that it does there reaches the user's repository. */
floe_status floe_check_out(floe_context *context, const char *commit, const char *folder);

#endif
