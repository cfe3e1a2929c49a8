#include "cli/commands/stress_report.h"

#include "bench/cases/trial.h"
#include "bench/stress/failure.h"
#include "cli/measuring.h"
#include "cli/problem.h"
#include "cli/show/render.h"
#include "support/paths.h"
#include "support/progress.h"
#include "support/table.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SHOWN_LINES = 20, MOST_SHOWN_COLUMNS = 160 };

static void print_extreme(FILE *stream, const char *title, floe_figure figure,
                          const floe_extreme *extreme) {
    if (extreme->name != NULL)
        fprintf(stream, "  %-12s %11s  %s\n", title, figure.text, extreme->origin);
}

void cli_print_passes(const cli_call *call, const floe_problem *problem,
                      const floe_stress_result *result) {
    FILE *stream = cli_text_stream(call);
    const floe_tally *tally = &result->tally;
    floe_progress_clear();
    if (tally->passed == 0)
        fputs("ok: 0 cases fall to this shard\n", stream);
    /* A single file has had its line. */
    if (tally->passed == 0 || (tally->passed == 1 && tally->slowest.recipe.family == NULL))
        return;
    fprintf(stream, "ok: %" PRIu64 " case%s passed in %.1f s, up to %s\n", tally->passed,
            FLOE_PLURAL(tally->passed), result->seconds, floe_show_extent(tally->largest).text);
    print_extreme(stream, "slowest", floe_show_time((double)tally->slowest.wall_ns),
                  &tally->slowest);
    print_extreme(stream, "most memory", floe_show_bytes((double)tally->most_memory.peak_rss_bytes),
                  &tally->most_memory);
    const bool scored =
        problem->measure != NULL && strcmp(problem->measure, FLOE_SCORE_MEASURE) == 0;
    print_extreme(
        stream, scored ? "lowest score" : "most moves",
        floe_show_count(scored ? tally->worst_answer.figure : fmax(tally->worst_answer.figure, 0)),
        &tally->worst_answer);
}

floe_status cli_announce_failure(cli_call *call, floe_execution *failure) {
    FLOE_TRY(floe_explain_crash(call->context, failure->subject, &failure->input, failure->limits,
                                &failure->outcome));
    floe_progress_clear();
    fprintf(cli_text_stream(call), "%s on %s\n  %s\n", FLOE_VERDICT_NAMES[failure->outcome.verdict],
            failure->input.origin, failure->outcome.cause);
    fflush(stdout);
    call->exit_code = EXIT_FINDING;
    return FLOE_OK;
}

/* Frees the text. */
static void print_text(const char *title, floe_buffer text) {
    floe_buffer shown = {0};
    const char *rest = floe_buffer_text(&text);
    for (size_t lines = 0; *rest != '\0' && lines < MOST_SHOWN_LINES; lines++) {
        const size_t length = strcspn(rest, "\r\n");
        char *line = floe_format("  %.*s%s", (int)FLOE_MIN(length, MOST_SHOWN_COLUMNS), rest,
                                 length > MOST_SHOWN_COLUMNS ? " ..." : "");
        floe_put_plain(&shown, line);
        floe_buffer_put(&shown, "\n");
        free(line);
        rest += length + (rest[length] == '\r');
        rest += *rest == '\n';
    }
    printf("%s:%s\n%s%s", title, text.length == 0 ? " empty" : "", floe_buffer_text(&shown),
           *rest != '\0' ? "  ...\n" : "");
    floe_buffer_free(&shown);
    floe_buffer_free(&text);
}

static void print_file(const char *title, const char *folder, const char *name) {
    char *path = floe_path_in(folder, name);
    floe_buffer text = {0};
    FILE *file = fopen(path, "re");
    char start[MOST_SHOWN_LINES * MOST_SHOWN_COLUMNS];
    if (file != NULL) {
        floe_buffer_add(&text, start, fread(start, 1, sizeof start, file));
        print_text(title, text);
        fclose(file);
    }
    free(path);
}

static floe_status show_case(floe_context *context, const floe_case *input, const char *folder,
                             bool answered) {
    if (input->problem->draw == NULL) {
        print_file("Input", folder, "minimal.in");
        print_file("Output", folder, answered ? "minimal.out" : "minimal.output");
        print_file("Answer", folder, "minimal.ans");
        return FLOE_OK;
    }
    floe_picture picture = {0};
    const floe_status status = input->problem->draw(context, input, &picture);
    if (status == FLOE_OK && picture.count > 0)
        cli_render_terminal(&picture);
    floe_picture_free(context, &picture);
    return status;
}

/* As an assignment for the shell, if there is such a variable. `name` may be NULL. */
static void put_variable(floe_buffer *line, const char *name) {
    const char *value = name != NULL ? getenv(name) : NULL;
    if (value == NULL)
        return;
    floe_buffer_printf(line, "%s=", name);
    floe_buffer_quote(line, value);
    floe_buffer_put(line, " ");
}

static void print_replay_command(const cli_call *call, const floe_execution *failure,
                                 const char *folder, bool answered) {
    const floe_language *language = failure->subject->language;
    floe_buffer line = {0};
    if (language != NULL) {
        put_variable(&line, language->tool_variable);
        put_variable(&line, language->flags_variable);
    }
    char *minimal = floe_format("%s/minimal.in", folder);
    floe_buffer_printf(&line, "floe stress %s ", failure->input.problem->name);
    floe_buffer_put(&line, failure->subject->name[0] == '-' ? "./" : "");
    floe_buffer_quote(&line, failure->subject->name);
    floe_buffer_put(&line, " --replay ");
    floe_buffer_quote(&line, minimal);
    cli_put_options(call,
                    FLOE_WORDS("checker", "output-validator", "tolerance", "time-limit",
                               "memory-limit", "stack"),
                    &line);
    fprintf(cli_text_stream(call),
            "\nIn %s: minimal.in%s,\nand the same for the original case. Replay it with:\n  %s\n",
            folder,
            answered ? ", the program's output minimal.out and a right answer minimal.ans"
                     : " and the program's output minimal.output",
            line.bytes);
    floe_buffer_free(&line);
    free(minimal);
}

/* Whether this is the folder's own minimal.in, being shrunk further. */
static bool is_resumed(const char *origin, const char *folder) {
    char *minimal = floe_path_in(folder, "minimal.in");
    char *original = floe_path_in(folder, "original.in");
    const bool resumed = floe_is_file(original) && floe_is_same(origin, minimal);
    free(original);
    free(minimal);
    return resumed;
}

floe_status cli_study_failure(cli_call *call, cli_keeping keeping, floe_execution *failure) {
    floe_context *context = call->context;
    FILE *stream = cli_text_stream(call);
    bool answered = false;
    if (!is_resumed(failure->input.origin, keeping.folder))
        FLOE_TRY(floe_save_failure(context, keeping.folder, "original", failure, &answered));
    const double end = floe_now() + keeping.seconds;
    floe_buffer account = {0};
    const floe_status shrunk = floe_shrink_failure(context, keeping.seconds, failure, &account);
    const bool cut_short = floe_now() >= end;
    /* After Ctrl-C too, the smallest case so far is worth keeping. */
    floe_status status = floe_save_failure(context, keeping.folder, "minimal", failure, &answered);
    status = status == FLOE_OK ? shrunk : status;
    floe_progress_clear();
    if (status == FLOE_OK)
        fprintf(stream, "\nThe smallest failing case found%s is %s:\n  %s\n%s\n",
                cut_short ? " in the time for shrinking" : "",
                floe_show_extent(failure->input.extent).text, failure->outcome.cause,
                floe_buffer_text(&account));
    floe_buffer_free(&account);
    FLOE_TRY(status);
    if (stream == stdout)
        FLOE_TRY(show_case(context, &failure->input, keeping.folder, answered));
    print_replay_command(call, failure, keeping.folder, answered);
    return FLOE_OK;
}
