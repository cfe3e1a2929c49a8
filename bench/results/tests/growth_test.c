#include "bench/results/growth.h"

#include "gen/random.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>

static const double SIDES[] = {99, 199, 499, 999, 1999};

static double linear(double cells) {
    return cells;
}

static double linearithmic(double cells) {
    return cells * log(cells);
}

static double quadratic(double cells) {
    return cells * cells;
}

/* Start-up is as long as the work at 499x499, so it hides the work at the two smallest sizes. Each
 * time is off by up to 5%. */
static void expect_power(double (*work)(double), double power) {
    floe_random random = floe_random_start(1, 0);
    for (int trial = 0; trial < 100; trial++) {
        floe_growth_point points[FLOE_COUNT(SIDES)];
        for (size_t i = 0; i < FLOE_COUNT(SIDES); i++) {
            const double cells = SIDES[i] * SIDES[i];
            const double noise = 0.95 + 0.1 * (double)(floe_random_next(&random) >> 11) / 0x1p53;
            points[i] = (floe_growth_point){
                cells, .cost = 2e7 * (1 + work(cells) / work(499 * 499)) * noise};
        }
        const floe_growth growth = floe_fit_growth(points, FLOE_COUNT(SIDES));
        cr_assert_float_eq(growth.power, power, 0.15, "trial %d: %.2f", trial, growth.power);
        cr_assert_float_eq(growth.start_up, 2e7, 4e6);
        cr_assert_null(growth.doubt, "trial %d: %s", trial, growth.doubt);
    }
}

Test(growth, the_power_is_found_behind_noise_and_a_long_start_up, .timeout = 600) {
    expect_power(linear, 1);
    /* Near a million cells, n log n grows as this power. */
    expect_power(linearithmic, 1 + 1 / log(1e6));
    expect_power(quadratic, 2);
}

static floe_growth fit(const double *costs, size_t count) {
    floe_growth_point points[FLOE_COUNT(SIDES)];
    for (size_t i = 0; i < count; i++)
        points[i] = (floe_growth_point){SIDES[i] * SIDES[i], .cost = costs[i]};
    return floe_fit_growth(points, count);
}

Test(growth, a_poor_fit_says_so, .timeout = 600) {
    cr_expect_str_eq(fit((double[]){100, 103, 98, 101, 104}, 5).doubt, "the cost hardly grows");
    cr_expect_str_eq(fit((double[]){10, 900, 30, 5000, 2000}, 5).doubt,
                     "the costs follow no power");
    cr_expect_str_eq(fit((double[]){100, 101, 99, 104, 300}, 5).doubt, "other powers fit as well");
    cr_expect_str_eq(fit((double[]){100, NAN, 400}, 3).doubt, "start-up needs a third size");
    cr_expect(isnan(fit((double[]){100}, 1).power));
}

static void expect_size(const char *name, const char *family, double size) {
    const floe_case_size found = floe_size_of_case(name);
    cr_expect_str_eq(found.family != NULL ? found.family : "", family);
    cr_expect_float_eq(found.size, size, 0, "%s", name);
    free(found.family);
}

Test(growth, a_size_is_read_from_recipes_files_and_benchmarks, .timeout = 600) {
    expect_size("dominoes/snake/3x5/7", "dominoes/snake/*/7", 15);
    expect_size("in/snake-63x63.in", "in/snake-*.in", 3969);
    expect_size("9x9.in", "*.in", 81);
    expect_size("BM_sort/1024/threads:4", "BM_sort/*/threads:4", 1024);
    expect_size("tests/1000.in", "tests/*.in", 1000);
    expect_size("tests/012.in", "", 0);
    expect_size("delay=0.5", "delay=*", 0.5);
    expect_size("penguins/record-steps", "", 0);
}
