#include "cli/settings.h"

#include "bench/git/git.h"
#include "cli/cases.h"
#include "cli/options.h"
#include "cli/problem.h"
#include "support/files.h"
#include "support/json.h"
#include "support/notes.h"
#include "support/overwrite.h"
#include "support/paths.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char FILE_NAME[] = "floe.json";

static const char *const KEYS[] = {
    "kind",           "build",      "run",       "family",    "size",       "seed",
    "input",          "filter",     "measure",   "threshold", "level",      "same-output",
    "strict",         "explain",    "seconds",   "store",     "time-limit", "memory-limit",
    "stack",          "generator",  "reference", "validator", "checker",    "output-validator",
    "tolerance",      "setup",      "prepare",   "cleanup",   "metric",     "better",
    "ignore-failure", "benchmarks", NULL};

static bool is_among(const char *word, const char *const *list) {
    while (*list != NULL && strcmp(*list, word) != 0)
        list++;
    return *list != NULL;
}

/* Jansson keeps no places, so the key is sought in the text. 1 if it is not found as written. */
static uint64_t line_of(const char *path, const char *key) {
    floe_context scratch;
    floe_text text;
    floe_line line = {.length = 1};
    FILE *file = NULL;
    floe_context_init(&scratch);
    if (floe_input_open(&scratch, path, &file) != FLOE_OK)
        return 1;
    char *quoted = floe_format("\"%s\"", key);
    uint64_t number = 0;
    floe_status status = floe_text_open(&scratch, floe_file_source(file), &text);
    while (status == FLOE_OK && number == 0 && floe_text_read_line(&text, &line) == FLOE_OK &&
           line.length > 0) {
        char *words = floe_format("%.*s", (int)line.length, (const char *)line.bytes);
        for (const char *at = words; (at = strstr(at, quoted)) != NULL;) {
            at += strlen(quoted);
            number = at[strspn(at, " \t")] == ':' ? line.number : number;
        }
        free(words);
    }
    floe_text_close(&text);
    floe_input_close(file);
    free(quoted);
    return FLOE_MAX(number, 1);
}

static const char *keep(cli_settings *settings, char *text) {
    floe_words_add(&settings->texts, text);
    free(text);
    return settings->texts.items[settings->texts.count - 1];
}

/* A value as it would stand on the command line, or NULL if it is neither text nor a number. */
static char *spell(const json_t *value) {
    if (json_is_integer(value))
        return floe_format("%" JSON_INTEGER_FORMAT, json_integer_value(value));
    if (json_is_real(value))
        return floe_format("%.15g", json_real_value(value));
    return json_is_string(value) ? floe_copy(json_string_value(value)) : NULL;
}

static floe_status add_option(cli_call *call, cli_settings *settings, const cli_option *option,
                              const json_t *value, const char *origin) {
    if (option->value == NULL) {
        if (json_is_true(value))
            *FLOE_APPEND(call->given, call->given_count) = (cli_given){option, "", origin};
        return json_is_boolean(value)
                   ? FLOE_OK
                   : FLOE_FAIL(call->context, FLOE_BAD_INPUT, "%s: \"%s\" takes true or false",
                               origin, option->name);
    }
    const bool takes_list = is_among(option->name, CLI_CASE_FLAGS) ||
                            is_among(option->name, FLOE_WORDS("generator", "metric", "better"));
    const bool is_list = takes_list && json_is_array(value);
    for (size_t i = 0; i < (is_list ? json_array_size(value) : 1); i++) {
        char *text = spell(is_list ? json_array_get(value, i) : value);
        if (text == NULL)
            return FLOE_FAIL(call->context, FLOE_BAD_INPUT, "%s: \"%s\" takes text or a number%s",
                             origin, option->name, takes_list ? ", or a list of them" : "");
        if (strcmp(option->name, "store") == 0) {
            char *name = text;
            text = floe_path_in(settings->root, name);
            free(name);
        }
        const char *kept = keep(settings, text);
        *FLOE_APPEND(call->given, call->given_count) = (cli_given){option, kept, origin};
    }
    return FLOE_OK;
}

/* Cases on the command line replace all of the file's, since the lists only make sense together. So
 * does a way to judge. */
static const char *const *const GROUPS[] = {CLI_CASE_FLAGS,
                                            FLOE_WORDS("checker", "output-validator", "tolerance")};

static bool is_overruled(const cli_call *call, const char *key) {
    bool typed = cli_is_typed(call, key);
    for (size_t i = 0; i < FLOE_COUNT(GROUPS); i++)
        for (const char *const *flag = GROUPS[i]; *flag != NULL; flag++)
            typed |= is_among(key, GROUPS[i]) && cli_is_typed(call, *flag);
    return typed;
}

static floe_status take_key(cli_call *call, cli_settings *settings, const char *path,
                            const char *key, const json_t *value) {
    if (settings->problem_only && !is_among(key, CLI_PROBLEM_FLAGS))
        return FLOE_OK;
    const char *origin = keep(settings, floe_format("%s:%" PRIu64, path, line_of(path, key)));
    if (!is_among(key, KEYS)) {
        const floe_status status = cli_unknown(call, "key", key, KEYS);
        return FLOE_FAIL(call->context, status, "%s: %s", origin, call->context->error.cause);
    }
    if (strcmp(key, "benchmarks") == 0) {
        settings->benchmarks = (json_t *)value;
        if (json_array_size(value) == 0)
            return FLOE_FAIL(
                call->context, FLOE_BAD_INPUT,
                "%s: \"benchmarks\" takes a list of objects, each with a \"name\" and a \"run\"",
                origin);
    }
    if (strcmp(key, "kind") == 0) {
        const floe_status status =
            cli_check_kind(call, json_is_string(value) ? json_string_value(value) : "");
        if (status != FLOE_OK)
            return FLOE_FAIL(call->context, status, "%s: %s", origin, call->context->error.cause);
        settings->kind = keep(settings, spell(value));
    }
    for (const cli_option *option = call->command->options; option->name != NULL; option++)
        if (strcmp(option->name, key) == 0 && !is_overruled(call, key) && !json_is_null(value))
            return add_option(call, settings, option, value, origin);
    return FLOE_OK;
}

static floe_status take_file(cli_call *call, const char *kind, cli_settings *settings,
                             const char *path, json_t *file) {
    const size_t typed = call->given_count;
    if (!json_is_object(file))
        return FLOE_FAIL(call->context, FLOE_BAD_INPUT,
                         "%s: this must be one JSON object, such as {\"kind\": \"dominoes\"}",
                         path);
    for (void *at = json_object_iter(file); at != NULL; at = json_object_iter_next(file, at))
        FLOE_TRY(
            take_key(call, settings, path, json_object_iter_key(at), json_object_iter_value(at)));
    if (kind != NULL && settings->kind != NULL && strcmp(kind, settings->kind) != 0) {
        floe_note("%s is about %s, so it is not used", path, settings->kind);
        call->given_count = typed;
        settings->benchmarks = NULL;
    }
    if (settings->problem_only && call->given_count > typed)
        floe_note("the problem comes from %s", path);
    return FLOE_OK;
}

floe_status cli_read_settings(cli_call *call, const char *kind, cli_settings *settings) {
    floe_context scratch;
    char *up = NULL;
    floe_context_init(&scratch);
    /* Outside a repository, the file is sought in the current folder. */
    floe_git_rev_parse(&scratch, FLOE_WORDS("--show-cdup"), &up);
    char *path = floe_format("%s%s", up, FILE_NAME);
    json_t *file = NULL;
    floe_status status = FLOE_OK;
    if (access(path, F_OK) == 0) {
        settings->root = floe_copy(up[0] != '\0' ? up : ".");
        status = floe_guard_input(call->context, path);
        if (status == FLOE_OK)
            status = floe_json_load(call->context, path, &file);
    }
    if (file != NULL) {
        status = take_file(call, kind, settings, path, file);
    }
    settings->file = file;
    settings->path = path;
    free(up);
    return status;
}

floe_status cli_read_problem_settings(cli_call *call, const char *kind, cli_settings *settings) {
    settings->problem_only = true;
    return strcmp(kind, "any") == 0 ? cli_read_settings(call, kind, settings) : FLOE_OK;
}

/* The benchmark's keys, and those of the file's that it does not replace. */
static json_t *merge_keys(json_t *file, json_t *benchmark) {
    json_t *keys = json_copy(file);
    for (size_t i = 0; i < FLOE_COUNT(GROUPS); i++)
        for (const char *const *key = GROUPS[i]; *key != NULL; key++)
            for (const char *const *other = GROUPS[i];
                 json_object_get(benchmark, *key) != NULL && *other != NULL; other++)
                json_object_del(keys, *other);
    json_object_del(keys, "filter");
    json_object_update(keys, benchmark);
    json_object_del(keys, "benchmarks");
    json_object_del(keys, "name");
    return keys;
}

static floe_status check_benchmark(floe_context *context, const cli_settings *settings,
                                   size_t index) {
    const json_t *benchmark = json_array_get(settings->benchmarks, index);
    const char *name = floe_json_get_text(benchmark, "name");
    if (name == NULL || name[0] == '\0')
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "%s: benchmark %zu needs a \"name\"",
                         settings->path, index + 1);
    for (size_t i = 0; i < index; i++)
        if (strcmp(name, floe_json_get_text(json_array_get(settings->benchmarks, i), "name")) == 0)
            return FLOE_FAIL(context, FLOE_BAD_INPUT, "%s: two benchmarks are called \"%s\"",
                             settings->path, name);
    for (const char *const *key =
             FLOE_WORDS("build", "benchmarks", "store", "seconds", "strict", "explain");
         *key != NULL; key++)
        if (json_object_get(benchmark, *key) != NULL)
            return FLOE_FAIL(context, FLOE_BAD_INPUT,
                             "%s: \"%s\" holds for all benchmarks, so it cannot stand in \"%s\"",
                             settings->path, *key, name);
    return FLOE_OK;
}

floe_status cli_read_benchmark(const cli_call *call, cli_settings *settings, size_t index,
                               cli_call *member, const char **name, const char **kind) {
    json_t *benchmark = json_array_get(settings->benchmarks, index);
    *member = *call;
    member->given = NULL;
    member->given_count = 0;
    FLOE_TRY(check_benchmark(call->context, settings, index));
    FLOE_EACH (const cli_given, given, call->given, call->given_count)
        if (given->origin == NULL && strcmp(given->option->name, "filter") != 0)
            *FLOE_APPEND(member->given, member->given_count) = *given;
    json_t *keys = merge_keys(settings->file, benchmark);
    floe_status status = FLOE_OK;
    for (void *at = json_object_iter(keys); at != NULL && status == FLOE_OK;
         at = json_object_iter_next(keys, at))
        status = take_key(member, settings, settings->path, json_object_iter_key(at),
                          json_object_iter_value(at));
    json_decref(keys);
    *name = floe_json_get_text(benchmark, "name");
    *kind = json_object_get(benchmark, "kind") != NULL ? settings->kind : *kind;
    return status;
}

void cli_settings_free(cli_settings *settings) {
    json_decref(settings->file);
    free(settings->path);
    free(settings->root);
    floe_words_free(&settings->texts);
}
