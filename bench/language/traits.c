#include "bench/language/traits.h"

#include "support/files.h"

#include <elf.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PROGRAM_BYTES = 64 << 20 };

/* The name comes in two parts, or else floe's own program would seem to have each symbol. */
static bool has_symbol(const floe_buffer *program, const char *start, const char *rest,
                       bool whole) {
    char *name = floe_format("%s%s", start, rest);
    const bool found = memmem(program->bytes, program->length, name, strlen(name) + whole) != NULL;
    free(name);
    return found;
}

bool floe_is_machine_code(const char *path) {
    FILE *file = fopen(path, "rbe");
    char start[SELFMAG] = {0};
    const bool found =
        file != NULL && fread(start, SELFMAG, 1, file) == 1 && memcmp(start, ELFMAG, SELFMAG) == 0;
    if (file != NULL)
        fclose(file);
    return found;
}

floe_traits floe_traits_of(const char *path) {
    floe_context context;
    floe_context_init(&context);
    floe_buffer program = {0};
    floe_traits traits = {0};
    if (floe_read_file(&context, path, MOST_PROGRAM_BYTES, &program) == FLOE_OK &&
        strncmp(floe_buffer_text(&program), ELFMAG, SELFMAG) == 0) {
        for (const char *const *kind = FLOE_WORDS("__asan", "__hwasan", "__msan", "__tsan");
             *kind != NULL; kind++)
            traits.shadowed |= has_symbol(&program, *kind, "_init", true);
        traits.sanitized = traits.shadowed || has_symbol(&program, "__ubsan", "_handle_", false);
        traits.reopens = has_symbol(&program, "fre", "open", true) ||
                         has_symbol(&program, "fre", "open64", true);
    }
    floe_buffer_free(&program);
    return traits;
}
