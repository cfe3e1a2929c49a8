/* Times kernels: a subject here is a Google Benchmark program, with the flags that pick its
 * benchmarks. The workspace must be open. */
#ifndef FLOE_BENCH_TIMING_KERNEL_RUN_H
#define FLOE_BENCH_TIMING_KERNEL_RUN_H

#include "bench/cases/outcome.h"
#include "bench/timing/conditions.h"
#include "bench/timing/experiment.h"

/* Starts the program anew for each sample. Its flags must pick one benchmark. */
extern const floe_sampler FLOE_KERNEL_SAMPLER;

/* Adds a result for each benchmark that the subject picks. The repetitions are shuffled among them,
 * and each takes at least `seconds`. If the program fails, the outcome says how. */
floe_status floe_run_kernels(const floe_conditions *conditions, const floe_subject *subject,
                             size_t repetitions, double seconds, floe_run *run,
                             floe_outcome *outcome);

/* ---- For other samplers of Google Benchmark programs ---- */

/* The subject with the flags that have it write JSON to `export`, and out of the reach of the
 * variables by which the environment sets Google Benchmark's flags. */
floe_subject floe_gbench_command(const floe_subject *subject, const char *export);
/* floe_run_kernels for one short repetition, with this file as stdin unless it is NULL. */
floe_status floe_sample_kernel(const floe_conditions *conditions, const floe_subject *subject,
                               const char *input_path, floe_run *sample, floe_outcome *outcome);
/* Adds the time that was taken to `times`, and its counters or its failure to the result. */
void floe_keep_kernel_sample(const floe_result *taken, floe_result *result, floe_samples *times);

#endif
