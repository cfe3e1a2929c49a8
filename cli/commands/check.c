/* Follows testlib's conventions, so that a judge can call it as its checker. */
#include "cli/options.h"
#include "support/files.h"

#include <string.h>

static floe_status judge_jury(floe_context *context, const floe_instance *instance,
                              const char *path) {
    floe_judgement judgement;
    FLOE_TRY(floe_check_file(context, instance, path, &judgement, NULL));
    if (judgement.ruling != FLOE_ACCEPTED)
        return FLOE_FAIL(context, FLOE_FAILED, "%s: the jury's answer is wrong: %s", path,
                         judgement.reason);
    return FLOE_OK;
}

static floe_status judge(cli_call *call, const floe_instance *instance) {
    floe_context *context = call->context;
    if (cli_argument(call, 2) != NULL)
        FLOE_TRY(judge_jury(context, instance, cli_argument(call, 2)));
    floe_judgement judgement;
    floe_status status =
        floe_check_file(context, instance, cli_argument(call, 1), &judgement, NULL);
    if (status == FLOE_READ_FAILED)
        status = floe_rule(&judgement, FLOE_BAD_FORMAT, "%s", context->error.cause);
    FLOE_TRY(status);
    /* The ruling comes first: judges read the start of stderr. */
    fprintf(stderr, "%s %s\n", FLOE_RULING_WORDS[judgement.ruling], judgement.reason);
    call->exit_code = (int)judgement.ruling;
    return FLOE_OK;
}

static floe_status run(cli_call *call) {
    if (strcmp(call->arguments[0], "-") == 0 && strcmp(call->arguments[1], "-") == 0)
        return CLI_MISUSE(call, "only one of the input and the answer can come from stdin");
    floe_instance *instance = NULL;
    floe_status status = floe_load(call->context, call->arguments[0], FLOE_ANY_SIZE, &instance);
    if (status == FLOE_BAD_INPUT)
        cli_hint_at_order(call, call->arguments[1], "floe check INPUT ANSWER");
    if (status == FLOE_OK)
        status = judge(call, instance);
    floe_instance_free(call->context, instance);
    return status;
}

static int fail(const char *cause) {
    fprintf(stderr, "FAIL %s\n", cause);
    return 3;
}

const cli_command CLI_CHECK = {
    .name = "check",
    .summary = "judge an answer",
    .usage = "INPUT ANSWER [JURY]",
    .description =
        "Judges ANSWER as a testlib checker does, with one line on stderr. Exit codes: 0 ok,\n"
        "1 wrong answer, 2 wrong output format, 3 FAIL (a bad input, call or jury's answer).\n"
        "JURY is not needed; if it is given, it must be right too.",
    .example = "floe gen penguins random -o maze.in && floe solve maze.in | floe check maze.in -",
    .least_arguments = 2,
    .most_arguments = 3,
    .run = run,
    .fail = fail,
};
