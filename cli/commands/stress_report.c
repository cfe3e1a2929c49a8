#include "cli/commands/stress_report.h"

#include "bench/stress/failure.h"
#include "cli/measuring.h"
#include "cli/show/render.h"
#include "support/progress.h"
#include "support/table.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_extremes(FILE *stream, const floe_tally *tally) {
    char *moves =
        floe_format("%s moves", floe_show_count((double)FLOE_MAX(tally->wordiest.moves, 0)).text);
    fprintf(stream, "  slowest    %15s  %s\n", floe_show_time((double)tally->slowest.wall_ns).text,
            tally->slowest.origin.text);
    fprintf(stream, "  hungriest  %15s  %s\n",
            floe_show_bytes((double)tally->hungriest.peak_rss_bytes).text,
            tally->hungriest.origin.text);
    fprintf(stream, "  wordiest   %15s  %s\n", moves, tally->wordiest.origin.text);
    free(moves);
}

void cli_print_passes(const cli_call *call, const floe_stress_findings *findings) {
    FILE *stream = cli_text_stream(call);
    const floe_tally *tally = &findings->tally;
    floe_progress_clear();
    if (tally->passed == 0) {
        fputs("ok: 0 cases fall to this shard\n", stream);
    } else if (tally->passed > 1 || tally->slowest.origin.recipe.family != NULL) {
        /* A single file has had its line. */
        fprintf(stream, "ok: %" PRIu64 " cases passed in %.1f s, up to %" PRIu32 "x%" PRIu32 "\n",
                tally->passed, findings->seconds, tally->largest.rows, tally->largest.cols);
        print_extremes(stream, tally);
    }
    fputs(floe_buffer_text(&findings->notes), stream);
}

floe_status cli_announce_failure(cli_call *call, const floe_stress *stress, const char *origin,
                                 floe_failure *failure) {
    FLOE_TRY(floe_explain_failure(call->context, stress, failure));
    floe_progress_clear();
    fprintf(cli_text_stream(call), "%s on %s\n  %s\n", FLOE_VERDICT_NAMES[failure->outcome.verdict],
            origin, failure->outcome.cause);
    fflush(stdout);
    call->exit_code = EXIT_FINDING;
    return FLOE_OK;
}

static floe_status draw_if_small(floe_context *context, const floe_instance *instance) {
    if (instance->rows > 50 || instance->cols > 50)
        return FLOE_OK;
    floe_picture picture = {0};
    const floe_status status =
        floe_instance_puzzle(instance)->draw(context, instance, NULL, &picture);
    if (status == FLOE_OK)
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

static void print_replay_command(const cli_call *call, const floe_language *language,
                                 const char *folder) {
    floe_buffer line = {0};
    if (language != NULL) {
        put_variable(&line, language->tool_variable);
        put_variable(&line, language->flags_variable);
    }
    char *minimal = floe_format("%s/minimal.in", folder);
    floe_buffer_printf(&line, "floe stress %s ", call->arguments[0]);
    floe_buffer_put(&line, call->arguments[1][0] == '-' ? "./" : "");
    floe_buffer_quote(&line, call->arguments[1]);
    floe_buffer_put(&line, " --replay ");
    floe_buffer_quote(&line, minimal);
    for (const char *const *limit = FLOE_WORDS("time-limit", "memory-limit", "stack"); *limit;
         limit++) {
        if (cli_flag(call, *limit)) {
            floe_buffer_printf(&line, " --%s ", *limit);
            floe_buffer_quote(&line, cli_text(call, *limit));
        }
    }
    fprintf(
        cli_text_stream(call),
        "\nIn %s: minimal.in, the program's output minimal.out and a right answer minimal.ans,\n"
        "and the same for the original case. Replay it with:\n  %s\n",
        folder, line.bytes);
    floe_buffer_free(&line);
    free(minimal);
}

floe_status cli_study_failure(cli_call *call, const floe_stress *stress, const char *origin,
                              const char *folder, double shrink_seconds, floe_failure *failure) {
    floe_context *context = call->context;
    bool cut_short = false;
    FLOE_TRY(
        floe_keep_failure(context, stress, origin, folder, shrink_seconds, failure, &cut_short));
    floe_progress_clear();
    fprintf(cli_text_stream(call),
            "\nThe smallest failing case found%s is %" PRIu32 "x%" PRIu32 ":\n  %s\n\n",
            cut_short ? " in the time for shrinking" : "", failure->instance->rows,
            failure->instance->cols, failure->outcome.cause);
    if (cli_text_stream(call) == stdout)
        FLOE_TRY(draw_if_small(context, failure->instance));
    print_replay_command(call, stress->subject->language, folder);
    return FLOE_OK;
}
