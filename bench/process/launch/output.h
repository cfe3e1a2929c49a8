/* Where a launched program prints: into a file, or into a pipe that is drained. */
#ifndef FLOE_BENCH_RUN_LAUNCH_OUTPUT_H
#define FLOE_BENCH_RUN_LAUNCH_OUTPUT_H

#include <stdbool.h>
#include <stdint.h>

typedef struct floe_launch_output {
    int file; /* the program's stdout */
    int pipe; /* its other end, or -1 */
    int sink;
    uint64_t drained;
} floe_launch_output;

/* The path "-" gives a pipe. After a failure, errno has the cause. */
bool floe_launch_output_open(floe_launch_output *output, const char *path);
/* The bytes printed so far. It drains what the pipe holds. */
uint64_t floe_launch_output_size(floe_launch_output *output);

#endif
