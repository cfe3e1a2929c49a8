/* Threads boil each file down to one number for each measure; then the numbers are dealt to their
 * series in the order of the runs. */
#include "bench/history/accept.h"
#include "bench/history/order.h"
#include "bench/history/outcome.h"
#include "bench/history/own_time.h"
#include "bench/history/pool.h"
#include "bench/history/store.h"
#include "bench/results/run_file.h"
#include "core/threads.h"
#include "support/date.h"
#include "support/files.h"
#include "support/overwrite.h"
#include "support/paths.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { FAILURE = UINT16_MAX, BARE_PASS = FAILURE - 1, MOST_THREADS = 8 };

typedef struct reading {
    uint32_t benchmark;
    uint16_t series; /* or FAILURE, or BARE_PASS for a pass without a measure */
    uint16_t verdict;
    double value;
} reading;

/* A benchmark, and the one that it was in runs which were imported without parameters. */
typedef struct renaming {
    size_t former;
    size_t present;
} renaming;

typedef struct digest {
    floe_past_run run; /* without a machine if the file could not be read */
    char *fault;
    double date;
    double recorded;
    reading *readings;
    size_t count;
    size_t result_count;
    renaming *renamings;
    size_t renaming_count;
} digest;

typedef struct loader {
    const floe_history_query *query;
    floe_history *history;
    digest *digests;
    size_t count;
    atomic_size_t next;
    pthread_mutex_t lock; /* for the benchmarks and their index */
    json_t *index;
} loader;

/* Most runs list the same benchmarks in the same order, so the guess is usually right. */
static size_t find_benchmark(loader *self, const char *machine, const floe_result *result,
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
static uint16_t find_series(loader *self, size_t owner, const char *measure,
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
    if (at == benchmark->series_count && at < BARE_PASS)
        *FLOE_APPEND(benchmark->series, benchmark->series_count) =
            (floe_series){.measure = floe_copy(measure), .kind = kind};
    return (uint16_t)at;
}

static void add_reading(digest *file, reading item) {
    *FLOE_APPEND(file->readings, file->count) = item;
}

static void take_readings(loader *self, const floe_run *run, digest *file) {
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
        for (size_t k = 0; k < kinds; k++)
            if (!isnan(medians[i * kinds + k]))
                add_reading(file, (reading){(uint32_t)at,
                                            find_series(self, at, floe_measure_at(k)->name,
                                                        floe_measure_at(k)),
                                            .value = medians[i * kinds + k]});
        for (size_t k = 0; k < result->measure_count; k++) {
            const floe_measure *measure = &result->measures[k];
            const uint16_t series = find_series(self, at, measure->name, measure->kind);
            if (series < BARE_PASS && floe_result_varies(result, measure->kind))
                self->history->benchmarks[at].series[series].varies = true;
            add_reading(file, (reading){(uint32_t)at, series, .value = measure->value});
        }
        if (first == file->count)
            add_reading(file, (reading){(uint32_t)at,
                                        result->verdict == FLOE_VERDICT_OK ? BARE_PASS : FAILURE,
                                        .verdict = (uint16_t)result->verdict});
        if (result->former_case == NULL)
            continue;
        floe_result former = *result;
        former.case_name = result->former_case;
        *FLOE_APPEND(file->renamings, file->renaming_count) =
            (renaming){find_benchmark(self, file->run.machine, &former, SIZE_MAX), at};
    }
    pthread_mutex_unlock(&self->lock);
    free(medians);
}

/* A former name such as "sort #2" says only where a command stood in its scan. It goes to the first
 * present name that stood there in a run of the same length. The digests are in date order. */
static void join_renamed(loader *self) {
    typedef struct fate {
        size_t last_result_count;
        const renaming *renamed;
    } fate;
    fate *fates = floe_must_alloc(self->history->benchmark_count, sizeof *fates);
    const digest *end = self->digests + self->count;
    for (const digest *file = self->digests; file < end; file++)
        for (size_t i = 0; i < file->count; i++)
            fates[file->readings[i].benchmark].last_result_count = file->result_count;
    for (digest *file = self->digests; file < end; file++) {
        for (size_t i = 0; i < file->renaming_count; i++) {
            fate *former = &fates[file->renamings[i].former];
            if (former->renamed == NULL && former->last_result_count == file->result_count)
                former->renamed = &file->renamings[i];
        }
    }
    for (digest *file = self->digests; file < end; file++) {
        for (size_t i = 0; i < file->count && file->renaming_count == 0; i++) {
            reading *item = &file->readings[i];
            const renaming *renamed = fates[item->benchmark].renamed;
            if (renamed == NULL)
                continue;
            item->benchmark = (uint32_t)renamed->present;
            if (item->series >= BARE_PASS)
                continue;
            const floe_series series =
                self->history->benchmarks[renamed->former].series[item->series];
            item->series = find_series(self, renamed->present, series.measure, series.kind);
        }
    }
    for (digest *file = self->digests; file < end; file++)
        free(file->renamings);
    free(fates);
}

static void digest_run(loader *self, const floe_run *run, const char *recorded, digest *file) {
    struct stat info;
    file->recorded = fmax(floe_parse_date(recorded), 0);
    file->date = floe_parse_date(run->date);
    if (isnan(file->date))
        file->date = floe_parse_date(recorded);
    /* A file that was copied into the store may have neither date. */
    if (isnan(file->date))
        file->date = stat(file->run.path, &info) == 0 ? (double)info.st_mtime : 0;
    file->run.commit = run->commit != NULL ? floe_copy(run->commit) : NULL;
    file->run.date = run->date != NULL ? floe_copy(run->date) : NULL;
    file->run.machine = floe_copy(run->machine != NULL ? run->machine : "unknown machine");
    take_readings(self, run, file);
}

static floe_status digest_file(floe_context *context, loader *self, digest *file) {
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
    loader *self = user;
    floe_context context;
    floe_context_init(&context);
    for (size_t i; (i = atomic_fetch_add(&self->next, 1)) < self->count;)
        if (digest_file(&context, self, &self->digests[i]) != FLOE_OK)
            self->digests[i].fault = floe_copy(context.error.cause);
}

static int compare_digests(const void *a, const void *b) {
    const digest *one = a;
    const digest *other = b;
    if (one->date != other->date)
        return one->date < other->date ? -1 : 1;
    if (one->recorded != other->recorded)
        return one->recorded < other->recorded ? -1 : 1;
    return strverscmp(one->run.path, other->run.path);
}

static void deal(floe_benchmark_history *benchmark, const reading *item, size_t run) {
    const bool passed = item->series != FAILURE;
    benchmark->run_count += benchmark->run_count == 0 || benchmark->last_run != run;
    benchmark->last_run = run;
    /* Of two results with one name in one run, a failure counts, and else the first. */
    if (passed && benchmark->verdict != FLOE_VERDICT_OK && benchmark->verdict_since == run)
        return;
    /* A benchmark that has had measures and now has none has shown nothing. */
    for (size_t i = 0; item->series == BARE_PASS && i < benchmark->series_count; i++)
        if (benchmark->series[i].samples.count > 0)
            return;
    if (passed != (benchmark->verdict == FLOE_VERDICT_OK))
        benchmark->verdict_since = run;
    benchmark->verdict = (floe_verdict)item->verdict;
    benchmark->has_passed |= passed;
    if (item->series >= BARE_PASS)
        return;
    floe_series *series = &benchmark->series[item->series];
    const size_t count = series->samples.count;
    if (count > 0 && series->runs[count - 1] == run)
        return;
    series->runs = floe_make_room(series->runs, count, sizeof *series->runs);
    series->runs[count] = (uint32_t)run;
    floe_samples_add(&series->samples, item->value);
}

static void deal_in_order(loader *self) {
    floe_history *history = self->history;
    qsort(self->digests, self->count, sizeof *self->digests, compare_digests);
    join_renamed(self);
    floe_place *places = floe_must_alloc(self->count, sizeof *places);
    size_t count = 0;
    for (size_t i = 0; i < self->count; i++) {
        const digest *file = &self->digests[i];
        if (file->fault != NULL)
            floe_words_add(&history->skipped, file->fault);
        else
            places[count++] = (floe_place){.run = &file->run, .date = file->date, .index = i};
    }
    count = floe_order_runs(self->query, places, count);
    for (size_t i = 0; i < count; i++) {
        digest *file = &self->digests[places[i].index];
        for (const reading *item = file->readings; file->count-- > 0; item++)
            deal(&history->benchmarks[item->benchmark], item, history->run_count);
        *FLOE_APPEND(history->runs, history->run_count) = file->run;
        file->run = (floe_past_run){0};
    }
    for (size_t i = 0; i < self->count; i++) {
        floe_past_run_free(&self->digests[i].run);
        free(self->digests[i].fault);
        free(self->digests[i].readings);
    }
    free(places);
}

/* Drops the series and benchmarks to which nothing was dealt. */
static void drop_unused(floe_history *history) {
    floe_history unused = {0};
    size_t kept = 0;
    for (size_t i = 0; i < history->benchmark_count; i++) {
        floe_benchmark_history benchmark = history->benchmarks[i];
        size_t filled = 0;
        for (size_t k = 0; k < benchmark.series_count; k++) {
            if (benchmark.series[k].samples.count > 0)
                benchmark.series[filled++] = benchmark.series[k];
            else
                free(benchmark.series[k].measure);
        }
        benchmark.series_count = filled;
        if (benchmark.has_passed || benchmark.verdict != FLOE_VERDICT_OK)
            history->benchmarks[kept++] = benchmark;
        else
            *FLOE_APPEND(unused.benchmarks, unused.benchmark_count) = benchmark;
    }
    history->benchmark_count = kept;
    floe_history_free(&unused);
}

static int compare_series(const void *a, const void *b) {
    const floe_series *one = a;
    const floe_series *other = b;
    if (one->kind != other->kind)
        return one->kind < other->kind ? -1 : 1;
    return strcmp(one->measure, other->measure);
}

static int compare_benchmarks(const void *a, const void *b) {
    const floe_benchmark_history *one = a;
    const floe_benchmark_history *other = b;
    int order = strcmp(one->machine, other->machine);
    order = order != 0 ? order : strverscmp(one->case_name, other->case_name);
    order = order != 0 ? order : (int)one->level - (int)other->level;
    return order != 0 ? order : strcmp(one->program, other->program);
}

static void sort_series(floe_history *history) {
    for (size_t i = 0; i < history->benchmark_count; i++) {
        floe_benchmark_history *benchmark = &history->benchmarks[i];
        if (benchmark->series_count > 1)
            qsort(benchmark->series, benchmark->series_count, sizeof(floe_series), compare_series);
    }
}

static void keep_matches(floe_history *history, const regex_t *filter) {
    floe_history others = {0};
    size_t kept = 0;
    for (size_t i = 0; i < history->benchmark_count; i++) {
        const floe_benchmark_history benchmark = history->benchmarks[i];
        if (filter == NULL || regexec(filter, benchmark.name, 0, NULL, 0) == 0)
            history->benchmarks[kept++] = benchmark;
        else
            *FLOE_APPEND(others.benchmarks, others.benchmark_count) = benchmark;
    }
    history->benchmark_count = kept;
    floe_history_free(&others);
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

floe_status floe_history_load(floe_context *context, const floe_history_query *query,
                              floe_history *history) {
    floe_words names = {0};
    *history = (floe_history){.threshold = query->threshold};
    if (!floe_is_folder(query->store))
        return FLOE_FAIL(context, FLOE_READ_FAILED,
                         "%s: there is no such history folder; `floe record FILE` starts one",
                         query->store);
    FLOE_TRY(guard_files(context, query->store, ""));
    FLOE_TRY(guard_files(context, query->store, FLOE_ACCEPTED_FOLDER));
    FLOE_TRY(floe_list_folder(context, query->store, &names));
    loader self = {.query = query,
                   .history = history,
                   .digests = floe_must_alloc(names.count, sizeof(digest)),
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .index = json_object()};
    for (size_t i = 0; i < names.count; i++)
        if (is_stored_name(names.items[i]))
            self.digests[self.count++].run.path =
                floe_format("%s/%s", query->store, names.items[i]);
    floe_words_free(&names);
    const size_t threads = FLOE_MIN(floe_core_count(), MOST_THREADS);
    floe_run_threads(threads, digest_files, &self);
    deal_in_order(&self);
    for (size_t i = 0; i < history->benchmark_count; i++)
        floe_use_own_time(&history->benchmarks[i]);
    drop_unused(history);
    if (history->benchmark_count > 1)
        qsort(history->benchmarks, history->benchmark_count, sizeof(floe_benchmark_history),
              compare_benchmarks);
    sort_series(history);
    floe_find_trends(history);
    keep_matches(history, query->filter);
    json_decref(self.index);
    free(self.digests);
    if (self.count > 0 && history->skipped.count == self.count)
        return FLOE_FAIL(context, FLOE_BAD_INPUT,
                         "%s: none of the files in this history could be read", query->store);
    floe_read_acceptances(query->store, history);
    floe_settle(history);
    return FLOE_OK;
}
