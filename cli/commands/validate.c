#include "cli/options.h"
#include "support/files.h"
#include "support/paths.h"

#include <inttypes.h>

static floe_status run(cli_call *call) {
    floe_context *context = call->context;
    const char *path = cli_argument(call, 0);
    floe_instance *instance = NULL;
    FILE *file = NULL;
    FLOE_TRY(floe_input_open(context, path, &file));
    const floe_status status = floe_validate(context, NULL, floe_file_source(file), &instance);
    floe_input_close(file);
    if (status == FLOE_OK) {
        printf("%s: valid %s, %" PRIu32 "x%" PRIu32 "\n", floe_input_name(path),
               floe_instance_puzzle(instance)->name, instance->rows, instance->cols);
        floe_instance_free(context, instance);
        return FLOE_OK;
    }
    floe_locate(&context->error, path);
    if (status != FLOE_BAD_INPUT)
        return status;
    fprintf(stderr, "%s\n", context->error.cause);
    call->exit_code = EXIT_FINDING;
    return FLOE_OK;
}

const cli_command CLI_VALIDATE = {
    .name = "validate",
    .summary = "hold an input to the contest's limits and exact bytes",
    .usage = "[FILE]",
    .description =
        "Passes only an input that the contest could have used: within its limits, solvable, with\n"
        "single spaces, LF line ends and nothing else. Otherwise it names the first byte that is\n"
        "off, and exits 1.",
    .example = "floe gen penguins random | floe validate",
    .most_arguments = 1,
    .run = run,
};
