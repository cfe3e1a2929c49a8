#include "gen/pack/manifest.h"

#include "support/json.h"
#include "support/paths.h"
#include "support/words.h"

#include <inttypes.h>
#include <sha2.h>
#include <stdlib.h>
#include <string.h>

#define COMMAND "floe pack "

static json_t *list_subtasks(const floe_task *task) {
    json_t *list = json_array();
    for (uint32_t i = 0; i < floe_subtask_count(task); i++) {
        const floe_subtask *subtask = &task->subtasks[i];
        json_array_append_new(
            list, json_pack("{s:i, s:i, s:i, s:i, s:i}", "id", (int)i + 1, "score",
                            (int)subtask->score, "most_rows", (int)subtask->most.rows, "least_cols",
                            (int)subtask->least_cols, "most_cols", (int)subtask->most.cols));
    }
    return list;
}

typedef struct digest {
    char text[SHA256_DIGEST_STRING_LENGTH];
} digest;

static digest hash_of(floe_span bytes) {
    digest hash;
    SHA256Data((const uint8_t *)bytes.bytes, bytes.length, hash.text);
    return hash;
}

bool floe_has_hash(floe_span bytes, const char *hash) {
    return strcmp(hash_of(bytes).text, hash) == 0;
}

static json_t *describe_file(const floe_package_file *file) {
    json_t *entry = json_pack("{s:s, s:s}", "name", file->name, "sha256",
                              hash_of(floe_package_bytes(file)).text);
    if (file->test != NULL)
        json_object_set_new(entry, "subtask", json_integer(file->test->subtask));
    if (file->test != NULL && file->test->origin == NULL)
        json_object_set_new(entry, "recipe",
                            json_sprintf("%s%s", floe_recipe_command(&file->test->recipe).text,
                                         file->is_answer ? " | floe solve" : ""));
    return entry;
}

/* Hashing is much of a large package's time, so an input that is among the files is not done twice.
 */
static json_t *hash_input(const floe_test_case *test, const floe_package *package,
                          const json_t *files) {
    for (size_t i = 0; i < package->count; i++)
        if (package->files[i].test == test && !package->files[i].is_answer)
            return json_incref(json_object_get(json_array_get(files, i), "sha256"));
    return json_string(hash_of(floe_buffer_span(&test->input)).text);
}

static json_t *list_cases(const floe_test_set *set, const floe_package *package,
                          const json_t *files) {
    json_t *list = json_array();
    FLOE_EACH (const floe_test_case, test, set->cases, set->count) {
        json_t *entry = json_pack("{s:i, s:o}", "subtask", (int)test->subtask, "hash",
                                  hash_input(test, package, files));
        floe_json_set_text(entry, "added_from", test->origin);
        if (test->origin == NULL)
            floe_json_set_text(entry, "made_by", floe_recipe_command(&test->recipe).text);
        floe_json_set_text(entry, "text", test->inline_text ? test->input.bytes : NULL);
        if (test->stand_in)
            json_object_set_new(entry, "stand_in", json_true());
        json_array_append_new(list, entry);
    }
    return list;
}

static json_t *describe_solution(const floe_test_set *set, const floe_solution *solution) {
    char *letters = floe_must_alloc(set->count + 1, 1);
    for (size_t i = 0; i < set->count; i++)
        letters[i] = FLOE_FATE_LETTERS[solution->fates[i]];
    json_t *entry = json_pack("{s:s, s:s, s:i, s:s}", "file", solution->name, "verdict",
                              FLOE_FATE_NAMES[solution->fate], "points", (int)solution->points,
                              "results", letters);
    free(letters);
    floe_json_set_text(entry, "program", solution->program);
    if (solution->program != NULL && solution->source.length > 0)
        floe_json_set_text(entry, "hash", hash_of(floe_buffer_span(&solution->source)).text);
    if (solution->small_stack)
        json_object_set_new(entry, "small_stack", json_true());
    return entry;
}

static void add_option(floe_buffer *command, const char *option, const char *value) {
    if (value == NULL)
        return;
    floe_buffer_printf(command, " --%s ", option);
    floe_buffer_quote(command, value);
}

static json_t *spell_command(const floe_test_set *set, const char *format_name) {
    floe_buffer command = {0};
    floe_buffer_printf(&command, COMMAND "%s --format %s --seed %" PRIu64, set->puzzle->name,
                       format_name, set->seed);
    add_option(&command, "language", set->language == FLOE_CHINESE ? "zh" : NULL);
    if (!floe_has_contest_time(set))
        floe_buffer_printf(&command, " --time-limit %g", floe_test_set_seconds(set));
    for (size_t i = 0; i < set->count; i++)
        add_option(&command, "add", set->cases[i].origin);
    for (size_t i = 0; i < set->solution_count; i++)
        add_option(&command, "solution", set->solutions[i].program);
    json_t *text = floe_json_text(floe_buffer_text(&command));
    floe_buffer_free(&command);
    return text;
}

/* Seeds stand only inside commands, as text: many readers of JSON would round a 64-bit number. */
void floe_package_add_manifest(floe_package *package, const floe_test_set *set,
                               const char *format_name) {
    const floe_puzzle *puzzle = set->puzzle;
    json_t *files = json_array();
    for (size_t i = 0; i < package->count; i++)
        json_array_append_new(files, describe_file(&package->files[i]));
    json_t *cases = list_cases(set, package, files);
    json_t *solutions = json_array();
    for (size_t i = 0; i < set->solution_count; i++)
        json_array_append_new(solutions, describe_solution(set, &set->solutions[i]));
    floe_json_print(floe_package_add(package, FLOE_MANIFEST_NAME),
                    json_pack("{s:o, s:s, s:o, s:i, s:o, s:o, s:o, s:o}", "command",
                              spell_command(set, format_name), "puzzle", puzzle->name,
                              "time_limit_seconds", floe_json_number(floe_test_set_seconds(set)),
                              "memory_limit_mib", (int)puzzle->memory_limit_mib, "subtasks",
                              list_subtasks(set->task), "files", files, "cases", cases, "solutions",
                              solutions));
}

const char *floe_manifest_command(const json_t *manifest) {
    const char *command = floe_json_get_text(manifest, "command");
    return command != NULL && strncmp(command, COMMAND, strlen(COMMAND)) == 0 ? command : NULL;
}

bool floe_has_manifest(const char *folder) {
    floe_context context;
    floe_context_init(&context);
    char *path = floe_format("%s/" FLOE_MANIFEST_NAME, folder);
    json_t *manifest = NULL;
    const bool loaded = floe_is_file(path) && floe_json_load(&context, path, &manifest) == FLOE_OK;
    const bool found = loaded && floe_manifest_command(manifest) != NULL;
    json_decref(manifest);
    free(path);
    return found;
}
