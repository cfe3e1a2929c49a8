#include "options.h"

static floe_status run(cli_call *call) {
    return FLOE_FAIL(call->context, FLOE_FAILED, "`floe history` is not built yet");
}

const cli_command CLI_HISTORY = {.name = "history",
                                 .summary = "not built yet",
                                 .usage = "",
                                 .description = "",
                                 .example = "",
                                 .run = run};
