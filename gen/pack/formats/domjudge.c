/* The problem package format of 2025-09, as BAPCtools takes it for DOMjudge: pass or fail, with no
 * subtasks. */
#include "gen/pack/formats/icpc.h"

#include <inttypes.h>
#include <stdlib.h>

static void write_metadata(const floe_test_set *set, floe_buffer *text) {
    const floe_wording *wordings = set->task->wordings;
    floe_buffer_printf(text, "problem_format_version: 2025-09\ntype: pass-fail\nname:\n  en: %s\n",
                       wordings[FLOE_ENGLISH].title);
    if (set->language != FLOE_ENGLISH)
        floe_buffer_printf(text, "  %s: %s\n", FLOE_STATEMENT_CODES[set->language],
                           wordings[set->language].title);
    floe_icpc_write_uuid(set, &FLOE_DOMJUDGE_FORMAT, text);
    /* The limit must be a multiple of it. */
    const double resolution = set->time_limit_ms % 1000 == 0 ? 1 : 0.001;
    floe_buffer_printf(text,
                       "source: %s\n"
                       "limits:\n"
                       "  time_limit: %g\n"
                       "  time_resolution: %g\n"
                       "  memory: %" PRIu32 "\n"
                       "  output: %d\n",
                       wordings[FLOE_ENGLISH].contest, floe_test_set_seconds(set), resolution,
                       set->puzzle->memory_limit_mib, FLOE_ICPC_OUTPUT_MIB);
}

/* A folder that is named for a verdict promises that no case earns another. */
static bool has_one_verdict(const floe_test_set *set, const floe_solution *solution) {
    if (solution->fates == NULL)
        return false;
    for (size_t i = 0; i < set->count; i++)
        if (!set->cases[i].stand_in && solution->fates[i] != FLOE_FATE_ACCEPTED &&
            solution->fates[i] != solution->fate)
            return false;
    return true;
}

static void add_submissions(const floe_test_set *set, floe_package *package) {
    floe_buffer_put(floe_package_add(package, "submissions/accepted/solution.c"),
                    set->task->solution->bytes);
    for (size_t i = 0; i < set->solution_count; i++) {
        const floe_solution *solution = &set->solutions[i];
        if (solution->small_stack || solution->source.length == 0)
            continue;
        char *folder = floe_format("submissions/%s/", has_one_verdict(set, solution)
                                                          ? floe_solution_folder(solution, false)
                                                          : "rejected");
        floe_add_solution(solution, folder, package);
        free(folder);
    }
}

static void lay_out(const floe_test_set *set, floe_package *package) {
    write_metadata(set, floe_package_add(package, "problem.yaml"));
    floe_icpc_add_statements(set, "statement", (floe_tex_style){.heading = "\\subsection*"},
                             package);
    /* The checker needs no such flags. They tell the tools that it forgives neither change. */
    for (const char *const *group = FLOE_WORDS("sample", "secret"); *group != NULL; group++)
        floe_buffer_put(floe_package_add(package, "data/%s/test_group.yaml", *group),
                        "output_validator_args: [case_sensitive, space_change_sensitive]\n");
    floe_icpc_add_cases(set, false, package);
    floe_icpc_add_validators(set->task, "output_validator", package);
    floe_buffer_put(floe_package_add(package, "answer_validators/answer_validator.cpp"),
                    set->task->answer_validator->bytes);
    add_submissions(set, package);
}

static void warn(const floe_test_set *set, floe_words *warnings) {
    if (set->language == FLOE_CHINESE)
        floe_words_add(warnings,
                       "BAPCtools' template cannot set Chinese: run `bt zip --legacy --lang en`, "
                       "and typeset statement/problem.zh.tex with your own");
}

const floe_pack_format FLOE_DOMJUDGE_FORMAT = {
    .name = "domjudge",
    .lay_out = lay_out,
    .warn = warn,
    .name_letters = FLOE_ICPC_NAME_LETTERS,
    .advice = "Add the license to problem.yaml; in the folder, run BAPCtools' `bt validate`, "
              "`bt run` and `bt zip --legacy`, as DOMjudge imports no other zip.",
};
