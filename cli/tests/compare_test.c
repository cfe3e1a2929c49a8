/* The flags of `floe compare`, and what it records. */
#include "bench/results/run_file.h"
#include "core/tests/helpers.h"
#include "support/testing.h"

static floe_run run;

static void tear_down(void) {
    floe_run_free(&run);
    test_leave_folder();
}

TestSuite(compare, .init = test_enter_folder, .fini = tear_down);

static void load_run(void) {
    floe_context context;
    floe_context_init(&context);
    ASSERT_OK(&context, floe_run_load(&context, "run.json", &run));
}

Test(compare, it_runs_each_named_program_exactly_as_often_as_asked, .timeout = 600) {
    test_expect_output("16\n", "floe compare any \"sh -c 'echo >> log'\" true true --name quick "
                               "--name true --runs 13 --warmup 2 --json run.json >&2; wc -l < log");
    load_run();
    static const char *const NAMES[] = {"quick", "true", "true #2"};
    for (size_t i = 0; i < FLOE_COUNT(NAMES); i++) {
        const floe_result *result = &run.results[i];
        cr_assert_str_eq(result->program, NAMES[i]);
        cr_assert(result->time_ns.count == 13 && result->own_time_ns.count == 13 &&
                  result->cpu_ns.count == 13);
        for (size_t k = 0; k < result->time_ns.count; k++)
            cr_assert(result->own_time_ns.values[k] > 0 &&
                      result->own_time_ns.values[k] < result->time_ns.values[k]);
    }
    test_expect(2, "at most one --name", "floe compare any true --name a --name b");
}

Test(compare, it_writes_a_report_by_its_ending_and_checks_that_first, .timeout = 600) {
    static const char *const REPORTS[][2] = {
        {"md", "| ---"}, {"csv", "own_time_ns"}, {"html", "</html>"}};
    for (size_t i = 0; i < FLOE_COUNT(REPORTS); i++)
        test_expect(0, REPORTS[i][1], "floe compare any true true --runs 1 -o r.%s >log; cat r.%s",
                    REPORTS[i][0], REPORTS[i][0]);
    test_expect(2, "", "floe compare any 'touch ran' -o r.docx");
    test_expect(1, "", "test -e ran");
}

Test(compare, several_files_after_one_input_flag_get_a_hint, .timeout = 600) {
    test_expect(0, "", "mkdir in; for n in 1 2 3; do floe gen penguins open -o in/$n.in; done");
    test_expect(2, "in/2.in would be taken for a program; give their folder",
                "floe compare penguins @tuned --input in/*.in");
    test_expect(2, "give their folder", "floe gate penguins @tuned @tuned --input in/*.in");
    test_expect(2, "give their folder", "floe stress penguins @tuned --input in/*.in");
}

Test(compare, a_wrong_program_is_run_once_on_each_case_and_never_timed, .timeout = 600) {
    test_expect_output("2\n",
                       "floe compare dominoes \"sh -c 'echo >> log'\" @tuned --family same,snake "
                       "--size 3 --runs 5 --time-limit 30 >&2; wc -l < log");
}

#ifndef FLOE_SANITIZED
Test(compare, one_that_runs_out_of_time_is_also_compared_at_the_largest_size_it_finishes,
     .timeout = 600) {
    test_write("slow", "cat > input; read -r rows _ < input\n"
                       "[ \"$rows\" -lt 20 ] || exec sleep 100\nexec floe-dominoes < input\n");
    test_expect(1, "also compared at 15x15",
                "floe compare dominoes @tuned 'sh slow' --family snake --runs 1 --json run.json");
    load_run();
    cr_assert_eq(run.results[1].verdict, FLOE_VERDICT_TIME_LIMIT);
    cr_assert_str_eq(run.results[3].case_name, "dominoes/snake/15x15/1");
    cr_assert_eq(run.results[3].time_ns.count, 1);
}
#endif

Test(compare, a_command_with_an_operator_or_an_assignment_runs_through_the_shell, .timeout = 600) {
    test_expect(0, "",
                "floe compare any 'true && touch one' 'NAME=two printenv NAME > two' --runs 1 && "
                "test -e one -a -s two");
    test_expect(1, "crash", "floe compare any 'true && false' --runs 1");
    test_expect(0, "", "floe compare any \"test 'a;b' = a\\;b\" --runs 1");
    test_expect(2, "is no file", "floe compare any 'solve (1).c'");
}

Test(compare, output_that_nothing_judges_goes_to_a_pipe, .timeout = 600) {
    test_expect(0, "",
                "floe compare any 'test -p /dev/stdout' 'head -c 30000000 /dev/zero' --runs 2");
    test_expect(0, "", "floe compare any 'test -f /dev/stdout' --same-output --runs 1");
}
