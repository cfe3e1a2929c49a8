#include "bench/results/verdict.h"
#include "bench/user/tokens.h"
#include "support/words.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

static floe_outcome judge(const char *output, const char *answer, double tolerance) {
    floe_outcome outcome = {0};
    floe_compare_tokens((floe_span){output, strlen(output)}, (floe_span){answer, strlen(answer)},
                        tolerance, &outcome);
    return outcome;
}

static bool agrees(const char *output, const char *answer, double tolerance) {
    return judge(output, answer, tolerance).verdict == FLOE_VERDICT_OK;
}

Test(tokens, white_space_does_not_count_and_all_else_does, .timeout = 600) {
    cr_expect(agrees("1 2 \r\n3", "1\n2 3\n\n", NAN) && agrees("", "\n", NAN));
    cr_expect(!agrees("12", "1 2", NAN) && !agrees("yes", "YES", NAN) && !agrees("1.0", "1", NAN));
}

Test(tokens, the_first_difference_is_named_with_its_place, .timeout = 600) {
    cr_expect_str_eq(judge("1\n2 4", "1\n2 3", NAN).cause,
                     "line 2, token 2: expected \"3\", found \"4\"");
    cr_expect_str_eq(judge("1", "1\n2", NAN).cause,
                     "line 2, token 1: expected \"2\", found the end of the output");
    cr_expect_str_eq(judge("1 \033", "1", NAN).cause,
                     "line 1, token 2: expected the end of the output, found \"?\"");
}

Test(tokens, a_tolerance_is_absolute_or_relative_and_admits_only_numbers, .timeout = 600) {
    cr_expect(agrees("0.101", "0.1", 1e-3) && agrees("1e6", "1000900", 1e-3));
    cr_expect(!agrees("0.1011", "0.1", 1e-3) && !agrees("1e6", "1001100", 1e-3));
    cr_expect(agrees("-nan inf", "NaN Infinity", 0) && !agrees("-inf", "inf", 1) &&
              !agrees("1", "inf", 1));
    for (const char *const *other = FLOE_WORDS("nan", "inf", "0x0", "0a", "1e999", "-", "");
         *other != NULL; other++)
        cr_expect_not(agrees(*other, "0", 10), "%s", *other);
}
