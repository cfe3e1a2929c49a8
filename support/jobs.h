/* Doing several things at once. */
#ifndef FLOE_SUPPORT_JOBS_H
#define FLOE_SUPPORT_JOBS_H

#include "core/floe.h"

/* One for each core that this process may use, but no more than its CPU quota keeps busy. */
size_t floe_default_jobs(void);

/* Does the work for each index on so many threads, each with a context of its own. The first
 * failure or an interrupt ends it. */
typedef floe_status floe_each_fn(void *user, floe_context *context, size_t index);
floe_status floe_for_each(floe_context *context, size_t count, size_t threads, floe_each_fn *work,
                          void *user);

/* The least quota, in cores, of the control group that the text of /proc/self/cgroup names and of
 * those above it; INFINITY if there is none. `mount` is where the groups lie. */
double floe_cpu_quota(const char *membership, const char *mount);

#endif
