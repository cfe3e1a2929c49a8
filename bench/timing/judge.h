/* Judges the runs of an experiment between processes. Every run is under the limits and has its
 * output checked, the measured ones too. */
#ifndef FLOE_BENCH_TIMING_JUDGE_H
#define FLOE_BENCH_TIMING_JUDGE_H

#include "bench/cases/outcome.h"
#include "bench/timing/experiment.h"

/* One run of a side. Output that nothing judges goes to no file. */
floe_job floe_experiment_job(const floe_experiment *experiment, size_t index);
/* A sampler's `check`. */
floe_status floe_check_side(floe_experiment *experiment, size_t index);
/* Judges a job that has run, and notes the moves and the memory, or the verdict. */
floe_status floe_judge_side(floe_experiment *experiment, size_t index, const floe_job *job,
                            const floe_launch_report *report);
/* floe_judge_side for the output alone; the outcome has the verdict. */
floe_status floe_judge_side_output(floe_experiment *experiment, size_t index, const floe_job *job,
                                   floe_outcome *outcome);

#endif
