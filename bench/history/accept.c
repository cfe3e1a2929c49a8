#include "bench/history/accept.h"

#include "bench/history/outcome.h"
#include "bench/history/store.h"
#include "support/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* What is accepted, whose hash names the file. A series of NULL stands for the verdict. */
static json_t *subject_of(const floe_benchmark_history *benchmark, const floe_series *series) {
    json_t *subject = floe_identify(benchmark);
    floe_json_set_text(subject, "measure", series != NULL ? series->measure : NULL);
    return subject;
}

static char *path_of(const char *folder, const floe_benchmark_history *benchmark,
                     const floe_series *series) {
    json_t *subject = subject_of(benchmark, series);
    char *path = floe_path_by_content(folder, subject);
    json_decref(subject);
    return path;
}

static const char *file_name(const floe_past_run *run) {
    return strrchr(run->path, '/') + 1;
}

static floe_status read_acceptance(floe_context *context, const char *path,
                                   const floe_history *history, double launcher_ns,
                                   floe_acceptance *accepted) {
    json_t *file = NULL;
    FLOE_TRY(floe_json_load(context, path, &file));
    const char *run = floe_json_get_text(file, "run");
    const bool named = run != NULL;
    accepted->level = floe_json_get_number(file, "value") -
                      (json_is_true(json_object_get(file, "own_time")) ? 0 : launcher_ns);
    for (size_t i = 0; named && i < history->run_count; i++)
        if (strcmp(file_name(&history->runs[i]), run) == 0)
            accepted->end = i + 1;
    json_decref(file);
    return named ? FLOE_OK : FLOE_FAIL(context, FLOE_BAD_INPUT, "%s: it names no run", path);
}

void floe_read_acceptances(const char *store, floe_history *history) {
    char *folder = floe_format("%s/" FLOE_ACCEPTED_FOLDER, store);
    const size_t count = floe_is_folder(folder) ? history->benchmark_count : 0;
    floe_context scratch;
    floe_context_init(&scratch);
    for (size_t i = 0; i < count; i++) {
        floe_benchmark_history *benchmark = &history->benchmarks[i];
        for (size_t k = 0; k <= benchmark->series_count; k++) {
            floe_series *series = k < benchmark->series_count ? &benchmark->series[k] : NULL;
            char *path = path_of(folder, benchmark, series);
            if (floe_is_file(path) &&
                read_acceptance(&scratch, path, history, series != NULL ? series->launcher_ns : 0,
                                series != NULL ? &series->accepted : &benchmark->accepted) !=
                    FLOE_OK)
                floe_words_add(&history->skipped, scratch.error.cause);
            free(path);
        }
    }
    free(folder);
}

static floe_status write_acceptance(floe_context *context, const char *folder,
                                    const floe_history *history,
                                    const floe_benchmark_history *benchmark,
                                    const floe_series *series) {
    const floe_past_run *run = &history->runs[benchmark->last_run];
    json_t *file = subject_of(benchmark, series);
    char *path = floe_path_by_content(folder, file);
    floe_json_set_text(file, "run", file_name(run));
    floe_json_set_text(file, "commit", run->commit);
    if (series != NULL) {
        const floe_trend *trend = &series->trend;
        const double level = trend->regressions[trend->regression_count - 1].after;
        json_object_set_new(file, "value", floe_json_number(level));
        if (series->launcher_ns > 0)
            json_object_set_new(file, "own_time", json_true());
    }
    floe_buffer text = {0};
    floe_json_print(&text, file);
    const floe_status status = floe_write_durably(context, folder, path, &text);
    floe_buffer_free(&text);
    free(path);
    return status;
}

typedef struct edit {
    floe_context *context;
    const floe_history *history;
    char *folder;
    bool found; /* something that the edit applies to */
} edit;

typedef floe_status editor(edit *self, const floe_benchmark_history *benchmark,
                           const floe_series *series);

static floe_status accept_one(edit *self, const floe_benchmark_history *benchmark,
                              const floe_series *series) {
    self->found |= series != NULL ? series->trend.regression_count > 0 : floe_is_broken(benchmark);
    if (series != NULL ? series->standing == 0 : !floe_failure_stands(benchmark))
        return FLOE_OK;
    return write_acceptance(self->context, self->folder, self->history, benchmark, series);
}

static floe_status unaccept_one(edit *self, const floe_benchmark_history *benchmark,
                                const floe_series *series) {
    char *path = path_of(self->folder, benchmark, series);
    const bool there = floe_is_file(path);
    floe_status status = FLOE_OK;
    self->found |= there;
    if (there && unlink(path) != 0)
        status = FLOE_FAIL(self->context, FLOE_WRITE_FAILED, "%s: %s", path, strerror(errno));
    free(path);
    return status;
}

/* Applies the editor to each series and to the verdict of the benchmarks of this name. */
static floe_status apply(edit self, const char *store, const char *name, editor *change,
                         const char *lack) {
    floe_status status = FLOE_OK;
    self.folder = floe_format("%s/" FLOE_ACCEPTED_FOLDER, store);
    for (size_t i = 0; i < self.history->benchmark_count; i++) {
        const floe_benchmark_history *benchmark = &self.history->benchmarks[i];
        if (strcmp(benchmark->name, name) != 0)
            continue;
        for (size_t k = 0; status == FLOE_OK && k <= benchmark->series_count; k++)
            status = change(&self, benchmark,
                            k < benchmark->series_count ? &benchmark->series[k] : NULL);
    }
    free(self.folder);
    if (!self.found)
        return FLOE_FAIL(self.context, FLOE_BAD_INPUT, "\"%s\" has no %s", name, lack);
    return status;
}

floe_status floe_accept(floe_context *context, const char *store, const floe_history *history,
                        const char *name) {
    return apply((edit){.context = context, .history = history}, store, name, accept_one,
                 "regression to accept");
}

floe_status floe_unaccept(floe_context *context, const char *store, const floe_history *history,
                          const char *name) {
    return apply((edit){.context = context, .history = history}, store, name, unaccept_one,
                 "accepted regression");
}
