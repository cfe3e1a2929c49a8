#include "bench/track/ledger.h"

#include "bench/git/git.h"
#include "bench/history/store.h"
#include "bench/results/run_file.h"
#include "bench/timing/set.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/notes.h"
#include "support/paths.h"
#include "support/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { METHOD_DIGITS = 16 };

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
    if (floe_measure_kind_of(workload->sampler->measure)->repeats == FLOE_NOISY)
        describe(text, "anchored");
    for (size_t i = 0; i < FLOE_HOOKS; i++)
        if (conditions->hooks[i].count > 0)
            describe(text, conditions->hooks[i].items[0]);
    for (size_t i = 0; i < conditions->metric_count; i++)
        describe(text, conditions->metrics[i].name);
}

static void digest_method(floe_context *context, floe_ledger *self) {
    const floe_tracking *request = self->request;
    floe_run here = floe_run_here(context, false);
    floe_buffer text = {0};
    describe(&text, request->machine != NULL ? request->machine : here.machine);
    describe(&text, request->name);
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
    self->method[METHOD_DIGITS] = '\0';
    floe_buffer_free(&text);
    floe_run_free(&here);
}

static floe_status lock_store(floe_context *context, floe_ledger *self) {
    self->lock = open(self->request->store, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    while (flock(self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        floe_note("waiting for another `floe track` on %s", self->request->store);
        poll(NULL, 0, 100);
        FLOE_TRY(floe_check_interrupt(context));
    }
    return FLOE_OK;
}

/* A file that cannot be read holds no commit, which is then measured again. */
static void read_entry(floe_ledger *self, const char *path) {
    floe_context scratch;
    floe_context_init(&scratch);
    floe_run run = {0};
    if (floe_ends_with(path, ".json") && floe_is_file(path) &&
        floe_run_load(&scratch, path, &run) == FLOE_OK && run.tracked != NULL &&
        run.commit != NULL && floe_ends_with(run.tracked, self->method)) {
        run.tracked[strcspn(run.tracked, " ")] = '\0';
        json_object_set_new(self->paths, run.tracked, json_string_nocheck(path));
    }
    floe_run_free(&run);
}

floe_status floe_ledger_open(floe_context *context, const floe_tracking *request,
                             floe_ledger *ledger) {
    floe_words names = {0};
    *ledger = (floe_ledger){request, .paths = json_object(), .lock = -1};
    digest_method(context, ledger);
    FLOE_TRY(floe_make_folders(context, request->store));
    FLOE_TRY(lock_store(context, ledger));
    const floe_status status = floe_list_folder(context, request->store, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *path = floe_path_in(request->store, names.items[i]);
        read_entry(ledger, path);
        free(path);
    }
    floe_words_free(&names);
    return status;
}

void floe_ledger_close(floe_ledger *ledger) {
    json_decref(ledger->paths);
    if (ledger->lock >= 0)
        close(ledger->lock);
}

const char *floe_ledger_commit(const floe_ledger *ledger, const char *label) {
    for (void *at = json_object_iter(ledger->paths); at != NULL;
         at = json_object_iter_next(ledger->paths, at))
        if (strncmp(json_object_iter_key(at), label, strlen(label)) == 0)
            return json_object_iter_key(at);
    return NULL;
}

const char *floe_ledger_path(const floe_ledger *ledger, const char *commit) {
    return floe_json_get_text(ledger->paths, commit);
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

floe_status floe_ledger_record(floe_context *context, floe_ledger *ledger,
                               const floe_revision *revision, floe_run *run) {
    run->commit = floe_copy(revision->label);
    run->tracked = floe_format("%s %s", revision->commit, ledger->method);
    FLOE_TRY(date_by_ancestry(context, revision->commit, run));
    char *path = floe_workspace_path(".json");
    floe_receipt receipt = {0};
    const floe_recording recording = {
        .input = path, .store = ledger->request->store, .machine = ledger->request->machine};
    floe_status status = floe_run_save(context, path, run);
    if (status == FLOE_OK)
        status = floe_record(context, &recording, &receipt);
    if (status == FLOE_OK)
        json_object_set_new(ledger->paths, revision->commit, json_string_nocheck(receipt.path));
    free(receipt.path);
    floe_workspace_drop(path);
    return status;
}
