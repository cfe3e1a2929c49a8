#include "bench/cases/puzzles.h"

#include "bench/cases/case.h"
#include "gen/answer.h"
#include "gen/generator.h"
#include "gen/grid/space.h"
#include "gen/grid/vary.h"
#include "support/files.h"
#include "support/output.h"
#include "support/paths.h"

#include <math.h>
#include <pthread.h>

enum { MIB = 1 << 20, SMALLEST_TIMED_SIDE = 9, LARGEST_DRAWN_SIDE = 50 };

const floe_instance *floe_instance_of(const floe_case *input) {
    return ((const floe_grid *)input->input)->instance;
}

static bool covers(const floe_problem *problem, const floe_puzzle *puzzle) {
    return problem->puzzle == NULL || problem->puzzle == puzzle;
}

static const floe_family *family_at(const floe_problem *problem, size_t index) {
    const floe_puzzle *puzzle = NULL;
    for (size_t p = 0; (puzzle = floe_puzzle_at(p)) != NULL; p++)
        for (size_t i = 0; covers(problem, puzzle) && floe_family_at(puzzle, i) != NULL; i++)
            if (index-- == 0)
                return floe_family_at(puzzle, i);
    return NULL;
}

static bool standard_at(const floe_problem *problem, size_t index, floe_recipe *recipe) {
    const floe_puzzle *puzzle = NULL;
    for (size_t p = 0; (puzzle = floe_puzzle_at(p)) != NULL; p++)
        for (size_t i = 0; covers(problem, puzzle) && floe_standard_recipe(puzzle, i, recipe); i++)
            if (index-- == 0)
                return true;
    return false;
}

static floe_size or_largest(const floe_puzzle *puzzle, floe_size size) {
    return size.rows > 0 ? size : (floe_size){puzzle->contest_side, puzzle->contest_side};
}

static floe_status fit(floe_context *context, floe_size size, floe_recipe *recipe) {
    const floe_puzzle *puzzle = floe_family_puzzle(recipe->family);
    *recipe = floe_recipe_near(recipe->family, or_largest(puzzle, size), recipe->seed);
    return floe_check_size(context, puzzle, or_largest(puzzle, size));
}

/* A side is odd, as a board's must be. A program may rely on a contest's only size. */
static bool halve(const floe_recipe *recipe, unsigned halvings, floe_recipe *smaller) {
    const floe_puzzle *puzzle = floe_family_puzzle(recipe->family);
    const uint32_t side = (uint32_t)(puzzle->contest_side * pow(0.5, halvings / 2.0)) | 1;
    *smaller = floe_recipe_near(recipe->family, (floe_size){side, side}, recipe->seed);
    return side >= SMALLEST_TIMED_SIDE && !puzzle->one_contest_size;
}

static floe_recipe schedule(const floe_problem *problem, const floe_schedule *wanted,
                            uint64_t index) {
    (void)problem;
    return floe_schedule_case(wanted, index);
}

static char *spell(const floe_recipe *recipe, bool as_command) {
    return floe_copy((as_command ? floe_recipe_command : floe_recipe_name)(recipe).text);
}

/* Takes over the grid, which is NULL if memory has run out. */
static floe_status write_out(floe_context *context, floe_grid *grid, floe_case *made) {
    if (grid == NULL)
        return FLOE_NO_MEMORY;
    const floe_instance *instance = grid->instance;
    made->input = grid;
    made->judged = true;
    made->extent.grid = (floe_size){instance->rows, instance->cols};
    /* Room enough that an answer which is merely too long is judged as that. */
    made->most_output =
        2 * floe_instance_puzzle(instance)->answer_limit(instance) + 16 * (uint64_t)MIB;
    return floe_save(context, made->path, instance);
}

static floe_status generate(floe_context *context, floe_case *made) {
    floe_instance *instance = NULL;
    FLOE_TRY(floe_generate(context, &made->recipe, &instance));
    return write_out(context, floe_grid_new(instance), made);
}

static floe_status load(floe_context *context, const char *path, floe_case *made) {
    floe_instance *instance = NULL;
    FLOE_TRY(floe_load(context, path, FLOE_ANY_SIZE, &instance));
    const floe_puzzle *found = floe_instance_puzzle(instance);
    FLOE_TRY(write_out(context, floe_grid_new(instance), made));
    if (!covers(made->problem, found))
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "%s holds %s, not %s", floe_input_name(path),
                         found->name, made->problem->name);
    return FLOE_OK;
}

static floe_status adopt(floe_context *context, const void *input, floe_case *made) {
    made->recipe = ((const floe_grid *)input)->recipe;
    return write_out(context, floe_grid_copy(context, input), made);
}

floe_status floe_case_of_instance(floe_context *context, const char *name,
                                  const floe_instance *instance, floe_case *made) {
    return floe_case_adopt(context, floe_puzzle_problem(floe_instance_puzzle(instance)), name,
                           &(floe_grid){.instance = (floe_instance *)instance}, made);
}

static floe_status judge(floe_context *context, const floe_case *input, const char *path,
                         floe_span output, floe_outcome *outcome) {
    static const floe_verdict VERDICTS[] = {
        [FLOE_ACCEPTED] = FLOE_VERDICT_OK,
        [FLOE_WRONG_ANSWER] = FLOE_VERDICT_WRONG_ANSWER,
        [FLOE_BAD_FORMAT] = FLOE_VERDICT_BAD_FORMAT,
    };
    (void)path;
    floe_judgement judgement;
    FLOE_TRY(floe_check(context, floe_instance_of(input), floe_span_source(&output), &judgement));
    outcome->verdict = VERDICTS[judgement.ruling];
    outcome->figure = (double)judgement.moves;
    snprintf(outcome->cause, sizeof outcome->cause, "%s", judgement.reason);
    return FLOE_OK;
}

static floe_status answer(floe_context *context, const floe_case *input, floe_buffer *text,
                          bool *known) {
    *known = true;
    return floe_write_checked_answer(context, floe_instance_of(input), text);
}

static floe_status describe(floe_context *context, const floe_case *input, double figure,
                            bool bound_only, floe_facts *facts) {
    const floe_instance *instance = floe_instance_of(input);
    if (!bound_only)
        return floe_describe(context, instance, facts);
    *facts = (floe_facts){1, {{"lower_bound", -1}}};
    return floe_instance_puzzle(instance)->lower_bound(context, instance, (int64_t)figure,
                                                       &facts->items[0].value);
}

/* A large input leaves the picture empty. */
static floe_status draw(floe_context *context, const floe_case *input, floe_picture *picture) {
    const floe_instance *instance = floe_instance_of(input);
    return FLOE_MAX(instance->rows, instance->cols) > LARGEST_DRAWN_SIDE
               ? FLOE_OK
               : floe_instance_puzzle(instance)->draw(context, instance, NULL, picture);
}

static floe_status still_fails(void *user, const void *candidate, bool *fails) {
    floe_shrinking *shrinking = user;
    floe_case input;
    floe_status status =
        floe_case_of_instance(shrinking->context, "a smaller input", candidate, &input);
    if (status == FLOE_OK)
        status = shrinking->try_case(shrinking, &input, fails);
    floe_case_free(shrinking->context, &input);
    return status;
}

static floe_status shrink(floe_shrinking *shrinking) {
    const floe_instance *first = floe_instance_of(shrinking->smallest);
    const floe_generator *generator = floe_generator_of(floe_instance_puzzle(first));
    floe_shrinker shrinker = {
        shrinking->context,  generator->mutator->copy(shrinking->context, first),
        shrinking->deadline, still_fails,
        .user = shrinking,   .release = floe_free};
    const floe_status status =
        shrinker.best != NULL ? floe_shrink(&shrinker, generator->shrink) : FLOE_NO_MEMORY;
    floe_free(shrinking->context, shrinker.best);
    return status;
}

static floe_status open_space(const floe_problem *problem, floe_context *context, floe_size size,
                              const floe_case *from, floe_space **space) {
    size = from != NULL ? from->extent.grid : or_largest(problem->puzzle, size);
    FLOE_TRY(floe_check_size(context, problem->puzzle, size));
    floe_answer solution = {0};
    if (from != NULL)
        FLOE_TRY(floe_solve(context, floe_instance_of(from), FLOE_TUNED, &solution));
    const bool solvable = solution.length >= 0;
    floe_answer_free(context, &solution);
    if (!solvable)
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "the input to go on from has no solution");
    *space = floe_grid_space(problem->puzzle, size);
    return FLOE_OK;
}

/* One for each puzzle, and a last one for all. */
static floe_problem rows[FLOE_KIND_COUNT + 1];

static void fill_rows(void) {
    for (size_t i = 0; i < FLOE_COUNT(rows); i++) {
        const floe_puzzle *puzzle = floe_puzzle_at(i);
        rows[i] = (floe_problem){.puzzle = puzzle,
                                 .measure = "moves",
                                 .limits = FLOE_LIMITS_OF_A_COMMAND,
                                 .family_at = family_at,
                                 .standard_at = standard_at,
                                 .fit = fit,
                                 .halve = halve,
                                 .schedule = schedule,
                                 .spell = spell,
                                 .generate = generate,
                                 .load = load,
                                 .adopt = adopt,
                                 .release = floe_grid_free,
                                 .judge = judge,
                                 .answer = answer,
                                 .describe = describe,
                                 .draw = draw,
                                 .shrink = shrink,
                                 .open_space = open_space};
        if (puzzle == NULL)
            continue;
        /* As on a judge, the stack may take the whole memory limit. */
        const uint64_t memory = (uint64_t)puzzle->memory_limit_mib * MIB;
        rows[i].limits = (floe_limits){puzzle->time_limit_seconds, memory, .stack_bytes = memory};
        rows[i].name = puzzle->name;
    }
}

const floe_problem *floe_puzzle_problem(const floe_puzzle *puzzle) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_rows);
    return &rows[puzzle != NULL ? puzzle->kind : FLOE_KIND_COUNT];
}
