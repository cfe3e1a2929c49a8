#include "bench/language/build.h"

#include "bench/process/process.h"
#include "support/files.h"
#include "support/output.h"
#include "support/paths.h"

#include <stdlib.h>
#include <string.h>

enum { COMPILE_SECONDS = 120, MOST_SOURCE_BYTES = 64 << 20 };

floe_status floe_build_run(floe_build *build, const char *folder) {
    return floe_run_builder_in(build->context, folder, floe_words_list(&build->tool),
                               COMPILE_SECONDS);
}

floe_status floe_build_read(floe_build *build, floe_buffer *text) {
    static const char MARK[] = "\xef\xbb\xbf";
    const size_t length = strlen(MARK);
    FLOE_TRY(floe_read_file(build->context, build->source, MOST_SOURCE_BYTES, text));
    if (strncmp(floe_buffer_text(text), MARK, length) == 0) {
        text->length -= length;
        memmove(text->bytes, text->bytes + length, text->length + 1);
    }
    return FLOE_OK;
}

floe_status floe_build_copy(floe_build *build, const floe_buffer *text, const char *folder,
                            const char *file) {
    FLOE_TRY(floe_make_folders(build->context, folder));
    char *path = floe_path_in(folder, file);
    const floe_status status = floe_write_file(build->context, path, floe_buffer_span(text));
    free(path);
    return status;
}
