#include "cli/options.h"
#include "cli/show/render.h"
#include "core/dominoes/board.h"
#include "support/files.h"
#include "support/output.h"
#include "support/paths.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

typedef enum form { PNG, SVG, PLAYER, TERMINAL } form;

static floe_status choose_form(cli_call *call, form *chosen) {
    static const char *const ENDINGS[] = {".png", ".svg", ".html"};
    const char *path = cli_text(call, "output");
    const char *ending = path != NULL ? strrchr(path, '.') : NULL;
    for (*chosen = PNG; *chosen < TERMINAL; ++*chosen)
        if (ending != NULL && strcasecmp(ending, ENDINGS[*chosen]) == 0)
            return FLOE_OK;
    if (floe_descriptor_named(path) == STDOUT_FILENO)
        return FLOE_OK;
    return CLI_MISUSE(call, "-o takes a name that ends in .png, .svg or .html, not \"%s\"", path);
}

/* Without a file, plays the tuned solver's answer. */
static floe_status judge_answer(cli_call *call, const floe_instance *instance,
                                floe_attempt *attempt) {
    floe_context *context = call->context;
    if (instance->kind == FLOE_DOMINOES && floe_as_board(instance)->single)
        return CLI_MISUSE(call, "a single tiling has no answer to play; draw it as .png or .svg");
    if (cli_flag(call, "answer")) {
        FLOE_TRY(floe_check_file(context, instance, cli_text(call, "answer"), &attempt->judgement,
                                 &attempt->trace));
        return FLOE_OK;
    }
    floe_answer answer;
    floe_status status = floe_solve(context, instance, FLOE_TUNED, &answer);
    for (int64_t i = 0; i < answer.length && status == FLOE_OK; i++)
        status = floe_list_push(context, &attempt->trace.played, (uint8_t)answer.moves[i]);
    floe_rule(&attempt->judgement, FLOE_ACCEPTED, "%s",
              answer.length < 0 ? "no solution" : "the tuned solver's answer");
    floe_answer_free(context, &answer);
    return status;
}

static floe_status render(cli_call *call, form chosen, const floe_instance *instance,
                          const floe_attempt *attempt, floe_picture *picture) {
    floe_context *context = call->context;
    char caption[400] = "";
    if (attempt != NULL)
        snprintf(caption, sizeof caption, "%s: %s", FLOE_RULING_WORDS[attempt->judgement.ruling],
                 attempt->judgement.reason);
    if (chosen != PLAYER)
        FLOE_TRY(floe_instance_puzzle(instance)->draw(context, instance, attempt, picture));
    floe_output output;
    FLOE_TRY(floe_output_open(context, cli_text(call, "output"), &output));
    floe_status status = FLOE_OK;
    if (chosen == TERMINAL)
        cli_render_terminal(picture);
    else if (chosen == PNG)
        status = cli_render_png(context, picture, output.file);
    else if (chosen == SVG)
        status = cli_render_svg(context, picture, caption, output.file);
    else
        status = cli_render_player(context, instance, attempt,
                                   basename(floe_input_name(cli_argument(call, 0))), caption,
                                   output.file);
    FLOE_TRY(floe_output_close(context, &output, status));
    if (cli_flag(call, "answer"))
        puts(caption);
    return FLOE_OK;
}

static floe_status run(cli_call *call) {
    form chosen = TERMINAL;
    floe_instance *instance = NULL;
    FLOE_TRY(choose_form(call, &chosen));
    floe_status status = cli_load(call, cli_argument(call, 0), FLOE_ANY_PICTURE, &instance);
    if (status == FLOE_BAD_INPUT)
        cli_hint_at_order(call, cli_text(call, "answer"), "floe show INPUT --answer ANSWER");
    FLOE_TRY(status);
    const bool answered = cli_flag(call, "answer") || chosen == PLAYER;
    floe_attempt attempt = {0};
    floe_picture picture = {0};
    status = answered ? judge_answer(call, instance, &attempt) : FLOE_OK;
    if (status == FLOE_OK)
        status = render(call, chosen, instance, answered ? &attempt : NULL, &picture);
    floe_picture_free(call->context, &picture);
    floe_free(call->context, attempt.trace.played.items);
    floe_instance_free(call->context, instance);
    return status;
}

static const cli_option OPTIONS[] = {
    {"answer", "FILE", "also draw this answer's route, and where it goes wrong", 0},
    {"output", "NAME",
     "write NAME.png, NAME.svg, or NAME.html, a player that steps through an answer", 'o'},
    {0},
};

const cli_command CLI_SHOW = {
    .name = "show",
    .summary = "draw a puzzle, a tiling or an answer",
    .usage = "[FILE] [--answer FILE] [-o NAME.png|.svg|.html]",
    .description =
        "Draws in the terminal, or into a file. A domino puzzle has these panels: the start, the\n"
        "target, their difference (the path orange, cycles violet), and what an answer made of it.",
    .example = "floe gen dominoes uniform --size 7x9 -o board.in\nfloe solve board.in | floe show "
               "board.in --answer -",
    .options = OPTIONS,
    .most_arguments = 1,
    .is_filter = true,
    .run = run,
};
