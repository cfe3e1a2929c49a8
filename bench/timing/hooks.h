/* The untimed commands around a benchmark's runs. Benchmarks take turns in one folder, so only one
 * case is set up at a time, and it is cleaned up before the next is. */
#ifndef FLOE_BENCH_TIMING_HOOKS_H
#define FLOE_BENCH_TIMING_HOOKS_H

#include "bench/cases/problem.h"
#include "bench/language/subject.h"
#include "bench/timing/conditions.h"

/* Sets the subject up for the case unless it is, and prepares one run. A command that fails is
 * FLOE_FAILED. */
floe_status floe_run_hooks(const floe_conditions *conditions, const floe_case *input,
                           const floe_subject *subject, size_t version);
/* Cleans up, if this is the case that is set up. */
void floe_leave_case(const floe_case *input);

#endif
