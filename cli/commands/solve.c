#include "cli/options.h"
#include "support/interrupt.h"
#include "support/notes.h"
#include "support/output.h"
#include "support/progress.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { MOST_SECONDS = 7 * 24 * 3600 };

static void print_proof(const floe_shortest *best, bool cut_short) {
    const int64_t moves = best->answer.length;
    const double gap = 100.0 * (double)(moves - best->lower_bound) / (double)best->lower_bound;
    if (moves < 0)
        fputs("floe: proven to have no solution\n", stderr);
    else if (best->proven)
        fprintf(stderr, "floe: proven shortest: %" PRId64 " move%s, lower bound %" PRId64 "\n",
                moves, FLOE_PLURAL(moves), best->lower_bound);
    else
        fprintf(stderr,
                "floe: %s, not proven shortest: %" PRId64 " moves, lower bound %" PRId64
                " (within %.*f%%)\n",
                floe_interrupt_signal() != 0 ? "interrupted"
                : cut_short                  ? "ended early"
                                             : "time is up",
                moves, best->lower_bound,
                gap >= 100 ? 0
                : gap >= 1 ? 1
                           : (int)ceil(1 - log10(gap)),
                gap);
}

static floe_status print_stats(floe_context *context, const floe_instance *instance,
                               const floe_engine *engine, floe_shortest *best, double seconds) {
    const size_t heap = context->heap_peak_bytes;
    if (!engine->budgeted)
        FLOE_TRY(floe_instance_puzzle(instance)->lower_bound(context, instance, best->answer.length,
                                                             &best->lower_bound));
    fprintf(stderr, "moves %" PRId64 "\nlower_bound %" PRId64 "\nsolve_ms %.3f\nheap_bytes %zu\n",
            best->answer.length, best->lower_bound, seconds * 1e3, heap);
    if (engine->budgeted)
        fprintf(stderr, "proven %d\n", best->proven);
    return FLOE_OK;
}

static floe_status solve(cli_call *call, const floe_instance *instance, const floe_engine *engine,
                         const floe_budget *budget) {
    floe_context *context = call->context;
    floe_output output;
    floe_shortest best = {.answer.length = -1};
    FLOE_TRY(floe_output_open(context, cli_text(call, "output"), &output));
    if (engine->budgeted)
        floe_catch_interrupts();
    const double start = floe_now();
    floe_status status = engine->budgeted ? floe_solve_shortest(context, instance, budget, &best)
                                          : engine->solve(context, instance, &best.answer);
    const double seconds = floe_now() - start;
    const bool cut_short = context->note.cause[0] != '\0';
    if (cut_short)
        floe_note("%s", context->note.cause);
    if (status == FLOE_OK)
        status = floe_write_answer(context, instance, &best.answer, floe_file_sink(output.file));
    status = floe_output_close(context, &output, status);
    if (status == FLOE_OK && cli_flag(call, "stats"))
        status = print_stats(context, instance, engine, &best, seconds);
    else if (status == FLOE_OK && engine->budgeted)
        print_proof(&best, cut_short);
    floe_answer_free(context, &best.answer);
    return status == FLOE_OK ? floe_check_interrupt(context) : status;
}

/* Takes the solvers of one puzzle, or of all if `puzzle` is NULL. */
static floe_status check_solver_name(cli_call *call, const floe_puzzle *puzzle) {
    floe_words names = {0};
    for (size_t i = 0; floe_puzzle_at(i) != NULL; i++) {
        if (puzzle != NULL && puzzle != floe_puzzle_at(i))
            continue;
        for (const floe_engine *row = floe_puzzle_at(i)->solvers; row->name != NULL; row++) {
            bool listed = false;
            for (size_t k = 0; k < names.count; k++)
                listed |= strcmp(floe_words_list(&names)[k], row->name) == 0;
            if (!listed)
                floe_words_add(&names, row->name);
        }
    }
    size_t chosen = 0;
    const floe_status status = cli_choice(call, "solver", floe_words_list(&names), &chosen);
    floe_words_free(&names);
    return status;
}

static floe_status run(cli_call *call) {
    /* A mistyped name is refused before the command waits for its input. */
    FLOE_TRY(check_solver_name(call, NULL));
    const char *name = cli_text(call, "solver");
    floe_budget budget = {.seconds = FLOE_DEFAULT_SECONDS, .stop = floe_is_interrupted};
    FLOE_TRY(cli_real(call, "seconds", 0, MOST_SECONDS, &budget.seconds));
    if (cli_text(call, "seconds") != NULL && (name == NULL || strcmp(name, "shortest") != 0))
        return CLI_MISUSE(call, "--seconds needs --solver shortest");
    floe_instance *instance = NULL;
    FLOE_TRY(cli_load(call, cli_argument(call, 0), FLOE_ANY_SIZE, &instance));
    const floe_puzzle *puzzle = floe_instance_puzzle(instance);
    floe_status status = check_solver_name(call, puzzle);
    if (status == FLOE_OK)
        status = solve(call, instance,
                       name != NULL ? floe_engine_named(puzzle, name)
                                    : floe_engine_at(puzzle, FLOE_TUNED),
                       &budget);
    floe_instance_free(call->context, instance);
    return status;
}

static const cli_option OPTIONS[] = {
    {"solver", "NAME", "tuned, textbook or shortest (default tuned)", 0},
    {"seconds", "S", "how long the shortest solver may search (default 10)", 0},
    {"stats", NULL, "print the moves, a proven lower bound, time and heap on stderr", 0},
    {"output", "FILE", "write the answer there, not to stdout", 'o'},
    {0},
};

const cli_command CLI_SOLVE = {
    .name = "solve",
    .summary = "solve a puzzle",
    .usage = "[FILE] [--solver NAME] [--seconds S] [--stats] [-o FILE]",
    .description =
        "Solves the puzzle in FILE, or on stdin, and prints the answer in the contest's\n"
        "format. A maze without a solution gets -1. The shortest solver improves the tuned\n"
        "answer on all cores until it is proven shortest or the time is up, and says which on\n"
        "stderr. Ctrl-C prints the best answer so far.",
    .example = "floe gen dominoes uniform --size 9x9 | floe solve --stats",
    .options = OPTIONS,
    .most_arguments = 1,
    .is_filter = true,
    .run = run,
};
