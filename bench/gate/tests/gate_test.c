/* The gate from end to end, with a made-up sampler and clock. */
#include "bench/cases/case.h"
#include "bench/gate/gate.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A version's program is "SECONDS [MOVES [MIB [CASES [FAILING_RUN [CPU_SECONDS]]]]]". */
enum { SECONDS, MOVES, MIB, CASES, FAILING_RUN, CPU_SECONDS };

static double clock_seconds;
static double noise;
static uint32_t random_moves; /* a run makes up to so many more */
static floe_random dice;

static double now(void) {
    return clock_seconds;
}

static double trait(const floe_subject *subject, size_t index, double otherwise) {
    return index < subject->command.count ? strtod(subject->command.items[index], NULL) : otherwise;
}

static floe_status sample(floe_experiment *experiment, const size_t *order, size_t count,
                          floe_samples *times) {
    for (size_t i = 0; i < count; i++) {
        const floe_side *side = &experiment->sides[order[i]];
        floe_result *result = floe_experiment_result(experiment, order[i]);
        const double seconds =
            trait(side->subject, SECONDS, 0) * (1 + noise * floe_random_below(&dice, 1000) / 1000);
        clock_seconds += seconds;
        floe_samples_add(times, seconds * 1e9);
        floe_result_observe(result, "moves",
                            trait(side->subject, MOVES, 10) +
                                floe_random_below(&dice, random_moves + 1));
        floe_result_observe(result, "peak_rss_bytes", trait(side->subject, MIB, 20) * (1 << 20));
        if (side->subject->command.count > CPU_SECONDS)
            floe_samples_add(&result->cpu_ns, trait(side->subject, CPU_SECONDS, 0) * 1e9);
        if ((double)side->runs + 1 == trait(side->subject, FAILING_RUN, 0))
            floe_result_fail(result, FLOE_VERDICT_CRASH, "made up");
    }
    return FLOE_OK;
}

static const floe_sampler SAMPLER = {
    .measure = FLOE_TIME_MEASURE, .most_turns = 1, .sample = sample};

/* Its count is the time in nanoseconds. */
static const floe_sampler COUNTER = {.measure = "instructions", .most_turns = 1, .sample = sample};
static const floe_sampler *sampler = &SAMPLER;

static floe_status list_benchmarks(floe_workload *workload, const floe_version *version,
                                   floe_benchmarks *list) {
    floe_subject subject = {.name = floe_copy(version->name)};
    floe_words_split(&subject.command, version->program);
    for (size_t i = 0; (double)i < trait(&subject, CASES, 1); i++) {
        if (i == workload->cases.count)
            floe_cases_add(&workload->cases)->name = floe_format("case %zu", i);
        floe_benchmarks_add(list, workload->cases.items[i], sampler, floe_subject_copy(&subject));
    }
    floe_subject_free(&subject);
    return FLOE_OK;
}

static floe_gate_result result;

static void forget_result(void) {
    floe_gate_result_free(&result);
}

TestSuite(gate, .fini = forget_result);

static const floe_gate_rules USUAL = {.threshold = NAN, .seconds = 28};

static floe_gate_tally play(const char *old, const char *new, floe_gate_rules rules) {
    floe_context context;
    floe_context_init(&context);
    floe_workload workload = {
        {&context, .now = now}, .sampler = sampler, .list_benchmarks = list_benchmarks};
    const floe_version versions[2] = {{"old", .program = old}, {"new", .program = new}};
    floe_run run = {0};
    clock_seconds = 0;
    static uint64_t games;
    dice = floe_random_start(1, games++);
    forget_result();
    cr_assert_eq(floe_gate(&workload, versions, &rules, &run, &result), FLOE_OK);
    floe_run_free(&run);
    floe_workload_free(&workload);
    return floe_tally_gate(&result);
}

static size_t count_of(floe_pace pace) {
    size_t count = 0;
    for (size_t i = 0; i < result.count; i++)
        count += result.comparisons[i].pace == pace;
    return count;
}

static void expect(const char *old, const char *new, floe_pace pace, bool passes) {
    play(old, new, USUAL);
    cr_expect_eq(result.comparisons[0].pace, pace, "%s against %s", new, old);
    cr_expect_eq(result.passed, passes, "%s against %s", new, old);
}

Test(gate, a_slower_version_fails_and_a_faster_or_equal_one_passes, .timeout = 600) {
    noise = 0.1;
    expect("0.01", "0.011", FLOE_SLOWER, false);
    cr_expect_float_eq(result.comparisons[0].ratio.value, 1.1, 0.03);
    expect("0.011", "0.01", FLOE_FASTER, true);
    expect("0.01", "0.01", FLOE_SAME, true);
    cr_expect_lt(clock_seconds, 28, "it stops once it is sure");
}

Test(gate, a_slowdown_counts_only_past_the_threshold, .timeout = 600) {
    expect("0.01", "0.01019", FLOE_SAME, true);
    expect("0.01", "0.01021", FLOE_SLOWER, false);
    play("0.01", "0.011", (floe_gate_rules){0.2, .seconds = 28});
    cr_expect_eq(count_of(FLOE_SAME), 1);
}

Test(gate, heavy_noise_leaves_it_unsure_which_fails_only_a_strict_gate, .timeout = 600) {
    noise = 3;
    expect("0.1", "0.102", FLOE_UNSURE, true);
    cr_expect(clock_seconds >= 28 && clock_seconds < 29);
    play("0.1", "0.102", (floe_gate_rules){NAN, 28, .strict = true});
    cr_expect_not(result.passed);
}

Test(gate, the_times_of_a_comparison_agree_with_its_ratio, .timeout = 600) {
    noise = 3;
    play("0.1", "0.102", USUAL);
    const floe_shift *time = &result.comparisons[0].shifts[0];
    cr_expect_float_eq(time->after / time->before, result.comparisons[0].ratio.value, 1e-9);
}

Test(gate, another_noisy_measure_gets_its_pairs_whatever_the_clock_says, .timeout = 600) {
    const floe_gate_rules hurried = {.threshold = NAN};
    floe_sampler kernels = SAMPLER;
    kernels.level = FLOE_KERNEL;
    sampler = &kernels;
    play("0.01 10 20 1 0 0.01", "0.01 10 20 1 0 0.02", hurried);
    cr_expect(!result.passed && result.comparisons[0].pairs == 10);
    play("0.01 10 20", "0.01 10 40", hurried);
    cr_expect(!result.passed && result.comparisons[0].pairs == 10);
    sampler = &SAMPLER;
}

Test(gate, a_process_may_spend_more_cpu_time_in_the_same_time_on_the_clock, .timeout = 600) {
    expect("0.01 10 20 1 0 0.01", "0.01 10 20 1 0 0.02", FLOE_SAME, true);
}

Test(gate, one_more_move_or_clearly_more_memory_fails_at_the_same_speed, .timeout = 600) {
    expect("0.01 10", "0.01 11", FLOE_SAME, false);
    expect("0.01 11", "0.01 10", FLOE_SAME, true);
    expect("0.01 10 20", "0.01 10 22.1", FLOE_SAME, false);
    expect("0.01 10 20", "0.01 10 21.9", FLOE_SAME, true);
    expect("0.01 10 1", "0.01 10 1.9", FLOE_SAME, true);
}

Test(gate, a_late_crash_fails_it_if_it_is_news, .timeout = 600) {
    expect("0.01", "0.001 10 20 1 5", FLOE_UNSURE, false);
    expect("0.01 10 20 1 5", "0.1", FLOE_UNSURE, true);
}

Test(gate, a_case_that_one_side_lacks_is_new_or_gone_and_no_regression, .timeout = 600) {
    play("0.01 1 1 2", "0.01 1 1 3", USUAL);
    cr_expect_eq(count_of(FLOE_ADDED), 1);
    cr_expect(result.passed);
    play("0.01 1 1 3", "0.01 1 1 1", USUAL);
    cr_expect_eq(count_of(FLOE_REMOVED), 2);
    cr_expect(result.passed);
}

Test(gate, a_strict_gate_fails_when_nothing_was_compared, .timeout = 600) {
    cr_expect_eq(play("0.01 1 1 0", "0.01 1 1 2", USUAL).compared, 0);
    cr_expect(result.passed);
    play("0.01 1 1 0", "0.01 1 1 2", (floe_gate_rules){NAN, 28, .strict = true});
    cr_expect_not(result.passed);
}

Test(gate, a_slow_program_that_triples_fails_after_nine_pairs, .timeout = 600) {
    expect("1", "3", FLOE_SLOWER, false);
    cr_expect_eq(clock_seconds, 36);
    cr_expect_eq(play("60 1 1 6", "180 1 1 6", (floe_gate_rules){NAN, .seconds = 1}).regressions,
                 6);
}

Test(gate, a_plain_gain_is_faster_however_slow_the_program, .timeout = 600) {
    play("60 1 1 30", "6 1 1 30", USUAL);
    cr_expect_eq(count_of(FLOE_FASTER), 30);
}

Test(gate, an_unchanged_slow_program_gets_ten_pairs_or_with_patience_enough, .timeout = 600) {
    expect("3", "3", FLOE_SAME, true);
    cr_expect_eq(clock_seconds, 60);
    noise = 0.1;
    for (int game = 0; game < 20; game++) {
        play("3", "3", (floe_gate_rules){NAN, 28, .patience = 400, .strict = true});
        cr_expect(result.passed);
    }
}

Test(gate, moves_that_vary_are_judged_as_a_sample, .timeout = 600) {
    random_moves = 1000;
    const floe_gate_rules brief = {NAN, .seconds = 1};
    size_t alarms = 0;
    size_t caught = 0;
    for (int game = 0; game < 200; game++) {
        alarms += play("0.01 1000", "0.01 1000", brief).regressions;
        caught += play("0.01 1000", "0.01 1600", brief).regressions;
    }
    cr_expect_leq(alarms, 2);
    cr_expect_geq(caught, 190);
    cr_expect_not_null(strstr(result.notes.items[0], "OLD's moves do not repeat"));
}

static const floe_gate_rules EXACTING = {0.001, .seconds = 0.001, .strict = true};

Test(gate, counts_that_repeat_decide_by_their_ratio_whatever_the_deadline, .timeout = 600) {
    sampler = &COUNTER;
    cr_expect_eq(play("100 1 1 3", "100.5 1 1 3", EXACTING).regressions, 3);
    cr_expect_eq(result.comparisons[0].pairs, 4);
    cr_expect_float_eq(result.comparisons[0].ratio.value, 1.005, 1e-9);
    play("100.5", "100.0", EXACTING);
    cr_expect_eq(count_of(FLOE_FASTER), 1);
    play("100.00", "100.09", EXACTING);
    cr_expect_eq(count_of(FLOE_SAME), 1);
    play("100.00", "100.11", EXACTING);
    cr_expect_eq(count_of(FLOE_SLOWER), 1);
    play("100", "100", EXACTING);
    cr_expect_eq(count_of(FLOE_SAME), 1);
    cr_expect_eq(result.comparisons[0].pairs, 1);
    cr_expect(result.passed && result.notes.count == 0);
}

Test(gate, a_tiny_count_may_differ_only_by_what_a_name_is_worth, .timeout = 600) {
    sampler = &COUNTER;
    play("6000e-9", "6030e-9", EXACTING);
    cr_expect_eq(count_of(FLOE_SLOWER), 1);
    play("6000e-9", "6015e-9", EXACTING);
    cr_expect_eq(count_of(FLOE_SAME), 1);
}

Test(gate, counts_that_do_not_repeat_are_noisy_samples_and_it_says_so, .timeout = 600) {
    sampler = &COUNTER;
    noise = 0.05;
    cr_expect_eq(play("0.01", "0.01", (floe_gate_rules){0.001, .seconds = 2}).regressions, 0);
    cr_assert_geq(result.notes.count, 2);
    cr_expect_not_null(strstr(result.notes.items[1], "NEW's counts do not repeat"));
    expect("0.010", "0.012", FLOE_SLOWER, false);
    cr_expect_geq(result.comparisons[0].pairs, 9);
}
