/* What can be said of one run of a program. */
#ifndef FLOE_BENCH_RESULTS_VERDICT_H
#define FLOE_BENCH_RESULTS_VERDICT_H

typedef enum floe_verdict {
    FLOE_VERDICT_OK,
    FLOE_VERDICT_WRONG_ANSWER,
    FLOE_VERDICT_BAD_FORMAT,
    FLOE_VERDICT_CRASH,
    FLOE_VERDICT_TIME_LIMIT,
    FLOE_VERDICT_MEMORY_LIMIT,
    FLOE_VERDICT_OUTPUT_LIMIT
} floe_verdict;

/* As the run file spells them, then NULL. */
extern const char *const FLOE_VERDICT_NAMES[];

#endif
