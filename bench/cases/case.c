#include "bench/cases/case.h"

#include "support/paths.h"
#include "support/workspace.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static floe_case new_case(const floe_problem *problem, const char *name) {
    return (floe_case){problem, floe_copy(name), floe_copy(name),
                       .path = floe_workspace_path(".in")};
}

void floe_case_rename(floe_case *input, const char *name) {
    free(input->name);
    input->name = floe_copy(name);
}

static void name_by_recipe(floe_case *made) {
    free(made->name);
    free(made->origin);
    made->name = made->problem->spell(&made->recipe, false);
    made->origin = made->problem->spell(&made->recipe, true);
}

floe_status floe_case_generate(floe_context *context, const floe_problem *problem,
                               const floe_recipe *recipe, floe_case *made) {
    *made = new_case(problem, "");
    made->recipe = *recipe;
    name_by_recipe(made);
    return problem->generate(context, made);
}

floe_status floe_case_load(floe_context *context, const floe_problem *problem, const char *path,
                           floe_case *made) {
    *made = new_case(problem, floe_input_name(path));
    return problem->load(context, path, made);
}

floe_status floe_case_adopt(floe_context *context, const floe_problem *problem, const char *name,
                            const void *input, floe_case *made) {
    *made = new_case(problem, name);
    FLOE_TRY(problem->adopt(context, input, made));
    if (made->recipe.family != NULL)
        name_by_recipe(made);
    return FLOE_OK;
}

void floe_case_free(floe_context *context, floe_case *input) {
    if (input->input != NULL)
        input->problem->release(context, input->input);
    floe_workspace_drop(input->path);
    floe_workspace_drop(input->answer_path);
    free(input->name);
    free(input->origin);
    *input = (floe_case){0};
}

floe_case *floe_cases_add(floe_cases *cases) {
    cases->items = floe_make_room(cases->items, cases->count, sizeof(floe_case *));
    return cases->items[cases->count++] = floe_must_alloc(1, sizeof(floe_case));
}

floe_case *floe_cases_find(const floe_cases *cases, const char *name) {
    for (size_t i = 0; i < cases->count; i++)
        if (strcmp(cases->items[i]->name, name) == 0)
            return cases->items[i];
    return NULL;
}

void floe_cases_free(floe_context *context, floe_cases *cases) {
    for (size_t i = 0; i < cases->count; i++) {
        floe_case_free(context, cases->items[i]);
        free(cases->items[i]);
    }
    free(cases->items);
    *cases = (floe_cases){0};
}
