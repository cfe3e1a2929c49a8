/* A problem is one table, and a case is a file that a problem has made or read. Each built-in
 * puzzle is a row, and so is a user's own problem. Any thread may call the table's functions. */
#ifndef FLOE_BENCH_CASES_PROBLEM_H
#define FLOE_BENCH_CASES_PROBLEM_H

#include "bench/cases/extent.h"
#include "bench/cases/outcome.h"
#include "bench/process/job.h"
#include "gen/family.h"
#include "gen/schedule.h"
#include "gen/search/space.h"
#include "support/buffer.h"

typedef struct floe_problem floe_problem;

/* Zeroed, it has no input, and exit code 0 is enough. */
typedef struct floe_case {
    const floe_problem *problem;
    char *name;
    char *origin;          /* the command that prints it, or else its name */
    char *path;            /* of the input, for stdin; NULL for none */
    char *answer_path;     /* of a right answer, if the problem needs one to judge by; else NULL */
    bool judged;           /* the problem can tell a wrong output from a right one */
    uint64_t most_output;  /* bytes that no right answer comes near; 0 if that is not known */
    floe_words parameters; /* of a scan: each name in braces, and then its value */
    floe_extent extent;
    floe_recipe recipe; /* without a family unless the case was generated */
    void *input;        /* the problem's own form of it, as in its space; may be NULL */
} floe_case;

/* One attempt to make a failing case smaller. */
typedef struct floe_shrinking floe_shrinking;

struct floe_shrinking {
    floe_context *context;
    const floe_case *smallest; /* so far */
    double deadline;           /* on floe_now's clock */
    bool needs_answer;         /* the failure is in the output, not in how the run ended */
    /* Takes over the candidate, which becomes the smallest if it fails in the same way. */
    floe_status (*try_case)(floe_shrinking *shrinking, floe_case *candidate, bool *fails);
    floe_buffer account; /* sentences on how it was shrunk, and what would shrink it further */
};

/* A function that may be NULL says so. Free a case that one has made even after a failure. */
struct floe_problem {
    const char *name;          /* its KIND */
    const floe_puzzle *puzzle; /* whose solvers @NAME means; may be NULL */
    const char *measure;       /* that `judge` gives a right answer, such as "moves"; may be NULL */
    floe_limits limits;

    /* NULL or false past the last. The standard recipes are those that programs are compared on. */
    const floe_family *(*family_at)(const floe_problem *problem, size_t index);
    bool (*standard_at)(const floe_problem *problem, size_t index, floe_recipe *recipe);
    /* Gives a recipe with a family and a seed the nearest size that it can have; 0x0 is the
     * largest. */
    floe_status (*fit)(floe_context *context, floe_size size, floe_recipe *recipe);
    /* The same case, half as large so many times; false if that is too small to be timed. May be
     * NULL. */
    bool (*halve)(const floe_recipe *recipe, unsigned halvings, floe_recipe *smaller);
    /* A stress test's case of this index, which has no family if the schedule allows none. */
    floe_recipe (*schedule)(const floe_problem *problem, const floe_schedule *schedule,
                            uint64_t index);
    /* The case's name, or the command that prints it. The caller frees it. */
    char *(*spell)(const floe_recipe *recipe, bool as_command);

    /* These three fill in a case that has its problem and its path. An input that is not valid is
     * FLOE_BAD_INPUT. */
    floe_status (*generate)(floe_context *context, floe_case *made);
    floe_status (*load)(floe_context *context, const char *path, floe_case *made);
    floe_status (*adopt)(floe_context *context, const void *input, floe_case *made);
    void (*release)(floe_context *context, void *input);

    /* Sets the verdict, the cause and the figure for an output, which is given both ways. */
    floe_status (*judge)(floe_context *context, const floe_case *input, const char *path,
                         floe_span output, floe_outcome *outcome);
    /* Adds a right answer to the buffer, or clears *known. */
    floe_status (*answer)(floe_context *context, const floe_case *input, floe_buffer *text,
                          bool *known);
    /* The facts of a case that has an answer with this figure, or only "lower_bound", which is far
     * cheaper. May be NULL. */
    floe_status (*describe)(floe_context *context, const floe_case *input, double figure,
                            bool bound_only, floe_facts *facts);
    /* May be NULL, for an input that is best shown as its text. */
    floe_status (*draw)(floe_context *context, const floe_case *input, floe_picture *picture);

    /* Goes on until nothing more helps or the time is up. */
    floe_status (*shrink)(floe_shrinking *shrinking);
    /* The inputs that a hunt may try, at this size or that of `from`, which may be NULL. The caller
     * frees *space with free. */
    floe_status (*open_space)(const floe_problem *problem, floe_context *context, floe_size size,
                              const floe_case *from, floe_space **space);
    void (*close)(const floe_problem *problem); /* may be NULL */
};

#endif
