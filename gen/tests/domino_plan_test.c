/* The order in which the planner breaks ties moves an answer's length up or down by chance, so a
 * change that is meant only to be faster must keep to these lengths. */
#include "core/instance.h"
#include "core/tests/helpers.h"
#include "gen/tests/recipes.h"
#include "support/buffer.h"
#include "support/testing.h"

static const struct {
    const char *family;
    uint32_t rows, cols;
    uint64_t seed;
    int64_t most_moves;
} CASES[] = {
    {"sparse", 399, 399, 1, 2393},   {"sparse", 399, 399, 2, 2541},
    {"sparse", 399, 399, 3, 2453},   {"speckled", 199, 199, 1, 6234},
    {"speckled", 199, 199, 2, 6288}, {"speckled", 1999, 5, 1, 2897},
    {"uniform", 399, 399, 1, 69995}, {"wander", 399, 399, 1, 5372},
};

Test(domino_plan, no_answer_is_longer_than_its_record, .timeout = 600) {
    floe_context context;
    floe_context_init(&context);
    for (size_t i = 0; i < FLOE_COUNT(CASES); i++) {
        floe_instance *puzzle = make_input(&context, FLOE_DOMINOES, CASES[i].family, CASES[i].rows,
                                           CASES[i].cols, CASES[i].seed);
        floe_buffer answer = test_answer(&context, puzzle, FLOE_TUNED);
        const floe_judgement judgement = test_judge(&context, puzzle, answer.bytes);
        cr_expect_eq(judgement.ruling, FLOE_ACCEPTED, "case %zu: %s", i, judgement.reason);
        cr_expect_leq(judgement.moves, CASES[i].most_moves, "case %zu takes %lld moves", i,
                      (long long)judgement.moves);
        floe_buffer_free(&answer);
        floe_instance_free(&context, puzzle);
    }
}
