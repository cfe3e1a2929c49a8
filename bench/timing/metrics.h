/* Figures that a program prints. They are measures of its answer, as moves and scores are. */
#ifndef FLOE_BENCH_TIMING_METRICS_H
#define FLOE_BENCH_TIMING_METRICS_H

#include "bench/cases/outcome.h"
#include "bench/results/measure.h"
#include "bench/results/result.h"
#include "bench/timing/conditions.h"

/* `text` is NAME=REGEX, whose first group is the number, or output_bytes. */
floe_status floe_add_metric(floe_conditions *conditions, const char *text,
                            floe_direction direction);
void floe_free_metrics(floe_conditions *conditions);
/* Adds each figure of one run to the result. A figure that is missing makes the outcome a bad
 * format. */
floe_status floe_take_metrics(const floe_conditions *conditions, const char *output_path,
                              const floe_launch_report *report, floe_result *result,
                              floe_outcome *outcome);

#endif
