#include "gen/hunt/hunt.h"
#include "bench/hunt/against.h"
#include "cli/commands/hunt_against.h"
#include "cli/measuring.h"
#include "support/interrupt.h"
#include "support/jobs.h"
#include "support/output.h"
#include "support/progress.h"

#include <inttypes.h>
#include <string.h>

enum { USUAL_SECONDS = 20, MOST_THREADS = 1024 };

static floe_status read_hunt(cli_call *call, cli_hunt *hunt) {
    FLOE_TRY(cli_puzzle(call, &hunt->puzzle));
    hunt->size = (floe_size){hunt->puzzle->contest_side, hunt->puzzle->contest_side};
    uint64_t threads = floe_default_jobs();
    FLOE_TRY(cli_integer(call, "threads", 1, MOST_THREADS, &threads));
    hunt->threads = (size_t)threads;
    FLOE_TRY(cli_exclusive(call, "seconds", "evals"));
    FLOE_TRY(cli_real(call, "seconds", 0, 1e9, &hunt->seconds));
    FLOE_TRY(cli_integer(call, "evals", 1, INT64_MAX, &hunt->evals));
    FLOE_TRY(cli_integer(call, "seed", 0, UINT64_MAX, &hunt->seed));
    return cli_size(call, &hunt->size);
}

static floe_status go_on_from(cli_call *call, const floe_instance *from, cli_hunt *hunt) {
    const char *path = cli_text(call, "from");
    if (from->kind != hunt->puzzle->kind)
        return CLI_MISUSE(call, "%s holds %s, not %s", path, floe_instance_puzzle(from)->name,
                          hunt->puzzle->name);
    if (cli_flag(call, "size") && (hunt->size.rows != from->rows || hunt->size.cols != from->cols))
        return CLI_MISUSE(call, "%s is %" PRIu32 "x%" PRIu32 "; leave out --size", path, from->rows,
                          from->cols);
    hunt->from = from;
    hunt->size = (floe_size){from->rows, from->cols};
    return FLOE_OK;
}

static floe_status read_maze_goal(cli_call *call, const cli_hunt *hunt, size_t *goal) {
    for (const char *const *cost = FLOE_COST_NAMES; *cost != NULL; cost++)
        if (cli_flag(call, "goal") && strcmp(cli_text(call, "goal"), *cost) == 0)
            return CLI_MISUSE(call, "--goal %s needs a program, as in --against @tuned", *cost);
    if (hunt->puzzle->kind != FLOE_PENGUINS)
        return CLI_MISUSE(call,
                          "only penguins can be hunted without --against PROGRAM; `floe gen "
                          "--list` has the hard %s",
                          hunt->puzzle->name);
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
    floe_catch best;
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

static floe_status start(cli_call *call, const cli_hunt *hunt) {
    if (cli_flag(call, "against"))
        return cli_hunt_against(call, hunt);
    size_t goal = 0;
    FLOE_TRY(read_maze_goal(call, hunt, &goal));
    const floe_hunt_order order = {.goal = (floe_hunt_goal)goal,
                                   .from = floe_as_maze(hunt->from),
                                   .size = hunt->size,
                                   .seed = hunt->seed,
                                   .evals = hunt->evals,
                                   .seconds = hunt->seconds,
                                   .threads = hunt->threads};
    return hunt_and_save(call, &order);
}

static floe_status run(cli_call *call) {
    cli_hunt hunt = {.seed = 1, .seconds = USUAL_SECONDS};
    FLOE_TRY(read_hunt(call, &hunt));
    if (!cli_flag(call, "from"))
        return start(call, &hunt);
    floe_instance *from = NULL;
    FLOE_TRY(cli_load(call, cli_text(call, "from"), FLOE_ANY_SIZE, &from));
    floe_status status = go_on_from(call, from, &hunt);
    if (status == FLOE_OK)
        status = start(call, &hunt);
    floe_instance_free(call->context, from);
    return status;
}

static const cli_option OPTIONS[] = {
    {"goal", "GOAL",
     "steps, states or searched; with --against, time, instructions, memory or moves", 0},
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
    CLI_LIMIT_OPTIONS,
    {0},
};

const cli_command CLI_HUNT = {
    .name = "hunt",
    .summary = "search for the hardest mazes, or for the input that hurts a program most",
    .usage =
        "penguins --goal steps|states|searched [--size RxC] [--seed N] [--seconds S | --evals N] "
        "[--from FILE] [--threads N] [-o FILE]\n"
        "PUZZLE --against PROGRAM --goal time|instructions|memory|moves [the same] [LIMITS]",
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
