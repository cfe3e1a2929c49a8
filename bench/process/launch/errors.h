/* What the launcher keeps of a program's stderr, however much of it there is. */
#ifndef FLOE_BENCH_RUN_LAUNCH_ERRORS_H
#define FLOE_BENCH_RUN_LAUNCH_ERRORS_H

#include "bench/process/launch/report.h"

/* Reads once from a pipe that does not block. Returns false when there is nothing to read. */
bool floe_errors_read(int errors, floe_launch_report *report);
/* Takes what is left in the pipe once the program has ended. */
void floe_errors_finish(int errors, floe_launch_report *report);

#endif
