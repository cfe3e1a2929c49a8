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
    floe_words_free(&input->parameters);
    *input = (floe_case){0};
}

floe_case *floe_cases_add(floe_cases *cases) {
    cases->items = floe_make_room(cases->items, cases->count, sizeof(floe_case *));
    return cases->items[cases->count++] = floe_must_alloc(1, sizeof(floe_case));
}

static floe_status copy_case(floe_context *context, const floe_case *model, floe_case *copy) {
    if (model->problem == NULL)
        return FLOE_OK;
    if (model->recipe.family != NULL)
        return floe_case_generate(context, model->problem, &model->recipe, copy);
    return floe_case_load(context, model->problem, model->origin, copy);
}

floe_status floe_cases_scan(floe_context *context, floe_cases *cases, const char *name,
                            const floe_words *values) {
    floe_cases scanned = {0};
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < cases->count * values->count && status == FLOE_OK; i++) {
        const floe_case *model = cases->items[i / values->count];
        const char *value = values->items[i % values->count];
        const bool named = model->path != NULL || model->parameters.count > 0;
        floe_case *copy = floe_cases_add(&scanned);
        status = copy_case(context, model, copy);
        free(copy->name);
        copy->name =
            floe_format("%s%s%s=%s", named ? model->name : "", named ? " " : "", name, value);
        for (size_t k = 0; k < model->parameters.count; k++)
            floe_words_add(&copy->parameters, model->parameters.items[k]);
        floe_words_printf(&copy->parameters, "{%s}", name);
        floe_words_add(&copy->parameters, value);
    }
    floe_cases_free(context, cases);
    *cases = scanned;
    return status;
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
