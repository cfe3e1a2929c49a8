#include "bench/report/terminal.h"

#include "bench/report/report.h"

#include <criterion/criterion.h>
#include <string.h>

static floe_result *add(floe_run *run, const char *case_name, const char *program, floe_level level,
                        double time) {
    floe_result *result = floe_run_add(run, case_name, program, level);
    for (int i = 0; i < 7; i++)
        floe_samples_add(&result->time_ns, time);
    return result;
}

/* Frees the text, and returns its count of lines. */
static size_t expect_in(floe_buffer *text, const char *const *phrases) {
    for (; *phrases != NULL; phrases++)
        cr_expect(strstr(text->bytes, *phrases), "no \"%s\" in:\n%s", *phrases, text->bytes);
    size_t lines = 0;
    size_t width = 0;
    for (const char *at = text->bytes; *at != '\0'; at++) {
        lines += *at == '\n';
        width = *at == '\n' ? 0 : width + (((uint8_t)*at & 0xc0) != 0x80);
        cr_assert_leq(width, 100, "%s", text->bytes);
    }
    floe_buffer_free(text);
    return lines;
}

static void expect_comparison(floe_run *run, const char *const *phrases) {
    floe_buffer text = {0};
    floe_put_comparison(run, &text);
    expect_in(&text, phrases);
    floe_run_free(run);
}

Test(terminal, a_comparison_ranks_names_ties_and_shows_growth, .timeout = 600) {
    floe_run run = {0};
    for (int side = 10; side <= 1000; side *= 10) {
        char name[100];
        snprintf(name, sizeof name,
                 "a/folder/that/is/deep/enough/to/widen/the/table/snake-%dx%d.in", side, side);
        add(&run, name, "slow", FLOE_PROCESS, 250e3 * (side * side + 100));
        add(&run, name, "twin", FLOE_PROCESS, 251e3 * (side * side + 100));
        add(&run, name, "quick", FLOE_PROCESS, 1e3 * (side * side + 100));
    }
    expect_comparison(&run, FLOE_WORDS("quick is 250 times as fast as slow on 3 cases.",
                                       "slow and twin cannot be told apart", "2=    twin",
                                       "250\xc3\x97 as long", "cells^1.00"));
}

Test(terminal, counts_of_instructions_and_a_lone_program_get_a_headline, .timeout = 600) {
    floe_run run = {0};
    floe_result_set(floe_run_add(&run, "c", "a", FLOE_KERNEL), "instructions", 3000);
    floe_result_set(floe_run_add(&run, "c", "b", FLOE_KERNEL), "instructions", 1000);
    expect_comparison(&run, FLOE_WORDS("a takes 3.00 times as many instructions as b", "fewest"));
    run = (floe_run){0};
    add(&run, "one", "a", FLOE_PROCESS, 2e6);
    floe_samples_add(&add(&run, "two", "a", FLOE_PROCESS, 5e7)->cpu_ns, 9e7);
    expect_comparison(&run, FLOE_WORDS("a takes from 2.00 ms (one) to 50.0 ms (two)", "CPU time",
                                       "50.0 ms   90.0 ms"));
}

Test(terminal, the_headline_of_an_imported_run_names_its_benchmarks, .timeout = 600) {
    floe_run run = {0};
    add(&run, "true", "", FLOE_PROCESS, 1e6);
    add(&run, "sleep 1", "", FLOE_PROCESS, 1e9);
    floe_result_fail(add(&run, "false", "", FLOE_PROCESS, 1), FLOE_VERDICT_CRASH, NULL);
    expect_comparison(&run, FLOE_WORDS("\nThe 2 benchmarks take from 1.00 ms (true) to 1.00 s",
                                       "\nfalse gets the verdict crash."));
}

static floe_run make_bench(void) {
    floe_run run = {.machine = floe_copy("m"), .compiler = floe_copy("c"), .isa = floe_copy("i")};
    for (int i = 0; i < 20; i++) {
        char name[40];
        snprintf(name, sizeof name, "%s/speckled/1999x1999/%d", i < 10 ? "dominoes" : "penguins",
                 i % 10);
        floe_result *tuned = add(&run, name, "@tuned", FLOE_PROCESS, 2e7);
        floe_result_set(tuned, "moves", 2e6);
        floe_result_set(tuned, "peak_rss_bytes", 1e7);
        floe_result *textbook = add(&run, name, "@textbook", FLOE_PROCESS, 1e8);
        textbook->role = FLOE_REFERENCE;
        floe_result_set(textbook, "moves", i < 10 ? 8e6 : 2e6);
        floe_result_set(textbook, "peak_rss_bytes", 5e7);
        add(&run, name, "@floor", FLOE_PROCESS, 2e6)->role = FLOE_FLOOR;
        add(&run, name, "@tuned", FLOE_KERNEL, 4e5);
        add(&run, name, "@textbook", FLOE_KERNEL, 1e8)->role = FLOE_REFERENCE;
        add(&run, name, "@tuned/plan", FLOE_KERNEL, 3e5)->role = FLOE_PHASE;
        add(&run, name, "@tuned/write", FLOE_KERNEL, 10)->role = FLOE_PHASE;
    }
    return run;
}

Test(terminal, a_whole_survey_fits_a_screen_and_all_adds_the_shares, .timeout = 600) {
    floe_run run = make_bench();
    floe_table headroom = floe_table_new("l", FLOE_WORDS("case"));
    for (int i = 0; i < 10; i++)
        floe_table_row(&headroom, FLOE_WORDS("a case"));
    floe_buffer text = {0};
    floe_put_bench(&run, &headroom, false, &text);
    cr_expect_null(strstr(text.bytes, "@floor"));
    cr_expect_leq(expect_in(&text, FLOE_WORDS("5.00\xc3\x97 as fast", "250\xc3\x97 as fast",
                                              "20% of the memory and 25% of the moves")),
                  45);
    floe_put_bench(&run, &headroom, true, &text);
    expect_in(&text, FLOE_WORDS(" 10% ", " 75% ", "<0.1%"));
    floe_table_free(&headroom);
    floe_run_free(&run);
}

Test(terminal, markdown_opens_with_the_headline, .timeout = 600) {
    floe_run run = make_bench();
    floe_buffer text = {0};
    floe_report_markdown(&(floe_report){.latest = &run, .latest_count = 1}, &text);
    cr_expect_eq(strstr(text.bytes, "**`@tuned` is 5.00 times as fast as `@textbook`"), text.bytes);
    floe_buffer_free(&text);
    floe_run_free(&run);
}
