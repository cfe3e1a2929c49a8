/* Judges the runs of a race between processes. Every run is under the limits and has its output
 * checked, the measured ones too. */
#ifndef FLOE_BENCH_TIMING_STEWARD_H
#define FLOE_BENCH_TIMING_STEWARD_H

#include "bench/timing/race.h"

/* One run of an entrant. Output that nothing judges goes to no file. */
floe_job floe_steward_job(const floe_race *race, size_t index);
/* A runner's `check`. */
floe_status floe_steward_check(floe_race *race, size_t index);
/* Judges a job that has run, and notes the moves and the memory, or the verdict. */
floe_status floe_steward_judge(floe_race *race, size_t index, const floe_job *job,
                               const floe_launch_report *report);
/* The same for the output alone; the outcome has the verdict. */
floe_status floe_steward_judge_output(floe_race *race, size_t index, const floe_job *job,
                                      floe_outcome *outcome);

#endif
