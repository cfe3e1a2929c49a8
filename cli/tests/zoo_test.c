/* Runs the zoo on the default test sets. With FLOE_UPDATE_DOCS set, it rewrites the tables in
 * gen/pack/zoo/README.md; otherwise it holds them to what it measures. */
#include "bench/cases/case.h"
#include "bench/cases/puzzles.h"
#include "bench/cases/trial.h"
#include "bench/results/verdict.h"
#include "bench/setter/judging.h"
#include "core/tests/helpers.h"
#include "gen/pack/cases.h"
#include "support/files.h"
#include "support/testing.h"
#include "support/workspace.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define PAGE FLOE_SOURCE_DIR "/gen/pack/zoo/README.md"

enum {
    MOST_MISTAKES = 16,
    MOST_CASES = 100,
    MOST_CELLS = 40000,
    GENEROUS_SECONDS = 60,
    SHELL_STACK = 8 << 20
};

#ifdef FLOE_SANITIZED
enum { WITH_FULL_BOARDS = 0 };
#else
enum { WITH_FULL_BOARDS = 1 };
#endif

typedef struct zoo_run {
    floe_context context;
    floe_test_set set;
    size_t mistakes;
    floe_subject programs[MOST_MISTAKES];
    bool caught[MOST_MISTAKES][MOST_CASES];
} zoo_run;

static void leave(void) {
    floe_workspace_remove();
    test_leave_folder();
}

TestSuite(zoo, .init = test_enter_folder, .fini = leave);

static void judge_mistake(zoo_run *zoo, size_t which, const floe_case *input, size_t index) {
    const floe_mistake *mistake = &zoo->set.task->mistakes[which];
    floe_limits limits = floe_puzzle_problem(zoo->set.puzzle)->limits;
    limits.seconds = GENEROUS_SECONDS;
    if (strstr(mistake->source->bytes, "Stack: 8 MiB\n") != NULL)
        limits.stack_bytes = SHELL_STACK;
    floe_outcome finding;
    floe_buffer output = {0};
    ASSERT_OK(&zoo->context,
              floe_trial(&zoo->context, &zoo->programs[which], input, limits, &finding, &output));
    floe_buffer_free(&output);
    zoo->caught[which][index] = finding.verdict != FLOE_VERDICT_OK;
    char promise[64];
    snprintf(promise, sizeof promise, "Verdict: %s\n", FLOE_VERDICT_NAMES[finding.verdict]);
    cr_assert(!zoo->caught[which][index] || strstr(mistake->source->bytes, promise) != NULL,
              "%s on %s: %s%s", mistake->name, input->name, promise, finding.cause);
}

static bool is_small(const floe_test_case *test) {
    return test->recipe.size.rows * test->recipe.size.cols <= MOST_CELLS;
}

static void run_zoo(zoo_run *zoo) {
    floe_context *context = &zoo->context;
    for (const floe_mistake *next = zoo->set.task->mistakes; next->name != NULL; next++) {
        char *file = floe_format("floe-zoo-%s-%s", zoo->set.puzzle->name, next->name);
        zoo->programs[zoo->mistakes++] = floe_subject_own(next->name, file, NULL);
        free(file);
    }
    for (size_t i = 1; i < zoo->set.count; i++) {
        if (!is_small(&zoo->set.cases[i]))
            continue;
        floe_case input;
        ASSERT_OK(context, floe_case_generate(context, floe_puzzle_problem(NULL),
                                              &zoo->set.cases[i].recipe, &input));
        for (size_t which = 0; which < zoo->mistakes; which++)
            judge_mistake(zoo, which, &input, i);
        floe_case_free(context, &input);
    }
}

static void write_row(const zoo_run *zoo, const floe_family *family, floe_buffer *table) {
    size_t cases = 0;
    size_t catches[MOST_MISTAKES] = {0};
    for (size_t i = 1; i < zoo->set.count; i++) {
        if (zoo->set.cases[i].recipe.family != family || !is_small(&zoo->set.cases[i]))
            continue;
        cases++;
        for (size_t which = 0; which < zoo->mistakes; which++)
            catches[which] += zoo->caught[which][i];
    }
    if (cases == 0)
        return;
    floe_buffer_printf(table, "| `%s` | %zu |", family->name, cases);
    for (size_t which = 0; which < zoo->mistakes; which++)
        floe_buffer_printf(table, " %.0zu |", catches[which]);
    floe_buffer_put(table, "\n");
}

static void write_points(const zoo_run *zoo, floe_buffer *table) {
    floe_buffer_put(table, "| points | |");
    for (size_t which = 0; which < zoo->mistakes; which++)
        floe_buffer_printf(table, " %" PRIu32 " |", zoo->set.solutions[which].points);
    floe_buffer_put(table, "\n");
}

static floe_buffer write_table(const zoo_run *zoo) {
    floe_buffer table = {0};
    floe_buffer_put(&table, "| family | cases |");
    for (size_t which = 0; which < zoo->mistakes; which++)
        floe_buffer_printf(&table, " `%s` |", zoo->set.task->mistakes[which].name);
    floe_buffer_put(&table, "\n| --- | --- |");
    for (size_t which = 0; which < zoo->mistakes; which++)
        floe_buffer_put(&table, " --- |");
    floe_buffer_put(&table, "\n");
    for (size_t i = 0; floe_family_at(zoo->set.puzzle, i) != NULL; i++)
        write_row(zoo, floe_family_at(zoo->set.puzzle, i), &table);
    write_points(zoo, &table);
    return table;
}

static void expect_page(zoo_run *zoo) {
    floe_buffer page = {0};
    ASSERT_OK(&zoo->context, floe_read_file(&zoo->context, PAGE, SIZE_MAX, &page));
    char *mark = floe_format("<!-- measured: %s -->\n\n", zoo->set.puzzle->name);
    const char *begin = strstr(page.bytes, mark);
    const char *end = begin != NULL ? strstr(begin, "\n<!-- end -->") : NULL;
    cr_assert(begin != NULL && end != NULL);
    floe_buffer table = write_table(zoo);
    char *measured =
        floe_format("%.*s%s%s%s", (int)(begin - page.bytes), page.bytes, mark, table.bytes, end);
    if (getenv("FLOE_UPDATE_DOCS") != NULL)
        test_write(PAGE, measured);
    else
        cr_expect(strcmp(measured, page.bytes) == 0,
                  "the page is out of date; FLOE_UPDATE_DOCS=1 gives it this:\n%s", table.bytes);
    free(measured);
    free(mark);
    floe_buffer_free(&table);
    floe_buffer_free(&page);
}

static void survey_puzzle(const floe_puzzle *puzzle) {
    zoo_run zoo = {.set = floe_test_set_plan(puzzle, 1)};
    floe_context_init(&zoo.context);
    cr_assert_leq(zoo.set.count, MOST_CASES);
    ASSERT_OK(&zoo.context, floe_workspace_open(&zoo.context));
    run_zoo(&zoo);
    test_expect(0, "", "set -- \"$SOURCE\"/gen/pack/zoo/%s/*.c; [ $# = %zu ]", puzzle->name,
                zoo.mistakes);
    for (size_t which = 0; which < zoo.mistakes; which++)
        floe_subject_free(&zoo.programs[which]);
    if (WITH_FULL_BOARDS) {
        floe_judging judging = {0};
        ASSERT_OK(&zoo.context, floe_test_set_fill(&zoo.context, &zoo.set));
        ASSERT_OK(&zoo.context, floe_judging_run(&zoo.context, &judging, &zoo.set));
        floe_judging_free(&judging);
        expect_page(&zoo);
    }
    floe_test_set_free(&zoo.set);
}

Test(zoo, the_default_sets_reject_every_mistake_with_its_verdict_as_the_docs_say, .timeout = 600,
     RELEASE_ONLY) {
    for (size_t i = 0; floe_puzzle_at(i) != NULL; i++)
        survey_puzzle(floe_puzzle_at(i));
}

Test(zoo, the_recursive_solution_is_right_with_a_judges_stack, .timeout = 600) {
    test_expect(0, "ok ",
                "floe gen dominoes deep -o deep.in && ulimit -s 524288 && "
                "floe-zoo-dominoes-recursive < deep.in > deep.out && floe check deep.in deep.out");
}
