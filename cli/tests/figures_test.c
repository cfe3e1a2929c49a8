/* One run has one set of figures, wherever it is shown. */
#include "bench/report/headline.h"
#include "bench/report/results_table.h"
#include "bench/results/run_file.h"
#include "core/tests/helpers.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

TestSuite(figures, .init = test_enter_folder, .fini = test_leave_folder, .timeout = 600);

#define RESULT(input, program, fields)                                                             \
    "{\"case\": \"" input "\", \"program\": \"" program "\", " fields "}"
#define TIMES(own) "\"verdict\": \"ok\", \"time_ns\": [9.87e6, 9.87e6], \"own_time_ns\": " own

/* What `floe compare` prints of run.json. */
static void write_terminal(void) {
    floe_context context;
    floe_context_init(&context);
    floe_run run = {0};
    ASSERT_OK(&context, floe_run_load(&context, "run.json", &run));
    floe_rankings rankings = floe_rank(&run);
    floe_table tables[] = {floe_results_table(&run), floe_ranking_table(rankings.items)};
    floe_words headline = floe_headline(&run);
    floe_buffer text = {0};
    floe_buffer_printf(&text, "%s\n", headline.items[0]);
    for (size_t i = 0; i < FLOE_COUNT(tables); i++) {
        floe_table_text(&tables[i], &text);
        floe_table_free(&tables[i]);
    }
    test_write("terminal", text.bytes);
    floe_buffer_free(&text);
    floe_words_free(&headline);
    floe_rankings_free(&rankings);
    floe_run_free(&run);
}

/* The two pairs have the ratios 1.5 and 6, whose middle is 3 from either side. */
Test(figures, the_terminal_markdown_html_and_csv_agree) {
    test_write(
        "run.json",
        "{\"format\": 1, \"results\": [" RESULT("in", "quick", TIMES("[2e6, 1e6]")) ", " RESULT(
            "in", "slow", TIMES("[3e6, 6e6]")) "]}");
    write_terminal();
    test_expect(0, "",
                "for format in md html; do floe report run.json --format $format > $format; done; "
                "sed -i '/<style/,/<.style>/d; s/<[^>]*>/\\n/g' html");
    /* The page's axis runs from the least sample to the greatest. */
    for (const char *const *page = FLOE_WORDS("terminal", "md", "html"); *page != NULL; page++) {
        test_expect_output("1.50 ms\n4.50 ms\n",
                           "grep -Eo '[0-9]+[.][0-9]+ ms' %s | grep -v '^[16].00' | sort -u",
                           *page);
        test_expect_output(
            "3.00\n",
            "grep -Eo '[0-9]+[.][0-9]+(\xc3\x97| times)' %s | grep -Eo '[0-9.]+' | sort -u", *page);
    }
    test_expect_output("1500000\n4500000\n",
                       "floe report run.json --format csv | sed 1d | cut -d, -f8");
    test_expect_output("1500000\n4500000\n",
                       "floe report run.json --format gha | grep -Po '\"value\": \\K[0-9]+'");
    test_expect_output(
        "1500000\n4500000\n",
        "floe report run.json --format bmf | grep -Po 'latency.*?\"value\": \\K[0-9]+'");
}

Test(figures, a_program_that_fails_somewhere_heads_nothing) {
    for (const char *const *verdict = FLOE_WORDS("crash", "time-limit"); *verdict != NULL;
         verdict++) {
        char *run = floe_format(
            "{\"format\": 1, \"results\": [" RESULT("a", "quick", TIMES("[1e6, 1e6]")) ", " RESULT(
                "a", "sound",
                TIMES(
                    "[3e6, 3e6]")) ", " RESULT("b", "quick",
                                               "\"verdict\": \"%s\"") ", " RESULT("b", "sound",
                                                                                  TIMES(
                                                                                      "[3e6, "
                                                                                      "3e6]")) "]"
                                                                                               "}",
            *verdict);
        test_write("run.json", run);
        free(run);
        write_terminal();
        test_expect(0, "sound is ahead of quick, which does not finish every case",
                    "sed -n 1p terminal");
        test_expect(0, "",
                    "grep -E '^1 +sound' terminal && grep -E '^2 +quick.* as fast .*%s' terminal",
                    *verdict);
    }
}
