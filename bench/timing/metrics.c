#include "bench/timing/metrics.h"

#include "support/files.h"
#include "support/paths.h"

#include <math.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

/* People write \d, which POSIX lacks. The caller frees it. */
static char *spell_for_posix(const char *pattern) {
    floe_buffer out = {0};
    for (bool in_brackets = false; *pattern != '\0'; pattern++) {
        const bool escaped = pattern[0] == '\\' && pattern[1] != '\0';
        in_brackets = *pattern == '[' || (in_brackets && *pattern != ']');
        if (escaped && pattern[1] == 'd')
            floe_buffer_put(&out, in_brackets ? "0-9" : "[0-9]");
        else
            floe_buffer_add(&out, pattern, 1 + escaped);
        pattern += escaped;
    }
    return out.bytes != NULL ? out.bytes : floe_copy("");
}

floe_status floe_add_metric(floe_conditions *conditions, const char *text,
                            floe_direction direction) {
    const char *equals = strchr(text, '=');
    floe_metric *metric = FLOE_APPEND(conditions->metrics, conditions->metric_count);
    metric->name = floe_format("%.*s", (int)strcspn(text, "="), text);
    if (equals == NULL && strcmp(text, "output_bytes") != 0)
        return FLOE_FAIL(
            conditions->context, FLOE_BAD_INPUT,
            "a metric is output_bytes or NAME=REGEX, such as 'ratio=ratio: ([0-9.]+)', not \"%s\"",
            text);
    if (!floe_define_metric(metric->name, direction) ||
        floe_measure_kind_of(metric->name)->direction != direction)
        return FLOE_FAIL(
            conditions->context, FLOE_BAD_INPUT,
            "a metric cannot be called \"%s\": the name is too long, or has another meaning",
            metric->name);
    if (equals == NULL)
        return FLOE_OK;
    char *pattern = spell_for_posix(equals + 1);
    regex_t compiled;
    const int fault = regcomp(&compiled, pattern, REG_EXTENDED | REG_NEWLINE);
    free(pattern);
    if (fault == 0)
        *(metric->pattern = floe_must_alloc(1, sizeof compiled)) = compiled;
    if (fault != 0 || compiled.re_nsub == 0)
        return FLOE_FAIL(conditions->context, FLOE_BAD_INPUT,
                         "\"%s\" is no regular expression with a group in brackets for the number",
                         equals + 1);
    return FLOE_OK;
}

void floe_free_metrics(floe_conditions *conditions) {
    FLOE_EACH (floe_metric, metric, conditions->metrics, conditions->metric_count) {
        if (metric->pattern != NULL)
            regfree(metric->pattern);
        free(metric->pattern);
        free(metric->name);
    }
    free(conditions->metrics);
}

/* NAN unless the whole group is a number. */
static double find_figure(const regex_t *pattern, const char *text) {
    regmatch_t groups[2];
    if (regexec(pattern, text, FLOE_COUNT(groups), groups, 0) != 0 ||
        groups[1].rm_so == groups[1].rm_eo)
        return NAN;
    char *digits =
        floe_format("%.*s", (int)(groups[1].rm_eo - groups[1].rm_so), text + groups[1].rm_so);
    char *end = NULL;
    const double value = strtod(digits, &end);
    const bool whole = *end == '\0' && isfinite(value);
    free(digits);
    return whole ? value : NAN;
}

floe_status floe_take_metrics(const floe_conditions *conditions, const char *output_path,
                              const floe_launch_report *report, floe_result *result,
                              floe_outcome *outcome) {
    floe_buffer output = {0};
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < conditions->metric_count && status == FLOE_OK; i++) {
        const floe_metric *metric = &conditions->metrics[i];
        double value = metric->pattern == NULL ? (double)floe_file_size(output_path) : NAN;
        if (metric->pattern != NULL && output.bytes == NULL)
            status = floe_read_file(conditions->context, output_path, SIZE_MAX, &output);
        for (const char *const *text =
                 FLOE_WORDS(floe_buffer_text(&output), report->error_text, report->error_end);
             isnan(value) && *text != NULL; text++)
            value = find_figure(metric->pattern, *text);
        floe_result_observe(result, metric->name, value);
        if (isnan(value)) {
            outcome->verdict = FLOE_VERDICT_BAD_FORMAT;
            snprintf(outcome->cause, sizeof outcome->cause,
                     "it printed no number that matches the metric %s", metric->name);
        }
    }
    floe_buffer_free(&output);
    return status;
}
