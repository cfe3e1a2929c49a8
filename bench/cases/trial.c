#include "bench/cases/trial.h"

#include "bench/cases/hints.h"
#include "bench/cases/placeholders.h"
#include "bench/process/process.h"
#include "support/files.h"
#include "support/notes.h"
#include "support/paths.h"
#include "support/workspace.h"

#include <errno.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { MIB = 1 << 20, SHELL_STACK_MIB = 8, SHELL_STACK_BYTES = SHELL_STACK_MIB * MIB };

floe_limits floe_limits_for(const floe_case *input, floe_limits limits) {
    limits.output_bytes = input->most_output > 0 ? input->most_output : 4096 * (uint64_t)MIB;
    return limits;
}

/* A sanitizer adds a shadow and margins to all memory, and holds back 256 MiB of what was freed. */
static uint64_t memory_allowed(const floe_subject *subject, const floe_limits *limits) {
    const uint64_t limit = limits->memory_bytes;
    return subject->traits.shadowed && limit > 0 ? 3 * limit + 512 * (uint64_t)MIB : limit;
}

floe_job floe_job_for(const floe_subject *subject, const floe_case *input, floe_limits limits) {
    limits = floe_limits_for(input, limits);
    floe_words command = {0};
    floe_note_limits(&limits);
    limits.memory_bytes = memory_allowed(subject, &limits);
    if (subject->language != NULL && subject->language->tell_limits != NULL)
        subject->language->tell_limits(&subject->command, &limits, &command);
    else
        floe_words_add_all(&command, floe_words_list(&subject->command));
    if (subject->budgeted)
        floe_words_printf(&command, "%g", floe_budget_under(limits.seconds).seconds);
    const char *stdin_path = floe_fill_input(input, &command) ? NULL : input->path;
    const floe_job job =
        floe_job_new(floe_words_list(&command), subject->folder, stdin_path, &limits);
    floe_words_free(&command);
    return job;
}

floe_status floe_judge_exit(floe_context *context, const floe_subject *subject,
                            const floe_limits *limits, const floe_launch_report *report,
                            floe_outcome *outcome) {
    *outcome = (floe_outcome){
        .figure = NAN, .wall_ns = report->wall_ns, .peak_rss_bytes = report->peak_rss_bytes};
    char *cause = outcome->cause;
    const size_t room = sizeof outcome->cause;
    char *path = floe_subject_path(subject, subject->command.items[0]);
    const bool lacks_interpreter = report->start_error == ENOENT && floe_is_file(path);
    free(path);
    if (lacks_interpreter)
        return FLOE_FAIL(context, FLOE_BAD_INPUT,
                         "cannot start %s: its interpreter is missing; see its #! line, which must "
                         "not end in CRLF",
                         subject->name);
    if (report->start_error != 0)
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "cannot start %s: %s", subject->name,
                         strerror(report->start_error));
    if (report->exceeded == FLOE_OVER_TIME) {
        outcome->verdict = FLOE_VERDICT_TIME_LIMIT;
        snprintf(cause, room, "ran past the limit of %g s (%.2f s on the clock, %.2f s of CPU)",
                 limits->seconds, (double)report->wall_ns / 1e9, (double)report->cpu_ns / 1e9);
    } else if (report->exceeded == FLOE_OVER_MEMORY) {
        outcome->verdict = FLOE_VERDICT_MEMORY_LIMIT;
        snprintf(cause, room, "took %.1f MiB, past the limit of %g MiB",
                 (double)report->peak_rss_bytes / MIB,
                 (double)memory_allowed(subject, limits) / MIB);
    } else if (report->exceeded == FLOE_OVER_OUTPUT) {
        outcome->verdict = FLOE_VERDICT_OUTPUT_LIMIT;
        snprintf(cause, room, "printed more than the limit of %.0f MiB",
                 (double)limits->output_bytes / MIB);
    } else if (report->signal != 0 || (report->exit_code != 0 && !limits->any_exit_code)) {
        outcome->verdict = FLOE_VERDICT_CRASH;
        outcome->signal = report->signal;
        outcome->exit_code = report->exit_code;
        floe_describe_end(report->signal, report->exit_code, cause, room);
        floe_add_last_words(report, outcome);
    }
    floe_add_hints(subject, limits, report, outcome);
    return FLOE_OK;
}

floe_status floe_judge_output(floe_context *context, const floe_case *input, const char *path,
                              floe_span output, floe_outcome *outcome) {
    FLOE_TRY(input->problem->judge(context, input, path, output, outcome));
    floe_hint_at_freopen(outcome);
    return outcome->verdict == FLOE_VERDICT_OK ? FLOE_OK : floe_workspace_check(context, true);
}

floe_status floe_trial(floe_context *context, const floe_subject *subject, const floe_case *input,
                       floe_limits limits, floe_outcome *outcome, floe_buffer *output) {
    limits = floe_limits_for(input, limits);
    floe_job job = floe_job_for(subject, input, limits);
    floe_launch_report report;
    floe_status status = floe_job_run(context, &job, &report);
    if (status == FLOE_OK)
        status = floe_judge_exit(context, subject, &limits, &report, outcome);
    if (status == FLOE_OK) {
        floe_relay_sanitizer(subject, input->name, &report);
        status = floe_read_file(context, job.output_path, SIZE_MAX, output);
    }
    if (status == FLOE_OK && outcome->verdict == FLOE_VERDICT_OK && input->judged)
        status =
            floe_judge_output(context, input, job.output_path, floe_buffer_span(output), outcome);
    floe_job_free(&job);
    return status;
}

static bool may_be_overflow(const floe_outcome *outcome) {
    return outcome->verdict == FLOE_VERDICT_CRASH &&
           (outcome->signal == SIGSEGV || outcome->signal == SIGBUS ||
            outcome->exit_code == 128 + SIGSEGV);
}

static floe_status try_with_stack(floe_context *context, const floe_subject *subject,
                                  const floe_case *input, floe_limits limits, uint64_t stack_bytes,
                                  floe_outcome *outcome) {
    floe_buffer output = {0};
    limits.stack_bytes = stack_bytes;
    const floe_status status = floe_trial(context, subject, input, limits, outcome, &output);
    floe_buffer_free(&output);
    return status;
}

floe_status floe_explain_crash(floe_context *context, const floe_subject *subject,
                               const floe_case *input, floe_limits limits, floe_outcome *outcome) {
    if (!may_be_overflow(outcome))
        return FLOE_OK;
    const uint64_t largest = floe_largest_stack();
    if (floe_lacks_stack(&limits))
        floe_add_to_cause(outcome, "; floe could give it only %g MiB of stack, which may be why",
                          (double)largest / MIB);
    if (floe_lacks_stack(&limits) || floe_stack_given(limits.stack_bytes) == FLOE_STACK_UNLIMITED)
        return FLOE_OK;
    floe_outcome retried;
    const double stack = (double)floe_stack_given(limits.stack_bytes) / MIB;
    /* An endless recursion must not fill the machine. */
    if (limits.memory_bytes == 0)
        limits.memory_bytes = outcome->peak_rss_bytes + 512 * (uint64_t)MIB;
    FLOE_TRY(try_with_stack(context, subject, input, limits, largest, &retried));
    if (retried.verdict == FLOE_VERDICT_MEMORY_LIMIT)
        floe_add_to_cause(outcome,
                          "; it overflows the %g MiB stack, and with a larger one it fills the "
                          "memory: the recursion may be endless",
                          stack);
    else if (retried.verdict != FLOE_VERDICT_CRASH)
        floe_add_to_cause(
            outcome, "; the crash goes away with a larger stack, so it overflows the %g MiB one",
            stack);
    return FLOE_OK;
}

bool floe_may_need_large_stack(floe_limits limits, double peak_rss_bytes) {
    return peak_rss_bytes > SHELL_STACK_BYTES &&
           (limits.stack_bytes == FLOE_STACK_UNLIMITED || limits.stack_bytes > SHELL_STACK_BYTES);
}

floe_status floe_note_large_stack(floe_context *context, const floe_subject *subject,
                                  const floe_case *input, floe_limits limits,
                                  double peak_rss_bytes) {
    if (!floe_may_need_large_stack(limits, peak_rss_bytes))
        return FLOE_OK;
    floe_outcome retried;
    FLOE_TRY(try_with_stack(context, subject, input, limits, SHELL_STACK_BYTES, &retried));
    if (!may_be_overflow(&retried))
        return FLOE_OK;
    floe_note_once("large stack", subject->name,
                   "%s passes only with a large stack, as a judge gives; with a "
                   "shell's %d MiB (--stack %d) it crashes on %s",
                   subject->name, SHELL_STACK_MIB, SHELL_STACK_MIB, input->name);
    return FLOE_OK;
}
