#include "bench/timing/project.h"

#include "bench/git/tree_paths.h"
#include "support/paths.h"

#include <stdlib.h>
#include <string.h>

static floe_status say_how_to_name_a_build(floe_context *context) {
    return FLOE_FAIL(
        context, FLOE_FAILED,
        "%s\nThat is floe's own build. For another repository, give a KIND with --build "
        "COMMAND and --run PROGRAM, or save them in floe.json.",
        context->error.cause);
}

floe_status floe_project_build(floe_context *context, const floe_project *project,
                               floe_revision *revision) {
    if (revision->folder != NULL)
        return FLOE_OK;
    const floe_status status = floe_revision_build(context, revision, project->build);
    return revision->broken && project->program == NULL ? say_how_to_name_a_build(context) : status;
}

void floe_project_notes(const floe_project *project, const floe_revision *newest,
                        floe_words *notes) {
    if (floe_revision_lacks_edits(newest))
        floe_words_add(notes, "Your uncommitted changes are not measured.");
    if (project->program == NULL || newest->folder == NULL)
        return;
    char *program = floe_move_into_tree(project->program, newest->folder);
    if (strcmp(program, project->program) == 0 && program[0] == '/' && floe_is_file(program))
        floe_words_printf(
            notes, "%s is one file for every commit: give --run a path from the repository's root.",
            program);
    free(program);
}

floe_status floe_project_check_apart(floe_context *context, const floe_project *project,
                                     const floe_revision *revision) {
    if (project->program == NULL)
        return FLOE_OK;
    char *program = floe_move_into_tree(project->program, revision->folder);
    char *shared = floe_find_shared_program(program, revision->folder, revision->built);
    free(program);
    if (shared == NULL)
        return FLOE_OK;
    floe_say(&context->error, 0, 0,
             "both commits would run one program, %s; let --build leave it in the commit's own "
             "tree, and give --run its path from there",
             shared);
    free(shared);
    return FLOE_BAD_INPUT;
}

static floe_status blame_program(floe_context *context, const floe_project *project,
                                 floe_revision *revision) {
    char *path = floe_format("%s/%s", revision->folder, project->program);
    const bool is_there = floe_is_file(path);
    free(path);
    revision->broken = true;
    return FLOE_FAIL(context, FLOE_FAILED,
                     is_there ? "%s does not build: %s"
                              : "the build of %s left no program for --run: %s",
                     revision->label, context->error.cause);
}

static floe_status check_own_programs(floe_context *context, const floe_benchmarks *list,
                                      floe_revision *revision) {
    for (size_t i = 0; i < list->count; i++) {
        const char *path = list->items[i].subject.command.items[0];
        if (floe_is_file(path))
            continue;
        revision->broken = true;
        floe_say(&context->error, 0, 0, "the build of %s left no %s", revision->label,
                 basename(path));
        return say_how_to_name_a_build(context);
    }
    return FLOE_OK;
}

static void keep_cases(const floe_words *names, floe_benchmarks *list) {
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        bool wanted = false;
        for (size_t k = 0; k < names->count; k++)
            wanted |= strcmp(names->items[k], list->items[i].input->name) == 0;
        if (wanted)
            list->items[kept++] = list->items[i];
        else
            floe_subject_free(&list->items[i].subject);
    }
    list->count = kept;
}

static floe_status list_benchmarks(floe_workload *workload, const floe_version *version,
                                   floe_benchmarks *list) {
    const floe_project_view *view = workload->user;
    floe_context *context = workload->conditions.context;
    floe_revision *revision = view->revisions[version->folder != view->revisions[0]->folder];
    char *program =
        version->program != NULL ? floe_move_into_tree(version->program, version->folder) : NULL;
    const floe_version local = {version->name, program, version->folder};
    const floe_status status = view->whole->list_benchmarks(view->whole, &local, list);
    free(program);
    /* The list may have grown, and moved. */
    workload->cases = view->whole->cases;
    if (status == FLOE_BAD_INPUT && view->project->program != NULL)
        return blame_program(context, view->project, revision);
    FLOE_TRY(status);
    if (view->cases != NULL)
        keep_cases(view->cases, list);
    return view->project->program == NULL ? check_own_programs(context, list, revision) : FLOE_OK;
}

floe_workload floe_project_workload(floe_project_view *view) {
    floe_workload workload = *view->whole;
    workload.list_benchmarks = list_benchmarks;
    workload.user = view;
    return workload;
}
