/* What floe-entry and floe-entry-timer share: loading an entry, and calling it on stdin's text.
 * Both start as
 *
 *   PROGRAM PUZZLE ENTRY LIBRARY
 *
 * ENTRY is @SOLVER or the path of a shared object, and LIBRARY is libfloe as a
 * shared object. A process hosts one entry, and ends at its first failure. */
#ifndef FLOE_BENCH_TIMING_ENTRY_HOST_H
#define FLOE_BENCH_TIMING_ENTRY_HOST_H

#include "core/puzzle.h"
#include "support/buffer.h"

enum { FLOE_HOST_ARGUMENTS = 4 };

/* The first line of stderr says why. */
enum {
    FLOE_HOST_ENTRY_FAILED = 1,
    FLOE_HOST_CANNOT_LOAD = 70,
    FLOE_HOST_WRONG_ANSWER,
    FLOE_HOST_BAD_FORMAT
};

typedef struct floe_host {
    const floe_puzzle *puzzle;
    floe_solver solver;
    bool (*entry)(floe_span input, floe_sink output); /* NULL for the solver */
    floe_buffer input;
    FILE *answers; /* the real stdout; what the entry prints there goes nowhere */
} floe_host;

floe_host floe_host_open(int argc, char **argv);
void floe_host_call(const floe_host *host, floe_sink output);
/* Neither runs the entry's destructors, which are no part of its work. */
_Noreturn void floe_host_fail(int code, const char *format, ...) FLOE_PRINTF(2, 3);
_Noreturn void floe_host_close(const floe_host *host);

#endif
