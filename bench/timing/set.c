#include "bench/timing/set.h"

#include "bench/git/tree_paths.h"

#include <stdlib.h>

static bool matches(const void *filter, const char *name) {
    return regexec(filter, name, 0, NULL, 0) == 0;
}

/* An old version that lacks a member's program merely lacks those benchmarks, unless it lacks all.
 */
static floe_status list_benchmarks(floe_workload *workload, const floe_version *version,
                                   floe_benchmarks *list) {
    const floe_set *set = workload->user;
    floe_status status = FLOE_OK;
    FLOE_EACH (const floe_set_member, member, set->members, set->count) {
        const size_t first = list->count;
        const bool whole = matches(set->filter, member->workload->name);
        char *program = version->folder != NULL
                            ? floe_move_into_tree(member->program, version->folder)
                            : floe_copy(member->program);
        const floe_status listed = member->workload->list_benchmarks(
            member->workload, &(floe_version){version->name, program, version->folder, false},
            list);
        free(program);
        for (size_t i = first; i < list->count; i++)
            list->items[i].conditions = &member->workload->conditions;
        if (!whole)
            floe_benchmarks_keep(list, first, matches, set->filter);
        if (listed != FLOE_BAD_INPUT || !version->is_old)
            FLOE_TRY(listed);
        status = listed != FLOE_OK ? listed : status;
    }
    return list->count > 0 ? FLOE_OK : status;
}

floe_workload floe_set_workload(floe_set *set) {
    for (size_t i = 0; i < set->count; i++) {
        floe_workload *member = set->members[i].workload;
        member->conditions.may_be_new = true;
        for (size_t k = 0; k < member->cases.count; k++) {
            floe_case *input = member->cases.items[k];
            char *name =
                input->path != NULL ? floe_name_in(member, input->name) : floe_copy(member->name);
            floe_case_rename(input, name);
            free(name);
        }
    }
    const floe_workload *first = set->members[0].workload;
    return (floe_workload){{first->conditions.context, .now = first->conditions.now},
                           first->problem,
                           .sampler = first->sampler,
                           .list_benchmarks = list_benchmarks,
                           .user = set};
}

const floe_workload *floe_workload_part(const floe_workload *workload, size_t index) {
    const floe_set *set = workload->user;
    if (workload->list_benchmarks != list_benchmarks)
        return index == 0 ? workload : NULL;
    return index < set->count ? set->members[index].workload : NULL;
}
