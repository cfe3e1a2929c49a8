/* A run: everything that was measured at one time, on one machine. */
#ifndef FLOE_BENCH_RESULTS_RUN_H
#define FLOE_BENCH_RESULTS_RUN_H

#include "bench/results/comparison.h"

/* A field of the context that is not known is NULL. */
typedef struct floe_run {
    char *commit;
    char *date;
    char *machine;
    char *compiler;
    char *isa;
    char *executable; /* that an imported run of Google Benchmark came from */
    char *library;    /* the version and build of Google Benchmark in it */
    char *tracked;    /* the commit's full hash, and a digest of how `floe track` measured it */
    char *anchor;     /* the commit that ran by turns with this one */
    floe_result *results;
    size_t count;
    floe_gate_result *gate; /* owned; NULL unless a gate made the run */
    floe_gate_result *step; /* owned; a gate from the commit before, where a step was suspected */
} floe_run;

/* An empty run, made now on this machine. `own_build` adds this build's commit, compiler and
 * instruction set, for a run of floe's own solvers. */
floe_run floe_run_here(const floe_context *context, bool own_build);
void floe_run_free(floe_run *run);

/* The new result is valid until the next is added. */
floe_result *floe_run_add(floe_run *run, const char *case_name, const char *program,
                          floe_level level);
floe_result *floe_run_find(const floe_run *run, const char *case_name, const char *program,
                           floe_level level);

/* The comparison that judges the result; NULL for OLD's side, and in a run without a gate. */
const floe_comparison *floe_comparison_of(const floe_run *run, const floe_result *result);
/* Moves the result into the run, which then owns it, and leaves *gate empty. */
void floe_run_take_gate(floe_run *run, floe_gate_result *gate);

#endif
