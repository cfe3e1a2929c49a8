#include "gen/penguins/hunt/hunt.h"
#include "bench/hunt/against.h"
#include "cli/cases.h"
#include "cli/commands/hunt_against.h"
#include "cli/measuring.h"
#include "cli/options.h"
#include "cli/plan.h"
#include "cli/problem.h"
#include "support/interrupt.h"
#include "support/output.h"
#include "support/progress.h"

#include <inttypes.h>
#include <string.h>

static floe_status read_maze_goal(cli_call *call, size_t *goal) {
    const char *kind = NULL;
    FLOE_TRY(cli_problem_kind(call, &kind));
    for (const char *const *cost = FLOE_COST_NAMES; *cost != NULL; cost++)
        if (cli_flag(call, "goal") && strcmp(cli_text(call, "goal"), *cost) == 0)
            return CLI_MISUSE(call, "--goal %s needs a program, as in --against @tuned", *cost);
    if (floe_puzzle_named(kind) != &FLOE_PENGUINS_PUZZLE)
        return CLI_MISUSE(call, "only penguins can be hunted without --against PROGRAM; `floe gen "
                                "--list` has the hard dominoes");
    FLOE_TRY(cli_refuse(call, CLI_PROBLEM_FLAGS, "is for the kind `any`"));
    if (!cli_flag(call, "goal"))
        return CLI_MISUSE(call, "say what to hunt for: --goal steps, states or searched");
    FLOE_TRY(cli_choice(call, "goal", FLOE_WORDS("steps", "states", "searched"), goal));
    cli_ignore(call, FLOE_WORDS("keep", "shrink-seconds", "time-limit", "memory-limit", "stack"),
               "no program is run without --against");
    return FLOE_OK;
}

static floe_status hunt_and_save(cli_call *call, const floe_hunt_order *order) {
    const char *path = cli_text(call, "output");
    FLOE_TRY(floe_probe_output(call->context, path));
    floe_catch_interrupts();
    const double began = floe_now();
    floe_hunt_result best;
    FLOE_TRY(floe_hunt(call->context, order, &best));
    floe_progress_clear();
    const floe_status status = floe_save(call->context, path, best.maze);
    floe_instance_free(call->context, best.maze);
    FLOE_TRY(status);
    /* An interrupted program ends by its signal, which flushes nothing. */
    fflush(stdout);
    fprintf(stderr, "%" PRId64 " %s (%" PRIu64 " evaluations in %.1f s)\n", best.figure,
            floe_hunt_unit(order->goal), best.evals, floe_now() - began);
    return floe_check_interrupt(call->context);
}

static floe_status hunt_mazes(cli_call *call, const floe_instance *from, size_t goal) {
    const uint32_t side = FLOE_PENGUINS_PUZZLE.contest_side;
    cli_hunt hunt;
    FLOE_TRY(cli_read_hunt(call, &hunt));
    if (from != NULL && from->kind != FLOE_PENGUINS)
        return CLI_MISUSE(call, "%s holds %s, not penguins", cli_text(call, "from"),
                          floe_instance_puzzle(from)->name);
    const floe_size size = from != NULL         ? (floe_size){from->rows, from->cols}
                           : hunt.size.rows > 0 ? hunt.size
                                                : (floe_size){side, side};
    FLOE_TRY(cli_check_hunt_size(call, &hunt, size));
    return hunt_and_save(call, &(floe_hunt_order){(floe_hunt_goal)goal, from, size, hunt.seed,
                                                  hunt.evals, hunt.seconds, hunt.threads});
}

static floe_status run(cli_call *call) {
    if (cli_flag(call, "against"))
        return cli_with_problem(call, cli_hunt_against);
    size_t goal = 0;
    floe_instance *from = NULL;
    FLOE_TRY(read_maze_goal(call, &goal));
    if (cli_flag(call, "from"))
        FLOE_TRY(cli_load(call, cli_text(call, "from"), FLOE_ANY_SIZE, &from));
    const floe_status status = hunt_mazes(call, from, goal);
    floe_instance_free(call->context, from);
    return status;
}

static const cli_option OPTIONS[] = {
    {"goal", "GOAL",
     "steps, states or searched; with --against, time, instructions, memory, moves or wrong", 0},
    {"against", "PROGRAM", "look for the input that costs this program most", 0},
    {"size", "RxC", "of each map or board (default: the contest's largest)", 0},
    {"seed", "N", "which hunt (default 1)", 0},
    {"seconds", "S", "how long to search (default 20)", 0},
    {"evals", "N",
     "how many inputs to try; with an exact goal, the seed alone then decides the result", 0},
    {"from", "FILE", "go on from this input, and never end worse", 0},
    {"threads", "N", "how many to use (default: one for each core, but 1 for --goal time)", 0},
    {"output", "FILE", "write there, not to stdout", 'o'},
    {"keep", "DIR", "where an input goes on which the program fails (default floe-hunt)", 0},
    {"shrink-seconds", "S", "the time for shrinking that input (default 15)", 0},
    CLI_PROBLEM_OPTIONS,
    CLI_LIMIT_OPTIONS,
    {0},
};

const cli_command CLI_HUNT = {
    .name = "hunt",
    .summary = "search for the hardest mazes, or for the input that hurts a program most",
    .usage =
        "penguins --goal steps|states|searched [--size RxC] [--seed N] [--seconds S | --evals N] "
        "[--from FILE] [--threads N] [-o FILE]\n"
        "PUZZLE --against PROGRAM --goal time|instructions|memory|moves|wrong [the same] [LIMITS]\n"
        "any --against PROGRAM --goal time|instructions|memory|wrong PROBLEM [the same]",
    .description =
        "Writes the best input that it finds, which is always solvable, and prints its figure on\n"
        "stderr. Ctrl-C ends the search and still writes the best so far.\n"
        "With --against it checks every answer, and moves count above the lower bound. On a\n"
        "failure it shrinks the input as `floe stress` does, and exits 1.",
    .example = "floe hunt penguins --goal steps --seconds 2 -o long.in",
    .options = OPTIONS,
    .least_arguments = 1,
    .most_arguments = 1,
    .renewal = {.read = "from", .written = "output", .when = "from"},
    .run = run,
};
