/* hyperfine's flags, the commands around a benchmark, and metrics. */
#include "support/testing.h"

#define COMPARE "floe compare any -r 2 "
#define GATE "floe gate any --threshold 1e6 --seconds 0.001 "

TestSuite(habits, .init = test_enter_folder, .fini = test_leave_folder, .timeout = 600);

Test(habits, the_commands_around_the_runs_come_in_order_for_each_case) {
    test_expect(0, "",
                COMPARE "-L n a,b -s 'echo S{n} >> log' -p 'echo P >> log' -c 'echo C{n} >> log' "
                        "'echo {n} >> log'");
    test_expect_output("SaPaCaSbPbCbSaPaPaCaSbPbPbCb", "tr -d '\\n' < log");
    test_expect(1, "its prepare `false` failed", COMPARE "-p false true");
    test_expect_output("1 2 ",
                       "rm log; " COMPARE "-p 'echo 1 >> log' -p 'echo 2 >> log' true 'true 2' "
                       ">/dev/null; sort -u log | tr '\\n' ' '");
}

Test(habits, a_program_that_refuses_to_run_twice_is_measured_behind_a_prepare) {
    test_write("it's $HOME", "text");
    test_expect(1, "already exists", COMPARE "'gzip -k {input}' --input it*");
    test_expect(0, "",
                "rm *.gz; " COMPARE "'gzip -k {input}' --input it* -p 'rm -f \"{input}\".gz' -c "
                "'rm {input}.gz' && [ $(ls | wc -l) = 1 ]");
    test_expect(0, "", COMPARE "'cat {input} - | grep -x text' --input it*");
    test_expect(2, "there is no --input", COMPARE "'cat {input}'");
}

Test(habits, each_value_of_a_scan_is_a_case_and_a_numeric_one_has_a_fit) {
    test_expect_output("0.3 0.5 0.7 ", COMPARE "-r 1 -P d 0.3 0.7 -D 0.2 'echo {d}' --show-output "
                                               "| grep -x '0..' | uniq | head -3 | tr '\\n' ' '");
    test_expect(0, "n=*", COMPARE "-L n 10,100,1000 'seq {n}'");
    test_expect(0, "a=y b=1,2", COMPARE "-L a x,y -L b '1\\,2' -n mine 'true {a}'");
    test_expect(0, "size-*.txt",
                "mkdir a b; touch a/size-{10,100,1000}.txt b/{1,2,3}.in; " COMPARE "cat --input a");
    test_expect(1, "", COMPARE "cat --input b | grep Growth");
    test_expect(2, "takes NAME MIN MAX", COMPARE "true -P n 1");
    test_expect(2, "limit of 2000", COMPARE "true -P n 1 1e9");
}

Test(habits, a_failure_may_be_ignored_but_not_a_signal) {
    test_expect(0, "", COMPARE "-w 1 -i false");
    test_expect(1, "SIGABRT", COMPARE "-i \"sh -c 'kill -ABRT \\$\\$'\"");
}

Test(habits, a_pattern_is_the_shells_unless_it_is_quoted) {
    test_expect(0, "a.x\n", "touch a.x; " COMPARE "'echo *.x' --show-output");
    test_expect(0, "*.x\n", COMPARE "\"echo '*.x'\" --show-output");
}

Test(habits, a_metric_is_gated_as_moves_are) {
    test_expect(1, "more output_bytes",
                "seq 100000 > n; " GATE
                "'gzip -6' 'head -c 300000' --input n --metric output_bytes");
    test_expect(1, "worse rate",
                GATE "'echo rate: 2.5 MB/s' 'echo rate: 2.4 MB/s >&2' --metric 'rate=: ([\\d.]+)' "
                     "--better rate=higher");
    test_expect(0, "rate",
                GATE "'echo 3' 'echo 2' --metric 'rate=(\\d+)' --json run.json && floe report "
                     "run.json --format csv");
    test_expect(1, "printed no number", GATE "'echo 3' true --metric 'rate=(\\d+)'");
    test_expect(2, "another meaning", GATE "true true --metric 'moves=(1)'");
    test_expect(2, "with a group", GATE "true true --metric 'rate=1'");
    test_expect(2, "names no --metric",
                GATE "true true --metric output_bytes --better size=higher");
}
