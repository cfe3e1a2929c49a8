/* What floe-launch leaves in its report file. Both sides come from one build, so it is a struct.
 *
 *   floe-launch [-E] [-I] [-C FOLDER] INPUT OUTPUT REPORT NANOSECONDS MEMORY_BYTES STACK_BYTES
 *               OUTPUT_BYTES PROGRAM...
 *
 * A limit of 0 is none, and a stack of 1 is left as it is. The launcher exits 0 if the program
 * exited 0 within its limits, or after -I whatever its exit code. After -E, a % and two hex digits
 * in any word stand for that byte. */
#ifndef FLOE_BENCH_RUN_LAUNCH_REPORT_H
#define FLOE_BENCH_RUN_LAUNCH_REPORT_H

#include <stdbool.h>
#include <stdint.h>

enum { FLOE_WITHIN_LIMITS, FLOE_OVER_TIME, FLOE_OVER_MEMORY, FLOE_OVER_OUTPUT };
enum { FLOE_STACK_UNLIMITED = 0, FLOE_STACK_INHERITED = 1 };

typedef struct floe_launch_report {
    int32_t start_error; /* errno if the program could not be started */
    int32_t signal;      /* that ended it, or 0 */
    int32_t exit_code;
    int32_t exceeded;
    uint64_t wall_ns; /* from its fork to its end, less the time to set its limits */
    uint64_t cpu_ns;
    uint64_t system_ns; /* the kernel's part of that */
    uint64_t peak_rss_bytes;
    bool printed_nothing; /* known only under a limit on output */
    /* Of its stderr; together with the rest, these fill one page. */
    char error_text[2800];    /* the start */
    char error_end[400];      /* the end */
    char sanitizer_text[800]; /* the first lines that a sanitizer wrote about a fault */
} floe_launch_report;

#endif
