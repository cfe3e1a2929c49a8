#include "bench/gate/bisect.h"
#include "bench/results/run_file.h"
#include "cli/options.h"
#include "cli/plan.h"
#include "support/output.h"
#include "support/progress.h"

#include <string.h>

static const char *const STEP_WORDS[] = {
    [FLOE_STEP_UNTESTED] = "not tested",
    [FLOE_STEP_GOOD] = "good",
    [FLOE_STEP_BAD] = "bad",
    [FLOE_STEP_UNSURE] = "unsure",
    [FLOE_STEP_WRONG] = "fails, skipped",
    [FLOE_STEP_BROKEN] = "does not build, skipped",
};

static void put_step(const cli_call *call, floe_buffer *text, const char *hash,
                     const floe_step *step) {
    const bool is_decided = step->verdict == FLOE_STEP_GOOD || step->verdict == FLOE_STEP_BAD;
    const char *change = step->verdict == FLOE_STEP_BAD ? "better" : "no better";
    floe_buffer_printf(text, "%s  %-23s  ", hash,
                       is_decided && cli_flag(call, "improvement") ? change
                                                                   : STEP_WORDS[step->verdict]);
    floe_put_plain(text, step->revision.title);
    floe_buffer_put(text, "\n");
}

static void show_step(void *user, const floe_step *step, const char *cause) {
    floe_buffer text = {0};
    put_step(user, &text, step->revision.label, step);
    if (cause != NULL)
        floe_buffer_printf(&text, "%s\n", cause);
    floe_progress_clear();
    fputs(floe_buffer_text(&text), stderr);
    floe_buffer_free(&text);
}

static void conclude(const cli_call *call, const floe_bisection *found, floe_buffer *text) {
    const char *change = cli_flag(call, "improvement") ? "improvement" : "regression";
    if (found->culprit != NULL) {
        const floe_revision *culprit = &found->culprit->revision;
        floe_buffer_printf(text, "\nThe %s came with %s ", change, culprit->label);
        floe_put_plain(text, culprit->title);
        floe_buffer_printf(text, "\n%s\n", culprit->commit);
    } else if (found->candidate_count == 0) {
        floe_buffer_printf(text, "\nThe gate finds no %s between the two commits.\n", change);
    } else {
        floe_buffer_put(text, found->candidates[0]->verdict == FLOE_STEP_BAD
                                  ? "\nThe search cannot tell which commit it is."
                                  : "\nThe gate cannot tell whether BAD differs; raise --seconds.");
        floe_buffer_put(text, " The candidates are:\n");
        for (size_t i = 0; i < found->candidate_count; i++)
            put_step(call, text, found->candidates[i]->revision.commit, found->candidates[i]);
    }
}

static json_t *search_to_json(const floe_bisection *found) {
    json_t *candidates = json_array();
    json_t *steps = json_array();
    for (size_t i = 0; i < found->candidate_count; i++)
        json_array_append_new(candidates, json_string(found->candidates[i]->revision.commit));
    for (size_t i = 0; i < found->step_count; i++)
        if (found->steps[i]->verdict != FLOE_STEP_UNTESTED)
            json_array_append_new(steps,
                                  json_pack("{ssss}", "commit", found->steps[i]->revision.commit,
                                            "verdict", FLOE_STEP_NAMES[found->steps[i]->verdict]));
    return json_pack("{ss?soso}", "culprit",
                     found->culprit != NULL ? found->culprit->revision.commit : NULL, "candidates",
                     candidates, "steps", steps);
}

static floe_status publish(cli_call *call, floe_bisection *found) {
    const char *path = cli_text(call, "json");
    floe_buffer text = {0};
    cli_show_gate(&found->run, &found->result, false, &text);
    conclude(call, found, &text);
    floe_progress_clear();
    fputs(floe_buffer_text(&text), path != NULL && strcmp(path, "-") == 0 ? stderr : stdout);
    floe_buffer_free(&text);
    call->exit_code = found->culprit != NULL        ? EXIT_FINE
                      : found->candidate_count == 0 ? EXIT_FINDING
                                                    : EXIT_FAILED;
    if (path == NULL)
        return FLOE_OK;
    floe_run_take_gate(&found->run, &found->result);
    json_t *file = floe_run_to_json(&found->run);
    json_object_set_new(file, "bisect", search_to_json(found));
    floe_json_print(&text, file);
    const floe_status status = floe_write_file(call->context, path, floe_buffer_span(&text));
    floe_buffer_free(&text);
    return status;
}

static floe_status run(cli_call *call) {
    cli_plan plan = {0};
    floe_bisection found = {0};
    floe_status status = cli_plan_open(call, CLI_OF_COMMITS, 2, &plan);
    if (status == FLOE_OK) {
        const floe_bisect_request request = {.workload = &plan.workload,
                                             .project = &plan.project,
                                             .rules = plan.rules,
                                             .good = plan.arguments[0],
                                             .bad = plan.arguments[1],
                                             .improvement = cli_flag(call, "improvement"),
                                             .on_step = show_step,
                                             .user = call};
        status = floe_bisect(&request, &found);
    }
    if (status == FLOE_OK)
        status = publish(call, &found);
    floe_bisection_free(&found);
    cli_plan_close(&plan);
    return status;
}

static const cli_option OPTIONS[] = {
    {"threshold", "PERCENT",
     "the change that makes a commit bad (default: half of the step from GOOD to BAD)", 0},
    {"seconds", "S", "for each step, as in `floe gate`; an unsure one gets four times that again",
     0},
    {"improvement", NULL, "name the commit that made it better; GOOD is then the older, worse one",
     0},
    {"strict", NULL, "exit 3, not 1, whenever the gate of BAD against GOOD is unsure", 0},
    {"explain", NULL, "list the culprit's most changed functions, as is done anyway", 0},
    {"json", "FILE", "also write the last gate's run file, with the steps and the culprit", 0},
    CLI_PLAN_OPTIONS,
    {0},
};

const cli_command CLI_BISECT = {
    .name = "bisect",
    .summary = "name the commit that brought a regression",
    .usage = "[KIND] GOOD BAD [--build COMMAND] [--run PROGRAM] [CASES] [HOW] [--json FILE]",
    .description = "Gates BAD against GOOD, then halves the commits between them, each built in a "
                   "tree of its\n"
                   "own. It skips those that do not build, and never counts an unsure one as good. "
                   "Exits 0 with\n"
                   "the culprit's full hash on the last line, 1 when there is no regression, and 3 "
                   "with a list\n"
                   "of candidates when it cannot tell. floe.json may hold KIND and the flags.",
    .example =
        "git init -q solver && cd solver && git config user.name Ann && git config user.email "
        "ann@example.org\n"
        "echo 'floe solve' > solve.sh && git add . && git commit -qm 'Solve it'\n"
        "echo 'floe solve --solver textbook' > solve.sh && git commit -qam 'Simplify'\n"
        "floe bisect dominoes HEAD~ HEAD --run 'sh solve.sh' --family bricks --size 31 --seconds 1",
    .options = OPTIONS,
    .least_arguments = 2,
    .most_arguments = 3,
    .run = run,
};
