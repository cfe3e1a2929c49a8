#include "bench/gate/revisions.h"

#include <stdlib.h>
#include <string.h>

static floe_status build_apart(floe_context *context, const floe_project *project,
                               floe_revision *revision) {
    if (revision->folder != NULL)
        return FLOE_OK;
    FLOE_TRY(floe_project_build(context, project, revision));
    return floe_project_check_apart(context, project, revision);
}

floe_status floe_gate_view(floe_project_view *view, const floe_gate_rules *rules, floe_run *run,
                           floe_gate_result *result) {
    floe_context *context = view->whole->conditions.context;
    const floe_project *project = view->project;
    floe_revision *old = view->revisions[FLOE_OLD];
    floe_revision *new = view->revisions[FLOE_NEW];
    /* NEW first: it is the one that is likelier not to build. */
    FLOE_TRY(build_apart(context, project, new));
    FLOE_TRY(build_apart(context, project, old));
    char *names[2] = {floe_format("OLD %s", old->label), floe_format("NEW %s", new->label)};
    const floe_version versions[2] = {{names[FLOE_OLD], project->program, old->folder, true},
                                      {names[FLOE_NEW], project->program, new->folder, false}};
    free(run->commit);
    run->commit = floe_copy(new->label);
    floe_workload workload = floe_project_workload(view);
    const floe_status status = floe_gate(&workload, versions, rules, run, result);
    floe_name_sides(result, old->label, new->label);
    free(names[FLOE_OLD]);
    free(names[FLOE_NEW]);
    return status;
}

floe_status floe_gate_revisions(floe_workload *workload, const floe_project *project,
                                floe_revision *old, floe_revision *new,
                                const floe_gate_rules *rules, floe_run *run,
                                floe_gate_result *result) {
    if (strcmp(old->commit, new->commit) == 0 && floe_revision_lacks_edits(new))
        return FLOE_FAIL(workload->conditions.context, FLOE_BAD_INPUT,
                         "both sides are %s, and your uncommitted changes would not be measured; "
                         "`floe gate` without --rev gates them",
                         new->label);
    floe_project_view view = {workload, project, {old, new}, NULL};
    FLOE_TRY(floe_gate_view(&view, rules, run, result));
    if (!floe_revision_descends(new, old))
        floe_words_printf(&result->notes,
                          "%s is no ancestor of %s, so what only OLD has counts against NEW. With "
                          "three dots, as in OLD...NEW, the gate starts from their merge base.",
                          old->label, new->label);
    floe_project_notes(project, new, &result->notes);
    return FLOE_OK;
}
