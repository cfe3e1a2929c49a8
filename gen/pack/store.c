#include "gen/pack/store.h"

#include "gen/pack/manifest.h"
#include "gen/pack/zip_file.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/output.h"
#include "support/paths.h"
#include "support/trouble.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool is_zip(const floe_store *store, size_t shelf) {
    return shelf == FLOE_FOR_JUDGE && store->format->zipped;
}

static floe_status check_folder(floe_context *context, const char *path, bool force) {
    if (floe_is_same(path, "."))
        return FLOE_FAIL(context, FLOE_BAD_INPUT,
                         "%s: this is the current folder; name a new one in it", path);
    floe_words names = {0};
    FLOE_TRY(floe_list_folder(context, path, &names));
    const bool empty = names.count == 0;
    floe_words_free(&names);
    if (!empty && !floe_has_manifest(path))
        return FLOE_FAIL(context, FLOE_BAD_INPUT,
                         "%s: this folder already exists and is no package, so not even --force "
                         "replaces it; name a new one",
                         path);
    if (!empty && !force)
        return FLOE_FAIL(context, FLOE_BAD_INPUT,
                         "%s: a package already exists here; --force replaces the whole folder",
                         path);
    return FLOE_OK;
}

static floe_status check_place(floe_context *context, const floe_store *store, size_t shelf) {
    const char *path = store->paths[shelf];
    struct stat info;
    if (path == NULL || lstat(path, &info) != 0)
        return FLOE_OK;
    if (is_zip(store, shelf) ? !S_ISREG(info.st_mode) : !S_ISDIR(info.st_mode))
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "%s: this already exists, and is not a %s", path,
                         is_zip(store, shelf) ? "zip file" : "folder");
    if (!is_zip(store, shelf))
        return check_folder(context, path, store->force);
    if (!store->force)
        return FLOE_FAIL(context, FLOE_BAD_INPUT,
                         "%s: this file already exists; --force replaces it", path);
    return FLOE_OK;
}

static floe_status check_places(floe_context *context, const floe_store *store) {
    FLOE_TRY(check_place(context, store, FLOE_FOR_JUDGE));
    return check_place(context, store, FLOE_FOR_SETTER);
}

/* The path without "/" or "/." at its end, or where it leads if it is a link. The caller frees it.
 */
static char *resolve(const char *path) {
    char *plain = floe_copy(path);
    for (size_t length = strlen(plain);
         length > 1 && (plain[length - 1] == '/' || floe_ends_with(plain, "/.")); length--)
        plain[length - 1] = '\0';
    struct stat info;
    char *behind = lstat(plain, &info) == 0 && S_ISLNK(info.st_mode) ? realpath(plain, NULL) : NULL;
    if (behind == NULL)
        behind = floe_follow_links(plain);
    free(plain);
    return behind;
}

static floe_status make_stage(floe_context *context, floe_store *store) {
    char *parent = floe_parent_folder(store->paths[FLOE_FOR_JUDGE]);
    floe_catch_interrupts();
    const bool made = floe_scratch_folder(parent, true, &store->stage);
    const int cause = errno;
    free(parent);
    if (made)
        return FLOE_OK;
    return FLOE_FAIL(context, floe_status_of_making(cause), "%s: cannot write: %s",
                     store->paths[FLOE_FOR_JUDGE],
                     cause == ENOENT ? "its folder does not exist" : strerror(cause));
}

floe_status floe_store_open(floe_context *context, const floe_pack_format *format, const char *path,
                            bool force, floe_store *store) {
    char *place = resolve(path);
    *store = (floe_store){.format = format, .force = force, .paths = {place}};
    if (format->has_setter_shelf) {
        const size_t stem = strlen(place) - (floe_ends_with(place, ".zip") ? strlen(".zip") : 0);
        store->paths[FLOE_FOR_SETTER] = floe_format("%.*s-setter", (int)stem, place);
    }
    FLOE_TRY(check_places(context, store));
    return make_stage(context, store);
}

static floe_status check_cap(floe_context *context, const char *what, uint64_t count,
                             uint64_t most) {
    if (most > 0 && count > most)
        return FLOE_FAIL(context, FLOE_FAILED,
                         "the package has %" PRIu64 " %s, and the judge takes %" PRIu64, count,
                         what, most);
    return FLOE_OK;
}

static floe_status write_capped_zip(floe_context *context, const floe_pack_format *format,
                                    const floe_package *package, const char *path) {
    uint64_t files = 0;
    uint64_t bytes = 0;
    for (size_t i = 0; i < package->count; i++) {
        if (package->files[i].shelf == FLOE_FOR_JUDGE) {
            files++;
            bytes += floe_package_bytes(&package->files[i]).length;
        }
    }
    FLOE_TRY(check_cap(context, "files", files, format->most_files));
    FLOE_TRY(check_cap(context, "bytes", bytes, format->most_bytes));
    FLOE_TRY(floe_write_zip(context, package, path));
    struct stat info;
    if (stat(path, &info) != 0)
        return FLOE_FAIL(context, FLOE_WRITE_FAILED, "cannot write: %s", strerror(errno));
    return check_cap(context, "zipped bytes", (uint64_t)info.st_size, format->most_zipped_bytes);
}

static floe_status write_member(floe_context *context, const floe_package_file *file,
                                const char *root) {
    FLOE_TRY(floe_check_interrupt(context));
    char *path = floe_format("%s/%s", root, file->name);
    char *folder = floe_parent_folder(path);
    floe_status status = floe_make_folders(context, folder);
    if (status == FLOE_OK)
        status = floe_write_file(context, path, floe_package_bytes(file));
    free(folder);
    free(path);
    return status;
}

static floe_status write_shelf(floe_context *context, const floe_store *store,
                               const floe_package *package, size_t shelf, const char *path) {
    if (is_zip(store, shelf))
        return write_capped_zip(context, store->format, package, path);
    for (size_t i = 0; i < package->count; i++)
        if (package->files[i].shelf == shelf)
            FLOE_TRY(write_member(context, &package->files[i], path));
    return FLOE_OK;
}

/* Renames each pair of words, from the first to the second. If one fails, all are undone. */
static floe_status rename_all(floe_context *context, const floe_words *moves) {
    size_t done = 0;
    while (done < moves->count && rename(moves->items[done], moves->items[done + 1]) == 0)
        done += 2;
    if (done == moves->count)
        return FLOE_OK;
    const int cause = errno;
    for (; done > 0; done -= 2)
        rename(moves->items[done - 1], moves->items[done - 2]);
    return FLOE_FAIL(context, FLOE_WRITE_FAILED, "cannot write: %s", strerror(cause));
}

/* Whatever is replaced moves into the stage, and goes with it. */
static floe_status unveil(floe_context *context, const floe_store *store,
                          const floe_words *drafts) {
    FLOE_TRY(floe_check_interrupt(context));
    /* Something may have come into the way while the package was made. */
    FLOE_TRY(check_places(context, store));
    floe_words moves = {0};
    for (size_t shelf = 0; shelf < drafts->count; shelf++) {
        const char *path = store->paths[shelf];
        if (floe_is_file(path) || floe_is_folder(path)) {
            floe_words_add(&moves, path);
            floe_words_printf(&moves, "%s/old%zu", store->stage.path, shelf);
        }
        floe_words_add_all(&moves, FLOE_WORDS(drafts->items[shelf], path));
    }
    const floe_status status = rename_all(context, &moves);
    floe_words_free(&moves);
    return status;
}

floe_status floe_store_put(floe_context *context, const floe_store *store,
                           const floe_package *package) {
    floe_words drafts = {0};
    floe_status status = FLOE_OK;
    for (size_t shelf = 0; status == FLOE_OK && shelf < FLOE_SHELVES && store->paths[shelf] != NULL;
         shelf++) {
        floe_words_printf(&drafts, "%s/new%zu", store->stage.path, shelf);
        status = write_shelf(context, store, package, shelf, drafts.items[shelf]);
    }
    if (status == FLOE_OK)
        status = unveil(context, store, &drafts);
    floe_words_free(&drafts);
    if (status == FLOE_WRITE_FAILED)
        floe_locate(&context->error, store->paths[FLOE_FOR_JUDGE]);
    return status;
}

void floe_store_close(floe_store *store) {
    floe_scratch_remove(&store->stage);
    for (size_t shelf = 0; shelf < FLOE_SHELVES; shelf++)
        free(store->paths[shelf]);
    *store = (floe_store){0};
}
