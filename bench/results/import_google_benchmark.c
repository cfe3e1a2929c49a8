#include "bench/results/import.h"
#include "bench/results/statistics.h"
#include "support/json.h"
#include "support/names.h"
#include "support/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool has_text(const json_t *object, const char *key, const char *text) {
    const char *value = floe_json_get_text(object, key);
    return value != NULL && strcmp(value, text) == 0;
}

static double nanoseconds_per_unit(const json_t *row) {
    if (has_text(row, "time_unit", "s"))
        return 1e9;
    if (has_text(row, "time_unit", "ms"))
        return 1e6;
    if (has_text(row, "time_unit", "us"))
        return 1e3;
    return has_text(row, "time_unit", "ns") || !floe_json_get_text(row, "time_unit") ? 1 : NAN;
}

static bool is_counter(const char *key) {
    static const char *const BOOKKEEPING[] = {"family_index", "per_family_instance_index",
                                              "repetitions",  "repetition_index",
                                              "threads",      "iterations",
                                              "real_time",    "cpu_time"};
    for (size_t i = 0; i < FLOE_COUNT(BOOKKEEPING); i++)
        if (strcmp(key, BOOKKEEPING[i]) == 0)
            return false;
    return true;
}

static void gather_counters(json_t *row, const floe_result *result, json_t *lists) {
    for (void *at = json_object_iter(row); at != NULL; at = json_object_iter_next(row, at)) {
        const char *key = json_object_iter_key(at);
        if (!is_counter(key) || !floe_import_admits(result, key, floe_json_get_number(row, key)))
            continue;
        if (json_object_get(lists, key) == NULL)
            json_object_set_new(lists, key, json_array());
        json_array_append(json_object_get(lists, key), json_object_iter_value(at));
    }
}

/* Each counter is the median of its values in the rows. Only floe's own benchmarks, which name a
 * program, report floe's measures as counters. */
static floe_status import_counters(floe_context *context, const json_t *rows, floe_result *result) {
    json_t *lists = json_object();
    for (size_t i = 0; i < json_array_size(rows); i++)
        gather_counters(json_array_get(rows, i), result, lists);
    const floe_status status = floe_import_limit_counters(context, result, json_object_size(lists));
    for (void *at = json_object_iter(lists); at != NULL && status == FLOE_OK;
         at = json_object_iter_next(lists, at)) {
        const char *key = json_object_iter_key(at);
        const json_t *list = json_object_iter_value(at);
        floe_samples values = {0};
        for (size_t i = 0; i < json_array_size(list); i++)
            floe_samples_add(&values, json_number_value(json_array_get(list, i)));
        if (result->program[0] != '\0' && floe_measure_kind_of(key)->name != NULL)
            floe_result_set(result, key, floe_median(&values));
        else
            floe_result_add_counter(result, key, floe_median(&values));
        floe_samples_free(&values);
    }
    json_decref(lists);
    return status;
}

/* floe-microbench names its benchmarks CASE/@PROGRAM; any other name is a case alone. */
static floe_result *add_benchmark(floe_run *run, json_t *seen, const char *name) {
    char *case_name = floe_unique_name(seen, name);
    char *split = NULL;
    for (char *next = case_name; (next = strstr(next, "/@")) != NULL; next++)
        split = next;
    if (split != NULL)
        *split = '\0';
    floe_result *result = floe_run_add(run, case_name, split != NULL ? split + 1 : "", FLOE_KERNEL);
    free(case_name);
    return result;
}

static floe_status import_rows(floe_context *context, const json_t *rows, floe_result *result) {
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        if (json_is_true(json_object_get(row, "error_occurred"))) {
            floe_result_fail(result, FLOE_VERDICT_CRASH, floe_json_get_text(row, "error_message"));
            return FLOE_OK;
        }
        if (isnan(nanoseconds_per_unit(row)))
            return FLOE_REFUSE(context, 0, 0, "%s: \"time_unit\" is not ns, us, ms or s",
                               result->case_name);
        FLOE_TRY(floe_import_need_numbers(context, result->case_name, row,
                                          FLOE_WORDS("real_time", "cpu_time")));
        const double time = floe_json_get_number(row, "real_time") * nanoseconds_per_unit(row);
        const double cpu = floe_json_get_number(row, "cpu_time") * nanoseconds_per_unit(row);
        if (floe_import_admits(result, FLOE_TIME_MEASURE, time))
            floe_samples_add(&result->time_ns, time);
        if (floe_import_admits(result, FLOE_CPU_MEASURE, cpu))
            floe_samples_add(&result->cpu_ns, cpu);
    }
    return import_counters(context, rows, result);
}

/* Files a row under its benchmark, and there under "iteration" or the name of its aggregate. Two
 * benchmarks may share a name; then their indices differ. */
static void file_row(json_t *benchmarks, json_t *row) {
    const char *name = floe_json_get_text(row, "run_name");
    name = name != NULL ? name : floe_json_get_text(row, "name");
    const char *kind = has_text(row, "run_type", "aggregate")
                           ? floe_json_get_text(row, "aggregate_name")
                           : "iteration";
    if (name == NULL || kind == NULL || json_is_true(json_object_get(row, "skipped")))
        return;
    char *key = floe_format("%g %g %s", floe_json_get_number(row, "family_index"),
                            floe_json_get_number(row, "per_family_instance_index"), name);
    if (json_object_get(benchmarks, key) == NULL)
        json_object_set_new(benchmarks, key,
                            json_pack("{s:s, s:{}, s:f}", "name", name, "rows", "order",
                                      fmax(floe_json_get_number(row, "family_index"), 0)));
    json_t *rows = json_object_get(json_object_get(benchmarks, key), "rows");
    free(key);
    if (json_object_get(rows, kind) == NULL)
        json_object_set_new(rows, kind, json_array());
    json_array_append(json_object_get(rows, kind), row);
}

typedef struct filed_benchmark {
    const json_t *entry;
    size_t position;
} filed_benchmark;

/* In the order of registration, which random interleaving hides. */
static int compare_filed(const void *a, const void *b) {
    const filed_benchmark *one = a;
    const filed_benchmark *other = b;
    const double gap =
        floe_json_get_number(one->entry, "order") - floe_json_get_number(other->entry, "order");
    if (gap != 0)
        return gap < 0 ? -1 : 1;
    return one->position < other->position ? -1 : 1;
}

static void import_context(const json_t *where, floe_run *run) {
    floe_import_text(where, "date", &run->date);
    floe_import_text(where, "commit", &run->commit);
    floe_import_text(where, "machine", &run->machine);
    floe_import_text(where, "host_name", &run->machine);
    floe_import_text(where, "compiler", &run->compiler);
    floe_import_text(where, "executable", &run->executable);
    const char *version = floe_json_get_text(where, "library_version");
    if (run->executable != NULL && run->library == NULL)
        run->library =
            floe_format("Google Benchmark %s%s", version != NULL ? version : "before v1.8.4",
                        has_text(where, "library_build_type", "debug") ? " (debug)" : "");
}

floe_status floe_import_google_benchmark(floe_context *context, const json_t *file, floe_run *run) {
    import_context(json_object_get(file, "context"), run);
    const json_t *all_rows = json_object_get(file, "benchmarks");
    json_t *benchmarks = json_object();
    for (size_t i = 0; i < json_array_size(all_rows); i++)
        file_row(benchmarks, json_array_get(all_rows, i));
    filed_benchmark *filed = floe_must_alloc(json_object_size(benchmarks), sizeof *filed);
    size_t count = 0;
    for (void *at = json_object_iter(benchmarks); at != NULL;
         at = json_object_iter_next(benchmarks, at), count++)
        filed[count] = (filed_benchmark){json_object_iter_value(at), count};
    qsort(filed, count, sizeof *filed, compare_filed);

    json_t *seen = json_object();
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < count && status == FLOE_OK; i++) {
        /* A file of aggregates alone still has a centre; spreads and fits are not times. */
        static const char *const KINDS[] = {"iteration", "median", "mean"};
        const json_t *rows = NULL;
        for (size_t k = 0; k < FLOE_COUNT(KINDS) && rows == NULL; k++)
            rows = json_object_get(json_object_get(filed[i].entry, "rows"), KINDS[k]);
        if (rows != NULL)
            status =
                import_rows(context, rows,
                            add_benchmark(run, seen, floe_json_get_text(filed[i].entry, "name")));
    }
    json_decref(seen);
    free(filed);
    json_decref(benchmarks);
    return status;
}
