#include "bench/timing/project.h"

#include "bench/git/tree_paths.h"
#include "support/interrupt.h"
#include "support/paths.h"

#include <stdlib.h>
#include <string.h>

/* A program that belongs to no commit, for the caller to free; or NULL. */
static char *find_shared(const floe_project *project, const floe_revision *revision) {
    char *shared = NULL;
    for (size_t i = 0; shared == NULL && i < project->programs.count; i++) {
        char *program = floe_move_into_tree(project->programs.items[i], revision->folder);
        shared = floe_find_shared_program(program, revision->folder, revision->built);
        free(program);
    }
    return shared;
}

/* A build that leaves its program outside the tree must be run again each time. */
floe_status floe_project_build(floe_context *context, const floe_project *project,
                               floe_revision *revision) {
    if (revision->folder != NULL)
        return FLOE_OK;
    FLOE_TRY(floe_revision_build(context, revision, project->build, &project->programs));
    char *shared = find_shared(project, revision);
    if (shared == NULL)
        floe_tree_keep(&revision->tree);
    free(shared);
    return floe_check_interrupt(context);
}

void floe_project_notes(const floe_project *project, const floe_revision *newest,
                        floe_words *notes) {
    if (floe_revision_lacks_edits(newest))
        floe_words_add(notes, "Your uncommitted changes are not measured.");
    for (size_t i = 0; newest->folder != NULL && i < project->programs.count; i++) {
        char *program = floe_move_into_tree(project->programs.items[i], newest->folder);
        if (strcmp(program, project->programs.items[i]) == 0 && program[0] == '/' &&
            floe_is_file(program))
            floe_words_printf(
                notes,
                "%s is one file for every commit: give --run a path from the repository's root.",
                program);
        free(program);
    }
}

floe_status floe_project_check_apart(floe_context *context, const floe_project *project,
                                     const floe_revision *revision) {
    char *shared = find_shared(project, revision);
    if (shared == NULL)
        return FLOE_OK;
    floe_say(&context->error, 0, 0,
             "both commits would run one program, %s; let --build leave it in the commit's own "
             "tree, and give --run its path from there",
             shared);
    free(shared);
    return FLOE_BAD_INPUT;
}

static floe_status blame_build(floe_context *context, floe_revision *revision) {
    revision->broken = true;
    return FLOE_FAIL(context, FLOE_FAILED,
                     strstr(context->error.cause, "does not compile") != NULL
                         ? "%s does not build: %s"
                         : "the build of %s left no program for --run: %s",
                     revision->label, context->error.cause);
}

static floe_status check_programs(floe_context *context, const floe_benchmarks *list) {
    for (size_t i = 0; i < list->count; i++) {
        const char *path = list->items[i].subject.command.items[0];
        if (path[0] == '/' && !floe_is_file(path))
            return FLOE_FAIL(context, FLOE_BAD_INPUT, "%s is missing", basename(path));
    }
    return FLOE_OK;
}

static bool is_among(const void *names, const char *name) {
    return floe_words_have(names, name);
}

static floe_status list_benchmarks(floe_workload *workload, const floe_version *version,
                                   floe_benchmarks *list) {
    const floe_project_view *view = workload->user;
    floe_context *context = workload->conditions.context;
    floe_revision *revision = view->revisions[version->folder != view->revisions[0]->folder];
    char *program =
        version->program != NULL ? floe_move_into_tree(version->program, version->folder) : NULL;
    const floe_version local = {version->name, program, version->folder, version->is_old};
    floe_status status = view->whole->list_benchmarks(view->whole, &local, list);
    free(program);
    /* The list may have grown, and moved. */
    workload->cases = view->whole->cases;
    if (status == FLOE_OK && view->cases != NULL)
        floe_benchmarks_keep(list, 0, is_among, view->cases);
    if (status == FLOE_OK)
        status = check_programs(context, list);
    return status == FLOE_BAD_INPUT ? blame_build(context, revision) : status;
}

floe_workload floe_project_workload(floe_project_view *view) {
    floe_workload workload = *view->whole;
    workload.list_benchmarks = list_benchmarks;
    workload.user = view;
    return workload;
}
