/* Why a run may have gone as it did, where the verdict alone would mislead. */
#ifndef FLOE_BENCH_CASES_HINTS_H
#define FLOE_BENCH_CASES_HINTS_H

#include "bench/cases/outcome.h"
#include "bench/language/subject.h"
#include "bench/process/job.h"

void floe_add_to_cause(floe_outcome *outcome, const char *format, ...) FLOE_PRINTF(2, 3);
/* Adds the line of a crashed program's stderr that is likeliest to name the fault. */
void floe_add_last_words(const floe_launch_report *report, floe_outcome *outcome);
/* Adds what a JVM, a sanitizer or freopen may have to do with how the run ended. A JVM that has
 * filled the heap which floe gave it is over the memory limit. */
void floe_add_hints(const floe_subject *subject, const floe_limits *limits,
                    const floe_launch_report *report, floe_outcome *outcome);
/* For a cause that has been written anew since then. */
void floe_hint_at_freopen(floe_outcome *outcome);

/* Makes a note of a sanitizer's report, if there is one. The case's name may be NULL. */
void floe_relay_sanitizer(const floe_subject *subject, const char *case_name,
                          const floe_launch_report *report);

/* Notes that nothing checks the output on so many of the cases, unless that is 0. */
void floe_note_unjudged(uint64_t unjudged, uint64_t cases);

/* A limit on the stack, with floe's own in place of FLOE_STACK_INHERITED. */
uint64_t floe_stack_given(uint64_t limit);
/* The most that floe's own hard limit lets it give, or FLOE_STACK_UNLIMITED. */
uint64_t floe_largest_stack(void);
bool floe_lacks_stack(const floe_limits *limits);
/* Notes each limit that is more than a program will get from the system. */
void floe_note_limits(const floe_limits *limits);

#endif
