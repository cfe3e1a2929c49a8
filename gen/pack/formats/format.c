#include "gen/pack/formats/format.h"

#include "gen/pack/statement.h"

#include <stdlib.h>

const floe_pack_format *floe_pack_format_at(size_t index) {
    static const floe_pack_format *const FORMATS[] = {&FLOE_DIR_FORMAT,      &FLOE_KATTIS_FORMAT,
                                                      &FLOE_LUOGU_FORMAT,    &FLOE_HYDRO_FORMAT,
                                                      &FLOE_DOMJUDGE_FORMAT, NULL};
    for (size_t i = 0; FORMATS[i] != NULL; i++)
        if (i == index)
            return FORMATS[i];
    return NULL;
}

void floe_add_statement_and_solutions(const floe_test_set *set, const char *wrong_prefix,
                                      floe_package *package) {
    floe_statement_markdown(set, floe_package_add(package, "statement.md"));
    floe_buffer_put(floe_package_add(package, "solution.c"), set->task->solution->bytes);
    FLOE_EACH (const floe_solution, next, set->solutions, set->solution_count) {
        if (next->program == NULL)
            floe_add_solution(next, wrong_prefix, package);
        if (next->program == NULL || next->source.length == 0)
            continue;
        char *prefix = floe_format("solutions/%s/",
                                   floe_solution_folder(next, floe_subtask_count(set->task) > 1));
        floe_add_solution(next, prefix, package);
        free(prefix);
    }
}

void floe_add_solution(const floe_solution *solution, const char *prefix, floe_package *package) {
    floe_buffer_add(floe_package_add(package, "%s%s", prefix, solution->name),
                    solution->source.bytes, solution->source.length);
}
