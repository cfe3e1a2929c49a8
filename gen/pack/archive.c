#include "gen/pack/archive.h"

#include "gen/pack/manifest.h"
#include "support/files.h"
#include "support/paths.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

enum { MOST_BYTES = FLOE_JSON_MAX_BYTES };

static bool is_zip(const char *path) {
    zip_t *opened = zip_open(path, ZIP_RDONLY, NULL);
    zip_discard(opened);
    return opened != NULL;
}

static bool read_zipped(const char *path, const char *name, floe_buffer *bytes) {
    zip_t *opened = path != NULL ? zip_open(path, ZIP_RDONLY, NULL) : NULL;
    zip_file_t *file = opened != NULL ? zip_fopen(opened, name, 0) : NULL;
    zip_int64_t length = -1;
    if (file != NULL) {
        char block[16384];
        while (bytes->length <= MOST_BYTES && (length = zip_fread(file, block, sizeof block)) > 0)
            floe_buffer_add(bytes, block, (size_t)length);
        zip_fclose(file);
    }
    zip_discard(opened);
    return length == 0;
}

static floe_status load_manifest(floe_context *context, const char *path, floe_archive *archive) {
    floe_buffer zipped = {0};
    const bool in_zip = read_zipped(path, FLOE_MANIFEST_NAME, &zipped);
    floe_span bytes = floe_buffer_span(&zipped);
    char *beside = floe_path_in(archive->folder, FLOE_MANIFEST_NAME);
    floe_status status = FLOE_OK;
    if (in_zip)
        status = floe_input_finish(
            context, path, NULL,
            floe_json_read(context, floe_span_source(&bytes), &archive->manifest));
    else
        status = floe_json_load(context, floe_is_folder(path) || is_zip(path) ? beside : path,
                                &archive->manifest);
    free(beside);
    floe_buffer_free(&zipped);
    return status;
}

floe_status floe_archive_open(floe_context *context, const char *path, floe_archive *archive) {
    *archive = (floe_archive){0};
    if (is_zip(path)) {
        const size_t stem = strlen(path) - (floe_ends_with(path, ".zip") ? strlen(".zip") : 0);
        archive->zip = floe_copy(path);
        archive->folder = floe_format("%.*s-setter", (int)stem, path);
        return load_manifest(context, path, archive);
    }
    archive->folder = floe_is_folder(path) ? floe_copy(path) : floe_parent_folder(path);
    char *whole = realpath(archive->folder, NULL);
    if (whole != NULL && floe_ends_with(whole, "-setter"))
        archive->zip = floe_format("%.*s.zip", (int)(strlen(whole) - strlen("-setter")), whole);
    free(whole);
    return load_manifest(context, path, archive);
}

static bool read_member(const floe_archive *archive, const char *name, floe_buffer *bytes) {
    floe_context context;
    floe_context_init(&context);
    char *path = floe_path_in(archive->folder, name);
    const bool found = floe_is_file(path)
                           ? floe_read_file(&context, path, MOST_BYTES, bytes) == FLOE_OK
                           : read_zipped(archive->zip, name, bytes);
    free(path);
    return found;
}

bool floe_archive_find(const floe_archive *archive, const char *hash, floe_buffer *bytes) {
    const json_t *files = json_object_get(archive->manifest, "files");
    for (size_t i = 0; i < json_array_size(files); i++) {
        const char *name = floe_json_get_text(json_array_get(files, i), "name");
        const char *listed = floe_json_get_text(json_array_get(files, i), "sha256");
        if (name == NULL || listed == NULL || strcmp(listed, hash) != 0)
            continue;
        if (read_member(archive, name, bytes) && floe_has_hash(floe_buffer_span(bytes), hash))
            return true;
        floe_buffer_free(bytes);
    }
    return false;
}

void floe_archive_close(floe_archive *archive) {
    free(archive->folder);
    free(archive->zip);
    json_decref(archive->manifest);
    *archive = (floe_archive){0};
}
