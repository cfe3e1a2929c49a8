/* `floe stress` and `floe compare` on programs that are wrong or misbehave. */
#include "bench/results/run_file.h"
#include "bench/stress/stress.h"
#include "support/testing.h"

#include <math.h>
#include <string.h>

/* Each test has its own copy of the program, so it can look for leftovers by path. */
static void set_up(void) {
    test_enter_folder();
    test_expect(0, "", "cp %s/../tests/misbehave bad && floe gen dominoes uniform --size 401 -o in",
                FLOE_BIN_DIR);
}

TestSuite(programs, .init = set_up, .fini = test_leave_folder);

static void assert_nothing_is_left(void) {
    cr_assert_str_empty(test_shell("ls -A $TMPDIR; pgrep -af \"$PWD/ba[d]\"").out);
}

static void assert_both_say(const char *how, const char *limits, const char *words) {
    const int code = strcmp(words, "ok") != 0;
    test_expect(code, words,
                "floe stress dominoes \"$PWD/bad %s\" --cases 12 --size 9 --shrink-seconds 0 %s",
                how, limits);
    assert_nothing_is_left();
    test_expect(code, words,
                "rm -f mark; floe compare dominoes \"$PWD/bad %s\" --input in --seconds 0.01 "
                "--json run.json %s",
                how, limits);
    test_expect(code, "", "grep -q time_ns run.json");
    assert_nothing_is_left();
}

Test(programs, one_that_never_ends_is_over_the_time_limit, .timeout = 600) {
    assert_both_say("loop", "--time-limit 0.2", "time-limit");
    assert_both_say("sleep", "--time-limit 0.2", "time-limit");
    assert_both_say("ignore-term", "--time-limit 0.2", "time-limit");
}

Test(programs, a_child_that_outlives_it_is_ended, .timeout = 600) {
    assert_both_say("orphan", "--time-limit 30", "ok");
}

Test(programs, one_that_never_reads_is_judged_by_what_it_prints, .timeout = 600) {
    assert_both_say("never-read", "--time-limit 30", "wrong-answer");
}

Test(programs, a_flood_is_a_fault_on_stdout_only, .timeout = 600) {
    assert_both_say("flood-stdout", "--time-limit 30", "output-limit");
    assert_both_say("flood-stderr", "--time-limit 30", "ok");
}

Test(programs, one_that_takes_too_much_is_over_the_memory_limit, .timeout = 600) {
    assert_both_say("hog", "--time-limit 30 --memory-limit 100", "memory-limit");
    assert_both_say("take-64", "--time-limit 30 --memory-limit 64", "memory-limit");
}

Test(programs, a_scratch_file_or_pages_shared_by_a_fork_are_no_fault, .timeout = 600) {
    test_expect(0, "ok on", "floe stress dominoes './bad scratch' --replay in --time-limit 30");
#ifndef FLOE_SANITIZED
    test_expect(
        0, "ok on",
        "floe stress dominoes './bad share-64' --replay in --time-limit 30 --memory-limit 100");
#endif
}

Test(programs, ctrl_z_or_a_closed_stdin_is_not_blamed_on_the_program, .timeout = 600) {
    test_expect(
        0, "ok on",
        "set -m; floe stress dominoes './bad suspend' --replay in --time-limit 30 & wait $!");
    test_expect(0, "ok on", "floe stress dominoes @tuned --replay in --time-limit 30 <&-");
    test_expect(3, "cannot write", "floe solve in >&-");
}

Test(programs, one_that_is_wrong_on_one_case_is_ranked_on_none, .timeout = 600) {
    test_write("easy", "1 3\no<>\n<>o\n");
    test_expect(
        1, "ok on easy",
        "floe stress dominoes 'echo R' --replay easy --replay in --replay easy --time-limit 30");
    test_expect(1, "wrong-answer",
                "floe compare dominoes 'echo R' @tuned --input easy --input in --seconds 0.01 "
                "--time-limit 30 --json run.json");
    cr_assert_str_eq(test_shell("grep time_ns run.json | cut -d'\"' -f8").out, "@tuned\n@tuned\n");
}

Test(programs, a_crash_is_named_by_its_signal_or_exit_code, .timeout = 600) {
    assert_both_say("abort", "--time-limit 30", "SIGABRT");
    test_expect(1, "exited with code 7; it said: oops",
                "floe stress dominoes \"sh -c 'floe-dominoes; echo oops >&2; exit 7'\"");
    test_expect(1, "crash", "floe compare dominoes \"sh -c 'floe-dominoes; exit 7'\" --input in");
}

Test(programs, one_that_goes_wrong_in_a_later_run_gets_no_time, .timeout = 600, RELEASE_ONLY) {
    assert_both_say("abort mark", "--time-limit 30", "crash");
    test_shell("rm mark");
    assert_both_say("never-read mark", "--time-limit 30", "wrong-answer");
    test_shell("rm mark");
    assert_both_say("sleep mark", "--time-limit 1", "time-limit");
}

Test(programs, one_that_cannot_run_is_bad_usage_and_no_verdict, .timeout = 600) {
    test_write("broken.c", "int main(void) { return undeclared_name; }\n");
    test_write("script", "#!/no/such/interpreter\n");
    for (int i = 0; i < 2; i++) {
        const char *command = i == 0 ? "stress dominoes" : "compare dominoes --input in";
        test_expect(2, "undeclared_name", "floe %s broken.c", command);
        test_expect(2, "no such file or command", "floe %s ./absent", command);
        test_expect(2, "absent.sh: no such file", "floe %s 'sh absent.sh'", command);
        test_expect(3, "no such compiler", "CC=absent floe %s broken.c", command);
        test_expect(2, "interpreter is missing", "chmod +x script; floe %s script", command);
    }
    test_expect(3, "apt install hyperfine", "PATH=%s floe compare dominoes @tuned", FLOE_BIN_DIR);
    assert_nothing_is_left();
}

Test(programs, an_interrupt_leaves_no_process_and_no_file, .timeout = 600) {
    static const char *const COMMANDS[] = {"stress dominoes", "compare dominoes --input in"};
    for (int i = 0; i < 4; i++) {
        test_expect(i < 2 ? 130 : 143, "",
                    "rm -f mark; floe %s \"$PWD/bad ignore-term mark\" --time-limit 100 & "
                    "until [ \"$(stat -c %%s mark 2>&1)\" -gt 3 ] 2>&-; do sleep 0.02; done; kill "
                    "-%s $!; wait $!",
                    COMMANDS[i % 2], i < 2 ? "INT" : "TERM");
        assert_nothing_is_left();
    }
}

Test(programs, odd_paths_and_arguments_stay_text, .timeout = 600) {
    test_write("it's a \"$(touch hit)\"", "#!/bin/sh\nfloe-dominoes | sed 's/$/ \\r/'\n");
    test_write("args", "#!/bin/sh\n[ \"$1|$2\" = '$HOME;|a b' ] && floe-dominoes\n");
    for (int i = 0; i < 2; i++) {
        const char *command = i == 0 ? "stress dominoes --cases 5 --size 9"
                                     : "compare dominoes --input in --seconds 0.01";
        test_expect(0, "ok", "chmod +x it* args; floe %s --time-limit 30 it*", command);
        test_expect(0, "ok", "floe %s --time-limit 30 './args $HOME\\; \"a b\"'", command);
    }
    test_expect(1, "", "test -e hit");
}

Test(programs, peak_memory_is_each_programs_own, .timeout = 600) {
    test_expect(0, "@tuned #2",
                "floe gen dominoes uniform --size 3 -o in; floe compare dominoes './bad take-64' "
                "'./bad' @tuned @tuned --input in --seconds 0.01 --time-limit 30 --json run.json");
    floe_context context;
    floe_run run = {0};
    floe_context_init(&context);
    ASSERT_OK(&context, floe_run_load(&context, "run.json", &run));
    cr_assert_gt(floe_result_get(&run.results[0], "peak_rss_bytes"), 64 << 20);
#ifndef FLOE_SANITIZED
    cr_assert_lt(floe_result_get(&run.results[1], "peak_rss_bytes"), 3 << 20);
#endif
    for (size_t i = 0; i < run.count; i++) {
        cr_assert(run.results[i].time_ns.count >= 6 && run.results[i].time_ns.values[0] > 0);
        cr_assert(!isnan(floe_result_get(&run.results[i], "lower_bound")));
    }
    floe_run_free(&run);
}

Test(programs, a_failure_is_shrunk_saved_and_replayed, .timeout = 600) {
    test_expect(1, "is 3x3",
                "floe stress dominoes $SOURCE/gen/pack/zoo/dominoes/path_only.c --input in "
                "--out 'out dir' --time-limit 30 --shrink-seconds 100 | tee log");
    test_expect(0, "ok ",
                "cd out*; cmp original.in ../in && floe validate minimal.in && floe check "
                "minimal.in minimal.ans");
    test_expect(1, "wrong answer", "cd out*; floe check minimal.in minimal.out");
    test_expect(1, "wrong-answer on out dir/minimal.in", "eval \"$(tail -1 log)\"");
    test_expect(0, "",
                "floe stress dominoes 'echo U' --input out*/minimal.in --out out*; cmp "
                "out*/original.in in");
}

Test(programs, shards_split_the_cases_without_overlap, .timeout = 600) {
    test_expect_output(
        "100\n",
        "for i in 1 2 3; do floe stress dominoes @tuned --list --cases 100 --shard $i/3; done "
        "| sort -n > parts; floe stress dominoes @tuned --list --cases 100 | cmp - parts && wc -l "
        "< parts");
    test_expect(0, "ok: 25 cases",
                "floe stress penguins @tuned --cases 100 --shard 4/4 --time-limit 30");
    test_expect(2, "I from 1 to N", "floe stress dominoes @tuned --shard 5/4");
}

Test(programs, a_shard_in_a_hurry_takes_the_largest_cases_next_and_each_case_once, .timeout = 600) {
    enum { CASES = 500, SHARDS = 3, CALM_TURNS = 20 };
    unsigned taken[CASES] = {0};
    for (uint64_t shard = 0; shard < SHARDS; shard++) {
        floe_sequence sequence = {
            {floe_puzzle_named("dominoes"), .seed = 1, .cases = CASES}, shard, .shards = SHARDS};
        for (uint64_t turn = 0, index;
             (index = floe_sequence_next(&sequence, turn >= CALM_TURNS)) < CASES; turn++) {
            const floe_size size = floe_schedule_case(&sequence.schedule, index).size;
            cr_assert(turn > CALM_TURNS ||
                      (FLOE_MAX(size.rows, size.cols) == 1999) == (turn == CALM_TURNS));
            taken[index]++;
        }
    }
    for (size_t i = 0; i < CASES; i++)
        cr_assert_eq(taken[i], 1, "case %zu", i);
}

#ifndef FLOE_SANITIZED
Test(programs, stress_finds_every_program_in_the_zoo_with_its_verdict, .timeout = 600) {
    test_expect(
        0, "found them all",
        "for file in $(grep -rl 'Verdict: ' $SOURCE/gen/pack/zoo/*/); do "
        "verdict=$(grep -o -m1 'Verdict: [a-z-]*' $file); puzzle=$(basename $(dirname $file)); "
        "floe stress $puzzle $file --cases 2000 --stack 8 --time-limit 30 --shrink-seconds 0 > "
        "log; "
        "grep -q \"^${verdict#* } on \" log || { echo $file; cat log; exit 1; }; done; "
        "[ -n \"$file\" ] && echo found them all");
    test_expect(
        1, "goes away with a larger stack",
        "floe gen dominoes deep -o in; "
        "floe stress dominoes $SOURCE/gen/pack/zoo/dominoes/recursive.c --replay in --stack 8 "
        "--time-limit 30");
    test_expect(0, "", "cc -O2 $SOURCE/gen/pack/zoo/dominoes/recursive.c -o deep");
    for (const char *const *form =
             FLOE_WORDS("stress dominoes --replay in", "stress dominoes --cases 30",
                        "compare dominoes --input in --seconds 0.01");
         *form != NULL; form++)
        test_expect(0, "passes only with a large stack", "floe %s ./deep --time-limit 30", *form);
    test_write("endless.c",
               "int f(volatile int n) { return f(n + 1) + n; }\nint main(void) { return f(0); }\n");
    test_expect(
        1, "may be endless",
        "floe stress dominoes endless.c --replay in --stack 8 --memory-limit 64 --time-limit 30");
}
#endif
