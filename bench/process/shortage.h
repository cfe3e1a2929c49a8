/* Tells the machine's trouble from a program's fault, before anything is judged. Each call gives
 * FLOE_OK, or FLOE_TROUBLE with the cause. The workspace must be open. */
#ifndef FLOE_BENCH_PROCESS_SHORTAGE_H
#define FLOE_BENCH_PROCESS_SHORTAGE_H

#include "bench/process/job.h"

floe_status floe_check_job(floe_context *context, const floe_job *job,
                           const floe_launch_report *report);
/* For what a compiler, a build or another tool printed before it failed. */
floe_status floe_check_tool_words(floe_context *context, const char *text);
/* Fails if the file has been cut off by `ulimit -f`. */
floe_status floe_check_file_size(floe_context *context, const char *path);
/* Fails if the path is on a file system from which no program can be started. */
floe_status floe_check_noexec(floe_context *context, const char *path);
/* The same for the workspace, if these are a shell's or the loader's words for that. */
floe_status floe_check_denial(floe_context *context, const char *text);
/* For a process or a pipe that could not be had, with errno. Always FLOE_TROUBLE. */
floe_status floe_cannot_start(floe_context *context, const char *name, int cause);

#endif
