/* How often the gate's decisions are right, on a made-up clock. */
#include "bench/gate/decision.h"
#include "gen/random.h"

#include <criterion/criterion.h>
#include <math.h>

typedef struct machine {
    double noise;           /* one run's standard deviation, as a fraction */
    uint32_t spike_percent; /* runs that take longer by a factor with no finite variance */
    double drift;           /* each run makes the machine slower by this fraction */
} machine;

static const machine QUIET = {.noise = 0.03};
static const machine SPIKY = {0.03, .spike_percent = 20};
static const machine DRIFTING = {0.03, .drift = 0.01};
static const machine ROUGH = {0.3, 20, 0.01};

typedef struct change {
    double factor;
    uint32_t one_run_in;
} change;

static const change NONE = {1, 1};
static const double LENGTHS[] = {0.001, 1, 60};

static double draw_fraction(floe_random *random) {
    return (floe_random_below(random, 1 << 30) + 0.5) / (1 << 30);
}

static double draw_factor(floe_random *random, machine on) {
    const double radius = sqrt(-2 * log(draw_fraction(random)));
    const double factor = exp(on.noise * radius * cos(2 * M_PI * draw_fraction(random)));
    const bool spike = floe_random_below(random, 100) < on.spike_percent;
    return spike ? factor * pow(draw_fraction(random), -1 / 1.5) : factor;
}

/* Looks after every round as the gate does, within its usual 28 s. A run costs 3 ms beside its own
 * time. */
static floe_decision gate(floe_random *random, machine on, double seconds, change truth) {
    floe_samples sides[2] = {0};
    floe_decision decision = {.need = FLOE_OWED_PAIRS};
    double clock = 0;
    double pace = 1;
    while (decision.need == FLOE_OWED_PAIRS || (decision.need == FLOE_WANTS_PAIRS && clock < 28)) {
        for (size_t turns = seconds < 0.01 ? 10 + decision.pairs / 4 : 1; turns > 0; turns--) {
            const uint32_t first = floe_random_below(random, 2);
            for (uint32_t turn = first; turn < first + 2; turn++) {
                const bool hit =
                    turn % 2 == FLOE_NEW && floe_random_below(random, truth.one_run_in) == 0;
                pace = fmin(pace * (1 + on.drift), 100);
                const double time =
                    seconds * pace * draw_factor(random, on) * (hit ? truth.factor : 1);
                floe_samples_add(&sides[turn % 2], time);
                clock += time + 0.003;
            }
        }
        decision = floe_decide(&sides[FLOE_OLD], &sides[FLOE_NEW], 0.02, 1);
    }
    floe_samples_free(&sides[FLOE_OLD]);
    floe_samples_free(&sides[FLOE_NEW]);
    return decision;
}

enum { TRIALS = 1000 };

static int count_of(floe_pace sought, machine on, double seconds, change truth) {
    floe_random random = floe_random_start(1, (uint64_t)(seconds * 1000));
    int count = 0;
    size_t pairs = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        const floe_decision decision = gate(&random, on, seconds, truth);
        count += decision.pace == sought;
        pairs += decision.pairs;
    }
    cr_log_info("%g s, noise %g, %u%% spikes, drift %g, %g times in 1 of %u: %d %s, %.1f pairs",
                seconds, on.noise, on.spike_percent, on.drift, truth.factor, truth.one_run_in,
                count, FLOE_PACE_NAMES[sought], (double)pairs / TRIALS);
    return count;
}

TestSuite(decision, .timeout = 600);

Test(decision, ten_per_cent_slower_is_caught_95_times_in_100) {
    for (size_t i = 0; i < FLOE_COUNT(LENGTHS); i++)
        cr_expect_geq(count_of(FLOE_SLOWER, QUIET, LENGTHS[i], (change){1.1, 1}), 950);
}

Test(decision, three_times_as_slow_in_one_run_of_four_is_caught_90_times_in_100) {
    for (size_t i = 0; i < FLOE_COUNT(LENGTHS); i++)
        cr_expect_geq(count_of(FLOE_SLOWER, QUIET, LENGTHS[i], (change){3, 4}), 900);
}

Test(decision, a_program_against_itself_raises_one_alarm_in_200_at_most) {
    const machine machines[] = {QUIET, SPIKY, DRIFTING, ROUGH};
    for (size_t k = 0; k < FLOE_COUNT(machines); k++)
        for (size_t i = 0; i < FLOE_COUNT(LENGTHS); i++)
            cr_expect_leq(count_of(FLOE_SLOWER, machines[k], LENGTHS[i], NONE), TRIALS / 200);
}

Test(decision, a_quick_program_is_proved_the_same_or_faster) {
    cr_expect_geq(count_of(FLOE_SAME, QUIET, 0.001, NONE), 950);
    cr_expect_geq(count_of(FLOE_FASTER, SPIKY, 0.001, (change){1 / 1.05, 1}), 900);
}

Test(decision, a_change_within_the_threshold_is_no_alarm) {
    cr_expect_leq(count_of(FLOE_SLOWER, QUIET, 0.1, (change){1.01, 1}), TRIALS / 200);
}

Test(decision, a_slowdown_in_some_runs_has_the_ratio_of_the_means) {
    floe_samples old = {0};
    floe_samples new = {0};
    for (int run = 0; run < 40; run++) {
        floe_samples_add(&old, 1);
        floe_samples_add(&new, run % 4 == 0 ? 3 : 1);
    }
    const floe_decision decision = floe_decide(&old, &new, 0.02, 1);
    cr_expect(decision.pace == FLOE_SLOWER && decision.slow_pairs == 10 &&
              decision.ratio.value == 1.5);
    cr_expect_eq(floe_decide(&old, &new, 0.02, 100).need, FLOE_OWED_PAIRS,
                 "many cases share the risk");
    floe_samples_free(&old);
    floe_samples_free(&new);
}

static floe_pace pace_of_counts(double *old, double *new) {
    return floe_decide_exactly(&(floe_samples){old, 4}, &(floe_samples){new, 4},
                               FLOE_LOWER_IS_BETTER, 0, 0)
        .pace;
}

Test(decision, a_change_of_counts_must_stand_clear_of_their_jitter) {
    double old[] = {100000, 100010, 100010, 100020};
    cr_expect_eq(pace_of_counts(old, (double[]){100060, 100060, 100060, 100060}), FLOE_SAME);
    cr_expect_eq(pace_of_counts(old, (double[]){100100, 100100, 100100, 100100}), FLOE_SLOWER);
}
