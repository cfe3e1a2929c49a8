#include "core/tests/helpers.h"
#include "gen/grid/space.h"
#include "gen/grid/vary.h"
#include "gen/search/search.h"
#include "gen/tests/recipes.h"
#include "support/testing.h"
#include "support/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static floe_context context;

static void set_up(void) {
    floe_context_init(&context);
}

TestSuite(search, .init = set_up, .timeout = 600);

static const floe_instance *instance_of(const void *grid) {
    return ((const floe_grid *)grid)->instance;
}

static floe_buffer spell(floe_context *own, const floe_instance *instance) {
    floe_buffer text = {0};
    ASSERT_OK(own, floe_write(own, instance, floe_buffer_sink(&text)));
    return text;
}

/* The answer is found for the input as it lies in memory, and judged against its text. */
static void expect_valid(const floe_instance *instance) {
    floe_buffer text = spell(&context, instance);
    floe_instance *read = test_read(&context, text.bytes);
    floe_buffer answer = test_answer(&context, instance, FLOE_TUNED);
    const floe_judgement judgement = test_judge(&context, read, floe_buffer_text(&answer));
    cr_assert(judgement.ruling == FLOE_ACCEPTED && judgement.moves >= 0, "%s", text.bytes);
    floe_buffer_free(&answer);
    floe_instance_free(&context, read);
    floe_buffer_free(&text);
}

/* Returns a bit for each change that changed something. */
static uint64_t vary_in_turn(floe_kind kind, const char *family, floe_size size) {
    void *parent = floe_grid_new(make_input(&context, kind, family, size.rows, size.cols, 1));
    floe_random random = floe_random_start(size.rows, size.cols);
    uint64_t effective = 0;
    for (size_t turn = 0; turn < (size_t)12 * FLOE_CHANGES; turn++) {
        void *child = NULL;
        ASSERT_OK(&context,
                  floe_grid_vary(NULL, &context, parent, turn % FLOE_CHANGES, &random, &child));
        if (child != NULL) {
            expect_valid(instance_of(child));
            effective |= UINT64_C(1) << turn % FLOE_CHANGES;
            floe_grid_free(&context, parent);
            parent = child;
        }
    }
    floe_grid_free(&context, parent);
    return effective;
}

Test(search, every_change_gives_another_valid_input_at_any_shape) {
    static const floe_size NARROW[] = {{1, 1}, {1, 9}, {9, 1}, {3, 3}, {3, 21}, {7, 5}};
    for (size_t i = 0; i < FLOE_COUNT(NARROW); i++) {
        vary_in_turn(FLOE_DOMINOES, "uniform", NARROW[i]);
        vary_in_turn(FLOE_PENGUINS, "random", NARROW[i]);
    }
    const uint64_t all = (UINT64_C(1) << FLOE_CHANGES) - 1;
    cr_assert_eq(vary_in_turn(FLOE_DOMINOES, "rings", (floe_size){31, 25}), all);
    cr_assert_eq(vary_in_turn(FLOE_PENGUINS, "serpentine", (floe_size){10, 12}), all);
    cr_assert_eq(context.heap_bytes, 0);
}

typedef struct victim {
    const char *const *pattern; /* its rows */
    size_t runs_left;           /* before an interrupt; 0 for none */
    floe_random *noise;         /* or NULL */
} victim;

static floe_status count_pattern(void *user, floe_context *own, const void *input, double *score) {
    victim *program = user;
    if (program->runs_left > 0 && --program->runs_left == 0)
        return FLOE_INTERRUPTED;
    floe_buffer text = spell(own, instance_of(input));
    const size_t line = strcspn(strchr(text.bytes, '\n') + 1, "\n") + 1;
    *score = 0;
    for (size_t first = 0; first < text.length; first++) {
        const char *const *row = program->pattern;
        for (size_t at = first; *row != NULL && at < text.length && text.bytes[at] == **row &&
                                strncmp(text.bytes + at, *row, strlen(*row)) == 0;
             at += line)
            row++;
        *score += *row == NULL;
    }
    if (program->noise != NULL)
        *score = (10 + *score) * (100 + floe_random_below(program->noise, 20));
    floe_buffer_free(&text);
    return FLOE_OK;
}

static floe_space *space;

static floe_search_order order_for(floe_kind kind, floe_size size, uint64_t evals,
                                   victim *program) {
    free(space);
    space = floe_grid_space(floe_puzzle_at(kind), size);
    return (floe_search_order){{&context, space, count_pattern, NULL, program,
                                program->noise != NULL, 1, .end = {evals, INFINITY}},
                               .seed = 1};
}

static void expect_gain(floe_search_order order, double times) {
    floe_search_result found;
    ASSERT_OK(&context, floe_search(&order, &found));
    expect_valid(instance_of(found.best.input));
    victim exact = {.pattern = ((victim *)order.scorer.user)->pattern};
    double best = 0;
    double family = 0;
    count_pattern(&exact, &context, found.best.input, &best);
    count_pattern(&exact, &context, found.start.input, &family);
    cr_assert_geq(best, times * fmax(family, 1), "%g against %g", best, family);
    cr_assert_eq(found.families_tried, space->families);
    floe_search_result_free(&order, &found);
    cr_assert_eq(context.heap_bytes, 0);
}

Test(search, a_small_board_is_filled_with_the_pattern_that_scores) {
    victim program = {.pattern = FLOE_WORDS("n<>", "u<>")};
    expect_gain(order_for(FLOE_DOMINOES, (floe_size){15, 15}, 2000, &program), 1.4);
}

Test(search, a_large_board_gains_in_few_runs) {
    victim program = {.pattern = FLOE_WORDS("<>n", "<>u", "n<>")};
    expect_gain(order_for(FLOE_DOMINOES, (floe_size){127, 127}, 400, &program), 2);
}

Test(search, a_rare_pattern_of_walls_is_multiplied_in_spite_of_noise) {
    floe_random noise = floe_random_start(1, 0);
    victim program = {.pattern = FLOE_WORDS("#.#", ".##", "#.."), .noise = &noise};
    expect_gain(order_for(FLOE_PENGUINS, (floe_size){12, 12}, 2000, &program), 4);
}

Test(search, one_lucky_run_does_not_win_and_a_real_gain_does) {
    floe_random noise = floe_random_start(1, 0);
    victim program = {.pattern = FLOE_WORDS("#"), .noise = &noise};
    floe_scorer scorer = order_for(FLOE_PENGUINS, (floe_size){9, 9}, INT64_MAX, &program).scorer;
    floe_candidate bare = {.input =
                               floe_grid_new(make_input(&context, FLOE_PENGUINS, "open", 9, 9, 1))};
    floe_candidate walled = {
        .input = floe_grid_new(make_input(&context, FLOE_PENGUINS, "random", 9, 9, 1))};
    bool won = true;
    bare.score = 1e9;
    ASSERT_OK(&context, floe_scorer_compare(&scorer, &walled, &bare, &won));
    cr_assert_not(won);
    ASSERT_OK(&context, floe_scorer_compare(&scorer, &bare, &walled, &won));
    cr_assert(won);
    floe_candidate_free(&scorer, &bare);
    floe_candidate_free(&scorer, &walled);
}

Test(search, threads_do_not_change_the_result_of_a_counted_search) {
    victim program = {.pattern = FLOE_WORDS("n<>", "u<>")};
    floe_search_order order = order_for(FLOE_DOMINOES, (floe_size){11, 11}, 200, &program);
    floe_search_result found[2];
    for (size_t i = 0; i < 2; i++, order.scorer.threads = 3)
        ASSERT_OK(&context, floe_search(&order, &found[i]));
    cr_assert_gt(found[0].best.score, found[0].start.score);
    cr_assert(floe_grid_equal(found[0].best.input, found[1].best.input));
    floe_search_result_free(&order, &found[0]);
    floe_search_result_free(&order, &found[1]);
    cr_assert_eq(context.heap_bytes, 0);
}

Test(search, an_interrupt_at_any_stage_leaves_an_input_of_full_size_and_no_easier) {
    floe_instance *from = make_input(&context, FLOE_DOMINOES, "speckled", 121, 5, 1);
    for (size_t runs = 2; runs < 80; runs += 7) {
        victim program = {.pattern = FLOE_WORDS("n<>", "u<>"), .runs_left = runs};
        floe_search_order order = order_for(FLOE_DOMINOES, (floe_size){121, 5}, 80, &program);
        const floe_grid given = {.instance = from};
        order.from = &given;
        floe_search_result found;
        ASSERT_OK(&context, floe_search(&order, &found));
        cr_assert_eq(instance_of(found.best.input)->rows, from->rows);
        cr_assert_geq(found.best.score, found.from.score);
        floe_search_result_free(&order, &found);
    }
    floe_instance_free(&context, from);
    cr_assert_eq(context.heap_bytes, 0);
}
