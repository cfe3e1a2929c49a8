#include "bench/user/checker.h"

#include "bench/user/tokens.h"
#include "bench/user/tools.h"
#include "support/files.h"
#include "support/notes.h"
#include "support/paths.h"
#include "support/workspace.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    TESTLIB_OK,
    TESTLIB_WRONG,
    TESTLIB_FORMAT,
    TESTLIB_DIRT = 4,
    TESTLIB_POINTS = 7,
    TESTLIB_EOF
};
enum { KATTIS_RIGHT = 42, KATTIS_WRONG };

static void take_cause(const char *text, floe_outcome *outcome) {
    for (const char *const *start = FLOE_WORDS("ok ", "wrong answer ", "wrong output format ");
         *start != NULL; start++)
        text += strncmp(text, *start, strlen(*start)) == 0 ? strlen(*start) : 0;
    text += strspn(text, " \r\n");
    char *line = floe_format("%.*s", (int)strcspn(text, "\r\n"), text);
    floe_buffer plain = {0};
    floe_put_plain(&plain, line[0] != '\0' ? line : "the checker gave no reason");
    snprintf(outcome->cause, sizeof outcome->cause, "%s", plain.bytes);
    floe_buffer_free(&plain);
    free(line);
}

static double number_at(const char *text) {
    char *end = NULL;
    const double value = strtod(text, &end);
    return end > text && isfinite(value) ? value : NAN;
}

/* Python and Java exit 1 when they crash, as testlib does for a wrong answer. */
static bool has_crashed(const floe_launch_report *report) {
    return strstr(report->error_text, "Traceback (most recent call last)") != NULL ||
           strstr(report->error_text, "Exception in thread ") != NULL;
}

static floe_status ask_testlib(floe_context *context, const floe_tool_call *call,
                               floe_outcome *outcome) {
    floe_launch_report report;
    FLOE_TRY(floe_call_tool(context, call, &report));
    const int code = report.exit_code;
    const char *points = strstr(report.error_text, "points ");
    take_cause(report.error_text, outcome);
    if (code == TESTLIB_POINTS && points != NULL)
        outcome->figure = number_at(points + strlen("points "));
    if (code == TESTLIB_WRONG && !has_crashed(&report))
        outcome->verdict = FLOE_VERDICT_WRONG_ANSWER;
    else if (code == TESTLIB_FORMAT || code == TESTLIB_DIRT || code == TESTLIB_EOF)
        outcome->verdict = FLOE_VERDICT_BAD_FORMAT;
    else if (code != TESTLIB_OK && isnan(outcome->figure))
        return floe_blame_tool(context, call, &report);
    return FLOE_OK;
}

/* Adds nothing if the validator has written no such file. */
static floe_status read_feedback(floe_context *context, const char *folder, const char *name,
                                 floe_buffer *text) {
    char *path = floe_path_in(folder, name);
    const floe_status status =
        floe_is_file(path) ? floe_read_file(context, path, SIZE_MAX, text) : FLOE_OK;
    free(path);
    return status;
}

static floe_status ask_kattis(floe_context *context, const floe_tool_call *call,
                              const char *feedback, floe_outcome *outcome) {
    floe_launch_report report;
    FLOE_TRY(floe_make_folders(context, feedback));
    FLOE_TRY(floe_call_tool(context, call, &report));
    if (report.exit_code != KATTIS_RIGHT && report.exit_code != KATTIS_WRONG)
        return floe_blame_tool(context, call, &report);
    floe_buffer message = {0};
    floe_buffer score = {0};
    floe_status status = read_feedback(context, feedback, "judgemessage.txt", &message);
    if (status == FLOE_OK)
        status = read_feedback(context, feedback, "score.txt", &score);
    take_cause(message.length > 0 ? message.bytes : report.error_text, outcome);
    outcome->verdict =
        report.exit_code == KATTIS_RIGHT ? FLOE_VERDICT_OK : FLOE_VERDICT_WRONG_ANSWER;
    outcome->figure = number_at(floe_buffer_text(&score));
    floe_buffer_free(&message);
    floe_buffer_free(&score);
    return status;
}

/* A Kattis validator's own flags come after the three paths. */
static floe_status ask_checker(floe_context *context, const floe_case *input, const char *path,
                               floe_outcome *outcome) {
    const floe_user_problem *self = floe_user_problem_of(input);
    const floe_words *own = &self->checker.command;
    const char *answer = input->answer_path != NULL ? input->answer_path : "/dev/null";
    char *feedback = floe_workspace_path(".feedback/");
    const size_t before =
        self->kattis && self->checker.built_words > 0 ? self->checker.built_words : own->count;
    floe_words command = {0};
    for (size_t i = 0; i < before; i++)
        floe_words_add(&command, own->items[i]);
    floe_words_add_all(&command, self->kattis ? FLOE_WORDS(input->path, answer, feedback)
                                              : FLOE_WORDS(input->path, path, answer));
    floe_words_add_all(&command, floe_words_list(own) + before);
    const floe_tool_call call = {self->kattis ? "the output validator" : "the checker",
                                 &self->checker,
                                 floe_words_list(&command),
                                 self->kattis ? path : NULL,
                                 .about = input->origin,
                                 .seconds = self->seconds};
    const floe_status status = self->kattis ? ask_kattis(context, &call, feedback, outcome)
                                            : ask_testlib(context, &call, outcome);
    if (self->kattis)
        floe_remove_tree(feedback);
    free(feedback);
    floe_words_free(&command);
    if (input->answer_path == NULL &&
        (status == FLOE_FAILED || outcome->verdict != FLOE_VERDICT_OK))
        floe_note("the checker is given an empty answer; if it needs one, add --reference PROGRAM");
    return status;
}

floe_status floe_user_judge(floe_context *context, const floe_case *input, const char *path,
                            floe_span output, floe_outcome *outcome) {
    const floe_user_problem *self = floe_user_problem_of(input);
    if (self->checker.name != NULL)
        return ask_checker(context, input, path, outcome);
    floe_buffer answer = {0};
    floe_status status = floe_read_file(context, input->answer_path, SIZE_MAX, &answer);
    const floe_outcome before = *outcome;
    floe_compare_tokens(output, floe_buffer_span(&answer), self->tolerance, outcome);
    /* An answer that an editor has saved is also tried as text. */
    if (status == FLOE_OK && outcome->verdict != FLOE_VERDICT_OK && input->recipe.family == NULL) {
        floe_buffer_free(&answer);
        *outcome = before;
        status = floe_read_text(context, input->answer_path, &answer);
        floe_compare_tokens(output, floe_buffer_span(&answer), self->tolerance, outcome);
    }
    floe_buffer_free(&answer);
    return status;
}
