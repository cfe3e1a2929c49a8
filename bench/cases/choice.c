#include "bench/cases/choice.h"

#include "support/files.h"
#include "support/overwrite.h"
#include "support/paths.h"
#include "support/progress.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool floe_choice_has_recipes(const floe_choice *choice) {
    return choice->family_count + choice->size_count + choice->seed_count > 0;
}

void floe_choice_free(floe_choice *choice) {
    free((void *)choice->families);
    free(choice->sizes);
    free(choice->seeds);
    floe_words_free(&choice->inputs);
    *choice = (floe_choice){0};
}

static bool is_wanted(const floe_choice *choice, const char *name) {
    return choice->filter == NULL || regexec(choice->filter, name, 0, NULL, 0) == 0;
}

static floe_status refuse_too_many(floe_context *context) {
    return FLOE_FAIL(context, FLOE_BAD_INPUT, "these are more cases than the limit of %d",
                     FLOE_MOST_CASES);
}

static floe_status add_name(floe_context *context, const floe_choice *choice, const char *name,
                            floe_words *names) {
    if (is_wanted(choice, name) && !floe_words_have(names, name))
        floe_words_add(names, name);
    return names->count > FLOE_MOST_CASES ? refuse_too_many(context) : FLOE_OK;
}

static int compare_naturally(const void *a, const void *b) {
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

static bool is_named(const char *file, const char *pattern) {
    return fnmatch(pattern, file, FNM_CASEFOLD) == 0;
}

static bool is_link(const char *path) {
    struct stat file;
    return lstat(path, &file) == 0 && S_ISLNK(file.st_mode);
}

/* Adds the names of the files in the folder and below it. Hidden ones are passed over, and so are
 * links to folders, which may lead in a circle. */
static floe_status list_files(floe_context *context, const char *root, const char *name,
                              floe_words *files) {
    floe_words folders = {0};
    floe_status status = FLOE_OK;
    floe_words_add(&folders, name);
    for (size_t next = 0; next < folders.count && status == FLOE_OK; next++) {
        char *folder = floe_path_in(root, folders.items[next]);
        floe_words entries = {0};
        status = floe_list_folder(context, folder, &entries);
        for (size_t i = 0; i < entries.count; i++) {
            char *path = floe_path_in(folder, entries.items[i]);
            char *inner = floe_path_in(folders.items[next], entries.items[i]);
            if (entries.items[i][0] != '.' &&
                (floe_is_file(path) || (floe_is_folder(path) && !is_link(path))))
                floe_words_add(floe_is_file(path) ? files : &folders, inner);
            free(inner);
            free(path);
        }
        floe_words_free(&entries);
        free(folder);
    }
    floe_words_free(&folders);
    return status;
}

static floe_status add_folder(floe_context *context, const floe_choice *choice, const char *name,
                              floe_words *names) {
    floe_words files = {0};
    floe_status status = list_files(context, choice->folder, name, &files);
    const char *pattern = "*";
    for (size_t i = 0; i < files.count; i++)
        pattern = is_named(files.items[i], "*.in") ? "*.in" : pattern;
    if (files.count > 1)
        qsort(files.items, files.count, sizeof *files.items, compare_naturally);
    size_t found = 0;
    for (size_t i = 0; i < files.count && status == FLOE_OK; i++) {
        const char *file = files.items[i];
        if (!is_named(file, pattern) || is_named(file, "*.ans") || is_named(file, "*.out"))
            continue;
        found++;
        /* One that the filter leaves out is still the user's input. */
        char *path = floe_path_in(choice->folder, file);
        status = floe_guard_input(context, path);
        free(path);
        if (status == FLOE_OK)
            status = add_name(context, choice, file, names);
    }
    floe_words_free(&files);
    if (status == FLOE_OK && found == 0)
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "%s: this folder has no inputs", name);
    return status;
}

floe_status floe_list_inputs(floe_context *context, const floe_choice *choice, floe_words *names) {
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < choice->inputs.count && status == FLOE_OK; i++) {
        const char *name = choice->inputs.items[i];
        char *path = floe_path_in(choice->folder, name);
        status = floe_guard_input(context, path);
        if (status == FLOE_OK)
            status = floe_is_folder(path) ? add_folder(context, choice, name, names)
                                          : add_name(context, choice, name, names);
        free(path);
    }
    return status;
}

static floe_status load_inputs(floe_context *context, const floe_problem *problem,
                               const floe_choice *choice, floe_cases *cases) {
    floe_words names = {0};
    floe_status status = floe_list_inputs(context, choice, &names);
    for (size_t i = 0; i < names.count && status == FLOE_OK; i++) {
        char *path = floe_path_in(choice->folder, names.items[i]);
        floe_case *made = floe_cases_add(cases);
        status = floe_case_load(context, problem, path, made);
        floe_case_rename(made, floe_input_name(names.items[i]));
        free(path);
    }
    floe_words_free(&names);
    return status;
}

typedef struct recipe_list {
    floe_recipe *items;
    size_t count;
    floe_words names;
} recipe_list;

static floe_status add_recipes(floe_context *context, const floe_problem *problem,
                               const floe_choice *choice, floe_recipe recipe, recipe_list *list) {
    for (size_t i = 0; i < FLOE_MAX(choice->size_count, 1); i++) {
        for (size_t k = 0; k < FLOE_MAX(choice->seed_count, 1); k++) {
            recipe.seed = choice->seed_count > 0 ? choice->seeds[k] : recipe.seed;
            FLOE_TRY(problem->fit(
                context, choice->size_count > 0 ? choice->sizes[i] : (floe_size){0}, &recipe));
            char *name = problem->spell(&recipe, false);
            const floe_status status = add_name(context, choice, name, &list->names);
            free(name);
            FLOE_TRY(status);
            if (list->names.count > list->count)
                *FLOE_APPEND(list->items, list->count) = recipe;
        }
    }
    return FLOE_OK;
}

floe_status floe_choose_recipes(floe_context *context, const floe_problem *problem,
                                const floe_choice *choice, floe_recipe **recipes, size_t *count) {
    recipe_list list = {0};
    floe_recipe model;
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < choice->family_count && status == FLOE_OK; i++)
        status = add_recipes(context, problem, choice,
                             (floe_recipe){choice->families[i], .seed = 1}, &list);
    for (size_t i = 0;
         choice->family_count == 0 && status == FLOE_OK && problem->standard_at(problem, i, &model);
         i++)
        status = add_recipes(context, problem, choice, model, &list);
    floe_words_free(&list.names);
    *recipes = list.items;
    *count = list.count;
    return status;
}

floe_status floe_choose_cases(floe_context *context, const floe_problem *problem,
                              const floe_choice *choice, floe_cases *cases) {
    floe_recipe *recipes = NULL;
    size_t count = 0;
    floe_status status = FLOE_OK;
    if (choice->inputs.count == 0 && problem->family_at(problem, 0) == NULL)
        floe_cases_add(cases)->name = floe_copy("no input");
    else if (choice->inputs.count == 0 || floe_choice_has_recipes(choice))
        status = floe_choose_recipes(context, problem, choice, &recipes, &count);
    if (status == FLOE_OK)
        status = load_inputs(context, problem, choice, cases);
    for (size_t i = 0; i < count && status == FLOE_OK; i++) {
        floe_progress("making case %zu of %zu", i + 1, count);
        status = floe_case_generate(context, problem, &recipes[i], floe_cases_add(cases));
    }
    free(recipes);
    return status;
}
