#include "bench/language/java.h"

#include "support/paths.h"
#include "support/workspace.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { KIB = 1 << 10, MIB = 1 << 20 };
/* What a JVM needs beside its heap, and the sizes that it takes for a heap and for a stack. */
enum {
    JVM_BYTES = 56 * MIB,
    LEAST_HEAP = 8 * MIB,
    LEAST_STACK = 512 * KIB,
    MOST_STACK = 1024 * MIB
};

static const char JUDGE_PROPERTY[] = "-DONLINE_JUDGE=true";

static bool is_in_name(char letter) {
    return isalnum((uint8_t)letter) || letter == '_' || letter == '$' || (uint8_t)letter > 0x7f;
}

static const char *skip_literal(const char *next) {
    const size_t width = strncmp(next, "\"\"\"", 3) == 0 ? 3 : 1;
    const char *quote = next;
    for (next += width; *next != '\0' && strncmp(next, quote, width) != 0;)
        next += *next == '\\' && next[1] != '\0' ? 2 : 1;
    return *next != '\0' ? next + width : next;
}

/* Each name and each other sign, without the comments and the literals. */
static floe_words split_tokens(const char *next) {
    floe_words tokens = {0};
    while (*next != '\0') {
        size_t length = 1;
        if (strncmp(next, "//", 2) == 0) {
            length = strcspn(next, "\r\n");
        } else if (strncmp(next, "/*", 2) == 0) {
            const char *end = strstr(next + 2, "*/");
            length = end != NULL ? (size_t)(end + 2 - next) : strlen(next);
        } else if (*next == '"' || *next == '\'') {
            length = (size_t)(skip_literal(next) - next);
        } else if (!isspace((uint8_t)*next)) {
            while (is_in_name(*next) && is_in_name(next[length]))
                length++;
            floe_words_printf(&tokens, "%.*s", (int)length, next);
        }
        next += length;
    }
    return tokens;
}

static bool is_token(const floe_words *tokens, size_t index, const char *text) {
    return index < tokens->count && strcmp(tokens->items[index], text) == 0;
}

/* `record` is also a common name for a variable, and X.class is an expression. */
static bool declares_type(const floe_words *tokens, size_t index) {
    if (index + 1 >= tokens->count || !is_in_name(tokens->items[index + 1][0]) ||
        is_token(tokens, index - 1, "."))
        return false;
    return is_token(tokens, index, "class") || is_token(tokens, index, "interface") ||
           is_token(tokens, index, "enum") ||
           (is_token(tokens, index, "record") && is_token(tokens, index + 2, "("));
}

typedef struct outline {
    floe_buffer package;     /* with a final dot */
    floe_buffer public_type; /* which javac wants the file to be named after */
    floe_buffer main_type;   /* as the JVM names it, without the package */
} outline;

/* Of several types with a main method, the public one wins, then one called Main, then the first.
 */
static void consider_main(const floe_buffer *type, outline *found) {
    const bool is_public = floe_buffer_equal(type, &found->public_type);
    const bool has_public = floe_buffer_equal(&found->main_type, &found->public_type);
    if (found->main_type.length > 0 && !is_public &&
        (has_public || strcmp(floe_buffer_text(type), "Main") != 0))
        return;
    floe_buffer_free(&found->main_type);
    floe_buffer_put(&found->main_type, floe_buffer_text(type));
}

static outline outline_of(const floe_words *tokens) {
    outline found = {0};
    floe_buffer type = {0}; /* such as Outer$Inner */
    size_t *lengths =
        floe_must_alloc(tokens->count + 1, sizeof *lengths); /* of it, at each depth */
    size_t depth = 0;
    bool is_public = false;
    for (size_t i = 0; i < tokens->count; i++) {
        if (depth == 0 && is_token(tokens, i, "package")) {
            while (++i < tokens->count && !is_token(tokens, i, ";"))
                floe_buffer_put(&found.package, tokens->items[i]);
            floe_buffer_put(&found.package, ".");
        } else if (is_token(tokens, i, "public")) {
            is_public = true;
        } else if (declares_type(tokens, i)) {
            floe_buffer_printf(&type, "%s%s", type.length > 0 ? "$" : "", tokens->items[i + 1]);
            if (depth == 0 && is_public && found.public_type.length == 0)
                floe_buffer_put(&found.public_type, tokens->items[i + 1]);
        } else if (is_token(tokens, i, "void") && is_token(tokens, i + 1, "main")) {
            consider_main(&type, &found);
        } else if (is_token(tokens, i, "{")) {
            lengths[++depth] = type.length;
        } else if (is_token(tokens, i, "}") && depth > 0) {
            is_public = false;
            type.length = lengths[--depth];
            if (type.bytes != NULL)
                type.bytes[type.length] = '\0';
        }
    }
    free(lengths);
    floe_buffer_free(&type);
    return found;
}

/* The classes beside the source stay in reach, as headers do for C. */
static floe_status compile(floe_build *build, const floe_buffer *text, const outline *found) {
    const char *type = found->public_type.length > 0 ? found->public_type.bytes : "Main";
    char *folder = floe_workspace_path(".java");
    char *file = floe_format("%s.java", type);
    char *parent = floe_parent_folder(build->source);
    char *beside = realpath(parent, NULL);
    floe_words_add_all(&build->tool,
                       FLOE_WORDS("-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-nowarn",
                                  "-encoding", "UTF-8", "-d", ".", "-cp", ".", "-sourcepath",
                                  beside != NULL ? beside : ".", file));
    floe_words_add_all(&build->command, FLOE_WORDS("java", JUDGE_PROPERTY, "-XX:+UseSerialGC",
                                                   "-XX:-UsePerfData", "-cp", folder));
    floe_words_printf(&build->command, "%s%s", floe_buffer_text(&found->package),
                      found->main_type.length > 0 ? found->main_type.bytes : type);
    floe_status status = floe_build_copy(build, text, folder, file);
    if (status == FLOE_OK)
        status = floe_build_run(build, folder);
    free(beside);
    free(parent);
    free(file);
    free(folder);
    return status;
}

floe_status floe_java_build(floe_build *build) {
    floe_buffer text = {0};
    floe_status status = floe_build_read(build, &text);
    floe_words tokens = split_tokens(floe_buffer_text(&text));
    outline found = outline_of(&tokens);
    if (status == FLOE_OK)
        status = compile(build, &text, &found);
    bool has_main = false;
    for (size_t i = 0; i < tokens.count; i++)
        has_main |= is_token(&tokens, i, "main") || is_token(&tokens, i, "extends");
    if (status == FLOE_OK && !has_main)
        status = FLOE_FAIL(build->context, FLOE_FAILED, "it has no main method");
    floe_buffer_free(&found.package);
    floe_buffer_free(&found.public_type);
    floe_buffer_free(&found.main_type);
    floe_words_free(&tokens);
    floe_buffer_free(&text);
    return status;
}

uint64_t floe_java_heap_bytes(uint64_t memory_bytes) {
    return FLOE_MAX(memory_bytes, JVM_BYTES + LEAST_HEAP) - JVM_BYTES;
}

/* The young generation is kept small, since one large array must fit in the old one. */
static void add_limits(const floe_limits *limits, floe_words *words) {
    const uint64_t heap = floe_java_heap_bytes(limits->memory_bytes);
    const uint64_t stack =
        limits->stack_bytes == FLOE_STACK_UNLIMITED ? MOST_STACK : limits->stack_bytes;
    if (limits->memory_bytes > 0) {
        floe_words_printf(words, "-Xmx%" PRIu64 "m", heap / MIB);
        floe_words_add(words, "-XX:NewRatio=7");
    }
    if (stack != FLOE_STACK_INHERITED)
        floe_words_printf(words, "-Xss%" PRIu64 "k",
                          FLOE_MIN(FLOE_MAX(stack, LEAST_STACK), MOST_STACK) / KIB);
}

/* The JVM's options are found by one of them, since a tool such as Valgrind may stand before. */
void floe_java_tell_limits(const floe_words *command, const floe_limits *limits, floe_words *told) {
    for (size_t i = 0; i < command->count; i++) {
        floe_words_add(told, command->items[i]);
        if (strcmp(command->items[i], JUDGE_PROPERTY) == 0)
            add_limits(limits, told);
    }
}
