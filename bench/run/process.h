/* Running a program through floe-launch. The workspace must be open. Any thread may call these. */
#ifndef FLOE_BENCH_RUN_PROCESS_H
#define FLOE_BENCH_RUN_PROCESS_H

#include "bench/run/launch/report.h"
#include "support/words.h"

/* A limit of 0 is none. */
typedef struct floe_limits {
    double seconds;
    uint64_t memory_bytes;
    uint64_t stack_bytes; /* or FLOE_STACK_INHERITED */
    uint64_t output_bytes;
    bool output_unread; /* it is drained through a pipe, and costs no file */
} floe_limits;

/* One run: the launcher's whole command line, and the two files that it will write. */
typedef struct floe_job {
    floe_words words;
    char *output_path; /* NULL if the output is unread */
    char *report_path;
    const char *folder; /* among the words, or NULL */
    size_t program;     /* where its command begins in the words */
    bool is_tool;       /* it is not the program under test */
} floe_job;

/* Without a folder it starts in the current one, and without an input its stdin is empty. */
floe_job floe_job_new(const char *const *command, const char *folder, const char *input_path,
                      const floe_limits *limits);
/* Removes its files. */
void floe_job_free(floe_job *job);
/* Runs the job. What the program does is in the report; the status is about floe, and about the
 * machine as floe_check_job sees it. */
floe_status floe_job_run(floe_context *context, const floe_job *job, floe_launch_report *report);
/* For a job that something else has run. False if it left no report. */
bool floe_job_report(const floe_job *job, floe_launch_report *report);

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
/* Fails, saying what to install, unless the tool is on the PATH. */
floe_status floe_need_tool(floe_context *context, const char *name, const char *package);
bool floe_is_on_path(const char *name);
/* The program's path, for the caller to free, or NULL. */
char *floe_find_on_path(const char *name);
/* The path of one of floe's own programs, for the caller to free. */
char *floe_own_program(const char *name);

#endif
