#include "support/overwrite.h"

#include "support/must.h"
#include "support/paths.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* It holds no inode number, since that of a file which is replaced goes to the next new one. */
typedef struct reserved {
    char *path;
    int descriptor; /* or -1 */
    floe_output_use kind;
} reserved;

static reserved *outputs;
static size_t output_count;

static bool examine(const char *path, int descriptor, struct stat *file) {
    return (descriptor >= 0 ? fstat(descriptor, file) : stat(path, file)) == 0;
}

static bool covers(const reserved *output, const struct stat *file) {
    struct stat written;
    return (S_ISREG(file->st_mode) || S_ISDIR(file->st_mode)) &&
           examine(output->path, output->descriptor, &written) && written.st_dev == file->st_dev &&
           written.st_ino == file->st_ino;
}

static const char *name_of(const reserved *output) {
    if (output->descriptor == STDOUT_FILENO)
        return "<stdout>";
    return output->descriptor == STDERR_FILENO ? "<stderr>" : output->path;
}

/* Whether two paths would make the same new file. */
static bool is_same_place(const char *path, const char *other) {
    char *places[] = {floe_follow_links(path), floe_follow_links(other)};
    char *folders[] = {floe_parent_folder(places[0]), floe_parent_folder(places[1])};
    const bool same = floe_is_same(folders[0], folders[1]) &&
                      strcmp(basename(places[0]), basename(places[1])) == 0;
    for (size_t i = 0; i < FLOE_COUNT(places); i++) {
        free(places[i]);
        free(folders[i]);
    }
    return same;
}

static bool clashes(const reserved *old, const char *path, int descriptor) {
    struct stat file;
    if (old->descriptor >= 0 && descriptor >= 0)
        return false;
    return examine(path, descriptor, &file) ? covers(old, &file) : is_same_place(old->path, path);
}

floe_status floe_reserve_output(floe_context *context, const char *path, floe_output_use kind) {
    const int descriptor = floe_descriptor_named(path);
    /* Later on, the number could be that of one of floe's own files. */
    if (descriptor > STDERR_FILENO && fcntl(descriptor, F_GETFD) < 0)
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "%s: cannot write: this descriptor is not open",
                         path);
    for (size_t i = 0; i < output_count; i++)
        if (clashes(&outputs[i], path, descriptor))
            return FLOE_FAIL(context, FLOE_BAD_INPUT,
                             "the outputs %s and %s are the same file; give each its own",
                             name_of(&outputs[i]), path);
    *FLOE_APPEND(outputs, output_count) = (reserved){
        floe_copy(path), descriptor, kind == FLOE_RENEWED && descriptor >= 0 ? FLOE_WRITTEN : kind};
    return FLOE_OK;
}

static const reserved *find_output(const char *path, bool renewed_too) {
    struct stat file;
    if (output_count == 0 || !examine(path, floe_is_stdin(path) ? STDIN_FILENO : -1, &file))
        return NULL;
    FLOE_EACH (const reserved, output, outputs, output_count)
        if ((output->kind == FLOE_WRITTEN || (renewed_too && output->kind == FLOE_RENEWED)) &&
            covers(output, &file))
            return output;
    return NULL;
}

static floe_status refuse(floe_context *context, const reserved *output, const char *relation,
                          const char *path) {
    if (output == NULL)
        return FLOE_OK;
    return FLOE_FAIL(context, FLOE_BAD_INPUT, "the output %s %s the input %s; write somewhere else",
                     name_of(output), relation, floe_input_name(path));
}

floe_status floe_guard_reading(floe_context *context, const char *path) {
    return refuse(context, find_output(path, false), "is the same file as", path);
}

floe_status floe_guard_input(floe_context *context, const char *path) {
    FLOE_TRY(refuse(context, find_output(path, true), "is the same file as", path));
    char *place = path != NULL ? realpath(path, NULL) : NULL;
    const reserved *holder = NULL;
    for (char *slash; place != NULL && holder == NULL && (slash = strrchr(place, '/')) != NULL;) {
        *slash = '\0';
        holder = find_output(place, true);
    }
    free(place);
    return refuse(context, holder, "holds", path);
}
