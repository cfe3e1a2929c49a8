#include "gen/pack/rebuild.h"

#include "gen/pack/grade.h"
#include "gen/pack/manifest.h"
#include "gen/pack/own.h"
#include "support/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static floe_status refuse(floe_context *context, const char *what, size_t index) {
    return FLOE_FAIL(context, FLOE_BAD_INPUT, "the manifest's %s %zu is not as floe writes it",
                     what, index);
}

floe_status floe_rebuild_command(floe_context *context, const floe_archive *old,
                                 floe_words *words) {
    const char *command = floe_manifest_command(old->manifest);
    if (command == NULL || !floe_words_split(words, command + strlen("floe ")))
        return FLOE_FAIL(context, FLOE_BAD_INPUT,
                         "this is no manifest of a package: it lacks the `floe pack` command");
    return FLOE_OK;
}

/* Release 1.0.0 has no list of cases: they are the inputs among its files. The caller releases the
 * list. */
static json_t *list_cases(const json_t *manifest) {
    json_t *cases = json_object_get(manifest, "cases");
    if (cases != NULL)
        return json_incref(cases);
    cases = json_array();
    const json_t *files = json_object_get(manifest, "files");
    for (size_t i = 0; i < json_array_size(files); i++) {
        const json_t *file = json_array_get(files, i);
        const char *name = floe_json_get_text(file, "name");
        if (name != NULL && floe_ends_with(name, ".in"))
            json_array_append_new(cases, json_pack("{s:O*, s:O*, s:O*}", "subtask",
                                                   json_object_get(file, "subtask"), "made_by",
                                                   json_object_get(file, "recipe"), "hash",
                                                   json_object_get(file, "sha256")));
    }
    return cases;
}

static bool parse_number(const char *text, uint64_t *number) {
    char *end = NULL;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return errno == 0 && end > text && *end == '\0';
}

/* Takes only what floe_recipe_command writes. */
static bool parse_recipe(const floe_puzzle *puzzle, const char *command, floe_recipe *recipe) {
    enum { FAMILY = 3, SIZE = 5, SEED = 7, WORDS };
    floe_words words = {0};
    *recipe = (floe_recipe){.knob = FLOE_KNOB_UNSET};
    if (floe_words_split(&words, command) && words.count == WORDS)
        recipe->family = floe_family_named(puzzle, words.items[FAMILY]);
    const bool parsed = recipe->family != NULL &&
                        floe_parse_size(words.items[SIZE], &recipe->size) &&
                        parse_number(words.items[SEED], &recipe->seed);
    floe_words_free(&words);
    return parsed && FLOE_MAX(recipe->size.rows, recipe->size.cols) <= puzzle->contest_side &&
           strcmp(floe_recipe_command(recipe).text, command) == 0;
}

static floe_status refuse_lost(floe_context *context, const char *origin) {
    return FLOE_FAIL(context, FLOE_BAD_INPUT,
                     "%s: neither the package nor this file has what was added from it", origin);
}

static floe_status restore_own_case(floe_context *context, const floe_archive *old,
                                    const char *origin, const char *hash, floe_test_set *set) {
    floe_buffer packed = {0};
    floe_status status = FLOE_OK;
    if (floe_archive_find(old, hash, &packed)) {
        floe_span bytes = floe_buffer_span(&packed);
        status = floe_test_set_add_case(context, set, origin, floe_span_source(&bytes));
    } else if (!floe_is_file(origin) || floe_test_set_add_file(context, set, origin) != FLOE_OK ||
               !floe_has_hash(floe_buffer_span(&set->cases[set->count - 1].input), hash)) {
        status = refuse_lost(context, origin);
    }
    floe_buffer_free(&packed);
    return status;
}

static floe_status restore_case(floe_context *context, const floe_archive *old, const json_t *entry,
                                floe_test_set *set) {
    const char *hash = floe_json_get_text(entry, "hash");
    const char *origin = floe_json_get_text(entry, "added_from");
    const char *command = floe_json_get_text(entry, "made_by");
    const double subtask = floe_json_get_number(entry, "subtask");
    const char *text = floe_json_get_text(entry, "text");
    floe_recipe recipe;
    if (hash != NULL && origin != NULL && text != NULL)
        return floe_test_set_add_text(context, set, origin, (floe_span){text, strlen(text)});
    if (hash != NULL && origin != NULL)
        return restore_own_case(context, old, origin, hash, set);
    if (hash == NULL || command == NULL || !parse_recipe(set->puzzle, command, &recipe) ||
        !(subtask >= 0 && subtask <= floe_subtask_count(set->task)))
        return refuse(context, "case", set->count);
    /* The sample takes the place of the planned one, which stays for a list that has none. */
    if (subtask < 1 && set->count > 1)
        return refuse(context, "case", set->count);
    if (subtask < 1)
        set->count = 0;
    floe_test_set_add_recipe(set, (uint32_t)subtask, &recipe)->stand_in =
        json_is_true(json_object_get(entry, "stand_in"));
    return FLOE_OK;
}

static floe_status restore_source(floe_context *context, const floe_archive *old, const char *hash,
                                  floe_solution *solution) {
    if (hash == NULL || floe_archive_find(old, hash, &solution->source))
        return FLOE_OK;
    FLOE_TRY(floe_read_source(context, solution->program, &solution->source));
    return floe_has_hash(floe_buffer_span(&solution->source), hash)
               ? FLOE_OK
               : refuse_lost(context, solution->program);
}

static floe_status restore_solution(floe_context *context, const floe_archive *old,
                                    const json_t *entry, floe_test_set *set) {
    const char *program = floe_json_get_text(entry, "program");
    const char *name = floe_json_get_text(entry, "file");
    const char *letters = floe_json_get_text(entry, "results");
    if (program == NULL)
        return FLOE_OK;
    if (name == NULL || letters == NULL || strlen(letters) != set->count ||
        strspn(letters, FLOE_FATE_LETTERS) != set->count)
        return refuse(context, "solution", set->solution_count + 1);
    floe_solution *solution = floe_test_set_add_solution(set, program, name);
    solution->fates = floe_must_alloc(set->count, sizeof *solution->fates);
    for (size_t i = 0; i < set->count; i++)
        while (FLOE_FATE_LETTERS[solution->fates[i]] != letters[i])
            solution->fates[i]++;
    floe_sum_up(set, solution);
    return restore_source(context, old, floe_json_get_text(entry, "hash"), solution);
}

floe_status floe_rebuild_set(floe_context *context, const floe_archive *old, floe_test_set *set) {
    json_t *cases = list_cases(old->manifest);
    floe_status status = FLOE_OK;
    set->count = 1;
    for (size_t i = 0; i < json_array_size(cases) && status == FLOE_OK; i++)
        status = restore_case(context, old, json_array_get(cases, i), set);
    json_decref(cases);
    if (status == FLOE_OK && set->count == 1)
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "the manifest lists no cases");
    const json_t *solutions = json_object_get(old->manifest, "solutions");
    for (size_t i = 0; i < json_array_size(solutions) && status == FLOE_OK; i++)
        status = restore_solution(context, old, json_array_get(solutions, i), set);
    return status;
}

floe_status floe_rebuild_check(floe_context *context, const floe_archive *old,
                               const floe_test_set *set) {
    json_t *cases = list_cases(old->manifest);
    const size_t first = set->count - FLOE_MIN(json_array_size(cases), set->count);
    floe_status status = FLOE_OK;
    for (size_t i = first; i < set->count && status == FLOE_OK; i++)
        if (!floe_has_hash(floe_buffer_span(&set->cases[i].input),
                           floe_json_get_text(json_array_get(cases, i - first), "hash")))
            status = FLOE_FAIL(context, FLOE_BAD_INPUT,
                               "case %02zu-%s does not have the hash that the manifest gives it", i,
                               set->cases[i].label);
    json_decref(cases);
    return status;
}

void floe_rebuild_compare(const floe_archive *old, const floe_package *package,
                          floe_words *changed) {
    const json_t *files = json_object_get(old->manifest, "files");
    for (size_t i = 0; i < json_array_size(files); i++) {
        const char *name = floe_json_get_text(json_array_get(files, i), "name");
        const char *hash = floe_json_get_text(json_array_get(files, i), "sha256");
        bool same = name == NULL;
        for (size_t k = 0; k < package->count && !same && hash != NULL; k++)
            same = strcmp(package->files[k].name, name) == 0 &&
                   floe_has_hash(floe_package_bytes(&package->files[k]), hash);
        if (!same)
            floe_words_add(changed, name);
    }
}
