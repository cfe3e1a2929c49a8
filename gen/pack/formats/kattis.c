/* The Kattis problem package format, in its legacy version. */
#include "gen/pack/formats/icpc.h"

#include <inttypes.h>

static bool is_scored(const floe_test_set *set) {
    return floe_subtask_count(set->task) > 1;
}

/* This version has no key for the time limit: the judge derives it from the accepted solutions,
 * unless it reads the file .timelimit. */
static void write_metadata(const floe_test_set *set, floe_buffer *text) {
    const floe_wording *english = &set->task->wordings[FLOE_ENGLISH];
    floe_buffer_printf(text, "name: %s\n", english->title);
    floe_icpc_write_uuid(set, &FLOE_KATTIS_FORMAT, text);
    floe_buffer_printf(text,
                       "source: %s\n"
                       "type: %s\n"
                       "validation: custom\n"
                       "limits:\n"
                       "  memory: %" PRIu32 "\n"
                       "  output: %d\n",
                       english->contest, is_scored(set) ? "scoring" : "pass-fail",
                       set->puzzle->memory_limit_mib, FLOE_ICPC_OUTPUT_MIB);
    if (is_scored(set))
        floe_buffer_put(text, "grading:\n  show_test_data_groups: true\n");
}

/* A subtask scores only if all its cases pass, and the subtasks add up. */
static void add_scoring(const floe_task *task, floe_package *package) {
    floe_buffer_put(floe_package_add(package, "data/testdata.yaml"),
                    "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n");
    floe_buffer_put(floe_package_add(package, "data/sample/testdata.yaml"),
                    "on_reject: continue\nrange: 0 0\naccept_score: 0\n"
                    "grader_flags: first_error\n");
    floe_buffer_put(floe_package_add(package, "data/secret/testdata.yaml"),
                    "on_reject: continue\nrange: 0 100\n"
                    "grader_flags: first_error accept_if_any_accepted\n");
    for (uint32_t i = 0; i < floe_subtask_count(task); i++) {
        const floe_subtask *subtask = &task->subtasks[i];
        floe_buffer_printf(
            floe_package_add(package, "data/secret/subtask%" PRIu32 "/testdata.yaml", i + 1),
            "on_reject: break\n"
            "accept_score: %" PRIu32 "\n"
            "range: 0 %" PRIu32 "\n"
            "grader_flags: min\n"
            "input_validator_flags: most_rows=%" PRIu32 " least_cols=%" PRIu32 " most_cols=%" PRIu32
            "\n",
            subtask->score, subtask->score, subtask->most.rows, subtask->least_cols,
            subtask->most.cols);
    }
}

static void add_submissions(const floe_test_set *set, floe_package *package) {
    floe_buffer_put(floe_package_add(package, "submissions/accepted/solution.c"),
                    set->task->solution->bytes);
    FLOE_EACH (const floe_solution, next, set->solutions, set->solution_count) {
        char folder[64];
        snprintf(folder, sizeof folder, "submissions/%s/",
                 floe_solution_folder(next, is_scored(set)));
        if (!next->small_stack && next->source.length > 0)
            floe_add_solution(next, folder, package);
    }
}

static void lay_out(const floe_test_set *set, floe_package *package) {
    write_metadata(set, floe_package_add(package, "problem.yaml"));
    floe_buffer_printf(floe_package_add(package, ".timelimit"), "%g\n", floe_test_set_seconds(set));
    floe_icpc_add_statements(set, "problem_statement",
                             (floe_tex_style){.heading = "\\section*", .has_subtasks = true},
                             package);
    if (is_scored(set))
        add_scoring(set->task, package);
    floe_icpc_add_cases(set, is_scored(set), package);
    floe_icpc_add_validators(set->task, "output_validators/checker", package);
    add_submissions(set, package);
}

const floe_pack_format FLOE_KATTIS_FORMAT = {
    .name = "kattis",
    .lay_out = lay_out,
    .name_letters = FLOE_ICPC_NAME_LETTERS,
    .advice = "Add the license and its rights_owner to problem.yaml, and run verifyproblem.",
};
