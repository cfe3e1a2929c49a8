#include "bench/track/track.h"

#include "bench/compare/compare.h"
#include "bench/git/git.h"
#include "bench/history/store.h"
#include "bench/results/run_file.h"
#include "bench/timing/set.h"
#include "support/files.h"
#include "support/output.h"
#include "support/paths.h"
#include "support/workspace.h"

#include <inttypes.h>
#include <sha2.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct tracker {
    const floe_tracking *request;
    floe_context *context;
    floe_track_tally *tally;
    const char *name;
    /* A run's "tracked" field is its commit's full hash and this digest of how it was measured. */
    char method[SHA256_DIGEST_STRING_LENGTH];
    json_t *stored; /* the set of those fields */
} tracker;

static void describe(floe_buffer *text, const char *part) {
    floe_buffer_put(text, part != NULL ? part : "");
    floe_buffer_add(text, "", 1);
}

static void describe_workload(floe_buffer *text, const floe_workload *workload) {
    const floe_conditions *conditions = &workload->conditions;
    const floe_limits *limits = &conditions->limits;
    describe(text, workload->sampler->measure);
    describe(text, FLOE_LEVEL_NAMES[workload->sampler->level]);
    floe_buffer_printf(text, "%g %" PRIu64 " %" PRIu64 " ", limits->seconds, limits->memory_bytes,
                       limits->stack_bytes);
    for (size_t i = 0; i < workload->cases.count; i++) {
        const floe_case *input = workload->cases.items[i];
        char content[SHA256_DIGEST_STRING_LENGTH];
        describe(text, input->name);
        describe(text, input->path != NULL ? SHA256File(input->path, content) : NULL);
    }
    for (size_t i = 0; i < FLOE_HOOKS; i++)
        if (conditions->hooks[i].count > 0)
            describe(text, conditions->hooks[i].items[0]);
    for (size_t i = 0; i < conditions->metric_count; i++)
        describe(text, conditions->metrics[i].name);
}

static void digest_method(tracker *self) {
    const floe_tracking *request = self->request;
    floe_run here = floe_run_here(self->context, false);
    floe_buffer text = {0};
    describe(&text, request->machine != NULL ? request->machine : here.machine);
    describe(&text, self->name);
    describe(&text, request->project->build != NULL ? request->project->build : "true");
    describe(&text, request->project->program);
    describe(&text, request->selection);
    const floe_workload *part = NULL;
    for (size_t i = 0; (part = floe_workload_part(request->workload, i)) != NULL; i++)
        describe_workload(&text, part);
    for (size_t i = 0; request->project->programs.count > 1 && i < request->project->programs.count;
         i++)
        describe(&text, request->project->programs.items[i]);
    SHA256Data((const uint8_t *)text.bytes, text.length, self->method);
    floe_buffer_free(&text);
    floe_run_free(&here);
}

/* A file that cannot be read holds no commit, which is then measured again. */
static floe_status read_store(tracker *self) {
    const char *store = self->request->store;
    floe_words names = {0};
    floe_context scratch;
    floe_context_init(&scratch);
    FLOE_TRY(floe_make_folders(self->context, store));
    const floe_status status = floe_list_folder(self->context, store, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *path = floe_format("%s/%s", store, names.items[i]);
        json_t *file = NULL;
        if (floe_ends_with(path, ".json") && floe_is_file(path) &&
            floe_json_load(&scratch, path, &file) == FLOE_OK) {
            const char *mark = floe_json_get_text(json_object_get(file, "context"), "tracked");
            if (mark != NULL)
                json_object_set_new(self->stored, mark, json_true());
            json_decref(file);
        }
        free(path);
    }
    floe_words_free(&names);
    return status;
}

/* Without git the history goes by date, so a commit's must be later than all its ancestors',
 * whatever their clocks said: it is the latest of their seconds and its own, with their number as
 * microseconds. */
static floe_status date_by_ancestry(floe_context *context, const char *commit, floe_run *run) {
    floe_words lines = {0};
    const floe_status status =
        floe_git_lines(context, FLOE_WORDS("rev-list", "--timestamp", commit, "--"), &lines);
    time_t latest = 0;
    for (size_t i = 0; i < lines.count; i++) {
        const time_t second = (time_t)strtoll(lines.items[i], NULL, 10);
        latest = FLOE_MAX(latest, second);
    }
    struct tm parts = {0};
    char text[64];
    gmtime_r(&latest, &parts);
    strftime(text, sizeof text, "%FT%T", &parts);
    free(run->date);
    run->date = floe_format("%s.%06zuZ", text, lines.count % 1000000);
    floe_words_free(&lines);
    return status;
}

static floe_status record(const tracker *self, const floe_run *run, const char *mark) {
    char *path = floe_workspace_path(".json");
    floe_buffer text = {0};
    floe_receipt receipt = {0};
    json_t *file = floe_run_to_json(run);
    floe_json_set_text(json_object_get(file, "context"), "tracked", mark);
    floe_json_print(&text, file);
    const floe_recording recording = {
        .input = path, .store = self->request->store, .machine = self->request->machine};
    floe_status status = floe_write_file(self->context, path, floe_buffer_span(&text));
    if (status == FLOE_OK)
        status = floe_record(self->context, &recording, &receipt);
    free(receipt.path);
    floe_buffer_free(&text);
    floe_workspace_drop(path);
    return status;
}

static floe_status measure(const tracker *self, floe_revision *revision, floe_run *run) {
    const floe_tracking *request = self->request;
    FLOE_TRY(floe_project_build(self->context, request->project, revision));
    floe_project_view view = {request->workload, request->project, {revision, NULL}, NULL};
    floe_workload workload = floe_project_workload(&view);
    const floe_version version = {self->name, request->project->program, revision->folder, true};
    const floe_compare_order order = {
        .versions = &version, .count = 1, .seconds = request->seconds};
    FLOE_TRY(floe_compare(&workload, &order, run));
    run->commit = floe_copy(revision->label);
    return date_by_ancestry(self->context, revision->commit, run);
}

static floe_status track_commit(const tracker *self, const char *commit, const char *mark) {
    const floe_tracking *request = self->request;
    floe_revision revision;
    floe_run run = floe_run_here(self->context, false);
    floe_status status = floe_revision_find(self->context, commit, &revision);
    if (status == FLOE_OK)
        status = measure(self, &revision, &run);
    if (status == FLOE_OK)
        status = record(self, &run, mark);
    if (status == FLOE_OK) {
        self->tally->recorded++;
        request->on_commit(request->user, &revision, &run, NULL);
    } else if (revision.broken) {
        self->tally->broken++;
        request->on_commit(request->user, &revision, NULL, self->context->error.cause);
        status = FLOE_OK;
    }
    floe_run_free(&run);
    floe_revision_free(&revision);
    return status;
}

static floe_status list_commits(const tracker *self, floe_words *commits) {
    const floe_tracking *request = self->request;
    floe_revision ends[2];
    floe_status status = floe_revision_range(self->context, request->range, ends);
    if (status == FLOE_OK) {
        floe_words arguments = {0};
        floe_words_add_all(&arguments, FLOE_WORDS("rev-list", "--topo-order", "--reverse"));
        if (request->first_parent)
            floe_words_add(&arguments, "--first-parent");
        floe_words_add_all(&arguments, FLOE_WORDS(ends[1].commit, "--not", ends[0].commit, "--"));
        if (request->include_old)
            floe_words_add(commits, ends[0].commit);
        status = floe_git_lines(self->context, floe_words_list(&arguments), commits);
        floe_words_free(&arguments);
        floe_project_notes(request->project, &ends[1], &self->tally->notes);
    }
    floe_revision_free(&ends[0]);
    floe_revision_free(&ends[1]);
    return status;
}

floe_status floe_track(const floe_tracking *tracking, floe_track_tally *tally) {
    tracker self = {tracking, tracking->workload->conditions.context, tally,
                    tracking->name != NULL ? tracking->name : tracking->project->program,
                    .stored = json_object()};
    floe_words commits = {0};
    digest_method(&self);
    floe_status status = list_commits(&self, &commits);
    if (status == FLOE_OK && commits.count > 0)
        status = read_store(&self);
    for (size_t i = 0; i < commits.count && status == FLOE_OK; i++) {
        char *mark = floe_format("%s %.16s", commits.items[i], self.method);
        if (json_object_get(self.stored, mark) != NULL)
            tally->known++;
        else
            status = track_commit(&self, commits.items[i], mark);
        free(mark);
    }
    floe_words_free(&commits);
    json_decref(self.stored);
    return status;
}
