#include "bench/gate/baseline.h"
#include "bench/gate/revisions.h"
#include "cli/options.h"
#include "cli/plan.h"
#include "support/notes.h"

#include <string.h>

/* One use of the command. */
typedef struct gating {
    cli_plan plan;
    floe_run run;
    floe_gate_result result;
} gating;

static floe_status publish(cli_call *call, gating *self) {
    floe_buffer text = {0};
    cli_show_gate(&self->run, &self->result, cli_flag(call, "baseline"), &text);
    floe_run_take_gate(&self->run, &self->result);
    const floe_status status = cli_deliver(call, &self->run, &text);
    /* A failure of OLD's alone is listed, but is no reason to refuse NEW. */
    call->exit_code = self->run.gate->passed ? EXIT_FINE : EXIT_FINDING;
    return status;
}

static floe_status gate_programs(cli_call *call, gating *self) {
    cli_plan *plan = &self->plan;
    cli_ignore(call, FLOE_WORDS("build", "run"), "it goes with --rev or --baseline");
    FLOE_TRY(cli_plan_open(call, CLI_OF_PROGRAMS, 2, plan));
    self->run = floe_run_here(call->context, false);
    cli_versions versions = cli_read_versions(call, 1);
    const floe_status status =
        floe_gate(&plan->workload, versions.items, &plan->rules, &self->run, &self->result);
    cli_versions_free(&versions);
    return status == FLOE_OK ? publish(call, self) : status;
}

static floe_status gate_revisions(cli_call *call, gating *self) {
    cli_plan *plan = &self->plan;
    floe_revision ends[2];
    FLOE_TRY(cli_plan_open(call, CLI_OF_COMMITS, 0, plan));
    self->run = floe_run_here(call->context, false);
    const char *range = cli_flag(call, "rev") ? cli_text(call, "rev") : "HEAD";
    floe_status status =
        (strstr(range, "..") != NULL ? floe_revision_range : floe_revision_until_now)(call->context,
                                                                                      range, ends);
    if (status == FLOE_OK)
        status = floe_gate_revisions(&plan->workload, &plan->project, &ends[FLOE_OLD],
                                     &ends[FLOE_NEW], &plan->rules, &self->run, &self->result);
    floe_revision_free(&ends[FLOE_OLD]);
    floe_revision_free(&ends[FLOE_NEW]);
    return status == FLOE_OK ? publish(call, self) : status;
}

static floe_status update_baseline(cli_call *call, gating *self, const floe_baseline_check *check) {
    size_t stored = 0;
    floe_buffer text = {0};
    cli_ignore(call, FLOE_WORDS("threshold"), "--update compares nothing");
    FLOE_TRY(floe_baseline_update(check, &self->run, &stored));
    if (stored > 0)
        floe_buffer_printf(&text, "wrote %zu result%s to %s", self->run.count,
                           FLOE_PLURAL(self->run.count), check->path);
    if (stored > self->run.count)
        floe_buffer_printf(&text, ", and kept %zu others", stored - self->run.count);
    floe_buffer_put(&text, stored > 0 ? "\n" : "");
    return cli_publish(call, &self->run, &text);
}

static floe_status gate_baseline(cli_call *call, gating *self) {
    cli_plan *plan = &self->plan;
    cli_ignore(call, FLOE_WORDS("seconds", "strict"), "a baseline's counts are never unsure");
    cli_ignore(call, FLOE_WORDS("explain"), "a baseline has no counts by function; use --rev");
    FLOE_TRY(cli_plan_open(call, CLI_OF_TREE, 0, plan));
    const char *program = plan->project.program;
    const char *root = plan->settings.root;
    const bool is_own = !cli_flag(call, "run") && plan->set.count == 0;
    if (is_own)
        floe_note("this measures @tuned, floe's own solver; --run names yours");
    if (plan->project.build != NULL)
        FLOE_TRY(floe_build_in(call->context, cli_is_typed(call, "build") ? "." : root,
                               plan->project.build));
    self->run = floe_run_here(call->context, is_own);
    if (self->run.isa == NULL)
        self->run.isa = floe_copy(floe_isa_name(call->context->isa));
    floe_baseline_check check = {
        .workload = &plan->workload,
        .version = {program, program, is_own || cli_is_typed(call, "run") ? NULL : root, false},
        .path = cli_text(call, "baseline"),
        .threshold = plan->rules.threshold,
        .narrowed = cli_is_typed(call, "filter") || cli_flag(call, "quick"),
        .is_optional = plan->own_suite ? floe_is_quick_case : NULL,
    };
    for (const char *const *flag = CLI_CASE_FLAGS; *flag != NULL; flag++)
        check.narrowed |= cli_is_typed(call, *flag);
    if (cli_flag(call, "update"))
        return update_baseline(call, self, &check);
    FLOE_TRY(floe_baseline_compare(&check, &self->run, &self->result));
    return publish(call, self);
}

static floe_status run(cli_call *call) {
    const bool programs =
        !cli_flag(call, "rev") && !cli_flag(call, "baseline") && call->argument_count > 1;
    FLOE_TRY(cli_exclusive(call, "rev", "baseline"));
    if (programs ? call->argument_count != 3 : call->argument_count > 1)
        return CLI_MISUSE(call, "give KIND OLD NEW, or at most a KIND to gate a repository");
    if (cli_flag(call, "update") && !cli_flag(call, "baseline"))
        return CLI_MISUSE(call, "--update goes with --baseline");
    gating self = {0};
    const floe_status status = programs                     ? gate_programs(call, &self)
                               : cli_flag(call, "baseline") ? gate_baseline(call, &self)
                                                            : gate_revisions(call, &self);
    floe_gate_result_free(&self.result);
    floe_run_free(&self.run);
    cli_plan_close(&self.plan);
    return status;
}

static const cli_option OPTIONS[] = {
    {"rev", "OLD|OLD...NEW",
     "gate the working tree against OLD, or NEW against where it left OLD; with two dots, against "
     "OLD itself",
     0},
    {"baseline", "FILE", "hold moves and instruction counts to those in this file", 0},
    {"update", NULL, "with --baseline: store what is measured now in the file", 0},
    {"threshold", "PERCENT", "the smallest change that counts (default 2; for instructions, 1)", 0},
    {"explain", NULL, "list the functions whose cost changed most", 0},
    {"seconds", "S",
     "seek small differences for this long (default 28; for gbench and floe's suite, 240)", 0},
    {"strict", NULL, "exit 1 when unsure, too, or when nothing was compared", 0},
    {"json", "FILE", "also write the run file", 0},
    CLI_PLAN_OPTIONS,
    {0},
};

const cli_command CLI_GATE = {
    .name = "gate",
    .summary = "fail if a new version is wrong, slower, or needs more memory or moves",
    .usage =
        "[KIND] [--rev OLD|OLD...NEW] [--build COMMAND] [--run PROGRAM] [CASES] [HOW] [--explain]\n"
        "KIND OLD NEW [CASES] [HOW] [--threshold PERCENT] [--explain] [--json FILE]\n"
        "[KIND] --baseline FILE [--run PROGRAM] [--update] [CASES]",
    .description =
        "Gates the working tree against HEAD, or two commits, or two programs. It checks both "
        "sides'\n"
        "answers, runs them in interleaved pairs, and says faster, slower, same or unsure. A case "
        "that\n"
        "looks slower is measured until it is settled, however long that takes. Exits 1 when NEW "
        "is\n"
        "wrong, is slower past the threshold, needs clearly more memory, or is at all worse in "
        "moves, a\n"
        "score or a metric. floe.json may hold KIND, the flags, and a set of named benchmarks.",
    .example = "floe gate dominoes @textbook @tuned --family uniform --size 301 --seconds 2",
    .options = OPTIONS,
    .most_arguments = 3,
    .renewal = {.read = "baseline", .written = "baseline", .when = "update"},
    .run = run,
};
