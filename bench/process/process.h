/* Running a program through floe-launch. The workspace must be open. Any thread may call these. */
#ifndef FLOE_BENCH_PROCESS_PROCESS_H
#define FLOE_BENCH_PROCESS_PROCESS_H

#include "bench/process/job.h"
#include "bench/process/launch/report.h"
#include "support/buffer.h"

/* Runs the job. What the program does is in the report; the status is about floe, and about the
 * machine as floe_check_job sees it. */
floe_status floe_job_run(floe_context *context, const floe_job *job, floe_launch_report *report);

/* Such as "exited with code 7", or the signal if that is not 0. */
void floe_describe_end(int signal, int exit_code, char *text, size_t room);

/* Runs a tool, with a time limit unless `seconds` is 0, and adds its stdout to `output` unless that
 * is NULL. Unless it exits 0, the status is FLOE_FAILED and the error has the tool's words, or
 * FLOE_TROUBLE if the machine is to blame. */
floe_status floe_run_tool(floe_context *context, const char *const *command, double seconds,
                          floe_buffer *output);
/* The same for a command that only starts the tool of this name, as `env` does. */
floe_status floe_run_named_tool(floe_context *context, const char *name, const char *const *command,
                                double seconds, floe_buffer *output);
/* Runs a compiler or a build tool, whose own temporary files then go with the workspace. */
floe_status floe_run_builder(floe_context *context, const char *const *command, double seconds);
/* The same in a folder, unless that is NULL. */
floe_status floe_run_builder_in(floe_context *context, const char *folder,
                                const char *const *command, double seconds);

#endif
