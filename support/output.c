#include "support/output.h"

#include "core/text/stream.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/paths.h"
#include "support/trouble.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int open_draft(floe_output *output, const struct stat *old) {
    char *folder = floe_parent_folder(output->target);
    const bool made = floe_scratch_file(folder, &output->draft);
    free(folder);
    if (!made)
        return -1;
    if (old != NULL)
        fchmod(output->draft.lock, old->st_mode & 0777);
    /* The lock must outlast the stream, which is closed before the draft is renamed. */
    return fcntl(output->draft.lock, F_DUPFD_CLOEXEC, 0);
}

static void release(floe_output *output) {
    floe_scratch_remove(&output->draft);
    free(output->target);
    *output = (floe_output){0};
}

/* Returns a descriptor, or -1 with errno set. */
static int open_place(floe_output *output, const char *path) {
    const int named = floe_descriptor_named(path);
    if (named >= 0 && (fcntl(named, F_GETFL) & O_ACCMODE) == O_RDONLY) {
        errno = EBADF;
        return -1;
    }
    /* A copy shares the position in the file, which opening the path anew would not. */
    if (named >= 0)
        return fcntl(named, F_DUPFD_CLOEXEC, 0);
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT)
        return -1;
    /* A device, a pipe or another process's open file cannot be replaced. */
    if (exists && !S_ISREG(old.st_mode))
        return open(path, O_WRONLY | O_CLOEXEC);
    if (exists && floe_names_open_file(path))
        return open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    output->target = floe_follow_links(path);
    return open_draft(output, exists ? &old : NULL);
}

floe_status floe_output_open(floe_context *context, const char *path, floe_output *output) {
    *output = (floe_output){.file = stdout, .name = "<stdout>"};
    if (path == NULL || floe_descriptor_named(path) == STDOUT_FILENO)
        return FLOE_OK;
    output->name = path;
    if (floe_is_folder(path) || floe_ends_with(path, "/") || path[0] == '\0')
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "%s: this is a folder; name a file in it", path);
    /* With 2>&1, what was printed so far belongs before this output. */
    if (floe_names_open_file(path))
        fflush(stdout);
    const int descriptor = open_place(output, path);
    output->file = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    if (output->file != NULL)
        return FLOE_OK;
    const int cause = errno;
    if (descriptor >= 0)
        close(descriptor);
    const bool is_protected = cause == EACCES && output->target == NULL;
    release(output);
    return FLOE_FAIL(context, is_protected ? FLOE_BAD_INPUT : floe_status_of_making(cause),
                     "%s: cannot write: %s", path,
                     cause == ENOENT ? "its folder does not exist" : strerror(cause));
}

static bool name_draft(floe_output *output) {
    return output->target == NULL || floe_scratch_name(&output->draft);
}

floe_status floe_output_close(floe_context *context, floe_output *output, floe_status status) {
    bool whole = status == FLOE_OK && fflush(output->file) == 0 && !ferror(output->file) &&
                 (!output->durable || fsync(fileno(output->file)) == 0) && name_draft(output);
    int cause = errno;
    const bool unwanted = floe_reader_left(output->file);
    if (output->file != stdout && fclose(output->file) != 0 && whole) {
        whole = false;
        cause = errno;
    }
    if (whole && output->target != NULL) {
        whole = rename(output->draft.path, output->target) == 0;
        cause = errno;
    }
    if (status == FLOE_OK && !whole)
        status = FLOE_FAIL(context, FLOE_WRITE_FAILED, "cannot write: %s", strerror(cause));
    if (status == FLOE_WRITE_FAILED && unwanted)
        status = FLOE_OK;
    if (status == FLOE_WRITE_FAILED)
        floe_locate(&context->error, output->name);
    release(output);
    return status;
}

floe_status floe_write_file(floe_context *context, const char *path, floe_span bytes) {
    floe_output output;
    FLOE_TRY(floe_output_open(context, path, &output));
    return floe_output_close(
        context, &output,
        floe_put(context, floe_file_sink(output.file), bytes.bytes, bytes.length));
}

floe_status floe_save(floe_context *context, const char *path, const floe_instance *instance) {
    floe_output output;
    FLOE_TRY(floe_output_open(context, path, &output));
    return floe_output_close(context, &output,
                             floe_write(context, instance, floe_file_sink(output.file)));
}

floe_status floe_probe_output(floe_context *context, const char *path) {
    /* Opening and closing a pipe would tell its reader that all has been written. */
    struct stat info;
    if (path != NULL && stat(path, &info) == 0 && S_ISFIFO(info.st_mode))
        return FLOE_OK;
    floe_output output;
    FLOE_TRY(floe_output_open(context, path, &output));
    floe_output_close(context, &output, FLOE_FAILED);
    return FLOE_OK;
}
