#include "core/instance.h"
#include "core/tests/helpers.h"
#include "gen/penguins/hunt/records.h"
#include "gen/penguins/tests/plain_search.h"
#include "support/testing.h"

TestSuite(records, .timeout = 600);

static floe_instance *read_legal(floe_context *context, floe_span text) {
    floe_instance *maze = NULL;
    floe_context_init(context);
    ASSERT_OK(context, floe_validate(context, NULL, floe_span_source(&text), &maze));
    return maze;
}

Test(records, the_textbook_solver_confirms_the_longest_answer) {
    floe_context context;
    floe_instance *maze = read_legal(&context, FLOE_RECORD_STEPS);
    cr_assert_eq(textbook_keys(&context, maze), 436);
    floe_instance_free(&context, maze);
}

Test(records, a_plain_search_confirms_the_most_states) {
    floe_context context;
    floe_instance *maze = read_legal(&context, FLOE_RECORD_STATES);
    cr_assert_eq(plain_search(maze).states, 158400);
    cr_assert_gt(textbook_keys(&context, maze), 0);
    floe_instance_free(&context, maze);
}

Test(records, a_plain_search_confirms_the_latest_goal) {
    floe_context context;
    floe_instance *maze = read_legal(&context, FLOE_RECORD_SEARCHED);
    cr_assert_eq(plain_search(maze).before_goal + 1, 151230);
    floe_instance_free(&context, maze);
}
