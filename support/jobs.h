/* How many programs to run at once. */
#ifndef FLOE_SUPPORT_JOBS_H
#define FLOE_SUPPORT_JOBS_H

#include <stddef.h>

/* One for each core that this process may use, but no more than its CPU quota keeps busy. */
size_t floe_default_jobs(void);

/* The least quota, in cores, of the control group that the text of /proc/self/cgroup names and of
 * those above it; INFINITY if there is none. `mount` is where the groups lie. */
double floe_cpu_quota(const char *membership, const char *mount);

#endif
