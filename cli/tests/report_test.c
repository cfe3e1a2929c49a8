/* `floe report` in each format, on names that try to be more than text. */
#include "bench/results/run_file.h"
#include "core/tests/helpers.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

TestSuite(report, .init = test_enter_folder, .fini = test_leave_folder);

static const char HOSTILE[] =
    "=a|b,\"c'</title></svg><script>document.title='x'</script><img src=x>";

static void add_result(floe_run *run, const char *case_name, const char *program, double time) {
    floe_result *result = floe_run_add(run, case_name, program, FLOE_PROCESS);
    for (int i = 0; i < 9; i++)
        floe_samples_add(&result->time_ns, time + i);
    floe_result_set(result, "moves", 42);
    floe_result_set(result, "peak_rss_bytes", 1 << 21);
    floe_result_set(result, "items_per_second", 5);
}

/* Fills the folder "store", and leaves the last run in "run.json" too. */
static void make_store(size_t runs) {
    floe_context context;
    char long_name[300] = "";
    memset(long_name, 'w', sizeof long_name - 1);
    floe_context_init(&context);
    ASSERT_OK(&context, floe_make_folders(&context, "store"));
    for (size_t i = 0; i < runs; i++) {
        floe_run run = {.commit = floe_copy(HOSTILE),
                        .machine = floe_copy(HOSTILE),
                        .date = floe_format("%zu-01-01", 2000 + i)};
        add_result(&run, HOSTILE, HOSTILE, i < runs / 2 ? 1000 : 2000);
        add_result(&run, long_name, long_name, 1000);
        add_result(&run, "grid/3x3/1", HOSTILE, 100);
        add_result(&run, "grid/9x9/1", HOSTILE, 900);
        add_result(&run, "twin", "p", 100);
        add_result(&run, "twin", "p", 200);
        add_result(&run, "fails", "p", 100);
        if (i == runs - 1)
            floe_result_fail(&run.results[run.count - 1], FLOE_VERDICT_CRASH, HOSTILE);
        char *path = floe_format("store/%zu.json", i);
        ASSERT_OK(&context, floe_run_save(&context, path, &run));
        if (i == runs - 1)
            ASSERT_OK(&context, floe_run_save(&context, "run.json", &run));
        free(path);
        floe_run_free(&run);
    }
}

static json_t *export_as(const char *format) {
    make_store(1);
    const test_result result = test_expect(0, "", "floe report run.json --format %s", format);
    cr_assert_null(strstr(result.out, "fails"));
    json_t *file = json_loads(result.out, JSON_REJECT_DUPLICATES, NULL);
    cr_assert_not_null(file);
    return file;
}

Test(report, the_format_follows_the_outputs_ending, .timeout = 600) {
    make_store(1);
    test_expect(0, "<!DOCTYPE html>", "floe report run.json -o r.HTML && cat r.HTML");
    test_expect(0, "date,commit,", "floe report run.json -o r.csv && cat r.csv");
    test_expect(0, "## Benchmark results", "floe report run.json");
    test_expect(2, "--format bmf or", "floe report run.json -o r.json");
    test_expect(2, "not both", "floe report run.json --store store");
    test_expect(2, "no runs", "mkdir empty; floe report --store empty -o none.md");
    cr_assert_not(floe_is_file("none.md"));
}

Test(report, markdown_leads_with_the_headline_and_what_changed_and_keeps_names_as_text,
     .timeout = 600) {
    make_store(10);
    const test_result result = test_expect(0, "=a\\|b", "floe report --store store");
    cr_assert_eq(strstr(result.out, "**"), result.out);
    cr_assert_eq(strstr(result.out, "## What changed\n\n**2 regressions stand"),
                 strstr(result.out, "## "));
    cr_assert_null(strchr(result.out, '<'));
}

Test(report, csv_has_every_run_and_no_formula_and_no_time_for_a_failure, .timeout = 600) {
    make_store(3);
    const test_result result =
        test_expect(0, ",\"'=a|b,\"\"c'", "floe report --store store --format csv");
    cr_assert(strstr(result.out, "\n2000-01-01,") && strstr(result.out, "\n2002-01-01,"));
    cr_assert(strstr(result.out, ",twin,p,process,ok,104,101,107,9,2097152,,42,"));
    cr_assert(strstr(result.out, ",fails,p,process,crash,,,,0,"));
}

Test(report, bmf_has_unique_names_and_keeps_memory_and_moves, .timeout = 600) {
    json_t *file = export_as("bmf");
    const json_t *twin = json_object_get(file, "twin p #2");
    cr_assert_eq(json_object_size(file), 6);
    cr_assert_eq(floe_json_get_number(json_object_get(twin, "latency"), "value"), 204);
    cr_assert_eq(floe_json_get_number(json_object_get(twin, "moves"), "value"), 42);
    cr_assert_not_null(json_object_get(twin, "peak_rss_bytes"));
    json_decref(file);
}

Test(report, gha_has_fixed_units_and_only_what_is_better_smaller, .timeout = 600) {
    json_t *file = export_as("gha");
    cr_assert_eq(json_array_size(file), 18);
    for (size_t i = 0; i < json_array_size(file); i++) {
        const json_t *entry = json_array_get(file, i);
        const char *name = floe_json_get_text(entry, "name");
        cr_assert_str_eq(floe_json_get_text(entry, "unit"), floe_ends_with(name, "_ns") ? "ns"
                                                            : floe_ends_with(name, "moves")
                                                                ? "moves"
                                                                : "bytes");
    }
    json_decref(file);
}

Test(report, exports_keep_their_released_columns_and_measures, .timeout = 600) {
    test_write("run.json", "{\"format\": 1, \"results\": [{\"case\": \"c\", \"program\": \"p\", "
                           "\"verdict\": \"ok\", \"lower_bound\": 3, \"states\": 4}]}");
    test_expect(0, ",samples,peak_rss_bytes,heap_bytes,moves,lower_bound,states,instructions,",
                "floe report run.json --format csv");
    const test_result result = test_expect(0, "c p: states", "floe report run.json --format gha");
    cr_assert_null(strstr(result.out, "lower_bound"));
}

Test(report, a_long_history_makes_a_small_page, .timeout = 600) {
    make_store(1500);
    cr_assert_lt(strlen(test_expect(0, "1,500 runs", "floe report store --format html").out),
                 100000);
}

Test(report, every_trend_of_thousands_is_on_a_light_page_with_the_regression_first, .timeout = 600,
     RELEASE_ONLY) {
    enum { BENCHMARKS = 2000 };
    floe_context context;
    floe_context_init(&context);
    ASSERT_OK(&context, floe_make_folders(&context, "store"));
    for (int day = 0; day < 10; day++) {
        floe_run run = {.date = floe_format("2000-01-%d", 10 + day)};
        for (int i = 0; i < BENCHMARKS; i++) {
            char *name = floe_format("case%04d", i);
            floe_samples_add(&floe_run_add(&run, name, "", FLOE_KERNEL)->time_ns,
                             (i == BENCHMARKS - 1 && day >= 5 ? 2000 : 1000) + day % 2);
            free(name);
        }
        char *path = floe_format("store/%d.json", day);
        ASSERT_OK(&context, floe_run_save(&context, path, &run));
        free(path);
        floe_run_free(&run);
    }
    test_expect_output("2000\n",
                       "floe report store -o r.html && grep -c '^<details.*<svg viewBox' r.html");
    test_expect(0, "open data-name=\"case1999 regression ", "grep -m1 '^<details' r.html");
    test_expect(0, "", "test $(wc -c < r.html) -lt %d", 2000 * BENCHMARKS);
}

Test(report, a_filter_applies_to_every_format_of_a_file_and_a_store, .timeout = 600) {
    make_store(3);
    test_expect_output("", "for f in html md csv bmf bmf1 gha; do for from in run.json store; do "
                           "floe report $from --format $f --filter '^twin' > out && "
                           "grep -q twin out && ! grep -q 9x9 out || echo $f $from; done; done");
    test_expect(2, "no benchmark in run.json matches", "floe report run.json --filter nothing");
    test_expect(2, "no benchmark in store matches", "floe report store --filter nothing");
}

Test(report, a_filter_keeps_what_made_a_gate_fail, .timeout = 600) {
    test_write("gate.json",
               "{\"format\": 1, \"results\": [], \"gate\": {\"passed\": false, \"comparisons\": "
               "[{\"case\": \"bad\", \"verdict\": \"slower\", \"pace\": \"slower\"},"
               "{\"case\": \"wanted\", \"verdict\": \"same\", \"pace\": \"same\"},"
               "{\"case\": \"other\", \"verdict\": \"same\", \"pace\": \"same\"}]}}");
    const char *text =
        test_expect(0, "| FAIL | bad |", "floe report gate.json --filter wanted").out;
    cr_assert(strstr(text, "wanted") && strstr(text, "leaves out 1 of") && !strstr(text, "other"),
              "%s", text);
}

static void make_eight_programs(void) {
    floe_context context;
    floe_context_init(&context);
    floe_run run = {0};
    for (int i = 0; i < 16; i++) {
        /* The second case has them in the opposite order. */
        const int number = i < 8 ? i : 15 - i;
        char *program = floe_format("p%d", number);
        add_result(&run, i < 8 ? "snake-3x3.in" : "snake-9x9.in", program,
                   (i < 8 ? 1000 : 9000) * (1 + number));
        free(program);
    }
    ASSERT_OK(&context, floe_run_save(&context, "eight.json", &run));
    floe_run_free(&run);
}

/* A frame gives the page a phone's width, which is below the least that a headless window takes. */
Test(report, pages_answer_first_and_work_in_chromium_at_three_widths, .timeout = 600,
     RELEASE_ONLY) {
    static const char *const FINDINGS[] = {
        "store: answer=2 regressions stand chart=true box=true names=true overflow=false active=1 "
        "title=floe report "
        "literal=true colours=3/3 marks=1 first=failing,regression links=true "
        "index=Trends,Failures,Results,Growth,Counters terms=process header=true landed=true "
        "filter=0,0 step=1.00 \xc2\xb5s \xe2\x86\x92 2.00 \xc2\xb5s tap=1.00 \xc2\xb5s at =a|b",
        "eight.json: answer=p0 is 2.00 chart=true box=true names=true overflow=false active=1 "
        "title=floe report "
        "literal=false colours=8/8 marks=0 first= links=true index=Results,Growth,Counters "
        "terms=process,paired ratio header=true landed=true filter=2,0 step= tap="};
    make_store(10);
    make_eight_programs();
    test_expect(0, "", "cp \"$SOURCE/cli/tests/report_probe.js\" probe.js");
    test_expect(0, "",
                "echo '<!DOCTYPE html><script src=probe.js></script>' > probe.html; "
                "for from in store eight.json; do floe report $from -o $from.html && "
                "for width in 390 960 1280; do echo \"<iframe title='$width $from' src=$from.html "
                "width=$width height=844></iframe>\"; done; done >> probe.html");
    const char *page = test_browse("probe.html");
    static const int WIDTHS[] = {390, 960, 1280};
    for (size_t i = 0; i < FLOE_COUNT(WIDTHS) * FLOE_COUNT(FINDINGS); i++) {
        char *line =
            floe_format("%d %s", WIDTHS[i % FLOE_COUNT(WIDTHS)], FINDINGS[i / FLOE_COUNT(WIDTHS)]);
        cr_expect_not_null(strstr(page, line), "%s\nis not in\n%s", line, page);
        free(line);
    }
}

Test(report, a_failed_gates_verdict_reaches_every_format_and_the_history, .timeout = 600) {
    test_write("in", "1 3\no<>\n<>o\n");
    test_expect(1, "more moves",
                "floe gate dominoes @tuned 'sh -c \"echo RLR\" #2' --input in --time-limit 30 "
                "--threshold 10000 --seconds 0.01 --json gate.json");
    test_expect(0, "\"verdict\": \"worse\", \"regression\": true, \"reasons\": [\"more moves\"",
                "cat gate.json");
    test_expect(0, "FAIL: a regression in 1 of 1", "floe report gate.json --format md | head -1");
    test_expect(0, "**OLD:** `@tuned`\n- **NEW:** sh -c \"echo RLR\" `#2`",
                "floe report gate.json");
    test_expect(0, "| FAIL | in | more moves | 3.00 |", "floe report gate.json");
    test_expect(0, " | answer | ", "floe report gate.json");
    test_expect(0, "FAIL: more moves", "floe report gate.json --format html");
    test_expect(0, ",failed,worse,time_ns,", "floe report gate.json --format csv | grep RLR");
    test_expect(0, ",failed,,", "floe report gate.json --format csv | grep tuned");
    test_expect(0, "\"gate_regression\": {\"value\": 1}", "floe report gate.json --format bmf");
    test_expect(0, "\"extra\": \"more moves 3.00", "floe report gate.json --format gha");
    test_expect(0, "| FAIL | in |", "floe record gate.json --store kept && floe report kept");
}

Test(report, a_case_that_only_the_baseline_has_is_a_row_of_the_csv, .timeout = 600) {
    test_write("gate.json",
               "{\"format\": 1, \"results\": [], \"gate\": {\"passed\": false, \"comparisons\": "
               "[{\"case\": \"c\", \"verdict\": \"worse\", \"pace\": \"gone\", \"measures\": "
               "{\"moves\": {\"before\": 3, \"change\": \"worse\"}}}]}}");
    test_expect(0, ",failed,worse,time_ns,,,,0,moves missing",
                "floe report gate.json --format csv");
    test_expect(0, "| FAIL | c | missing |", "floe report gate.json");
}

Test(report, the_verdict_against_a_baseline_travels_too, .timeout = 600) {
    test_write("in", "1 3\no<>\n<>o\n");
    test_write("base",
               "{\"format\": 1, \"results\": [{\"case\": \"in\", \"program\": \"echo RLR\", "
               "\"verdict\": \"ok\", \"moves\": 1}]}");
    test_expect(1, "more moves",
                "floe gate dominoes --baseline base --run 'echo RLR' --input in --json gate.json");
    test_expect(0, "**OLD:** base\n- **NEW:** echo RLR\n", "floe report gate.json");
    test_expect(0, "| FAIL | in | more moves | 3.00 | 1 -&gt; 3 |", "floe report gate.json");
}

Test(report, a_gates_page_gives_each_measure_its_own_ratio_and_new_one_time, .timeout = 600) {
    test_write("gate.json", "{\"format\": 1, \"results\": [{\"case\": \"c\", \"program\": \"NEW\", "
                            "\"verdict\": \"ok\", \"time_ns\": "
                            "[6270000], \"counters\": {\"each\": 7.1e-8}}], \"gate\": {\"passed\": "
                            "false, \"comparisons\": [{\"case\": \"c\", \"subject\": \"NEW\", "
                            "\"verdict\": \"worse\", \"pace\": \"unsure\", \"ratio\": 1.003, "
                            "\"ratio_low\": 0.5, \"ratio_high\": 1.2, "
                            "\"measures\": {\"time_ns\": {\"before\": 7647000, \"after\": "
                            "7670000}, \"moves\": {\"before\": 100, "
                            "\"after\": 386, \"change\": \"worse\"}}}]}}");
    const char *page = test_expect(0, "FAIL: more moves</td><td class=\"r\">3.86<",
                                   "floe report gate.json --format html")
                           .out;
    cr_expect(strstr(page, "7.67 ms") != NULL && strstr(page, "6.27 ms") == NULL);
    cr_expect(strstr(page, " cut-low\"") != NULL && strstr(page, ">7.10e-08<") != NULL);
    test_expect_output("1\n", "floe report gate.json --format html | grep -c '<tr class=\"worse'");
}
