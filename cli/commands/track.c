#include "bench/track/track.h"
#include "bench/history/store.h"
#include "bench/report/gate_table.h"
#include "bench/report/results_table.h"
#include "cli/options.h"
#include "cli/plan.h"
#include "support/progress.h"

#include <math.h>
#include <stdlib.h>

enum { USUAL_SECONDS = 5 };

static void show_commit(void *user, const floe_revision *revision, const floe_run *run,
                        const char *cause) {
    (void)user;
    floe_buffer text = {0};
    floe_buffer_printf(&text, "%s  %-8s  ", revision->label, run != NULL ? "recorded" : "skipped");
    floe_put_plain(&text, revision->title);
    floe_buffer_put(&text, "\n");
    for (size_t i = 0; run != NULL && run->step != NULL && i < run->step->count; i++) {
        const floe_comparison *item = &run->step->comparisons[i];
        char *verdict = floe_describe_comparison(run->step, item);
        floe_buffer_printf(&text, "         beside %s: %s on ", run->step->names[FLOE_OLD],
                           verdict);
        floe_put_plain(&text, item->case_name);
        floe_buffer_put(&text, "\n");
        free(verdict);
    }
    if (run != NULL)
        floe_list_failures(run, &text);
    else
        floe_buffer_printf(&text, "%s\n", cause);
    floe_progress_clear();
    fputs(floe_buffer_text(&text), stdout);
    fflush(stdout);
    floe_buffer_free(&text);
}

static void sum_up(const floe_tracking *tracking, const floe_track_tally *tally) {
    floe_buffer text = {0};
    floe_buffer_printf(&text, "recorded %zu commit%s in ", tally->recorded,
                       FLOE_PLURAL(tally->recorded));
    floe_put_plain(&text, tracking->store);
    if (tally->known > 0)
        floe_buffer_printf(&text, "; %zu already there", tally->known);
    if (tally->broken > 0)
        floe_buffer_printf(&text, "; %zu did not build", tally->broken);
    if (tally->recorded + tally->known + tally->broken == 0)
        floe_buffer_put(&text, "; NEW has no commit that OLD lacks");
    for (size_t i = 0; i < tally->notes.count; i++) {
        floe_buffer_put(&text, "\n");
        floe_put_plain(&text, tally->notes.items[i]);
    }
    floe_progress_clear();
    puts(floe_buffer_text(&text));
    floe_buffer_free(&text);
}

static floe_status track(cli_call *call, cli_plan *plan) {
    for (const char *const *flag = FLOE_WORDS("store", "name", "machine"); *flag != NULL; flag++)
        if (cli_flag(call, *flag) && cli_text(call, *flag)[0] == '\0')
            return CLI_MISUSE(call, "--%s needs a value", *flag);
    if (plan->own_suite && cli_flag(call, "name"))
        return CLI_MISUSE(call, "--name goes with --run; floe's own programs have their names");
    floe_buffer selection = {0};
    floe_buffer_printf(&selection, "%d %s", cli_flag(call, "quick"),
                       cli_flag(call, "filter") ? cli_text(call, "filter") : "");
    for (const char *const *flag = CLI_PROBLEM_FLAGS; *flag != NULL; flag++)
        if (cli_flag(call, *flag))
            floe_buffer_printf(&selection, " %s=%s", *flag, cli_text(call, *flag));
    const floe_tracking tracking = {
        .workload = &plan->workload,
        .project = &plan->project,
        .range = plan->arguments[0],
        .include_old = cli_flag(call, "include-old"),
        .first_parent = cli_flag(call, "first-parent"),
        .store = cli_flag(call, "store") ? cli_text(call, "store") : FLOE_DEFAULT_STORE,
        .name = cli_flag(call, "name") ? cli_text(call, "name") : plan->project.program,
        .machine = cli_text(call, "machine"),
        .selection = selection.bytes,
        .rules = {NAN, .seconds = cli_flag(call, "seconds") ? plan->rules.seconds : USUAL_SECONDS},
        .on_commit = show_commit,
    };
    floe_track_tally tally = {0};
    const floe_status status = floe_track(&tracking, &tally);
    if (status == FLOE_OK || tally.recorded > 0)
        sum_up(&tracking, &tally);
    if (tally.broken > 0 && tally.recorded + tally.known == 0)
        call->exit_code = EXIT_FAILED;
    floe_words_free(&tally.notes);
    floe_buffer_free(&selection);
    return status;
}

static floe_status run(cli_call *call) {
    cli_plan plan = {0};
    floe_status status = cli_plan_open(call, CLI_OF_COMMITS, 1, &plan);
    if (status == FLOE_OK)
        status = track(call, &plan);
    cli_plan_close(&plan);
    return status;
}

static const cli_option OPTIONS[] = {
    {"store", "DIR", "the history folder (default " FLOE_DEFAULT_STORE ")", 0},
    {"name", "NAME", "the program's name in the history (default: as given to --run)", 0},
    {"machine", "NAME", "where it is measured (default: this machine)", 0},
    {"include-old", NULL, "measure OLD too, which git leaves out of a range", 0},
    {"first-parent", NULL, "leave out the commits of branches that were merged in", 0},
    {"seconds", "S", "for the samples of each commit (default 5)", 0},
    CLI_PLAN_OPTIONS,
    {0},
};

const cli_command CLI_TRACK = {
    .name = "track",
    .summary = "measure each commit of a range into the history",
    .usage = "[KIND] OLD..NEW [--build COMMAND] [--run PROGRAM] [CASES] [HOW] [--store DIR]",
    .description =
        "Builds each commit in a tree of its own, oldest first, and measures it by turns with an\n"
        "anchor build, so that the machine's drift cancels. Where it suspects a step, it gates "
        "the\n"
        "commit against the one before. It goes on where it stopped. It skips commits that do not\n"
        "build, and exits 3 if none does. floe.json may hold KIND and the flags.",
    .example = "git init -q tracked && cd tracked && git config user.name Ann && git config "
               "user.email ann@example.org\n"
               "echo 'floe solve' > solve.sh && git add . && git commit -qm 'Solve it'\n"
               "floe track dominoes HEAD.. --include-old --run 'sh solve.sh' --family bricks "
               "--size 31 --seconds 0.1",
    .options = OPTIONS,
    .least_arguments = 1,
    .most_arguments = 2,
    .run = run,
};
