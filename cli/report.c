#include "options.h"

static floe_status run(cli_call *call) {
    return FLOE_FAIL(call->context, FLOE_FAILED, "`floe report` is not built yet");
}

const cli_command CLI_REPORT = {.name = "report",
                                .summary = "not built yet",
                                .usage = "",
                                .description = "",
                                .example = "",
                                .run = run};
