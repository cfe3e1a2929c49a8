#include "bench/report/gate_comment.h"
#include "bench/report/gate_figures.h"
#include "bench/report/gate_table.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static floe_gate_result gate_on(const char *measure, double threshold) {
    return (floe_gate_result){.measure = floe_measure_kind_of(measure), .threshold = threshold};
}

static floe_comparison *add(floe_gate_result *gate, const char *name, floe_pace pace,
                            floe_estimate ratio, double before) {
    floe_run run = {0};
    const floe_result *result = floe_run_add(&run, name, "p", FLOE_PROCESS);
    floe_comparison *comparison = floe_add_comparison(gate, result, result);
    comparison->pace = pace;
    comparison->ratio = ratio;
    comparison->pairs = 120;
    floe_add_shift(comparison, (floe_shift){gate->measure, before, before * ratio.value,
                                            (pace == FLOE_SLOWER) - (pace == FLOE_FASTER)});
    floe_run_free(&run);
    return comparison;
}

/* Frees the gate. Runs of blanks count as one. */
static void expect_table(floe_gate_result *gate, const char *expected) {
    floe_table table = floe_gate_table(gate, false);
    floe_buffer text = {0};
    floe_table_text(&table, &text);
    cr_expect_leq(strcspn(text.bytes, "\n"), 110, "%s", text.bytes);
    size_t length = 0;
    for (const char *at = text.bytes; *at != '\0'; at++)
        if (at[0] != ' ' || at[1] != ' ')
            text.bytes[length++] = *at;
    text.bytes[length] = '\0';
    cr_expect_str_eq(text.bytes, expected);
    floe_buffer_free(&text);
    floe_table_free(&table);
    floe_gate_result_free(gate);
}

Test(gate_report, each_row_is_about_one_measure_and_regressions_come_first, .timeout = 600) {
    floe_gate_result gate = gate_on("time_ns", 0.02);
    add(&gate, "calm", FLOE_SAME, (floe_estimate){0.99, 0.9, 1.01}, 1e6);
    floe_comparison *worse =
        add(&gate, "dominoes/uniform/1999x1999/1", FLOE_SAME, (floe_estimate){1, 0.99, 1.01}, 1e6);
    floe_add_shift(worse, (floe_shift){floe_measure_kind_of("heap_bytes"), 2048, 2049, 1});
    floe_add_shift(worse, (floe_shift){floe_measure_kind_of("moves"), 1756443, 1756444, 1});
    expect_table(&gate,
                 " case verdict NEW / OLD (95%) pairs OLD -> NEW\n"
                 "FAIL dominoes/uniform/1999x1999/1 more memory 1.0005 2.000 KiB -> 2.001 KiB\n"
                 "FAIL dominoes/uniform/1999x1999/1 more moves 1.000001 1,756,443 -> 1,756,444\n"
                 " dominoes/uniform/1999x1999/1 same 1.000 (0.990-1.010) 120 1.00 ms\n"
                 " calm same or better 0.990 (0.900-1.010) 120 1.00 ms -> 990 \xc2\xb5s\n");
}

Test(gate_report, exact_counts_have_no_interval_and_digits_for_the_threshold, .timeout = 600) {
    floe_gate_result gate = gate_on("instructions", 0.001);
    add(&gate, "big", FLOE_SLOWER, (floe_estimate){1.0012, 1.0012, 1.0012}, 1e7);
    add(&gate, "tiny", FLOE_SAME, (floe_estimate){1.01, 1.01, 1.01}, 1e5);
    expect_table(&gate, " case verdict NEW / OLD OLD -> NEW\n"
                        "FAIL big slower 1.0012 10,000,000 -> 10,012,000\n"
                        " tiny same within the margin 1.0100 100,000 -> 101,000\n");
}

static double read_time(const char *text) {
    char *unit = NULL;
    const double value = strtod(text, &unit);
    return value * (unit[1] == 'n' ? 1 : unit[1] == 'm' ? 1e6 : unit[1] == 's' ? 1e9 : 1e3);
}

static void expect_same_side(double shown, double ratio, double most, const char *text) {
    cr_assert((shown > most + 1e-13) == (ratio > most) &&
                  (shown < 1 / most - 1e-13) == (ratio < 1 / most),
              "%s for %.12f at %g", text, ratio, most);
}

Test(gate_report, rounding_moves_no_figure_across_the_threshold, .timeout = 600) {
    static const double THRESHOLDS[] = {0, 0.0005, 0.001, 0.0175, 0.02, 1.5};
    static const double TIMES[] = {3.21, 999.4, 999.7, 12345678, 9.996e8, 4.4e11};
    static const double NUDGES[] = {-3e-3, -4e-4, -2e-7, 2e-7, 4e-4, 3e-3};
    for (size_t t = 0; t < FLOE_COUNT(THRESHOLDS); t++) {
        const double most = 1 + THRESHOLDS[t];
        for (size_t n = 0; n < 2 * FLOE_COUNT(NUDGES); n++) {
            const double ratio = (n % 2 == 0 ? most : 1 / most) + NUDGES[n / 2];
            floe_figure shown =
                floe_show_gate_ratio((floe_estimate){ratio, NAN, NAN}, THRESHOLDS[t]);
            expect_same_side(strtod(shown.text, NULL), ratio, most, shown.text);
            shown = floe_show_gate_ratio((floe_estimate){ratio + 1, ratio, 9}, THRESHOLDS[t]);
            expect_same_side(strtod(strchr(shown.text, '(') + 1, NULL), ratio, most, shown.text);
            for (size_t i = 0; i < FLOE_COUNT(TIMES); i++) {
                const floe_shift shift = {floe_measure_at(0), TIMES[i], TIMES[i] * ratio, 0};
                shown = floe_show_shift(&shift, THRESHOLDS[t]);
                const double before = read_time(shown.text);
                cr_assert_float_eq(before / TIMES[i], 1, 0.005, "%s", shown.text);
                expect_same_side(read_time(strchr(shown.text, '>') + 1) / before, ratio, most,
                                 shown.text);
            }
        }
    }
}

Test(gate_report, names_neither_mention_nor_link_on_github, .timeout = 600) {
    floe_buffer text = {0};
    floe_put_markdown(&text, "@tuned #2 a/b#3 GH-4 :x: http://a.b `@c` a_b 09:00:00");
    cr_assert_str_eq(text.bytes, "`@tuned` `#2` `a/b#3` `GH-4` `:x:` `http://a.b` \\``@c`\\` "
                                 "a\\_b 09:00:00");
    floe_buffer_free(&text);
}

Test(gate_report, the_comment_on_a_huge_run_fits_and_keeps_every_part, .timeout = 600) {
    char name[2000] = "";
    memset(name, '&', sizeof name - 1);
    floe_run run = {.machine = floe_copy(name)};
    floe_gate_result gate = gate_on("time_ns", 0.02);
    gate.names[FLOE_OLD] = floe_copy(name);
    gate.names[FLOE_NEW] = floe_copy(name);
    for (size_t i = 0; i < 600; i++) {
        const char *text = i < 3 ? name : name + sizeof name - 40;
        add(&gate, text, (floe_pace)(FLOE_SAME + i % 3), (floe_estimate){1, 1, 1}, 5);
        floe_result_fail(floe_run_add(&run, text, text, FLOE_PROCESS), FLOE_VERDICT_CRASH, text);
        floe_words_add(&gate.notes, text);
        *FLOE_APPEND(gate.hotspots, gate.hotspot_count) =
            (floe_hotspot){floe_copy(text), floe_copy(text), 1, .after = 2};
    }
    floe_run_take_gate(&run, &gate);
    floe_buffer text = {0};
    floe_put_gate_comment(&text, &run);
    cr_assert_leq(text.length, FLOE_MOST_COMMENT_BYTES);
    const char *const *parts =
        FLOE_WORDS("FAIL: a regression in 200 of 600", "**NEW:**", "### Regressions", "| FAIL |",
                   "would not fit", "### Failures", "| crash |", "### Functions", "| +1 |",
                   "| faster |", "\n> ", "Unchanged", "</details>", "All results", "</details>");
    for (const char *at = text.bytes; *parts != NULL; parts++)
        cr_assert_not_null(at = strstr(at, *parts), "%s", *parts);
    floe_buffer_free(&text);
    floe_run_free(&run);
}
