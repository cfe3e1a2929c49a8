/* hyperfine 1 writes lists of times and exit codes. Its schema 2 has an object for each run. */
#include "bench/results/import.h"
#include "bench/results/statistics.h"
#include "support/json.h"
#include "support/names.h"
#include "support/words.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char WALL_CLOCK[] = "time_wall_clock";
static const char MEMORY[] = "memory_peak_resident";

/* No scan has more, and each costs a search of the command. */
enum { MOST_PARAMETERS = 64 };

static void add_seconds(floe_result *result, double seconds) {
    if (floe_import_admits(result, FLOE_TIME_MEASURE, seconds * 1e9))
        floe_samples_add(&result->time_ns, seconds * 1e9);
}

static void add_centre_if_bare(floe_result *result, const json_t *summary) {
    if (result->time_ns.count == 0)
        add_seconds(result, floe_json_get_number(summary, "median"));
    if (result->time_ns.count == 0)
        add_seconds(result, floe_json_get_number(summary, "mean"));
}

static void judge_exit(const json_t *code, floe_result *result) {
    if (!json_is_number(code) || json_number_value(code) != 0)
        floe_result_fail(result, FLOE_VERDICT_CRASH, "a run did not exit with code 0");
}

/* Its memory figure is left out: it can be the most of all commands so far, not each one's own. */
static floe_status import_schema_1(floe_context *context, const json_t *entry,
                                   floe_result *result) {
    FLOE_TRY(floe_import_need_numbers(context, result->case_name, entry,
                                      FLOE_WORDS("times", "median", "mean", "exit_codes")));
    const json_t *times = json_object_get(entry, "times");
    for (size_t i = 0; i < json_array_size(times); i++)
        if (json_is_number(json_array_get(times, i)))
            add_seconds(result, json_number_value(json_array_get(times, i)));
    add_centre_if_bare(result, entry);
    const json_t *codes = json_object_get(entry, "exit_codes");
    for (size_t i = 0; i < json_array_size(codes); i++)
        judge_exit(json_array_get(codes, i), result);
    return FLOE_OK;
}

/* The unit may be left out, or be in the plural. */
static floe_status check_quantity(floe_context *context, const floe_result *result,
                                  const json_t *holder, const char *key, const char *unit) {
    const json_t *quantity = json_object_get(holder, key);
    const char *given = floe_json_get_text(quantity, "unit");
    const size_t length = strlen(unit);
    if (given != NULL && (strncmp(given, unit, length) != 0 ||
                          (given[length] != '\0' && strcmp(given + length, "s") != 0)))
        return FLOE_REFUSE(context, 0, 0, "%s: the unit of \"%s\" is \"%s\", not \"%s\"",
                           result->case_name, key, given, unit);
    return floe_import_need_numbers(context, result->case_name, quantity,
                                    FLOE_WORDS("value", "median", "mean"));
}

static floe_status import_schema_2(floe_context *context, const json_t *entry,
                                   floe_result *result) {
    const json_t *runs = json_object_get(entry, "measurements");
    const json_t *summary = json_object_get(entry, "summary");
    FLOE_TRY(check_quantity(context, result, summary, WALL_CLOCK, "second"));
    for (size_t i = 0; i < json_array_size(runs); i++) {
        const json_t *run = json_array_get(runs, i);
        FLOE_TRY(check_quantity(context, result, run, WALL_CLOCK, "second"));
        FLOE_TRY(check_quantity(context, result, run, MEMORY, "byte"));
        FLOE_TRY(
            floe_import_need_numbers(context, result->case_name, run, FLOE_WORDS("exit_code")));
    }
    floe_samples peaks = {0};
    for (size_t i = 0; i < json_array_size(runs); i++) {
        const json_t *run = json_array_get(runs, i);
        add_seconds(result, floe_json_get_number(json_object_get(run, WALL_CLOCK), "value"));
        const double peak = floe_json_get_number(json_object_get(run, MEMORY), "value");
        if (floe_import_admits(result, "peak_rss_bytes", peak) && peak > 0)
            floe_samples_add(&peaks, peak);
    }
    if (peaks.count > 0)
        floe_result_set(result, "peak_rss_bytes", round(floe_median(&peaks)));
    floe_samples_free(&peaks);
    add_centre_if_bare(result, json_object_get(summary, WALL_CLOCK));
    for (size_t i = 0; i < json_array_size(runs); i++)
        judge_exit(json_object_get(json_array_get(runs, i), "exit_code"), result);
    return FLOE_OK;
}

static bool run_together(char left, char right) {
    return (isdigit((uint8_t)left) && isdigit((uint8_t)right)) ||
           (isalpha((uint8_t)left) && isalpha((uint8_t)right));
}

/* Blanks out the value where it stands as a word or a number of its own, so that one place in the
 * text cannot stand for two parameters. */
static bool cross_out(char *text, const char *value) {
    const size_t length = strlen(value);
    for (char *at = text; length > 0 && (at = strstr(at, value)) != NULL; at += length) {
        if ((at > text && run_together(at[-1], at[0])) || run_together(at[length - 1], at[length]))
            continue;
        memset(at, '\n', length);
        return true;
    }
    return false;
}

/* The title, and after it the parameters whose values it does not show: "sort (n=10)". */
static char *name_with_parameters(const char *title, json_t *parameters) {
    floe_buffer name = {0};
    char *unclaimed = floe_copy(title);
    size_t added = 0;
    floe_buffer_put(&name, title);
    for (void *at = json_object_iter(parameters); at != NULL;
         at = json_object_iter_next(parameters, at)) {
        const json_t *field = json_object_iter_value(at);
        field = json_is_object(field) ? json_object_get(field, "value") : field;
        char *value = json_is_string(field) ? floe_copy(json_string_value(field))
                                            : floe_format("%.15g", json_number_value(field));
        if (!cross_out(unclaimed, value))
            floe_buffer_printf(&name, "%s%s=%s", added++ > 0 ? ", " : " (",
                               json_object_iter_key(at), value);
        free(value);
    }
    floe_buffer_put(&name, added > 0 ? ")" : "");
    free(unclaimed);
    return name.bytes;
}

typedef struct claims {
    json_t *names;
    json_t *titles;
} claims;

static floe_status add_command(floe_context *context, const json_t *entry, size_t index,
                               const claims *taken, floe_run *run) {
    const char *title = floe_json_get_text(entry, "name");
    title = title != NULL ? title : floe_json_get_text(entry, "command");
    json_t *parameters = json_object_get(entry, "parameters");
    if (title == NULL)
        return FLOE_REFUSE(context, 0, 0, "result %zu: \"command\" is missing", index + 1);
    if (json_object_size(parameters) > MOST_PARAMETERS)
        return FLOE_REFUSE(context, 0, 0, "result %zu: more than the limit of %d parameters",
                           index + 1, MOST_PARAMETERS);
    char *wanted = name_with_parameters(title, parameters);
    char *name = floe_unique_name(taken->names, wanted);
    char *by_position = floe_unique_name(taken->titles, title);
    floe_result *result = floe_run_add(run, name, "", FLOE_PROCESS);
    if (strcmp(name, by_position) != 0)
        result->former_case = floe_copy(by_position);
    free(wanted);
    free(name);
    free(by_position);
    return FLOE_OK;
}

floe_status floe_import_hyperfine(floe_context *context, const json_t *file, floe_run *run) {
    const double schema = json_object_get(file, "schema_version") != NULL
                              ? floe_json_get_number(file, "schema_version")
                              : 1;
    if (schema != 1 && schema != 2)
        return FLOE_REFUSE(context, 0, 0,
                           "hyperfine's \"schema_version\" is not 1 or 2, which this floe reads");
    floe_import_text(json_object_get(file, "metadata"), "start_time", &run->date);
    const json_t *entries = json_object_get(file, "results");
    const claims taken = {json_object(), json_object()};
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < json_array_size(entries) && status == FLOE_OK; i++) {
        const json_t *entry = json_array_get(entries, i);
        status = add_command(context, entry, i, &taken, run);
        if (status != FLOE_OK)
            break;
        floe_result *result = &run->results[run->count - 1];
        status = (schema == 1 ? import_schema_1 : import_schema_2)(context, entry, result);
        if (status == FLOE_OK && result->verdict == FLOE_VERDICT_OK && result->time_ns.count == 0)
            status = FLOE_REFUSE(context, 0, 0, "%s: the result has no times", result->case_name);
    }
    json_decref(taken.names);
    json_decref(taken.titles);
    return status;
}
