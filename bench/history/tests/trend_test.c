/* Made-up series, whose truth is known. */
#include "bench/history/tests/draw.h"
#include "bench/history/trend.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdio.h>

typedef struct recipe {
    size_t runs;
    double noise;
    size_t change_at;
    double step;
    double drift;    /* for each run from change_at on */
    double spikes;   /* the chance that a run is 15% to 65% slower */
    double likeness; /* the correlation of neighbouring runs */
    bool lucky;      /* spikes are faster, not slower */
    size_t period;   /* if not 0, the step goes and comes back after this many runs each */
    size_t fixed;    /* runs at the end that are back at the first level */
} recipe;

typedef struct tally {
    size_t regressed;
    size_t drifts;
    size_t placed; /* a step at exactly the right run */
} tally;

static floe_trend trend_of(const char *measure, const floe_samples *samples,
                           const floe_footing *footings) {
    return floe_find_trend(&(floe_peers){.at_risk = 1}, samples, footings,
                           floe_measure_kind_of(measure), 0.05);
}

static tally try_many(size_t trials, recipe made) {
    floe_random random = floe_random_start(1, 0);
    tally found = {0};
    for (size_t trial = 0; trial < trials; trial++) {
        floe_samples samples = {0};
        double wobble = 0;
        for (size_t i = 0; i < made.runs; i++) {
            wobble =
                made.likeness * wobble + sqrt(1 - pow(made.likeness, 2)) * draw_normal(&random);
            double value = 100 * (1 + made.noise * wobble);
            if (i >= made.change_at && i + made.fixed < made.runs &&
                (made.period == 0 || (i - made.change_at) / made.period % 2 == 0))
                value *= 1 + made.step + made.drift * (double)(i - made.change_at);
            if (draw_uniform(&random) < made.spikes)
                value *= pow(1.15 + draw_uniform(&random) / 2, made.lucky ? -1 : 1);
            floe_samples_add(&samples, value);
        }
        floe_trend trend = trend_of("time_ns", &samples, NULL);
        found.regressed += trend.regression_count > 0;
        found.drifts += trend.regression_count > 0 && trend.regressions[0].drift;
        found.placed += trend.regression_count > 0 && !trend.regressions[0].drift &&
                        trend.regressions[0].at == made.change_at;
        floe_trend_free(&trend);
        floe_samples_free(&samples);
    }
    cr_log_info("runs %zu noise %g at %zu step %g drift %g spikes %g likeness %g: of %zu, %zu "
                "regressed, %zu as drifts, %zu placed",
                made.runs, made.noise, made.change_at, made.step, made.drift, made.spikes,
                made.likeness, trials, found.regressed, found.drifts, found.placed);
    return found;
}

static bool stands(const char *measure, floe_samples samples) {
    floe_trend trend = trend_of(measure, &samples, NULL);
    const bool regressed = trend.regression_count > 0;
    floe_trend_free(&trend);
    return regressed;
}

#define SAMPLES(...)                                                                               \
    (floe_samples) {                                                                               \
        (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double)                  \
    }
#define STANDS(measure, ...) stands(measure, SAMPLES(__VA_ARGS__))

/* Each regression as "BEFORE>AFTER@RUN ", and then what is unconfirmed, with a question mark. */
static void expect_findings(const char *expected, const char *measure, floe_samples samples) {
    floe_trend trend = trend_of(measure, &samples, NULL);
    char found[200] = "";
    for (size_t i = 0, used = 0; i < trend.regression_count + trend.unconfirmed; i++) {
        const bool sure = i < trend.regression_count;
        const floe_change *change = sure ? &trend.regressions[i] : &trend.suspicion;
        used += (size_t)snprintf(found + used, sizeof found - used, "%.0f>%.0f@%zu%s",
                                 change->before, change->after, change->at, sure ? " " : "?");
    }
    cr_expect_str_eq(found, expected, "found '%s', not '%s'", found, expected);
    floe_trend_free(&trend);
}

#define FINDS(expected, measure, ...) expect_findings(expected, measure, SAMPLES(__VA_ARGS__))
#define FOUR(value) value, value, value, value

Test(trend, two_steps_are_two_findings, .timeout = 600) {
    FINDS("100>120@4 120>144@8 ", "time_ns", FOUR(100), FOUR(120), FOUR(144));
    FINDS("100>120@4 120>144@6 ", "time_ns", FOUR(100), 120, 120, 144, 144);
    FINDS("100>106@4 106>300@8 ", "time_ns", FOUR(100), FOUR(106), FOUR(300));
    FINDS("100>80@4 80>60@8 ", "items_per_second", FOUR(100), FOUR(80), FOUR(60));
    FINDS("100>120@1 120>144@2 ", "moves", 100, 120, 144);
    FINDS("0>1@1 1>2@2 ", "moves", 0, 1, 2);
    FINDS("10>12@1 12>11@2 ", "states", 10, 12, 11);
}

Test(trend, a_fix_clears_the_findings_that_it_undoes, .timeout = 600) {
    FINDS("100>120@4 ", "time_ns", FOUR(100), FOUR(120), FOUR(144), 120, 120);
    FINDS("", "time_ns", FOUR(100), FOUR(120), FOUR(144), 100, 100);
    FINDS("110>165@8 ", "time_ns", FOUR(100), FOUR(110), FOUR(165), FOUR(150));
    FINDS("100>120@1 120>130@2 ", "moves", 100, 120, 150, 130);
    FINDS("102>130@16 ", "time_ns", FOUR(100), FOUR(106), FOUR(300), FOUR(102), FOUR(130));
    FINDS("100>110@1 ", "moves", 100, 120, 150, 110);
    FINDS("100>130@4 ", "moves", 100, 120, 150, 100, 130);
    FINDS("10>12@1 ", "states", 10, 12, 11, 12);
}

Test(trend, two_noisy_steps_each_get_their_own_run, .timeout = 600) {
    floe_random random = floe_random_start(1, 0);
    size_t right = 0;
    for (size_t trial = 0; trial < 1000; trial++) {
        double values[30];
        for (size_t i = 0; i < FLOE_COUNT(values); i++)
            values[i] = (i < 10 ? 100 : i < 20 ? 120 : 144) * (1 + 0.02 * draw_normal(&random));
        floe_trend trend = trend_of("time_ns", &(floe_samples){values, FLOE_COUNT(values)}, NULL);
        const floe_change *found = trend.regressions;
        right += trend.regression_count == 2 && found[0].at == 10 && found[1].at == 20 &&
                 !found[0].drift && !found[1].drift;
        floe_trend_free(&trend);
    }
    cr_log_info("two steps: %zu of 1000 placed", right);
    cr_expect_geq(right, 970);
}

Test(trend, a_bad_newest_run_is_unconfirmed, .timeout = 600) {
    FINDS("100>150@1?", "time_ns", 100, 150);
    FINDS("100>150@2?", "time_ns", 100, 100, 150);
    FINDS("100>120@4?", "time_ns", 100, 101, 99, 100, 120);
    FINDS("100>120@4 120>144@8?", "time_ns", FOUR(100), FOUR(120), 144);
    FINDS("100>120@4 ", "time_ns", FOUR(100), 120, 120);
    FINDS("", "time_ns", FOUR(100), 120, 100);
    FINDS("", "time_ns", FOUR(100), 80);
    FINDS("", "time_ns", FOUR(100), 103);
}

Test(trend, one_odd_run_is_no_change_wherever_it_falls, .timeout = 600) {
    cr_expect(!STANDS("time_ns", 100, 101, 80, 100));
    cr_expect(!STANDS("time_ns", 100, 150));
    cr_expect(!STANDS("time_ns", 80, 100, 101, 100, 100));
    cr_expect(!STANDS("time_ns", 100, 101, 100, 99, 100, 150));
    cr_expect(!STANDS("time_ns", 100, 101, 100, 99, 100, 101, 100, 150, 100, 150));
    cr_expect(!STANDS("time_ns", 100, 101, 100, 99, 80, 100, 80, 101, 100, 99, 100));
}

Test(trend, a_step_stands_until_two_runs_show_it_fixed, .timeout = 600) {
    cr_expect(STANDS("time_ns", 100, 101, 99, 120, 121));
    cr_expect(STANDS("time_ns", 100, 101, 99, 100, 120, 121, 120, 100));
    cr_expect(STANDS("time_ns", 100, 101, 99, 100, 150, 151, 150, 120, 121, 120));
    cr_expect(!STANDS("time_ns", 100, 101, 99, 100, 120, 121, 120, 100, 101));
    cr_expect(!STANDS("time_ns", 100, 100, 100, 100, 103, 103, 103, 103));
}

Test(trend, a_short_clean_drift_stands, .timeout = 600) {
    cr_expect(STANDS("time_ns", 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111));
    cr_expect(STANDS("time_ns", 100, 102, 104, 106, 108, 110, 112, 114, 116, 118));
    cr_expect(STANDS("time_ns", 100, 104, 108, 112, 117, 122, 127, 132));
}

Test(trend, each_kind_of_measure_has_its_own_rule, .timeout = 600) {
    cr_expect(STANDS("moves", 1e6, 1e6 + 1));
    cr_expect(STANDS("moves", 0, 0, 2));
    cr_expect(!STANDS("moves", 1e6, 1e6 + 1, 1e6));
    cr_expect(STANDS("heap_bytes", 100, 102, 104, 106));
    cr_expect(!STANDS("peak_rss_bytes", 6e5, 6e5, 6e5, 9e5, 9e5, 9e5));
    cr_expect(STANDS("peak_rss_bytes", 6e6, 6e6, 6e6, 9e6, 9e6, 9e6));
    cr_expect(STANDS("items_per_second", 100, 101, 100, 70, 71, 70));
    cr_expect(!STANDS("items_per_second", 70, 71, 70, 100, 101, 100));
    cr_expect(!STANDS("widgets", 100, 101, 100, 70, 71, 70));
    cr_expect(!STANDS("widgets", -1, 0, 0, 100, 101, 100));
    cr_expect(STANDS("allocs_per_iter", 0, 0, 0, 3, 3));
    cr_expect(!STANDS("allocs_per_iter", 0, 0, 0, 0));
}

Test(trend, a_falling_bound_and_any_change_of_states_are_regressions, .timeout = 600) {
    cr_expect(STANDS("lower_bound", 1e6, 1e6 - 1));
    cr_expect(!STANDS("lower_bound", 1e6, 1e6 + 1));
    cr_expect(STANDS("states", 1e6, 1e6 - 1));
    cr_expect(STANDS("states", 1e6, 1e6 + 1));
    cr_expect(STANDS("states", 10, 12, 11));
    cr_expect(!STANDS("states", 10, 12, 10));
    cr_expect(!STANDS("states", 10, 8, 10));
}

Test(trend, stationary_noise_seldom_raises_an_alarm, .timeout = 600) {
    static const size_t LENGTHS[] = {6, 12, 30, 100, 2000};
    for (size_t i = 0; i < FLOE_COUNT(LENGTHS); i++) {
        const size_t runs = LENGTHS[i];
        const size_t trials = runs > 100 ? 300 : 2000;
        cr_expect_leq(try_many(trials, (recipe){runs, .noise = 0.02}).regressed, 2);
        /* Six runs say little about their own noise, and here the threshold is no help. */
        cr_expect_leq(try_many(trials, (recipe){runs, .noise = 0.1}).regressed, runs > 6 ? 2 : 20);
    }
}

Test(trend, spikes_and_slow_days_seldom_raise_an_alarm, .timeout = 600) {
    cr_expect_leq(try_many(1000, (recipe){30, 0.02, .spikes = 0.05}).regressed, 10);
    cr_expect_leq(try_many(300, (recipe){1000, 0.02, .spikes = 0.05}).regressed, 1);
    cr_expect_leq(try_many(300, (recipe){2000, 0.02, .spikes = 0.03, .lucky = true}).regressed, 1);
    cr_expect_leq(try_many(1000, (recipe){100, 0.03, .likeness = 0.7}).regressed, 20);
    cr_expect_leq(try_many(300, (recipe){1000, 0.03, .likeness = 0.7}).regressed, 1);
}

Test(trend, a_clear_step_is_caught_and_placed, .timeout = 600) {
    cr_expect_geq(try_many(1000, (recipe){12, 0.01, 10, .step = 0.2}).placed, 990);
    cr_expect_geq(try_many(1000, (recipe){12, 0.02, 10, .step = 0.2}).regressed, 950);
    cr_expect_geq(try_many(1000, (recipe){13, 0.02, 10, .step = 0.2}).placed, 950);
    cr_expect_geq(try_many(1000, (recipe){40, 0.02, 20, .step = 0.08}).regressed, 950);
    cr_expect_geq(try_many(100, (recipe){2003, 0.02, 2000, .step = 0.2}).placed, 95);
    cr_expect_eq(try_many(1000, (recipe){20, 0.02, 10, .step = -0.2}).regressed, 0);
}

Test(trend, a_fixed_step_no_longer_stands, .timeout = 600) {
    cr_expect_leq(try_many(1000, (recipe){15, 0.02, 10, .step = 0.2, .fixed = 2}).regressed, 5);
    cr_expect_leq(try_many(1000, (recipe){30, 0.02, 10, .step = 0.2, .fixed = 3}).regressed, 5);
}

Test(trend, a_drift_that_no_run_shows_is_caught, .timeout = 600) {
    cr_expect_geq(try_many(1000, (recipe){20, 0.01, .drift = 0.01}).regressed, 990);
    cr_expect_geq(try_many(1000, (recipe){20, 0.02, .drift = 0.01}).regressed, 900);
    cr_expect_geq(try_many(1000, (recipe){30, 0.01, .drift = 0.005}).drifts, 900);
    cr_expect_geq(try_many(1000, (recipe){40, 0.02, .drift = 0.005}).regressed, 950);
    cr_expect_geq(try_many(1000, (recipe){40, 0.01, 20, .drift = 0.005}).regressed, 900);
    cr_expect_geq(try_many(100, (recipe){1030, 0.02, 1000, .drift = 0.005}).regressed, 90);
}

Test(trend, a_step_that_came_back_is_not_taken_for_noise, .timeout = 600) {
    cr_expect_geq(try_many(1000, (recipe){40, 0.02, 10, .step = 0.2, .period = 10}).regressed, 990);
    cr_expect_geq(try_many(1000, (recipe){30, 0.02, 0, .step = 0.2, .period = 10}).regressed, 990);
    cr_expect_geq(try_many(1000, (recipe){15, 0.02, 0, .step = 0.2, .period = 5}).regressed, 950);
    cr_expect_leq(try_many(1000, (recipe){30, 0.02, 10, .step = 0.2, .period = 10}).regressed, 5);
}

Test(trend, a_climb_after_level_runs_is_dated_from_its_foot, .timeout = 600) {
    double steep[] = {100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 150, 300, 600};
    double even[60];
    for (size_t i = 0; i < FLOE_COUNT(even); i++)
        even[i] = 100 + 5 * fmax((double)i - 50, 0);
    const floe_samples series[] = {{steep, FLOE_COUNT(steep)}, {even, FLOE_COUNT(even)}};
    const size_t feet[] = {10, 51};
    for (size_t i = 0; i < FLOE_COUNT(series); i++) {
        floe_trend trend = trend_of("time_ns", &series[i], NULL);
        cr_expect(trend.regression_count > 0 && trend.regressions[0].drift);
        cr_expect_eq(trend.regressions[0].at, feet[i]);
        floe_trend_free(&trend);
    }
}

Test(trend, a_first_run_far_below_all_others_is_a_level) {
    FINDS("100>300@1 ", "time_ns", 100, FOUR(300), FOUR(300), FOUR(300));
    FINDS("300>100@1 ", "items_per_second", 300, FOUR(100), FOUR(100));
    FINDS("", "time_ns", 300, FOUR(100), FOUR(100));
    FINDS("", "time_ns", 100, FOUR(300), 110, FOUR(300));
    FINDS("", "time_ns", 55, 100, 108, 93, 104, 96, 109, 92, 103, 97, 106, 95, 101);
}

Test(trend, a_gate_makes_one_run_a_level_or_clears_it) {
    const floe_footing step = {1, .proof = FLOE_STEP};
    const floe_footing plain = {.to_anchor = 1};
    floe_footing footings[] = {plain, plain, plain, step, step, plain, plain, plain};
    floe_trend trend =
        trend_of("time_ns", &SAMPLES(100, 101, 99, 110, 100, 101, 99, 100), footings);
    cr_expect(trend.change_count == 2 && trend.regression_count == 0);
    cr_expect(trend.changes[0].at == 3 && trend.changes[1].at == 4 && !trend.changes[0].drift);
    floe_trend_free(&trend);
    trend = trend_of("time_ns", &SAMPLES(100, 101, 99, 110), footings);
    cr_expect(trend.regression_count == 1 && trend.regressions->at == 3 && !trend.unconfirmed);
    floe_trend_free(&trend);
    trend = trend_of("time_ns", &SAMPLES(100, 110), footings + 2);
    cr_expect_eq(trend.regression_count, 1);
    floe_trend_free(&trend);
    footings[3].proof = FLOE_NO_STEP;
    trend = trend_of("time_ns", &SAMPLES(100, 101, 99, 130), footings);
    cr_expect(trend.regression_count == 0 && !trend.unconfirmed);
    floe_trend_free(&trend);
}

Test(trend, quiet_anchored_runs_do_not_make_findings_of_old_noise) {
    floe_random random = floe_random_start(3, 0);
    size_t alarms = 0;
    for (size_t trial = 0; trial < 200; trial++) {
        double values[90];
        floe_footing footings[FLOE_COUNT(values)] = {0};
        for (size_t i = 0; i < FLOE_COUNT(values); i++) {
            footings[i].to_anchor = i < 20 ? 0 : 1;
            values[i] = 100 * exp((i < 20 ? 0.3 : 0.01) * draw_normal(&random));
        }
        floe_trend trend =
            trend_of("time_ns", &(floe_samples){values, FLOE_COUNT(values)}, footings);
        alarms += trend.change_count > 0;
        floe_trend_free(&trend);
    }
    cr_expect_leq(alarms, 2, "%zu alarms", alarms);
}

Test(trend, a_step_of_the_size_that_a_series_can_show_is_found) {
    static const recipe STEADY[] = {
        {8, .noise = 0.03}, {20, .noise = 0.05}, {30, .noise = 0.2}, {100, .noise = 0.1}};
    floe_random random = floe_random_start(4, 0);
    for (const recipe *made = STEADY; made < STEADY + FLOE_COUNT(STEADY); made++) {
        size_t found = 0;
        for (size_t trial = 0; trial < 300; trial++) {
            double values[100];
            const floe_samples samples = {values, made->runs};
            for (size_t i = 0; i < made->runs; i++)
                values[i] = exp(made->noise * draw_normal(&random));
            floe_trend trend = trend_of("time_ns", &samples, NULL);
            for (size_t i = made->runs - FLOE_MIN(made->runs / 2, 10); i < made->runs; i++)
                values[i] *= 1 + trend.resolution;
            floe_trend_free(&trend);
            trend = trend_of("time_ns", &samples, NULL);
            found += trend.regression_count > 0;
            floe_trend_free(&trend);
        }
        cr_log_info("%zu runs, noise %g: %zu of 300 found", made->runs, made->noise, found);
        cr_expect_geq(found, 240, "%zu of 300 with %zu runs", found, made->runs);
    }
}
