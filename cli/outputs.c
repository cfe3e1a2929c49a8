#include "cli/outputs.h"

#include "bench/language/mentions.h"
#include "cli/options.h"
#include "support/overwrite.h"

#include <string.h>

static bool is_named(const cli_option *option, const char *name) {
    return name != NULL && strcmp(option->name, name) == 0;
}

/* The command's renewal if this call makes it, and else an empty one. */
static cli_renewal find_renewal(const cli_call *call) {
    const cli_renewal renewal = call->command->renewal;
    return renewal.when != NULL && cli_flag(call, renewal.when) ? renewal : (cli_renewal){0};
}

static bool is_output(const cli_option *option, cli_renewal renewal) {
    return option->value != NULL && (is_named(option, "output") || is_named(option, "json") ||
                                     is_named(option, renewal.written));
}

/* What the help calls an option's value says whether it names something to read. */
static floe_status guard_option(floe_context *context, const cli_given *given) {
    const char *value = given->option->value != NULL ? given->option->value : "";
    if (strcmp(value, "PROGRAM") == 0 || strcmp(value, "COMMAND") == 0)
        return floe_guard_program(context, NULL, given->value);
    if (strncmp(value, "FILE", strlen("FILE")) == 0 || strcmp(value, "PACKAGE") == 0)
        return floe_guard_input(context, given->value);
    return FLOE_OK;
}

floe_status cli_reserve_outputs(cli_call *call) {
    floe_context *context = call->context;
    const cli_renewal renewal = find_renewal(call);
    /* A checker writes only its ruling, on stderr. */
    if (call->command->fail != NULL)
        return FLOE_OK;
    FLOE_TRY(floe_reserve_output(context, "-", FLOE_WRITTEN));
    FLOE_TRY(floe_reserve_output(context, "/dev/stderr", FLOE_LOGGED));
    for (const cli_option *option = call->command->options; option && option->name; option++)
        if (is_output(option, renewal) && cli_flag(call, option->name))
            FLOE_TRY(floe_reserve_output(context, cli_text(call, option->name),
                                         is_named(option, renewal.written) ? FLOE_RENEWED
                                                                           : FLOE_WRITTEN));
    for (size_t i = 0; i < call->given_count; i++)
        if (!is_output(call->given[i].option, renewal) &&
            !is_named(call->given[i].option, renewal.read))
            FLOE_TRY(guard_option(context, &call->given[i]));
    return FLOE_OK;
}
