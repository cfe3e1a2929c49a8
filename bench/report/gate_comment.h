/* A gate's run as a comment on a pull request. */
#ifndef FLOE_BENCH_REPORT_GATE_COMMENT_H
#define FLOE_BENCH_REPORT_GATE_COMMENT_H

#include "bench/results/run.h"

/* GitHub refuses a longer comment. It counts characters, which are never more than the bytes. */
enum { FLOE_MOST_COMMENT_BYTES = 65536 };

/* The run must have a gate. Rows that do not fit are counted and left out. */
void floe_put_gate_comment(floe_buffer *out, const floe_run *run);

#endif
