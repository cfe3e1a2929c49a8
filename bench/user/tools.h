/* The programs that a user's problem is made of, and running them. A failure of theirs is never the
 * verdict of the program under test. */
#ifndef FLOE_BENCH_USER_TOOLS_H
#define FLOE_BENCH_USER_TOOLS_H

#include "bench/cases/problem.h"
#include "bench/language/subject.h"

#include <pthread.h>
#include <sha2.h>

enum { FLOE_TOOL_SECONDS = 60 };

/* One of the user's generators, which is a family. */
typedef struct floe_user_generator {
    floe_family family;
    floe_subject subject;
    floe_words
        steered; /* what comes before its arguments when it is steered; empty until it is built */
    /* The rest tells whether it heeds its seed. */
    pthread_mutex_t lock;
    char first_hash[SHA256_DIGEST_STRING_LENGTH];
    uint64_t first_seed;
    size_t repeats; /* of that first input for other seeds; SIZE_MAX once another has come */
} floe_user_generator;

/* A program that was not given has no name. */
typedef struct floe_user_problem {
    floe_problem problem;
    floe_user_generator *generators;
    size_t generator_count;
    floe_subject reference;
    floe_subject validator;
    floe_subject checker;
    bool kattis;      /* the checker is an output validator */
    double seconds;   /* for each run of one of them; lowered while a failure is shrunk */
    double tolerance; /* NAN if numbers must be spelt alike */
} floe_user_problem;

static inline const floe_user_problem *floe_user_problem_of(const floe_case *input) {
    return (const floe_user_problem *)input->problem;
}

/* One run of one of them. */
typedef struct floe_tool_call {
    const char *role; /* such as "the generator" */
    const floe_subject *subject;
    const char *const *command; /* NULL for the subject's own */
    const char *input_path;     /* may be NULL */
    const char *output_path;    /* where its stdout goes; may be NULL */
    const char *about;          /* the origin of the case, for messages */
    double seconds;
} floe_tool_call;

/* An exit code is left to the caller, and any other end is FLOE_FAILED. */
floe_status floe_call_tool(floe_context *context, const floe_tool_call *call,
                           floe_launch_report *report);
/* Always FLOE_FAILED. The error names the tool and the case, and says how the run ended. */
floe_status floe_blame_tool(floe_context *context, const floe_tool_call *call,
                            const floe_launch_report *report);

/* For a case whose input is written: has it validated, and answered unless it has an answer. */
floe_status floe_complete_case(floe_context *context, floe_case *made);

#endif
