#include "gen/batch.h"

#include "support/files.h"
#include "support/jobs.h"
#include "support/output.h"
#include "support/paths.h"
#include "support/progress.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct batch_file {
    char *path;
    floe_buffer text;
    bool is_there;
} batch_file;

enum { INPUT, ANSWER, FILES_PER_CASE };

/* A file with the right bytes is left as it is, so the same command finishes a broken-off batch. */
static floe_status look_for(floe_context *context, batch_file *file) {
    struct stat old;
    file->is_there = lstat(file->path, &old) == 0;
    if (!file->is_there)
        return FLOE_OK;
    floe_buffer text = {0};
    floe_status status = FLOE_OK;
    if (floe_is_file(file->path) && stat(file->path, &old) == 0 &&
        (uint64_t)old.st_size == file->text.length)
        status = floe_read_file(context, file->path, file->text.length, &text);
    if (status == FLOE_OK && !floe_buffer_equal(&text, &file->text))
        status = FLOE_FAIL(context, FLOE_BAD_INPUT,
                           "%s: this is there already, with other content; move it away, or "
                           "choose another folder",
                           file->path);
    floe_buffer_free(&text);
    return status;
}

/* The folder is made this late so that a recipe that is refused leaves none behind. */
static floe_status store_case(floe_context *context, const char *folder, batch_file *files,
                              size_t count) {
    if (!floe_is_folder(folder))
        FLOE_TRY(floe_make_folders(context, folder));
    for (size_t i = 0; i < count; i++)
        FLOE_TRY(look_for(context, &files[i]));
    for (size_t i = 0; i < count; i++)
        if (!files[i].is_there)
            FLOE_TRY(floe_write_file(context, files[i].path, floe_buffer_span(&files[i].text)));
    return FLOE_OK;
}

static floe_status write_case(void *user, floe_context *context, size_t index) {
    const floe_batch_order *order = user;
    floe_progress("input %zu of %zu", index + 1, order->count);
    batch_file files[FILES_PER_CASE] = {0};
    char *name = NULL;
    floe_status status = order->spell(order->user, context, index, &name, &files[INPUT].text,
                                      order->answers ? &files[ANSWER].text : NULL);
    if (status == FLOE_OK) {
        for (char *slash = name; (slash = strchr(slash, '/')) != NULL;)
            *slash = '-';
        char *stem = floe_path_in(order->folder, name);
        files[INPUT].path = floe_format("%s.in", stem);
        files[ANSWER].path = floe_format("%s.ans", stem);
        free(stem);
        status = store_case(context, order->folder, files, order->answers ? FILES_PER_CASE : 1);
    }
    for (size_t i = 0; i < FILES_PER_CASE; i++) {
        free(files[i].path);
        floe_buffer_free(&files[i].text);
    }
    free(name);
    return status;
}

floe_status floe_write_batch(floe_context *context, const floe_batch_order *order) {
    return floe_for_each(context, order->count, floe_default_jobs(), write_case, (void *)order);
}
