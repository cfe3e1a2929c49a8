#include "bench/language/language.h"

#include "bench/language/java.h"
#include "bench/process/programs.h"
#include "bench/process/shortage.h"
#include "support/json.h"
#include "support/paths.h"
#include "support/trouble.h"
#include "support/workspace.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool has_flag(const floe_words *words, const char *start) {
    for (size_t i = 0; i < words->count; i++)
        if (strncmp(words->items[i], start, strlen(start)) == 0)
            return true;
    return false;
}

static void add_binary(floe_build *build) {
    char *binary = floe_workspace_path(".bin");
    floe_words_add(&build->command, binary);
    floe_words_add_all(&build->tool, FLOE_WORDS("-o", binary));
    free(binary);
}

static void add_flags(floe_build *build) {
    for (size_t i = 0; i < build->flags.count; i++)
        floe_words_add(&build->tool, build->flags.items[i]);
}

/* The flags come after floe's own, which they can so override, and after the source, as a library
 * must. */
static floe_status build_like_cc(floe_build *build, const char *kind) {
    floe_words_add_all(&build->tool, FLOE_WORDS("-O2", "-w", "-pipe", "-DONLINE_JUDGE"));
    /* A sanitizer's report then names lines. */
    if (has_flag(&build->tool, "-fsanitize") || has_flag(&build->flags, "-fsanitize"))
        floe_words_add(&build->tool, "-g");
    add_binary(build);
    floe_words_add_all(&build->tool, FLOE_WORDS("-x", kind, build->source, "-x", "none"));
    add_flags(build);
    floe_words_add_all(&build->tool, FLOE_WORDS("-lm", "-pthread"));
    return floe_build_run(build, NULL);
}

/* CC may name a C++ compiler, so a plain .c file is left to it. */
static floe_status build_c(floe_build *build) {
    return build_like_cc(build, floe_ends_with(build->source, ".c") ? "none" : "c");
}

static floe_status build_cpp(floe_build *build) {
    return build_like_cc(build, "c++");
}

/* Compiled only so that a syntax error is no crash on some case. */
static floe_status build_python(floe_build *build) {
    static const char CHECK[] =
        "import py_compile, sys; sys.exit(not py_compile.compile(*sys.argv[1:]))";
    char *compiled = floe_workspace_path(".pyc");
    floe_words_add_all(&build->command, FLOE_WORDS("env", "ONLINE_JUDGE=1"));
    floe_words_add_all(&build->command, floe_words_list(&build->tool));
    floe_words_add_all(&build->command, FLOE_WORDS("-B", build->source));
    floe_words_add_all(&build->tool, FLOE_WORDS("-I", "-c", CHECK, build->source, compiled));
    const floe_status status = floe_build_run(build, NULL);
    floe_workspace_drop(compiled);
    return status;
}

/* The crate would else take the file's name, which need not be a legal one. */
static floe_status build_rust(floe_build *build) {
    floe_words_add_all(&build->tool, FLOE_WORDS("-Copt-level=3", "-Awarnings", "--cfg=ONLINE_JUDGE",
                                                "--crate-name=solution", build->source));
    add_binary(build);
    add_flags(build);
    return floe_build_run(build, NULL);
}

/* A copy, since Go passes over such names as _a.go, a_test.go and A.GO, and minds a go.mod. */
static floe_status build_go(floe_build *build) {
    char *folder = floe_workspace_path(".go");
    floe_buffer text = {0};
    floe_words_add_all(&build->tool, FLOE_WORDS("build", "-buildmode=exe", "-tags=ONLINE_JUDGE"));
    add_binary(build);
    floe_words_add(&build->tool, "main.go");
    floe_status status = floe_build_read(build, &text);
    if (status == FLOE_OK)
        status = floe_build_copy(build, &text, folder, "main.go");
    if (status == FLOE_OK)
        status = floe_build_run(build, folder);
    floe_buffer_free(&text);
    free(folder);
    return status;
}

enum { C_ROW, CPP_ROW };

/* Each dialect is one that the compilers of Debian 12 and Ubuntu 22.04 take. */
static const floe_language LANGUAGES[] = {
    [C_ROW] = {"C", FLOE_WORDS(".c"), "cc", "gcc", "CC", "CFLAGS", .dialect = "-std=gnu17",
               .has_entries = true, .build = build_c},
    [CPP_ROW] = {"C++", FLOE_WORDS(".cpp", ".cc", ".cxx", ".c++"), "c++", "g++", "CXX", "CXXFLAGS",
                 .dialect = "-std=gnu++20", .has_entries = true, .build = build_cpp},
    {"Python", FLOE_WORDS(".py"), "python3", "python3", .is_script = true, .build = build_python},
    {"Java", FLOE_WORDS(".java"), "javac", "default-jdk", .is_script = true, .needs_utf8 = true,
     .build = floe_java_build, .tell_limits = floe_java_tell_limits},
    {"Rust", FLOE_WORDS(".rs"), "rustc", "rustc", "RUSTC", "RUSTFLAGS", .dialect = "--edition=2021",
     .needs_utf8 = true, .build = build_rust},
    {"Go", FLOE_WORDS(".go"), "go", "golang-go", .build = build_go},
};

const floe_language *floe_language_at(size_t index) {
    return index < FLOE_COUNT(LANGUAGES) ? &LANGUAGES[index] : NULL;
}

const floe_language *floe_language_of(const char *path) {
    const char *found = strrchr(path, '.');
    for (size_t i = 0; found != NULL && i < FLOE_COUNT(LANGUAGES); i++)
        for (const char *const *ending = LANGUAGES[i].endings; *ending != NULL; ending++)
            if (strcasecmp(found, *ending) == 0)
                return &LANGUAGES[i];
    return NULL;
}

static floe_status add_variable(floe_context *context, const char *variable, floe_words *words) {
    const char *value = variable != NULL ? getenv(variable) : NULL;
    if (value == NULL || floe_words_split(words, value))
        return FLOE_OK;
    return FLOE_FAIL(context, FLOE_FAILED, "%s has a quote that is not closed", variable);
}

static floe_status find_tool(floe_context *context, const floe_language *language,
                             floe_words *tool) {
    FLOE_TRY(add_variable(context, language->tool_variable, tool));
    if (tool->count == 0) {
        floe_words_add(tool, language->tool);
        return floe_need_tool(context, language->tool, language->package);
    }
    if (floe_is_on_path(tool->items[0]) || floe_is_file(tool->items[0]))
        return FLOE_OK;
    return FLOE_FAIL(context, FLOE_FAILED, "%s is \"%s\", and there is no such compiler",
                     language->tool_variable, tool->items[0]);
}

/* What all attempts at one file share. */
typedef struct order {
    floe_context *context;
    const char *name;
    const char *source;
    const char *const *flags;
    floe_words *command;
} order;

/* Sets *may_retry if the tool refused the source in a dialect that the user did not choose. */
static floe_status attempt(const order *wanted, const floe_language *language, const char *dialect,
                           bool *may_retry) {
    floe_context *context = wanted->context;
    floe_build build = {context, .source = wanted->source};
    *may_retry = false;
    floe_status status = find_tool(context, language, &build.tool);
    if (status == FLOE_OK)
        status = add_variable(context, language->flags_variable, &build.flags);
    if (wanted->flags != NULL)
        floe_words_add_all(&build.flags, wanted->flags);
    if (status == FLOE_OK) {
        char *option = floe_format("%.*s", (int)strcspn(dialect, "="), dialect);
        const bool ours = !has_flag(&build.tool, option) && !has_flag(&build.flags, option);
        free(option);
        if (ours && dialect[0] != '\0')
            floe_words_add(&build.tool, dialect);
        status = language->build(&build);
        *may_retry = ours && status == FLOE_FAILED;
        if (status == FLOE_FAILED)
            status = FLOE_FAIL(context, FLOE_BAD_INPUT, "%s does not compile: %s", wanted->name,
                               context->error.cause);
    }
    if (status == FLOE_OK)
        floe_words_add_all(wanted->command, floe_words_list(&build.command));
    floe_words_free(&build.tool);
    floe_words_free(&build.flags);
    floe_words_free(&build.command);
    return status;
}

/* A new standard takes names that older programs use, such as `requires`. Where both attempts fail,
 * the first has the errors that a judge would give. */
static floe_status build_as(const order *wanted, const floe_language *language) {
    bool may_retry = false;
    const char *dialect = language->dialect != NULL ? language->dialect : "";
    const floe_status status = attempt(wanted, language, dialect, &may_retry);
    if (!may_retry || language->dialect == NULL)
        return status;
    const floe_message first = wanted->context->error;
    const floe_status retried = attempt(wanted, language, "", &may_retry);
    if (retried == FLOE_BAD_INPUT)
        wanted->context->error = first;
    return retried;
}

static floe_status check_encoding(floe_context *context, const floe_language *language,
                                  const char *path) {
    if (!language->needs_utf8 || floe_is_utf8(path))
        return FLOE_OK;
    return FLOE_TROUBLED(context, "%s takes only paths in UTF-8, which %s is not", language->tool,
                         path);
}

floe_status floe_build_source(floe_context *context, const char *name, const char *path,
                              const char *const *flags, floe_words *command,
                              const floe_language **language) {
    *language = floe_language_of(path);
    if (*language == NULL)
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "%s: its ending names no language", name);
    if (!(*language)->is_script)
        FLOE_TRY(floe_check_noexec(context, floe_workspace_folder()));
    FLOE_TRY(check_encoding(context, *language, floe_workspace_folder()));
    /* Java's source is compiled from a copy. */
    if (!(*language)->is_script)
        FLOE_TRY(check_encoding(context, *language, path));
    char *source = floe_format("%s%s", path[0] == '/' ? "" : "./", path);
    const order wanted = {context, name, source, flags, command};
    floe_status status = build_as(&wanted, *language);
    /* To gcc this ending is C++, and to whoever types in capitals it is C. */
    if (status == FLOE_BAD_INPUT && floe_ends_with(path, ".C")) {
        *language = &LANGUAGES[CPP_ROW];
        status = build_as(&wanted, *language);
    }
    free(source);
    return status;
}
