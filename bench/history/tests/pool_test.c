/* Made-up histories of a whole suite, checked after each run as CI would. */
#include "bench/history/pool.h"
#include "bench/history/tests/draw.h"
#include "bench/history/trend.h"
#include "core/tests/helpers.h"
#include "gen/random.h"

#include <math.h>
#include <stdlib.h>

enum { BENCHMARKS = 170, RUNS = 30, STEP_AT = 10, MEASURES = 2 };

typedef struct suite {
    const char *name;
    double noise; /* each benchmark has between half and one and a half times this */
    bool log_normal;
    bool cpu_time;  /* a second noisy measure */
    size_t wild;    /* this many benchmarks are five times as noisy */
    double days;    /* the chance that a run is 10% to 40% slower in all benchmarks, never twice
                       running */
    double shared;  /* noise that all benchmarks of a run have in common */
    size_t stepped; /* this many benchmarks become 20% slower at STEP_AT */
} suite;

typedef struct outcome {
    double alarms;      /* per cent of histories, in a steady benchmark at any check */
    double unconfirmed; /* per cent of checks, in a steady benchmark */
    double suspected;   /* per cent of steps, at their first run */
    double caught;      /* per cent of steps, within three runs */
} outcome;

typedef struct made_history {
    double values[BENCHMARKS][MEASURES][RUNS];
    floe_series series[BENCHMARKS][MEASURES];
    floe_benchmark_history benchmarks[BENCHMARKS];
} made_history;

static void draw_history(floe_random *random, const suite *shape, made_history *made) {
    static char names[MEASURES][16] = {FLOE_TIME_MEASURE, "cpu_ns"};
    static char machine[] = "machine";
    double days[RUNS];
    bool slow = false;
    for (size_t run = 0; run < RUNS; run++) {
        slow = !slow && draw_uniform(random) < shape->days;
        days[run] = exp(shape->shared * draw_normal(random)) *
                    (slow ? 1.1 + 0.3 * draw_uniform(random) : 1);
    }
    for (size_t i = 0; i < BENCHMARKS; i++) {
        const double noise =
            shape->noise * (0.5 + draw_uniform(random)) * (i < shape->wild ? 5 : 1);
        made->benchmarks[i] = (floe_benchmark_history){
            .machine = machine, .series = made->series[i], .series_count = shape->cpu_time ? 2 : 1};
        for (size_t k = 0; k < MEASURES; k++) {
            made->series[i][k] = (floe_series){.measure = names[k],
                                               .kind = floe_measure_kind_of(FLOE_TIME_MEASURE),
                                               .samples.values = made->values[i][k]};
            for (size_t run = 0; run < RUNS; run++) {
                const double error = noise * draw_normal(random);
                made->values[i][k][run] =
                    1e6 * days[run] * (shape->log_normal ? exp(error) : 1 + error) *
                    (i + shape->stepped >= BENCHMARKS && run >= STEP_AT ? 1.2 : 1);
            }
        }
    }
}

/* Adds counts, not percentages, to `sum`. */
static void check_each_run(const suite *shape, made_history *made, size_t from, size_t to,
                           outcome *sum) {
    floe_history history = {
        .benchmarks = made->benchmarks, .benchmark_count = BENCHMARKS, .threshold = NAN};
    bool alarm = false;
    bool caught[BENCHMARKS] = {false};
    for (size_t runs = from; runs <= to; runs++) {
        for (size_t i = 0; i < BENCHMARKS; i++)
            made->series[i][0].samples.count = made->series[i][1].samples.count = runs;
        floe_find_trends(&history);
        bool unconfirmed = false;
        for (size_t i = 0; i < BENCHMARKS; i++) {
            for (size_t k = 0; k < made->benchmarks[i].series_count; k++) {
                floe_trend *trend = &made->series[i][k].trend;
                if (i + shape->stepped < BENCHMARKS) {
                    alarm |= trend->regression_count > 0;
                    unconfirmed |= trend->unconfirmed;
                } else if (k == 0) {
                    sum->suspected += runs == STEP_AT + 1 && trend->unconfirmed;
                    sum->caught += !caught[i] && trend->regression_count > 0;
                    caught[i] |= trend->regression_count > 0;
                }
                floe_trend_free(trend);
            }
        }
        sum->unconfirmed += unconfirmed;
    }
    sum->alarms += alarm;
}

/* FLOE_TEST_HISTORIES replaces the quick number of histories. */
static outcome try_suite(size_t histories, suite shape) {
    const char *asked = getenv("FLOE_TEST_HISTORIES");
    histories = asked != NULL ? strtoul(asked, NULL, 10) : histories;
    const size_t from = shape.stepped > 0 ? STEP_AT + 1 : 1;
    const size_t to = shape.stepped > 0 ? STEP_AT + 3 : RUNS;
    floe_random random = floe_random_start(2, 0);
    made_history *made = floe_must_alloc(1, sizeof *made);
    outcome sum = {0};
    for (size_t i = 0; i < histories; i++) {
        draw_history(&random, &shape, made);
        check_each_run(&shape, made, from, to, &sum);
    }
    free(made);
    const double each = 100 / (double)histories;
    const double each_step = each / (double)FLOE_MAX(shape.stepped, 1);
    const outcome rates = {sum.alarms * each, sum.unconfirmed * each / (double)(to - from + 1),
                           sum.suspected * each_step, sum.caught * each_step};
    cr_log_info("%s, noise %g, %zu histories: alarms %.1f%%, unconfirmed %.1f%%; steps suspected "
                "%.1f%%, caught %.1f%%",
                shape.name, shape.noise, histories, rates.alarms, rates.unconfirmed,
                rates.suspected, rates.caught);
    return rates;
}

Test(pool, a_steady_suite_seldom_raises_an_alarm_or_a_suspicion, .timeout = 600, RELEASE_ONLY) {
    static const double NOISES[] = {0.02, 0.05, 0.1};
    for (size_t i = 0; i < FLOE_COUNT(NOISES); i++) {
        const outcome rates = try_suite(8, (suite){"steady", .noise = NOISES[i]});
        cr_expect_leq(rates.alarms, 5);
        /* The rate is about 4% at the highest noise, and these few checks scatter around that. */
        cr_expect_leq(rates.unconfirmed, 10);
    }
}

Test(pool, other_kinds_of_noise_seldom_raise_an_alarm, .timeout = 600, RELEASE_ONLY) {
    static const suite SHAPES[] = {{"two measures", 0.05, .log_normal = true, .cpu_time = true},
                                   {"ten wild", 0.02, .wild = 10},
                                   {"slow runs", 0.02, .days = 0.05},
                                   {"shared noise", 0.02, .shared = 0.02}};
    for (size_t i = 0; i < FLOE_COUNT(SHAPES); i++)
        cr_expect_leq(try_suite(3, SHAPES[i]).alarms, 5, "%s", SHAPES[i].name);
}

Test(pool, a_step_is_suspected_at_once_and_caught_within_three_runs, .timeout = 600) {
    const outcome one = try_suite(40, (suite){"one step", 0.02, .stepped = 1});
    cr_expect_geq(one.caught, 85);
    cr_expect_geq(one.suspected, 85);
    cr_expect_geq(try_suite(3, (suite){"all step", 0.02, .stepped = BENCHMARKS}).caught, 85);
    const suite hard = {"steps, two measures, ten wild", 0.02, .cpu_time = true, .wild = 10,
                        .stepped = 20};
    cr_expect_geq(try_suite(10, hard).caught, 85);
}
