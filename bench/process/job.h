/* One run of a program, as floe-launch is told of it. The workspace must be open. */
#ifndef FLOE_BENCH_PROCESS_JOB_H
#define FLOE_BENCH_PROCESS_JOB_H

#include "bench/process/launch/report.h"
#include "support/words.h"

/* A limit of 0 is none. */
typedef struct floe_limits {
    double seconds;
    uint64_t memory_bytes;
    uint64_t stack_bytes; /* or FLOE_STACK_INHERITED */
    uint64_t output_bytes;
    bool output_unread; /* it is drained through a pipe, and costs no file */
    bool any_exit_code; /* the launcher exits 0 after any, so that hyperfine goes on */
} floe_limits;

/* For a program that solves no problem: only a limit on time that ends a hang. */
#define FLOE_LIMITS_OF_A_COMMAND                                                                   \
    ((floe_limits){.seconds = 600, .stack_bytes = FLOE_STACK_INHERITED})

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
/* For a job that something else has run. False if it left no report. */
bool floe_job_report(const floe_job *job, floe_launch_report *report);

#endif
