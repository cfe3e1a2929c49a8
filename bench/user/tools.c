#include "bench/user/tools.h"

#include "bench/cases/hints.h"
#include "bench/cases/trial.h"
#include "bench/process/process.h"
#include "support/paths.h"
#include "support/workspace.h"

#include <errno.h>

enum { KATTIS_VALID = 42, MIB = 1 << 20 };

static floe_limits limits_of(const floe_tool_call *call) {
    return (floe_limits){call->seconds, .stack_bytes = 1024 * (uint64_t)MIB,
                         .output_bytes = 1024 * (uint64_t)MIB};
}

floe_status floe_blame_tool(floe_context *context, const floe_tool_call *call,
                            const floe_launch_report *report) {
    const floe_limits limits = limits_of(call);
    floe_outcome outcome;
    FLOE_TRY(floe_judge_exit(context, call->subject, &limits, report, &outcome));
    return FLOE_FAIL(context, FLOE_FAILED, "%s `%s` failed on %s: %s", call->role,
                     call->subject->name, call->about,
                     outcome.verdict != FLOE_VERDICT_OK
                         ? outcome.cause
                         : "it exited with code 0, which is no verdict");
}

floe_status floe_call_tool(floe_context *context, const floe_tool_call *call,
                           floe_launch_report *report) {
    const floe_subject *subject = call->subject;
    const floe_limits limits = limits_of(call);
    floe_words command = {0};
    floe_words told = {0};
    floe_words_add_all(&command,
                       call->command != NULL ? call->command : floe_words_list(&subject->command));
    if (subject->language != NULL && subject->language->tell_limits != NULL)
        subject->language->tell_limits(&command, &limits, &told);
    floe_job job = floe_job_new(floe_words_list(told.count > 0 ? &told : &command), subject->folder,
                                call->input_path, &limits);
    floe_status status = floe_job_run(context, &job, report);
    if (status == FLOE_OK &&
        (report->start_error != 0 || report->signal != 0 || report->exceeded != FLOE_WITHIN_LIMITS))
        status = floe_blame_tool(context, call, report);
    if (status == FLOE_OK && call->output_path != NULL &&
        rename(job.output_path, call->output_path) != 0)
        status = floe_workspace_refused(context, errno);
    floe_job_free(&job);
    floe_words_free(&told);
    floe_words_free(&command);
    return status;
}

static floe_status validate(floe_context *context, const floe_case *made) {
    const floe_tool_call call = {"the validator", &floe_user_problem_of(made)->validator,
                                 .input_path = made->path, .about = made->origin,
                                 .seconds = floe_user_problem_of(made)->seconds};
    floe_launch_report report;
    FLOE_TRY(floe_call_tool(context, &call, &report));
    if (report.exit_code == 0 || report.exit_code == KATTIS_VALID)
        return FLOE_OK;
    floe_outcome outcome = {0};
    floe_describe_end(0, report.exit_code, outcome.cause, sizeof outcome.cause);
    floe_add_last_words(&report, &outcome);
    return FLOE_FAIL(context, FLOE_BAD_INPUT, "the validator `%s` refuses the input of %s: %s",
                     call.subject->name, made->origin, outcome.cause);
}

static floe_status answer(floe_context *context, floe_case *made) {
    made->answer_path = floe_workspace_path(".ans");
    const floe_tool_call call = {"the reference",
                                 &floe_user_problem_of(made)->reference,
                                 NULL,
                                 made->path,
                                 made->answer_path,
                                 made->origin,
                                 floe_user_problem_of(made)->seconds};
    floe_launch_report report;
    FLOE_TRY(floe_call_tool(context, &call, &report));
    return report.exit_code == 0 ? FLOE_OK : floe_blame_tool(context, &call, &report);
}

floe_status floe_complete_case(floe_context *context, floe_case *made) {
    const floe_user_problem *self = floe_user_problem_of(made);
    if (self->validator.name != NULL)
        FLOE_TRY(validate(context, made));
    if (self->reference.name != NULL && made->answer_path == NULL)
        FLOE_TRY(answer(context, made));
    made->extent.bytes = floe_file_size(made->path);
    made->judged = made->answer_path != NULL || self->checker.name != NULL;
    if (made->answer_path != NULL)
        made->most_output = 4 * floe_file_size(made->answer_path) + 256 * (uint64_t)MIB;
    return FLOE_OK;
}
