#include "cli/commands/hunt_against.h"

#include "bench/cases/hints.h"
#include "bench/hunt/against.h"
#include "bench/stress/failure.h"
#include "cli/commands/stress_report.h"
#include "cli/measuring.h"
#include "cli/options.h"
#include "support/interrupt.h"
#include "support/jobs.h"
#include "support/notes.h"
#include "support/output.h"
#include "support/paths.h"
#include "support/progress.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

enum { USUAL_SECONDS = 20, MOST_THREADS = 1024 };

floe_status cli_read_hunt(cli_call *call, cli_hunt *hunt) {
    *hunt = (cli_hunt){.seed = 1, .seconds = USUAL_SECONDS};
    uint64_t threads = floe_default_jobs();
    FLOE_TRY(cli_integer(call, "threads", 1, MOST_THREADS, &threads));
    hunt->threads = (size_t)threads;
    FLOE_TRY(cli_exclusive(call, "seconds", "evals"));
    FLOE_TRY(cli_real(call, "seconds", 0, 1e9, &hunt->seconds));
    FLOE_TRY(cli_integer(call, "evals", 1, INT64_MAX, &hunt->evals));
    FLOE_TRY(cli_integer(call, "seed", 0, UINT64_MAX, &hunt->seed));
    const floe_size unset = {0, 1};
    hunt->size = unset;
    FLOE_TRY(cli_size(call, &hunt->size));
    if (hunt->size.rows == 0 && hunt->size.cols != unset.cols)
        return CLI_MISUSE(call, "--size takes sides from 1 on");
    return FLOE_OK;
}

floe_status cli_check_hunt_size(cli_call *call, const cli_hunt *hunt, floe_size from) {
    if (hunt->size.rows == 0 || (hunt->size.rows == from.rows && hunt->size.cols == from.cols))
        return FLOE_OK;
    return CLI_MISUSE(call, "%s is %" PRIu32 "x%" PRIu32 "; leave out --size",
                      cli_text(call, "from"), from.rows, from.cols);
}

typedef struct hunting {
    cli_hunt hunt;
    floe_against_order order;
    cli_keeping keeping;
    floe_subject subject;
    floe_case from;
    floe_against_result result;
    double began;
} hunting;

static floe_status read_order(cli_call *call, const floe_problem *problem, hunting *self) {
    FLOE_TRY(cli_read_hunt(call, &self->hunt));
    if (!cli_flag(call, "goal"))
        return CLI_MISUSE(
            call, "say what to hunt for: --goal time, instructions, memory, moves or wrong");
    size_t cost = 0;
    FLOE_TRY(cli_choice(call, "goal", FLOE_COST_NAMES, &cost));
    /* Programs that run side by side disturb each other's times. */
    const size_t threads =
        cost == FLOE_COST_TIME && !cli_flag(call, "threads") ? 1 : self->hunt.threads;
    self->order = (floe_against_order){problem,
                                       &self->subject,
                                       .cost = (floe_cost)cost,
                                       .size = self->hunt.size,
                                       .seed = self->hunt.seed,
                                       .threads = threads};
    FLOE_TRY(cli_judges_limits(call, problem, &self->order.limits));
    const char *folder = cli_flag(call, "keep") ? cli_text(call, "keep") : "floe-hunt";
    self->keeping = (cli_keeping){folder, FLOE_SHRINK_SECONDS};
    FLOE_TRY(cli_real(call, "shrink-seconds", 0, 1e9, &self->keeping.seconds));
    if (folder[0] == '\0' || (access(folder, F_OK) == 0 && !floe_is_folder(folder)))
        return CLI_MISUSE(call, "--keep takes a folder, and \"%s\" is not one", folder);
    FLOE_TRY(floe_reserve_failure_files(call->context, folder, NULL));
    if (cli_flag(call, "from")) {
        self->order.from = &self->from;
        FLOE_TRY(floe_case_load(call->context, problem, cli_text(call, "from"), &self->from));
        FLOE_TRY(cli_check_hunt_size(call, &self->hunt, self->from.extent.grid));
    }
    if (cost != FLOE_COST_NONE)
        return floe_probe_output(call->context, cli_text(call, "output"));
    cli_ignore(call, FLOE_WORDS("output"), "a failing input goes to the folder of --keep");
    floe_note_unjudged(
        problem->puzzle == NULL && !cli_flag(call, "reference") && problem->measure == NULL, 1);
    return FLOE_OK;
}

static void print_figures(const hunting *self) {
    const floe_cost cost = self->order.cost;
    const floe_against_result *result = &self->result;
    floe_buffer text = {0};
    floe_buffer_printf(&text, "found:        %s", floe_show_cost(cost, result->best_cost).text);
    if (!result->gained)
        floe_buffer_put(&text, ", which is no gain");
    else if (!isnan(result->ratio.value))
        floe_buffer_printf(&text, ", %s times the worst family",
                           floe_show_estimate(result->ratio).text);
    if (self->order.from != NULL) {
        floe_buffer_printf(&text, "\nstarted from: %s, on ",
                           floe_show_cost(cost, result->from_cost).text);
        floe_put_plain(&text, self->from.name);
    }
    if (result->family_origin != NULL)
        floe_buffer_printf(&text, "\nworst family: %s, on %s",
                           floe_show_cost(cost, result->family_cost).text, result->family_origin);
    if (result->families_tried < result->families)
        floe_note("the hunt ended after %zu of the %zu families", result->families_tried,
                  result->families);
    fprintf(stderr, "%s\n%" PRIu64 " evaluations in %.1f s\n", text.bytes, result->evals,
            floe_now() - self->began);
    floe_buffer_free(&text);
}

/* A failure is told on stdout, so the best input then goes only to a file. */
static floe_status report(cli_call *call, hunting *self) {
    const char *path = cli_text(call, "output");
    floe_against_result *result = &self->result;
    const bool failed = floe_has_failed(&result->failure);
    floe_status saved = FLOE_OK;
    floe_progress_clear();
    if (self->order.cost == FLOE_COST_NONE) {
        if (!failed)
            printf("ok: no failure on %" PRIu64 " input%s in %.1f s\n", result->evals,
                   FLOE_PLURAL(result->evals), floe_now() - self->began);
    } else if (result->best.bytes != NULL &&
               (!failed || (path != NULL && strcmp(path, "-") != 0))) {
        saved = floe_write_file(call->context, path, floe_buffer_span(&result->best));
        print_figures(self);
    }
    /* An interrupted program ends by its signal, which flushes nothing. */
    fflush(stdout);
    if (failed) {
        FLOE_TRY(cli_announce_failure(call, &result->failure));
        FLOE_TRY(cli_study_failure(call, self->keeping, &result->failure));
    }
    FLOE_TRY(saved);
    return floe_check_interrupt(call->context);
}

floe_status cli_hunt_against(cli_call *call, const floe_problem *problem) {
    hunting self = {0};
    floe_status status = read_order(call, problem, &self);
    if (status == FLOE_OK)
        status = floe_subject_prepare(call->context, problem->puzzle, cli_text(call, "against"),
                                      NULL, &self.subject);
    self.began = floe_now();
    self.order.end = self.hunt.evals > 0
                         ? (floe_horizon){self.hunt.evals, INFINITY}
                         : (floe_horizon){INT64_MAX, self.began + self.hunt.seconds};
    if (status == FLOE_OK)
        status = floe_hunt_against(call->context, &self.order, &self.result);
    if (status == FLOE_OK)
        status = report(call, &self);
    floe_against_free(call->context, &self.result);
    floe_case_free(call->context, &self.from);
    floe_subject_free(&self.subject);
    return status;
}
