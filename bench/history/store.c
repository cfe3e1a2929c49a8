#include "bench/history/store.h"

#include "bench/results/run_file.h"
#include "core/text/stream.h"
#include "support/date.h"
#include "support/files.h"
#include "support/notes.h"
#include "support/output.h"
#include "support/paths.h"

#include <fcntl.h>
#include <math.h>
#include <sha2.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static int add_to_hash(const char *bytes, size_t length, void *hash) {
    SHA256Update(hash, (const uint8_t *)bytes, length);
    return 0;
}

/* Hashes the values, not their layout, so that a change of line ends makes no new run. */
char *floe_path_by_content(const char *folder, const json_t *value) {
    SHA2_CTX hash;
    char digits[SHA256_DIGEST_STRING_LENGTH];
    SHA256Init(&hash);
    json_dump_callback(value, add_to_hash, &hash, JSON_COMPACT | JSON_SORT_KEYS);
    return floe_format("%s/%.24s.json", folder, SHA256End(&hash, digits));
}

static bool holds_a_run(const char *path) {
    floe_context scratch;
    floe_run run = {0};
    floe_context_init(&scratch);
    const bool whole = floe_is_file(path) && floe_run_load(&scratch, path, &run) == FLOE_OK;
    floe_run_free(&run);
    return whole;
}

/* Fine enough to order runs that are recorded within one second. */
static void set_time_of_recording(json_t *where) {
    struct timespec now;
    struct tm parts;
    char text[64];
    clock_gettime(CLOCK_REALTIME, &now);
    const size_t used = strftime(text, sizeof text, "%FT%T", gmtime_r(&now.tv_sec, &parts));
    snprintf(text + used, sizeof text - used, ".%06ldZ", now.tv_nsec / 1000);
    floe_json_set_text(where, "recorded", text);
}

/* Changes to the store and to the input are no changes to what was measured. */
static bool is_dirty(const floe_recording *recording) {
    char *store = realpath(recording->store, NULL);
    char *inside = floe_format("%s/", store != NULL ? store : recording->store);
    bool dirty = false;
    for (size_t i = 0; i < recording->edited.count; i++) {
        const char *path = recording->edited.items[i];
        const bool stored =
            strncmp(path, inside, strlen(inside)) == 0 && floe_ends_with(path, ".json");
        dirty |= !stored && !floe_is_same(path, recording->input);
    }
    free(inside);
    free(store);
    return dirty;
}

static void complete_context(floe_context *context, const floe_recording *recording,
                             const floe_run *run, json_t *file) {
    if (!json_is_object(json_object_get(file, "context")))
        json_object_set_new(file, "context", json_object());
    json_t *where = json_object_get(file, "context");
    floe_run here = floe_run_here(context, false);
    if (run->commit == NULL && recording->default_commit != NULL) {
        char *commit = floe_format("%s%s", recording->default_commit,
                                   is_dirty(recording) ? FLOE_DIRTY_MARK : "");
        floe_json_set_text(where, "commit", commit);
        free(commit);
    }
    floe_json_set_text(where, "commit", recording->commit);
    floe_json_set_text(where, "machine", run->machine != NULL ? run->machine : here.machine);
    floe_json_set_text(where, "machine", recording->machine);
    if (isnan(floe_parse_date(run->date))) {
        if (run->date != NULL)
            floe_note("%s: the date is not like 2027-01-05T10:00:00Z, so the run is dated now",
                      floe_input_name(recording->input));
        floe_json_set_text(where, "date_as_given", run->date);
        floe_json_set_text(where, "date", here.date);
    }
    set_time_of_recording(where);
    floe_run_free(&here);
}

floe_status floe_write_durably(floe_context *context, const char *folder, const char *path,
                               const floe_buffer *text) {
    floe_output output;
    FLOE_TRY(floe_make_folders(context, folder));
    FLOE_TRY(floe_output_open(context, path, &output));
    output.durable = true;
    FLOE_TRY(floe_output_close(
        context, &output,
        floe_put(context, floe_file_sink(output.file), text->bytes, text->length)));
    /* The new name is safe from a power cut only once its folder is on the disk too. */
    const int handle = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle >= 0) {
        fsync(handle);
        close(handle);
    }
    return FLOE_OK;
}

static floe_status keep(floe_context *context, const floe_recording *recording,
                        const floe_json_document *input, const floe_run *run,
                        floe_receipt *receipt) {
    /* Stores name a file by its numbers as doubles. Inputs that differ only in digits that a double
     * lacks still need two names, but the first release filed them under the one. */
    receipt->path = floe_path_by_content(recording->store, input->value);
    if (input->has_long_integer && !holds_a_run(receipt->path)) {
        free(receipt->path);
        receipt->path = floe_path_by_content(recording->store, input->verbatim);
    }
    receipt->results = run->count;
    receipt->is_new = !holds_a_run(receipt->path);
    if (!receipt->is_new)
        return FLOE_OK;
    /* A run file is kept as it came, with the fields that this floe does not know. */
    const bool own_format = json_object_get(input->value, "format") != NULL;
    json_t *file = own_format ? json_incref(input->verbatim) : floe_run_to_json(run);
    floe_buffer text = {0};
    /* An emptied store must exist for its deleted files to be known as its own. */
    floe_status status = floe_make_folders(context, recording->store);
    complete_context(context, recording, run, file);
    floe_json_print(&text, file);
    if (status == FLOE_OK)
        status = floe_write_durably(context, recording->store, receipt->path, &text);
    floe_buffer_free(&text);
    return status;
}

floe_status floe_record(floe_context *context, const floe_recording *recording,
                        floe_receipt *receipt) {
    floe_json_document input;
    floe_run run = {0};
    *receipt = (floe_receipt){0};
    FLOE_TRY(floe_json_load_document(context, recording->input, &input));
    floe_status status = floe_run_from_json(context, input.value, &run);
    if (status == FLOE_OK && run.count == 0)
        status = FLOE_REFUSE(context, 0, 0, "there are no results to record");
    if (status == FLOE_OK)
        status = keep(context, recording, &input, &run, receipt);
    else
        floe_locate(&context->error, recording->input);
    floe_run_free(&run);
    floe_json_document_free(&input);
    return status;
}
