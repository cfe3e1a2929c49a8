/* One run of a program on a case, and its verdict. */
#ifndef FLOE_BENCH_CASES_TRIAL_H
#define FLOE_BENCH_CASES_TRIAL_H

#include "bench/cases/outcome.h"
#include "bench/cases/problem.h"
#include "bench/language/subject.h"
#include "bench/process/job.h"

/* The limits with one on output that no right answer to the case comes near. */
floe_limits floe_limits_for(const floe_case *input, floe_limits limits);

/* Tells a JVM the limits, leaves a sanitizer room, and notes a limit that cannot be granted.
 */
floe_job floe_job_for(const floe_subject *subject, const floe_case *input, floe_limits limits);

/* Gives the verdict on how a run ended, without a look at its output. A program that could not be
 * started has no verdict: that is FLOE_BAD_INPUT. */
floe_status floe_judge_exit(floe_context *context, const floe_subject *subject,
                            const floe_limits *limits, const floe_launch_report *report,
                            floe_outcome *outcome);
floe_status floe_judge_output(floe_context *context, const floe_case *input, const char *path,
                              floe_span output, floe_outcome *outcome);

/* Runs and judges. Adds what the program printed to `output`. */
floe_status floe_trial(floe_context *context, const floe_subject *subject, const floe_case *input,
                       floe_limits limits, floe_outcome *outcome, floe_buffer *output);
/* After a crash, tries a larger stack, and says so in the cause if that cures it. */
floe_status floe_explain_crash(floe_context *context, const floe_subject *subject,
                               const floe_case *input, floe_limits limits, floe_outcome *outcome);
/* Whether a run that took this much memory could have used more than a shell's stack. */
bool floe_may_need_large_stack(floe_limits limits, double peak_rss_bytes);
/* After such a pass, tries a shell's stack, and notes if that crashes. */
floe_status floe_note_large_stack(floe_context *context, const floe_subject *subject,
                                  const floe_case *input, floe_limits limits,
                                  double peak_rss_bytes);

#endif
