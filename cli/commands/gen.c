#include "bench/cases/puzzles.h"
#include "bench/cases/trial.h"
#include "cli/cases.h"
#include "cli/options.h"
#include "cli/plan.h"
#include "cli/problem.h"
#include "gen/answer.h"
#include "gen/batch.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/output.h"
#include "support/progress.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_SEED = 1 };

static const char *const KNOBS[] = {"flips", "moves", "density"};

static void list_families(void) {
    for (size_t p = 0; floe_puzzle_at(p) != NULL; p++) {
        const floe_family *family = NULL;
        for (size_t i = 0; (family = floe_family_at(floe_puzzle_at(p), i)) != NULL; i++) {
            printf("%-8s %-11s %s", floe_puzzle_at(p)->name, family->name, family->purpose);
            if (family->knob != NULL)
                printf(" [--%s]", family->knob->flag);
            putchar('\n');
        }
    }
    printf("%-20s %s\n", "tiling",
           "one exactly uniform tiling, perfect on an even board; no puzzle");
}

static floe_status choose_family(cli_call *call, const floe_family **family) {
    const floe_puzzle *puzzle = NULL;
    FLOE_TRY(cli_puzzle(call, &puzzle));
    const char *name = cli_argument(call, 1);
    if (name == NULL)
        return CLI_MISUSE(call,
                          "name a family of %s too, such as %s; `floe gen --list` has them all",
                          puzzle->name, floe_family_at(puzzle, 0)->name);
    return cli_family(call, floe_puzzle_problem(puzzle), name, family);
}

static floe_status read_knob(cli_call *call, floe_recipe *recipe) {
    const floe_knob *knob = recipe->family != NULL ? recipe->family->knob : NULL;
    for (size_t i = 0; i < FLOE_COUNT(KNOBS); i++) {
        if (!cli_flag(call, KNOBS[i]))
            continue;
        if (knob == NULL || strcmp(knob->flag, KNOBS[i]) != 0)
            return CLI_MISUSE(call, "`%s` has no --%s; `floe gen --list` shows which families do",
                              call->arguments[call->argument_count - 1], KNOBS[i]);
        uint64_t number = 0;
        FLOE_TRY(cli_integer(call, KNOBS[i], 0, (uint64_t)knob->most, &number));
        recipe->knob = (int64_t)number;
    }
    return FLOE_OK;
}

static floe_status read_recipe(cli_call *call, uint64_t seed, floe_recipe *recipe) {
    *recipe = (floe_recipe){.size = {2000, 2000}, .seed = seed, .knob = FLOE_KNOB_UNSET};
    if (call->argument_count != 1 || strcmp(call->arguments[0], "tiling") != 0) {
        FLOE_TRY(choose_family(call, &recipe->family));
        *recipe = floe_recipe_max(recipe->family, seed);
    }
    FLOE_TRY(cli_size(call, &recipe->size));
    return read_knob(call, recipe);
}

static floe_status write_one(cli_call *call) {
    uint64_t seed = USUAL_SEED;
    floe_recipe recipe;
    floe_instance *instance = NULL;
    FLOE_TRY(cli_integer(call, "seed", 0, UINT64_MAX, &seed));
    FLOE_TRY(read_recipe(call, seed, &recipe));
    FLOE_TRY(floe_generate(call->context, &recipe, &instance));
    const floe_status status = floe_save(call->context, cli_text(call, "output"), instance);
    floe_instance_free(call->context, instance);
    return status;
}

/* The way in which the seeds are written decides, so that 1..$n names a folder even if n is 1. */
static bool asks_for_batch(const cli_call *call) {
    const char *seeds = cli_text(call, "seed");
    return cli_flag(call, "answers") || (seeds != NULL && strpbrk(seeds, ".,") != NULL);
}

static floe_status spell_recipe(const void *recipes, floe_context *context, size_t index,
                                char **name, floe_buffer *input, floe_buffer *answer) {
    const floe_recipe *recipe = (const floe_recipe *)recipes + index;
    floe_instance *instance = NULL;
    FLOE_TRY(floe_generate(context, recipe, &instance));
    *name = floe_copy(floe_recipe_name(recipe).text);
    floe_status status = floe_write(context, instance, floe_buffer_sink(input));
    if (status == FLOE_OK && answer != NULL)
        status = floe_write_checked_answer(context, instance, answer);
    floe_instance_free(context, instance);
    return status;
}

static floe_status write_folder(cli_call *call, floe_batch_order order) {
    order.folder = cli_text(call, "output");
    order.answers = cli_flag(call, "answers");
    if (order.folder == NULL || order.folder[0] == '\0' || strcmp(order.folder, "-") == 0)
        return CLI_MISUSE(call, "%s needs a folder for its files: add -o FOLDER",
                          order.answers          ? "--answers"
                          : asks_for_batch(call) ? "a list of seeds"
                                                 : "a list of generators");
    floe_catch_interrupts();
    FLOE_TRY(floe_write_batch(call->context, &order));
    floe_progress_clear();
    fprintf(stderr, "%zu input%s%s in %s\n", order.count, FLOE_PLURAL(order.count),
            order.answers ? ", answered and checked," : "", order.folder);
    return FLOE_OK;
}

/* `recipes` has room for one recipe for each seed. */
static floe_status write_seeds(cli_call *call, const floe_choice *choice, floe_recipe *recipes) {
    floe_batch_order order = {spell_recipe, .user = recipes};
    for (size_t i = 0; i < choice->seed_count; i++) {
        bool is_new = true;
        for (size_t earlier = 0; earlier < i; earlier++)
            is_new &= choice->seeds[earlier] != choice->seeds[i];
        if (is_new)
            FLOE_TRY(read_recipe(call, choice->seeds[i], &recipes[order.count++]));
    }
    if (cli_flag(call, "answers") && recipes[0].family == NULL)
        return CLI_MISUSE(call, "a tiling is no puzzle, so it has no answer; leave out --answers");
    return write_folder(call, order);
}

static floe_status write_batch(cli_call *call) {
    floe_choice choice = {0};
    floe_status status = cli_read_seeds(call, &choice);
    if (choice.seed_count == 0)
        *FLOE_APPEND(choice.seeds, choice.seed_count) = USUAL_SEED;
    floe_recipe *recipes = floe_must_alloc(choice.seed_count, sizeof *recipes);
    if (status == FLOE_OK)
        status = write_seeds(call, &choice, recipes);
    free(recipes);
    floe_choice_free(&choice);
    return status;
}

typedef struct own_cases {
    const floe_problem *problem;
    floe_recipe *recipes;
} own_cases;

/* An answer must pass the problem's own checker. */
static floe_status spell_own(const void *user, floe_context *context, size_t index, char **name,
                             floe_buffer *input, floe_buffer *answer) {
    const own_cases *own = user;
    floe_case made;
    floe_outcome outcome = {.figure = NAN};
    floe_status status = floe_case_generate(context, own->problem, &own->recipes[index], &made);
    *name = floe_copy(made.name);
    if (status == FLOE_OK)
        status = floe_read_file(context, made.path, SIZE_MAX, input);
    if (status == FLOE_OK && answer != NULL)
        status = floe_read_file(context, made.answer_path, SIZE_MAX, answer);
    if (status == FLOE_OK && answer != NULL)
        status =
            floe_judge_output(context, &made, made.answer_path, floe_buffer_span(answer), &outcome);
    if (status == FLOE_OK && outcome.verdict != FLOE_VERDICT_OK)
        status =
            FLOE_FAIL(context, FLOE_FAILED, "the checker refuses the reference's answer to %s: %s",
                      made.origin, outcome.cause);
    floe_case_free(context, &made);
    return status;
}

static floe_status write_own_cases(cli_call *call, own_cases *own, floe_choice *choice) {
    floe_batch_order order = {spell_own, .user = own};
    FLOE_TRY(cli_read_seeds(call, choice));
    if (choice->seed_count == 0)
        *FLOE_APPEND(choice->seeds, choice->seed_count) = USUAL_SEED;
    if (call->argument_count > 1) {
        choice->families = floe_must_alloc(++choice->family_count, sizeof(floe_family *));
        FLOE_TRY(cli_family(call, own->problem, call->arguments[1], choice->families));
    }
    FLOE_TRY(floe_choose_recipes(call->context, own->problem, choice, &own->recipes, &order.count));
    if (asks_for_batch(call) || order.count > 1)
        return write_folder(call, order);
    char *name = NULL;
    floe_buffer text = {0};
    floe_status status = spell_own(own, call->context, 0, &name, &text, NULL);
    floe_progress_clear();
    if (status == FLOE_OK)
        status = floe_write_file(call->context, cli_text(call, "output"), floe_buffer_span(&text));
    floe_buffer_free(&text);
    free(name);
    return status;
}

static floe_status write_own(cli_call *call, const floe_problem *problem) {
    if (!cli_flag(call, "generator") || (cli_flag(call, "answers") && !cli_flag(call, "reference")))
        return CLI_MISUSE(
            call,
            "the kind `any` needs --generator PROGRAM, and for --answers also --reference PROGRAM");
    FLOE_TRY(cli_refuse(call, FLOE_WORDS("flips", "moves", "density"), "needs a puzzle"));
    own_cases own = {problem, NULL};
    floe_choice choice = {0};
    const floe_status status = write_own_cases(call, &own, &choice);
    free(own.recipes);
    floe_choice_free(&choice);
    return status;
}

static floe_status run(cli_call *call) {
    if (cli_flag(call, "list")) {
        list_families();
        return FLOE_OK;
    }
    if (call->argument_count > 0 && strcmp(call->arguments[0], "any") == 0)
        return cli_with_problem(call, write_own);
    FLOE_TRY(cli_refuse(call, CLI_PROBLEM_FLAGS, "is for the kind `any`"));
    return asks_for_batch(call) ? write_batch(call) : write_one(call);
}

static const cli_option OPTIONS[] = {
    {"size", "RxC|max", "rows and columns; max, the default, is the contest's largest", 0},
    {"seed", "N,A..B", "which one of the family (default 1), or which ones: at most 2000", 0},
    {"flips", "N", "sparse, speckled: how many 2x2 flips", 0},
    {"moves", "N", "wander: how many random moves", 0},
    {"density", "PERCENT", "random, bump, unsolvable: how many cells are walls (default 20)", 0},
    {"output", "FILE|FOLDER", "write there, not to stdout; a batch needs a folder", 'o'},
    {"answers", NULL, "write a checked answer beside each input of a batch", 0},
    {"list", NULL, "say what each family is for", 0},
    CLI_PROBLEM_OPTIONS,
    {0},
};

const cli_command CLI_GEN = {
    .name = "gen",
    .summary = "generate an input or a tiling",
    .usage = "PUZZLE FAMILY [--size RxC|max] [--seed N] [-o FILE]\n"
             "PUZZLE FAMILY [--size RxC|max] --seed A..B -o FOLDER [--answers]\n"
             "any [FAMILY] PROBLEM [--seed A..B] [-o FILE|FOLDER] [--answers]\n"
             "tiling --size RxC [--seed N] [-o FILE]\n"
             "--list",
    .description =
        "--list names the puzzles and their families. The same family, size and seed give the\n"
        "same bytes on every machine and in every release. A tiling is a single board, and may\n"
        "have even sides. A list or range of seeds writes a batch on all cores, with a file for\n"
        "each seed. It never replaces a file.",
    .example = "floe gen dominoes speckled --size 21x41 --seed 7 -o board.in",
    .options = OPTIONS,
    .most_arguments = 2,
    .is_filter = true,
    .run = run,
};
