/* The processes below this one, which is their subreaper: none can slip away by forking twice. */
#ifndef FLOE_BENCH_RUN_LAUNCH_DESCENDANTS_H
#define FLOE_BENCH_RUN_LAUNCH_DESCENDANTS_H

#include <stdint.h>
#include <sys/types.h>

uint64_t floe_descendants_rss_bytes(void);
/* Kills and reaps them all. */
void floe_descendants_end(void);
/* How long a process has been ready to run without getting a core; 0 if the kernel will not say. */
uint64_t floe_process_queued_ns(pid_t process);

#endif
