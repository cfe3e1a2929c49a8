#include "bench/history/digest.h"

#include "bench/history/store.h"
#include "bench/results/run_file.h"
#include "core/threads.h"
#include "support/date.h"
#include "support/files.h"
#include "support/overwrite.h"
#include "support/paths.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_THREADS = 8 };

/* Most runs list the same benchmarks in the same order, so the guess is usually right. */
static size_t find_benchmark(floe_digests *self, const char *machine, const floe_result *result,
                             size_t guess) {
    floe_history *history = self->history;
    if (guess < history->benchmark_count) {
        const floe_benchmark_history *next = &history->benchmarks[guess];
        if (next->level == result->level && strcmp(next->case_name, result->case_name) == 0 &&
            strcmp(next->program, result->program) == 0 && strcmp(next->machine, machine) == 0)
            return guess;
    }
    char *key = floe_format("%d %zu %zu %s%s%s", (int)result->level, strlen(machine),
                            strlen(result->program), machine, result->program, result->case_name);
    if (json_object_get(self->index, key) == NULL) {
        json_object_set_new(self->index, key, json_integer((json_int_t)history->benchmark_count));
        *FLOE_APPEND(history->benchmarks, history->benchmark_count) =
            (floe_benchmark_history){.machine = floe_copy(machine),
                                     .name = floe_result_name(result),
                                     .level = result->level,
                                     .case_name = floe_copy(result->case_name),
                                     .program = floe_copy(result->program)};
    }
    const size_t found = (size_t)json_integer_value(json_object_get(self->index, key));
    free(key);
    return found;
}

/* The first few series are searched, and the rest are in the index. */
static uint16_t find_series(floe_digests *self, size_t owner, const char *measure,
                            const floe_measure_kind *kind) {
    enum { SEARCHED = 16 };
    floe_benchmark_history *benchmark = &self->history->benchmarks[owner];
    size_t at = benchmark->series_count;
    for (size_t i = 0; i < FLOE_MIN(at, SEARCHED); i++)
        if (benchmark->series[i].kind == kind && strcmp(benchmark->series[i].measure, measure) == 0)
            return (uint16_t)i;
    if (at >= SEARCHED) {
        char *key = floe_format("series %zu %d %s", owner, kind->name != NULL, measure);
        if (json_object_get(self->index, key) == NULL)
            json_object_set_new(self->index, key, json_integer((json_int_t)at));
        at = (size_t)json_integer_value(json_object_get(self->index, key));
        free(key);
    }
    if (at == benchmark->series_count && at < FLOE_BARE_PASS)
        *FLOE_APPEND(benchmark->series, benchmark->series_count) =
            (floe_series){.measure = floe_copy(measure), .kind = kind};
    return (uint16_t)at;
}

void floe_move_reading(floe_digests *digests, floe_reading *item, size_t benchmark) {
    if (item->series < FLOE_BARE_PASS) {
        const floe_series old = digests->history->benchmarks[item->benchmark].series[item->series];
        item->series = find_series(digests, benchmark, old.measure, old.kind);
        if (item->series < FLOE_BARE_PASS)
            digests->history->benchmarks[benchmark].series[item->series].varies |= old.varies;
    }
    item->benchmark = (uint32_t)benchmark;
}

static floe_step_proof proof_of(const floe_run *run, const floe_result *result,
                                const floe_measure_kind *kind) {
    for (size_t i = 0; run->step != NULL && i < run->step->count; i++) {
        const floe_comparison *item = &run->step->comparisons[i];
        if (item->level != result->level || strcmp(item->case_name, result->case_name) != 0)
            continue;
        const floe_shift *shift = floe_find_shift(item, kind);
        if (shift != NULL && shift->harm != 0)
            return FLOE_STEP;
        return kind->sampled && item->pace == FLOE_SAME ? FLOE_NO_STEP : FLOE_UNPROVEN;
    }
    return FLOE_UNPROVEN;
}

static void add_reading(floe_digests *self, const floe_run *run, const floe_result *result,
                        size_t benchmark, const floe_measure *measure, floe_digest *file) {
    const uint16_t series = find_series(self, benchmark, measure->name, measure->kind);
    const double ratio = floe_json_get_number(result->to_anchor, measure->name);
    if (series < FLOE_BARE_PASS && floe_result_varies(result, measure->kind))
        self->history->benchmarks[benchmark].series[series].varies = true;
    *FLOE_APPEND(file->readings, file->count) =
        (floe_reading){(uint32_t)benchmark, series, .value = measure->value,
                       .footing = {ratio > 0 && run->anchor != NULL ? ratio : 0, false,
                                   proof_of(run, result, measure->kind)}};
}

static void take_readings(floe_digests *self, const floe_run *run, floe_digest *file) {
    size_t kinds = 0;
    while (floe_measure_at(kinds) != NULL)
        kinds++;
    double *medians = floe_must_alloc(run->count * kinds, sizeof *medians);
    for (size_t i = 0; i < run->count * kinds; i++) {
        const floe_measure_kind *kind = floe_measure_at(i % kinds);
        medians[i] =
            kind->sampled ? floe_median(floe_result_samples(&run->results[i / kinds], kind)) : NAN;
    }
    file->result_count = run->count;
    pthread_mutex_lock(&self->lock);
    for (size_t i = 0, at = SIZE_MAX; i < run->count; i++) {
        const floe_result *result = &run->results[i];
        at = find_benchmark(self, file->run.machine, result, at + 1);
        const size_t first = file->count;
        for (size_t k = 0; k < kinds; k++) {
            const floe_measure_kind *kind = floe_measure_at(k);
            const floe_measure time = {(char *)kind->name, kind, .value = medians[i * kinds + k]};
            if (!isnan(time.value))
                add_reading(self, run, result, at, &time, file);
        }
        for (size_t k = 0; k < result->measure_count; k++)
            add_reading(self, run, result, at, &result->measures[k], file);
        if (first == file->count)
            *FLOE_APPEND(file->readings, file->count) = (floe_reading){
                (uint32_t)at,
                result->verdict == FLOE_VERDICT_OK ? FLOE_BARE_PASS : FLOE_READ_FAILURE,
                .verdict = (uint16_t)result->verdict};
        if (result->former_case == NULL)
            continue;
        floe_result former = *result;
        former.case_name = result->former_case;
        *FLOE_APPEND(file->renamings, file->renaming_count) =
            (floe_renaming){find_benchmark(self, file->run.machine, &former, SIZE_MAX), at};
    }
    pthread_mutex_unlock(&self->lock);
    free(medians);
}

static char *copy_if_any(const char *text) {
    return text != NULL ? floe_copy(text) : NULL;
}

static void digest_run(floe_digests *self, const floe_run *run, const char *recorded,
                       floe_digest *file) {
    struct stat info;
    file->recorded = fmax(floe_parse_date(recorded), 0);
    file->date = floe_parse_date(run->date);
    if (isnan(file->date))
        file->date = floe_parse_date(recorded);
    /* A file that was copied into the store may have neither date. */
    if (isnan(file->date))
        file->date = stat(file->run.path, &info) == 0 ? (double)info.st_mtime : 0;
    file->run = (floe_past_run){file->run.path,
                                floe_copy(run->machine != NULL ? run->machine : "unknown machine"),
                                .commit = copy_if_any(run->commit),
                                .date = copy_if_any(run->date),
                                .anchor = copy_if_any(run->anchor),
                                .executable = copy_if_any(run->executable),
                                .library = copy_if_any(run->library),
                                .compiler = copy_if_any(run->compiler)};
    take_readings(self, run, file);
}

static floe_status digest_file(floe_context *context, floe_digests *self, floe_digest *file) {
    json_t *json = NULL;
    floe_run run = {0};
    /* Reading a pipe could wait for ever. */
    if (!floe_is_file(file->run.path))
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "%s: this is not a file", file->run.path);
    FLOE_TRY(floe_json_load(context, file->run.path, &json));
    const floe_status status = floe_run_from_json(context, json, &run);
    if (status == FLOE_OK)
        digest_run(self, &run, floe_json_get_text(json_object_get(json, "context"), "recorded"),
                   file);
    else
        floe_locate(&context->error, file->run.path);
    floe_run_free(&run);
    json_decref(json);
    return status;
}

static void digest_files(void *user) {
    floe_digests *self = user;
    floe_context context;
    floe_context_init(&context);
    for (size_t i; (i = atomic_fetch_add(&self->next, 1)) < self->count;)
        if (digest_file(&context, self, &self->items[i]) != FLOE_OK)
            self->items[i].fault = floe_copy(context.error.cause);
}

static int compare_digests(const void *a, const void *b) {
    const floe_digest *one = a;
    const floe_digest *other = b;
    if (one->date != other->date)
        return one->date < other->date ? -1 : 1;
    if (one->recorded != other->recorded)
        return one->recorded < other->recorded ? -1 : 1;
    return strverscmp(one->run.path, other->run.path);
}

static bool is_stored_name(const char *name) {
    return name[0] != '.' && floe_ends_with(name, ".json");
}

/* A file that cannot be read is skipped, which would not save it from being replaced. */
static floe_status guard_files(floe_context *context, const char *store, const char *part) {
    floe_words names = {0};
    char *folder = floe_path_in(store, part);
    floe_status status =
        floe_is_folder(folder) ? floe_list_folder(context, folder, &names) : FLOE_OK;
    for (size_t i = 0; i < names.count && status == FLOE_OK; i++) {
        char *path = floe_path_in(folder, names.items[i]);
        if (is_stored_name(names.items[i]))
            status = floe_guard_reading(context, path);
        free(path);
    }
    free(folder);
    floe_words_free(&names);
    return status;
}

floe_status floe_digest_store(floe_context *context, const char *store, floe_digests *digests) {
    floe_words names = {0};
    if (!floe_is_folder(store))
        return FLOE_FAIL(context, FLOE_READ_FAILED,
                         "%s: there is no such history folder; `floe record FILE` starts one",
                         store);
    FLOE_TRY(guard_files(context, store, ""));
    FLOE_TRY(guard_files(context, store, FLOE_ACCEPTED_FOLDER));
    FLOE_TRY(floe_list_folder(context, store, &names));
    digests->items = floe_must_alloc(names.count, sizeof(floe_digest));
    digests->index = json_object();
    pthread_mutex_init(&digests->lock, NULL);
    for (size_t i = 0; i < names.count; i++)
        if (is_stored_name(names.items[i]))
            digests->items[digests->count++].run.path = floe_format("%s/%s", store, names.items[i]);
    floe_words_free(&names);
    const size_t threads = FLOE_MIN(floe_core_count(), MOST_THREADS);
    floe_run_threads(threads, digest_files, digests);
    qsort(digests->items, digests->count, sizeof *digests->items, compare_digests);
    const size_t files = digests->count;
    digests->count = 0;
    FLOE_EACH (floe_digest, file, digests->items, files) {
        if (file->fault == NULL) {
            digests->items[digests->count++] = *file;
            continue;
        }
        floe_words_add(&digests->history->skipped, file->fault);
        floe_digest_free(file);
    }
    if (files > 0 && digests->count == 0)
        return FLOE_FAIL(context, FLOE_BAD_INPUT,
                         "%s: none of the files in this history could be read", store);
    return FLOE_OK;
}

void floe_digest_free(floe_digest *file) {
    floe_past_run_free(&file->run);
    free(file->fault);
    free(file->readings);
    free(file->renamings);
}

void floe_digests_free(floe_digests *digests) {
    for (size_t i = 0; i < digests->count; i++)
        floe_digest_free(&digests->items[i]);
    free(digests->items);
    json_decref(digests->index);
}
