#include "cli/conditions.h"

#include "bench/cases/choice.h"
#include "bench/results/measure.h"
#include "bench/timing/metrics.h"
#include "cli/measuring.h"
#include "cli/options.h"
#include "support/notes.h"
#include "support/paths.h"
#include "support/progress.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

floe_status cli_read_directions(cli_call *call) {
    FLOE_EACH (const cli_given, given, call->given, call->given_count) {
        if (strcmp(given->option->name, "better") != 0)
            continue;
        const bool higher = floe_ends_with(given->value, "=higher");
        char *name = floe_format("%.*s", (int)strcspn(given->value, "="), given->value);
        const bool known =
            (higher || floe_ends_with(given->value, "=lower")) &&
            floe_define_metric(name, higher ? FLOE_HIGHER_IS_BETTER : FLOE_LOWER_IS_BETTER);
        free(name);
        if (!known)
            return cli_blame(
                call, "better",
                CLI_MISUSE(call, "--better takes a metric's NAME=higher or NAME=lower, not \"%s\"",
                           given->value));
    }
    return FLOE_OK;
}

/* A name in --better that no metric has is a slip, which would leave the real one judged the wrong
 * way round. */
static floe_status check_directions(cli_call *call, const floe_conditions *conditions) {
    FLOE_EACH (const cli_given, given, call->given, call->given_count) {
        if (strcmp(given->option->name, "better") != 0 || conditions->metric_count == 0)
            continue;
        const size_t length = strcspn(given->value, "=");
        bool known = strncmp(given->value, FLOE_SCORE_MEASURE "=", length + 1) == 0;
        for (size_t i = 0; i < conditions->metric_count; i++)
            known |= strlen(conditions->metrics[i].name) == length &&
                     strncmp(conditions->metrics[i].name, given->value, length) == 0;
        if (!known && given->origin == NULL)
            return CLI_MISUSE(call, "--better %s names no --metric", given->value);
        if (!known)
            floe_note("%s: \"%s\" names no metric of a benchmark that it applies to", given->origin,
                      given->value);
    }
    return FLOE_OK;
}

static void show_output(floe_span output, const char *errors) {
    floe_progress_clear();
    fwrite(output.bytes, 1, output.length, stdout);
    fflush(stdout);
    fputs(errors, stderr);
}

floe_status cli_read_conditions(cli_call *call, floe_conditions *conditions) {
    cli_texts(call, "setup", &conditions->hooks[FLOE_SETUP]);
    cli_texts(call, "prepare", &conditions->hooks[FLOE_PREPARE]);
    cli_texts(call, "cleanup", &conditions->hooks[FLOE_CLEANUP]);
    for (size_t i = 0; i < FLOE_HOOKS; i++)
        if (conditions->hooks[i].count > 1 &&
            conditions->hooks[i].count + 1 != call->argument_count)
            return CLI_MISUSE(
                call, "give --setup, --prepare or --cleanup once, or once for each program");
    conditions->limits.any_exit_code = cli_flag(call, "ignore-failure");
    conditions->show_output = cli_flag(call, "show-output") ? show_output : NULL;
    FLOE_EACH (const cli_given, given, call->given, call->given_count) {
        if (strcmp(given->option->name, "metric") != 0)
            continue;
        char *name = floe_format("%.*s", (int)strcspn(given->value, "="), given->value);
        const floe_measure_kind *kind = floe_measure_kind_of(name);
        free(name);
        FLOE_TRY(
            cli_blame(call, "metric",
                      floe_add_metric(conditions, given->value,
                                      kind->is_metric ? kind->direction : FLOE_LOWER_IS_BETTER)));
    }
    FLOE_TRY(check_directions(call, conditions));
    return cli_limits(call, &conditions->limits);
}

/* A comma after a backslash is part of a value. */
static void split_values(const char *list, floe_words *values) {
    floe_buffer value = {0};
    for (;; list++) {
        if (*list == '\0' || *list == ',') {
            floe_words_add(values, floe_buffer_text(&value));
            floe_buffer_free(&value);
        } else {
            list += list[0] == '\\' && list[1] == ',';
            floe_buffer_add(&value, list, 1);
        }
        if (*list == '\0')
            return;
    }
}

static floe_status count_up(cli_call *call, const char *least, const char *most,
                            floe_words *values) {
    char *ends[2] = {NULL, NULL};
    const double first = strtod(least, &ends[0]);
    const double last = strtod(most, &ends[1]);
    double step = 1;
    FLOE_TRY(cli_real(call, "parameter-step-size", 1e-12, 1e18, &step));
    if (ends[0] == least || ends[1] == most || *ends[0] != '\0' || *ends[1] != '\0' ||
        !(first <= last && isfinite(last - first)))
        return CLI_MISUSE(call, "--parameter-scan takes a name and two numbers, the lower first");
    for (size_t i = 0; i <= FLOE_MOST_CASES && (double)i <= (last - first) / step + 1e-9; i++)
        floe_words_printf(values, "%.15g", first + (double)i * step);
    return FLOE_OK;
}

floe_status cli_scan(cli_call *call, floe_cases *cases) {
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < call->given_count && status == FLOE_OK; i++) {
        const cli_given *given = &call->given[i];
        const bool is_list = strcmp(given->option->name, "parameter-list") == 0;
        if (!is_list && strcmp(given->option->name, "parameter-scan") != 0)
            continue;
        floe_words values = {0};
        if (is_list)
            split_values(given[1].value, &values);
        else
            status = count_up(call, given[1].value, given[2].value, &values);
        if (status == FLOE_OK && values.count * cases->count > FLOE_MOST_CASES)
            status = CLI_MISUSE(call, "these are more cases than the limit of %d", FLOE_MOST_CASES);
        if (status == FLOE_OK)
            status = floe_cases_scan(call->context, cases, given->value, &values);
        floe_words_free(&values);
        i += is_list ? 1 : 2;
    }
    return status;
}
