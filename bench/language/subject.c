#include "bench/language/subject.h"

#include "bench/language/mentions.h"
#include "bench/process/process.h"
#include "bench/process/programs.h"
#include "bench/process/shortage.h"
#include "support/paths.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

floe_subject floe_subject_own(const char *name, const char *file, const char *const *arguments) {
    floe_subject subject = {.name = floe_copy(name), .repeats = true};
    char *path = floe_own_program(file);
    floe_words_add(&subject.command, path);
    free(path);
    if (arguments != NULL)
        floe_words_add_all(&subject.command, arguments);
    return subject;
}

floe_subject floe_subject_of_engine(const floe_puzzle *puzzle, const floe_engine *engine) {
    char *name = floe_format("@%s", engine->name);
    char *judge_style = floe_format("floe-%s", puzzle->name);
    floe_subject subject =
        engine == floe_engine_at(puzzle, FLOE_TUNED)
            ? floe_subject_own(name, judge_style, NULL)
            : floe_subject_own(name, "floe-textbook", FLOE_WORDS(puzzle->name, engine->name));
    subject.budgeted = engine->budgeted;
    free(judge_style);
    free(name);
    return subject;
}

floe_subject floe_subject_copy(const floe_subject *subject) {
    floe_subject copy = {.name = floe_copy(subject->name),
                         .role = subject->role,
                         .budgeted = subject->budgeted,
                         .repeats = subject->repeats,
                         .built_words = subject->built_words,
                         .language = subject->language,
                         .traits = subject->traits,
                         .folder = subject->folder != NULL ? floe_copy(subject->folder) : NULL};
    floe_words_add_all(&copy.command, floe_words_list(&subject->command));
    return copy;
}

void floe_subject_rename(floe_subject *subject, const char *name) {
    char *old = subject->name;
    subject->name = floe_copy(name);
    free(old);
}

char *floe_subject_path(const floe_subject *subject, const char *path) {
    return subject->folder == NULL || path[0] == '/' ? floe_copy(path)
                                                     : floe_format("%s/%s", subject->folder, path);
}

void floe_subject_free(floe_subject *subject) {
    free(subject->name);
    free(subject->folder);
    floe_words_free(&subject->command);
    *subject = (floe_subject){0};
}

static bool holds(const floe_subject *subject, const char *path, bool (*test)(const char *path)) {
    char *whole = floe_subject_path(subject, path);
    const bool passes = test(whole);
    free(whole);
    return passes;
}

static bool exists(const char *path) {
    return access(path, F_OK) == 0;
}

static bool is_executable(const char *path) {
    return access(path, X_OK) == 0;
}

static void examine_program(floe_subject *subject) {
    char *path = floe_subject_path(subject, subject->command.items[0]);
    subject->traits = floe_traits_of(path);
    free(path);
}

static floe_status compile(floe_context *context, floe_subject *subject, const char *source,
                           const char *const *flags) {
    char *path = floe_subject_path(subject, source);
    const floe_status status =
        floe_build_source(context, source, path, flags, &subject->command, &subject->language);
    free(path);
    if (status == FLOE_OK && subject->command.count == 1)
        examine_program(subject);
    return status;
}

floe_status floe_subject_compile(floe_context *context, floe_subject *subject,
                                 const char *const *flags) {
    floe_words words = {0};
    if (holds(subject, subject->name, floe_is_file) || !floe_words_split(&words, subject->name) ||
        words.count == 0) {
        floe_words_free(&words);
        floe_words_add(&words, subject->name);
    }
    floe_words_free(&subject->command);
    const floe_status status = compile(context, subject, words.items[0], flags);
    subject->built_words = subject->command.count;
    floe_words_add_all(&subject->command, floe_words_list(&words) + 1);
    floe_words_free(&words);
    return status;
}

/* Rust's #![...] is no such line, and one that ends in CRLF cannot work. */
static bool names_its_interpreter(const char *path) {
    char line[256] = "";
    FILE *file = is_executable(path) ? fopen(path, "re") : NULL;
    if (file == NULL)
        return false;
    const bool has_line = fgets(line, sizeof line, file) != NULL;
    fclose(file);
    return has_line && strncmp(line, "#!", 2) == 0 && line[2] != '[' && strchr(line, '\r') == NULL;
}

static bool is_source(const floe_subject *subject, const char *path) {
    return floe_language_of(path) != NULL && holds(subject, path, floe_is_file) &&
           !holds(subject, path, names_its_interpreter);
}

static floe_status prepare_file(floe_context *context, floe_subject *subject) {
    const char *path = subject->name;
    if (is_source(subject, path))
        return floe_subject_compile(context, subject, NULL);
    if (floe_ends_with(path, ".so"))
        return FLOE_FAIL(
            context, FLOE_BAD_INPUT,
            "%s is a shared object; if it defines floe_entry, measure it with --level kernel",
            path);
    char *whole = floe_subject_path(subject, path);
    const floe_status mounted = floe_check_noexec(context, whole);
    free(whole);
    FLOE_TRY(mounted);
    if (!holds(subject, path, is_executable))
        return FLOE_FAIL(context, FLOE_BAD_INPUT,
                         "%s is not executable: make it so, or name its interpreter too, as in "
                         "\"ruby solve.rb\"",
                         path);
    /* A bare name would be sought on the PATH. */
    floe_words_printf(&subject->command, "%s%s", path[0] == '/' ? "" : "./", path);
    examine_program(subject);
    return FLOE_OK;
}

static bool is_script(const char *word) {
    const floe_language *language = floe_language_of(word);
    bool found = language != NULL && language->is_script;
    for (const char *const *ending = FLOE_WORDS(".sh", ".js", ".rb", ".pl", ".lua");
         *ending != NULL; ending++)
        found |= floe_ends_with(word, *ending);
    return found && word[0] != '-';
}

/* An interpreter would say so too, but its exit would be taken for the program's crash. */
static floe_status refuse_missing_script(floe_context *context, const floe_subject *subject) {
    const char *script = subject->command.count > 1 ? subject->command.items[1] : "";
    if (is_script(script) && !holds(subject, script, exists) && !floe_is_on_path(script))
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "%s: no such file", script);
    return FLOE_OK;
}

/* A missing file such as "solve (1).c" has operators too, and is no crash of a program's. */
static floe_status prepare_shell_line(floe_context *context, floe_subject *subject) {
    const floe_status status =
        floe_run_tool(context, FLOE_WORDS("sh", "-n", "-c", "--", subject->name), 0, NULL);
    if (status == FLOE_FAILED)
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "%s is no file, and no command for the shell: %s",
                         subject->name, context->error.cause);
    floe_words_add_all(&subject->command, FLOE_WORDS("sh", "-c", "--", subject->name, "sh"));
    return status;
}

void floe_subject_pass_arguments_on(floe_subject *subject) {
    char **script = subject->command.count > 3 ? &subject->command.items[3] : NULL;
    if (script == NULL || strcmp(*script, subject->name) != 0)
        return;
    free(*script);
    *script = floe_format("%s \"$@\"", subject->name);
}

static floe_status prepare_command_line(floe_context *context, floe_subject *subject) {
    if (!floe_words_split(&subject->command, subject->name))
        return FLOE_FAIL(context, FLOE_BAD_INPUT,
                         "%s is no file, and as a command it has a quote that is not closed",
                         subject->name);
    if (subject->command.count == 0)
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "the program's name is empty");
    char **first = &subject->command.items[0];
    if (is_source(subject, *first))
        return floe_subject_compile(context, subject, NULL);
    const bool bare = strchr(*first, '/') == NULL;
    if (bare && floe_is_on_path(*first))
        return refuse_missing_script(context, subject);
    if (!holds(subject, *first, floe_is_file))
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "%s: %s", *first,
                         holds(subject, *first, floe_is_folder) ? "this is a folder, not a program"
                                                                : "no such file or command");
    if (bare) {
        char *local = floe_format("./%s", *first);
        free(*first);
        *first = local;
    }
    examine_program(subject);
    return FLOE_OK;
}

static floe_status refuse_unknown_solver(floe_context *context, const floe_puzzle *puzzle,
                                         const char *text) {
    if (puzzle == NULL)
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "%s: floe's own solvers need a puzzle", text);
    floe_buffer known = {0};
    for (size_t i = 0; floe_engine_at(puzzle, i) != NULL; i++)
        floe_buffer_printf(&known, "%s@%s", i > 0 ? ", " : "", floe_engine_at(puzzle, i)->name);
    floe_say(&context->error, 0, 0, "%s: no such program; floe's own are %s", text,
             floe_buffer_text(&known));
    floe_buffer_free(&known);
    return FLOE_BAD_INPUT;
}

floe_status floe_subject_prepare(floe_context *context, const floe_puzzle *puzzle, const char *text,
                                 const char *folder, floe_subject *subject) {
    const floe_engine *engine =
        puzzle != NULL && text[0] == '@' ? floe_engine_named(puzzle, text + 1) : NULL;
    if (engine != NULL) {
        *subject = floe_subject_of_engine(puzzle, engine);
        return FLOE_OK;
    }
    *subject = (floe_subject){.name = floe_copy(text),
                              .folder = folder != NULL ? floe_copy(folder) : NULL};
    FLOE_TRY(floe_guard_program(context, folder, text));
    if (holds(subject, text, floe_is_file))
        return prepare_file(context, subject);
    if (text[0] == '@')
        return refuse_unknown_solver(context, puzzle, text);
    return floe_needs_shell(text) ? prepare_shell_line(context, subject)
                                  : prepare_command_line(context, subject);
}
