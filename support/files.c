#include "support/files.h"

#include "core/puzzle.h"
#include "core/text/stream.h"
#include "support/notes.h"
#include "support/overwrite.h"
#include "support/paths.h"
#include "support/trouble.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static floe_status status_of_opening(int cause) {
    return floe_is_shortage(cause) ? FLOE_TROUBLE : FLOE_READ_FAILED;
}

floe_status floe_input_open(floe_context *context, const char *path, FILE **file) {
    *file = NULL;
    if (!floe_is_stdin(path) && floe_is_folder(path))
        return FLOE_FAIL(context, FLOE_READ_FAILED, "%s: this is a folder; name a file in it",
                         path);
    FLOE_TRY(floe_guard_reading(context, path));
    *file = floe_is_stdin(path) ? stdin : fopen(path, "rbe");
    if (*file != NULL)
        return FLOE_OK;
    const int cause = errno;
    return FLOE_FAIL(context, status_of_opening(cause), "%s: cannot open: %s", path,
                     strerror(cause));
}

void floe_input_close(FILE *file) {
    if (file != NULL && file != stdin)
        fclose(file);
}

void floe_locate(floe_message *message, const char *path) {
    if (message->line > 0)
        floe_say(message, 0, 0, "%s:%" PRIu64 ":%" PRIu64 ": %s", floe_input_name(path),
                 message->line, message->column, message->cause);
    else
        floe_say(message, 0, 0, "%s: %s", floe_input_name(path), message->cause);
}

floe_status floe_input_finish(floe_context *context, const char *path, FILE *file,
                              floe_status status) {
    floe_input_close(file);
    if (status != FLOE_OK)
        floe_locate(&context->error, path);
    if (context->note.cause[0] != '\0' && status == FLOE_OK) {
        floe_locate(&context->note, path);
        floe_note("%s", context->note.cause);
    }
    context->note.cause[0] = '\0';
    return status;
}

floe_status floe_read_file(floe_context *context, const char *path, size_t limit,
                           floe_buffer *buffer) {
    FILE *file = NULL;
    FLOE_TRY(floe_input_open(context, path, &file));
    floe_status status = FLOE_OK;
    char block[16384];
    for (size_t length = 1, total = 0; status == FLOE_OK && length > 0; total += length) {
        status = floe_take(context, floe_file_source(file), block, sizeof block, &length);
        if (status == FLOE_OK && total + length > limit)
            status =
                FLOE_FAIL(context, FLOE_BAD_INPUT, "larger than the limit of %zu bytes", limit);
        if (status == FLOE_OK)
            floe_buffer_add(buffer, block, length);
    }
    floe_input_close(file);
    if (status != FLOE_OK)
        floe_locate(&context->error, path);
    return status;
}

floe_status floe_read_text(floe_context *context, const char *path, floe_buffer *buffer) {
    FILE *file = NULL;
    FLOE_TRY(floe_input_open(context, path, &file));
    floe_decoder decoder;
    floe_decoder_init(&decoder, floe_file_source(file));
    floe_status status = FLOE_OK;
    uint8_t block[16384];
    for (size_t length = 1; status == FLOE_OK && length > 0;) {
        status = floe_decode(context, &decoder, block, sizeof block, &length);
        floe_buffer_add(buffer, block, status == FLOE_OK ? length : 0);
    }
    return floe_input_finish(context, path, file, status);
}

floe_status floe_load(floe_context *context, const char *path, floe_scope scope,
                      floe_instance **instance) {
    FILE *file = NULL;
    *instance = NULL;
    FLOE_TRY(floe_input_open(context, path, &file));
    return floe_input_finish(
        context, path, file,
        floe_read_with(context, floe_read_detected, scope, floe_file_source(file), instance));
}

floe_status floe_check_file(floe_context *context, const floe_instance *instance, const char *path,
                            floe_judgement *judgement, floe_trace *trace) {
    FILE *file = NULL;
    FLOE_TRY(floe_input_open(context, path, &file));
    return floe_input_finish(context, path, file,
                             floe_check_with(context, floe_instance_puzzle(instance)->check,
                                             instance, floe_file_source(file), true, judgement,
                                             trace));
}

/* 0, or errno. */
static int make_folder(const char *path) {
    const int cause = mkdir(path, 0777) == 0 ? 0 : errno;
    return cause != 0 && floe_is_folder(path) ? 0 : cause;
}

floe_status floe_make_folders(floe_context *context, const char *path) {
    char *partial = floe_copy(path);
    int cause = 0;
    for (char *end = partial; *end != '\0' && cause == 0; end++) {
        if (*end == '/' && end > partial) {
            *end = '\0';
            cause = make_folder(partial);
            *end = '/';
        }
    }
    free(partial);
    cause = cause == EEXIST ? ENOTDIR : cause != 0 ? cause : make_folder(path);
    if (cause != 0)
        return FLOE_FAIL(context, floe_status_of_making(cause), "%s: cannot make this folder: %s",
                         path, strerror(cause));
    return FLOE_OK;
}

floe_status floe_list_folder(floe_context *context, const char *path, floe_words *names) {
    DIR *folder = opendir(path);
    const int cause = errno;
    if (folder == NULL)
        return FLOE_FAIL(context, status_of_opening(cause), "%s: cannot open this folder: %s", path,
                         strerror(cause));
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            floe_words_add(names, entry->d_name);
    closedir(folder);
    floe_words_sort(names);
    return FLOE_OK;
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *place) {
    (void)info, (void)kind, (void)place;
    remove(path);
    return 0;
}

static int unprotect(const char *path, const struct stat *info, int kind, struct FTW *place) {
    (void)place;
    if (kind == FTW_D || kind == FTW_DNR)
        chmod(path, info->st_mode | S_IRWXU);
    return 0;
}

bool floe_remove_tree(const char *path) {
    enum { OPEN_FOLDERS = 16, HOW = FTW_PHYS | FTW_MOUNT };
    struct stat info;
    nftw(path, remove_entry, OPEN_FOLDERS, HOW | FTW_DEPTH);
    if (lstat(path, &info) != 0)
        return true;
    /* A build may leave read-only folders, as Go's modules are. */
    nftw(path, unprotect, OPEN_FOLDERS, HOW);
    nftw(path, remove_entry, OPEN_FOLDERS, HOW | FTW_DEPTH);
    return lstat(path, &info) != 0;
}
