#include "bench/results/run_file.h"

#include "bench/results/gate_file.h"
#include "bench/results/import.h"
#include "bench/results/measure.h"
#include "support/files.h"
#include "support/output.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

static const char *const ROLE_NAMES[] = {[FLOE_CONTENDER] = "contender",
                                         [FLOE_REFERENCE] = "reference",
                                         [FLOE_FLOOR] = "floor",
                                         [FLOE_PHASE] = "phase",
                                         [FLOE_SWEEP] = "sweep",
                                         [FLOE_GENERATOR] = "generator",
                                         NULL};

static const struct {
    const char *key;
    size_t offset;
} CONTEXT[] = {
    {"commit", offsetof(floe_run, commit)},   {"date", offsetof(floe_run, date)},
    {"machine", offsetof(floe_run, machine)}, {"compiler", offsetof(floe_run, compiler)},
    {"isa", offsetof(floe_run, isa)},         {"executable", offsetof(floe_run, executable)},
    {"library", offsetof(floe_run, library)}, {"tracked", offsetof(floe_run, tracked)},
    {"anchor", offsetof(floe_run, anchor)}};

static char **context_field(const floe_run *run, size_t index) {
    return (char **)((char *)run + CONTEXT[index].offset);
}

/* The index of the name, or that of the list's final NULL. */
static size_t index_of(const char *const *names, const char *name) {
    size_t index = 0;
    while (names[index] != NULL &&
           (name == NULL || names[index][0] != name[0] || strcmp(names[index], name) != 0))
        index++;
    return index;
}

static void write_samples(json_t *object, const floe_measure_kind *kind,
                          const floe_samples *samples) {
    if (samples->count == 0)
        return;
    json_t *times = json_array();
    for (size_t i = 0; i < samples->count; i++) {
        const double time = samples->values[i];
        json_array_append_new(
            times, floe_json_number(time >= 1000 && !kind->is_metric ? round(time) : time));
    }
    json_object_set_new(object, kind->name, times);
}

/* Takes the object, and sets it unless it is empty. */
static void set_if_any(json_t *object, const char *name, json_t *part) {
    if (json_object_size(part) > 0)
        json_object_set(object, name, part);
    json_decref(part);
}

static json_t *result_to_json(const floe_result *result) {
    json_t *object = json_object();
    floe_json_set_text(object, "case", result->case_name);
    floe_json_set_text(object, "former_case", result->former_case);
    floe_json_set_text(object, "program", result->program);
    floe_json_set_text(object, "level", FLOE_LEVEL_NAMES[result->level]);
    if (result->role != FLOE_CONTENDER)
        floe_json_set_text(object, "role", ROLE_NAMES[result->role]);
    floe_json_set_text(object, "verdict", FLOE_VERDICT_NAMES[result->verdict]);
    floe_json_set_text(object, "cause", result->cause);
    const floe_measure_kind *kind = NULL;
    json_t *varying = json_object();
    for (size_t i = 0; (kind = floe_measure_at(i)) != NULL; i++)
        if (kind->sampled || floe_result_varies(result, kind))
            write_samples(kind->sampled ? object : varying, kind,
                          floe_result_samples(result, kind));
    json_t *counters = json_object();
    for (size_t i = 0; i < result->measure_count; i++) {
        const floe_measure *measure = &result->measures[i];
        const bool is_field = measure->kind->name != NULL && !measure->kind->sampled;
        json_object_set_new(is_field ? object : counters, measure->name,
                            floe_json_number(measure->value));
    }
    set_if_any(object, "samples", varying);
    set_if_any(object, "counters", counters);
    set_if_any(object, "to_anchor", json_incref(result->to_anchor));
    return object;
}

static json_t *metrics_to_json(const floe_run *run) {
    json_t *metrics = json_object();
    FLOE_EACH (const floe_result, result, run->results, run->count)
        for (size_t i = 0; i < result->measure_count; i++)
            if (result->measures[i].kind->is_metric)
                floe_json_set_text(metrics, result->measures[i].name,
                                   result->measures[i].kind->direction == FLOE_HIGHER_IS_BETTER
                                       ? "higher"
                                       : "lower");
    return metrics;
}

json_t *floe_run_to_json(const floe_run *run) {
    json_t *context = json_object();
    for (size_t i = 0; i < FLOE_COUNT(CONTEXT); i++)
        floe_json_set_text(context, CONTEXT[i].key, *context_field(run, i));
    set_if_any(context, "metrics", metrics_to_json(run));
    json_t *results = json_array();
    for (size_t i = 0; i < run->count; i++)
        json_array_append_new(results, result_to_json(&run->results[i]));
    return json_pack("{s:i, s:o, s:o*, s:o*, s:o}", "format", FLOE_RUN_FORMAT, "context", context,
                     "gate", run->gate != NULL ? floe_gate_to_json(run->gate) : NULL, "step",
                     run->step != NULL ? floe_gate_to_json(run->step) : NULL, "results", results);
}

floe_status floe_run_save(floe_context *context, const char *path, const floe_run *run) {
    floe_buffer text = {0};
    floe_json_print(&text, floe_run_to_json(run));
    const floe_status status = floe_write_file(context, path, floe_buffer_span(&text));
    floe_buffer_free(&text);
    return status;
}

static bool is_absent(const json_t *field) {
    return field == NULL || json_is_null(field);
}

static bool read_samples(const json_t *times, const floe_measure_kind *kind,
                         floe_samples *samples) {
    for (size_t i = 0; i < json_array_size(times); i++) {
        const json_t *time = json_array_get(times, i);
        if (json_is_null(time))
            continue;
        if (!json_is_number(time) || (json_number_value(time) < 0 && !kind->is_metric))
            return false;
        floe_samples_add(samples, json_number_value(time));
    }
    return json_is_array(times);
}

static floe_status read_counters(floe_context *context, json_t *counters, floe_result *result) {
    FLOE_TRY(floe_import_limit_counters(context, result, json_object_size(counters)));
    for (void *at = json_object_iter(counters); at != NULL;
         at = json_object_iter_next(counters, at)) {
        const char *name = json_object_iter_key(at);
        const double value = floe_json_get_number(counters, name);
        if (floe_import_admits(result, name, value))
            floe_result_add_counter(result, name, value);
    }
    return FLOE_OK;
}

/* Each of these returns NULL, or the name of the field that is at fault. */

static const char *read_measures(const json_t *object, floe_result *result) {
    /* Stored imports have another project's counter as a field if a measure shares its name. */
    const bool imported = result->level == FLOE_KERNEL && result->program[0] == '\0';
    const floe_measure_kind *kind = NULL;
    for (size_t i = 0; (kind = floe_measure_at(i)) != NULL; i++) {
        const json_t *field = json_object_get(object, kind->name);
        if (is_absent(field))
            continue;
        if (kind->sampled ? !read_samples(field, kind, floe_result_samples(result, kind))
                          : !json_is_number(field))
            return kind->name;
        if (!kind->sampled)
            (imported ? floe_result_add_counter : floe_result_set)(result, kind->name,
                                                                   json_number_value(field));
        const json_t *varying = json_object_get(json_object_get(object, "samples"), kind->name);
        if (!imported && !kind->sampled && !is_absent(varying) &&
            !read_samples(varying, kind, floe_result_samples(result, kind)))
            return "samples";
    }
    return NULL;
}

static const char *read_result(const json_t *object, floe_run *run) {
    const char *case_name = floe_json_get_text(object, "case");
    const char *program = floe_json_get_text(object, "program");
    const size_t level = is_absent(json_object_get(object, "level"))
                             ? FLOE_PROCESS
                             : index_of(FLOE_LEVEL_NAMES, floe_json_get_text(object, "level"));
    const size_t verdict = index_of(FLOE_VERDICT_NAMES, floe_json_get_text(object, "verdict"));
    if (case_name == NULL || program == NULL)
        return case_name == NULL ? "case" : "program";
    if (FLOE_LEVEL_NAMES[level] == NULL || FLOE_VERDICT_NAMES[verdict] == NULL)
        return FLOE_LEVEL_NAMES[level] == NULL ? "level" : "verdict";
    floe_result *result = floe_run_add(run, case_name, program, (floe_level)level);
    floe_import_text(object, "former_case", &result->former_case);
    /* A role from a later release is read as none. */
    const size_t role = index_of(ROLE_NAMES, floe_json_get_text(object, "role"));
    result->role = ROLE_NAMES[role] != NULL ? (floe_role)role : FLOE_CONTENDER;
    result->to_anchor = json_incref(json_object_get(object, "to_anchor"));
    if (verdict == FLOE_VERDICT_OK)
        return read_measures(object, result);
    floe_result_fail(result, (floe_verdict)verdict, floe_json_get_text(object, "cause"));
    return NULL;
}

static floe_status read_gate(floe_context *context, const json_t *object, floe_gate_result **gate) {
    if (is_absent(object) || *gate != NULL)
        return FLOE_OK;
    *gate = floe_must_alloc(1, sizeof **gate);
    return floe_gate_from_json(context, object, *gate);
}

static floe_status read_run_file(floe_context *context, const json_t *file, floe_run *run) {
    const double format = floe_json_get_number(file, "format");
    if (format > FLOE_RUN_FORMAT)
        return FLOE_REFUSE(context, 0, 0,
                           "format %g is newer than format %d, which this floe reads", format,
                           FLOE_RUN_FORMAT);
    const json_t *results = json_object_get(file, "results");
    if (format != FLOE_RUN_FORMAT || !json_is_array(results))
        return FLOE_REFUSE(context, 0, 0,
                           "a run file needs \"format\": %d and a list of \"results\"",
                           FLOE_RUN_FORMAT);
    const json_t *where = json_object_get(file, "context");
    for (size_t i = 0; i < FLOE_COUNT(CONTEXT); i++)
        floe_import_text(where, CONTEXT[i].key, context_field(run, i));
    json_t *metrics = json_object_get(where, "metrics");
    for (void *at = json_object_iter(metrics); at != NULL;
         at = json_object_iter_next(metrics, at)) {
        const char *better = json_string_value(json_object_iter_value(at));
        if (!floe_define_metric(json_object_iter_key(at),
                                better != NULL && strcmp(better, "higher") == 0
                                    ? FLOE_HIGHER_IS_BETTER
                                    : FLOE_LOWER_IS_BETTER))
            return FLOE_REFUSE(context, 0, 0,
                               "\"metrics\" has a name that no metric can have, or too many");
    }
    for (size_t i = 0; i < json_array_size(results); i++) {
        const char *field = read_result(json_array_get(results, i), run);
        if (field != NULL)
            return FLOE_REFUSE(context, 0, 0, "result %zu: \"%s\" is missing or not valid", i + 1,
                               field);
        floe_result *result = &run->results[run->count - 1];
        if (result->verdict == FLOE_VERDICT_OK)
            FLOE_TRY(read_counters(context, json_object_get(json_array_get(results, i), "counters"),
                                   result));
    }
    /* A stored run may have a "step" of its user's own. */
    if (run->anchor != NULL)
        FLOE_TRY(read_gate(context, json_object_get(file, "step"), &run->step));
    return read_gate(context, json_object_get(file, "gate"), &run->gate);
}

static floe_status read_any_format(floe_context *context, const json_t *file, floe_run *run) {
    if (json_object_get(file, "format") != NULL)
        return read_run_file(context, file, run);
    if (json_is_array(json_object_get(file, "benchmarks")))
        return floe_import_google_benchmark(context, file, run);
    const json_t *results = json_object_get(file, "results");
    if (floe_json_get_text(json_array_get(results, 0), "command") != NULL ||
        (results != NULL && json_object_get(file, "schema_version") != NULL))
        return floe_import_hyperfine(context, file, run);
    return FLOE_REFUSE(context, 0, 0,
                       "this JSON is not a floe run file, nor Google Benchmark's or hyperfine's");
}

static floe_role role_by_name(const char *program) {
    if (strcmp(program, "@floor") == 0)
        return FLOE_FLOOR;
    if (strcmp(program, "@gen") == 0)
        return FLOE_GENERATOR;
    if (strcmp(program, "@tuned/sweep") == 0)
        return FLOE_SWEEP;
    return strncmp(program, "@tuned/", strlen("@tuned/")) == 0 ? FLOE_PHASE : FLOE_CONTENDER;
}

/* Files from the first release, and floe-microbench's own JSON, have no roles but fixed names. The
 * textbook solver is the reference in a run of the suite alone, not in a comparison. */
static void supply_roles(floe_run *run, size_t first) {
    for (size_t i = first; i < run->count; i++)
        if (run->results[i].role != FLOE_CONTENDER)
            return;
    bool is_suite = false;
    for (size_t i = first; i < run->count; i++) {
        const floe_role role = role_by_name(run->results[i].program);
        run->results[i].role = role;
        is_suite |= role != FLOE_CONTENDER && role != FLOE_GENERATOR;
    }
    for (size_t i = first; is_suite && i < run->count; i++)
        if (strcmp(run->results[i].program, "@textbook") == 0)
            run->results[i].role = FLOE_REFERENCE;
}

floe_status floe_run_from_json(floe_context *context, const json_t *file, floe_run *run) {
    const size_t first = run->count;
    FLOE_TRY(read_any_format(context, file, run));
    supply_roles(run, first);
    return FLOE_OK;
}

floe_status floe_run_load(floe_context *context, const char *path, floe_run *run) {
    json_t *file = NULL;
    FLOE_TRY(floe_json_load(context, path, &file));
    const floe_status status = floe_run_from_json(context, file, run);
    json_decref(file);
    if (status != FLOE_OK)
        floe_locate(&context->error, path);
    return status;
}
