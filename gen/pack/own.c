#include "gen/pack/own.h"

#include "support/files.h"
#include "support/paths.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_STEM = 40, MOST_ENDING = 8 };

typedef struct safe_name {
    char stem[MOST_STEM + 1];
    char ending[MOST_ENDING + 2]; /* with its dot; may be empty */
} safe_name;

/* Keeps letters, digits and '-', and joins their runs with '_'. */
static void keep_safe(const char *text, const char *end, char *kept, size_t most) {
    size_t length = 0;
    for (bool gap = false; text < end && length + gap < most; text++) {
        const bool safe = isalnum((uint8_t)*text) || (*text == '-' && length > 0);
        if (safe && gap)
            kept[length++] = '_';
        if (safe)
            kept[length++] = *text;
        gap = !safe && length > 0;
    }
    kept[length] = '\0';
}

static safe_name name_after(const char *path) {
    const char *base = strrchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path;
    const char *end = base + strlen(base);
    const char *dot = strrchr(base, '.') != NULL ? strrchr(base, '.') : end;
    safe_name name = {.ending = "."};
    keep_safe(base, dot, name.stem, MOST_STEM);
    keep_safe(dot, end, name.ending + 1, MOST_ENDING);
    if (name.ending[1] == '\0')
        name.ending[0] = '\0';
    if (name.stem[0] == '\0')
        snprintf(name.stem, sizeof name.stem, "unnamed");
    return name;
}

static floe_status add_instance(floe_context *context, floe_test_set *set, const char *origin,
                                const floe_instance *instance) {
    const floe_puzzle *found = floe_instance_puzzle(instance);
    if (found != set->puzzle)
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "this holds %s, not %s", found->name,
                         set->puzzle->name);
    floe_test_case *added = FLOE_APPEND(set->cases, set->count);
    added->subtask = floe_first_subtask_for(set->task, (floe_size){instance->rows, instance->cols});
    added->origin = floe_copy(origin);
    snprintf(added->label, sizeof added->label, "own-%s", name_after(origin).stem);
    return floe_write(context, instance, floe_buffer_sink(&added->input));
}

floe_status floe_test_set_add_case(floe_context *context, floe_test_set *set, const char *origin,
                                   floe_source source) {
    floe_instance *instance = NULL;
    floe_status status =
        floe_read_with(context, floe_read_detected, FLOE_CONTEST_SIZE, source, &instance);
    if (status == FLOE_OK)
        status = add_instance(context, set, origin, instance);
    floe_instance_free(context, instance);
    return status;
}

floe_status floe_test_set_add_text(floe_context *context, floe_test_set *set, const char *origin,
                                   floe_span text) {
    FLOE_TRY(floe_test_set_add_case(context, set, origin, floe_span_source(&text)));
    set->cases[set->count - 1].inline_text = true;
    return FLOE_OK;
}

floe_status floe_test_set_add_file(floe_context *context, floe_test_set *set, const char *path) {
    FILE *file = NULL;
    FLOE_TRY(floe_input_open(context, path, &file));
    return floe_input_finish(context, path, file,
                             floe_test_set_add_case(context, set, path, floe_file_source(file)));
}

/* A compiled program has a NUL among its first bytes. */
static bool is_text(const char *path) {
    char start[256];
    FILE *file = fopen(path, "rbe");
    if (file == NULL)
        return false;
    const size_t length = fread(start, 1, sizeof start, file);
    fclose(file);
    return memchr(start, '\0', length) == NULL;
}

static bool has_source_ending(const char *word) {
    const char *ending = strrchr(word, '.');
    for (const char *const *known =
             FLOE_WORDS(".c", ".cc", ".cpp", ".cxx", ".c++", ".go", ".rs", ".java", ".kt", ".scala",
                        ".cs", ".hs", ".ml", ".py", ".rb", ".pl", ".php", ".js", ".lua", ".lisp",
                        ".jl", ".awk", ".sh");
         ending != NULL && *known != NULL; known++)
        if (strcasecmp(ending, *known) == 0)
            return true;
    return false;
}

char *floe_source_path(const char *program) {
    if (floe_is_file(program))
        return floe_copy(program);
    floe_words words = {0};
    floe_words_split(&words, program);
    char *path = NULL;
    for (size_t i = 0; i < words.count && path == NULL; i++)
        if (has_source_ending(words.items[i]) && floe_is_file(words.items[i]))
            path = floe_copy(words.items[i]);
    floe_words_free(&words);
    return path;
}

floe_status floe_read_source(floe_context *context, const char *program, floe_buffer *source) {
    char *path = floe_source_path(program);
    const floe_status status = path != NULL && is_text(path)
                                   ? floe_read_file(context, path, FLOE_MOST_SOURCE_BYTES, source)
                                   : FLOE_OK;
    free(path);
    return status;
}

/* Letter case does not count, as a package may be unpacked where it does not. */
static bool is_taken(const floe_test_set *set, const char *name) {
    for (size_t i = 0; i < set->solution_count; i++)
        if (strcasecmp(set->solutions[i].name, name) == 0)
            return true;
    return strcasecmp(name, "solution.c") == 0;
}

floe_solution *floe_test_set_add_solution(floe_test_set *set, const char *program,
                                          const char *file_name) {
    const safe_name safe = name_after(file_name);
    char *name = floe_format("%s%s", safe.stem, safe.ending);
    for (unsigned number = 2; is_taken(set, name); number++) {
        free(name);
        name = floe_format("%s-%u/%s%s", safe.stem, number, safe.stem, safe.ending);
    }
    floe_solution *added = FLOE_APPEND(set->solutions, set->solution_count);
    added->name = name;
    added->program = floe_copy(program);
    return added;
}
