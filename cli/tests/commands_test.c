/* The commands for one input, as a user runs them. */
#include "support/testing.h"

#include <signal.h>
#include <string.h>

TestSuite(commands, .init = test_enter_folder, .fini = test_leave_folder);

Test(commands, the_reference_is_what_the_commands_say_of_themselves, .timeout = 600) {
    test_expect(0, "", "floe-manual markdown | diff - $SOURCE/docs/commands.md");
    test_expect(0, "Example:\n  floe gen", "floe solve --help");
    test_expect(0, "Track regressions:\n  gate", "floe --help");
    test_expect(0, "Make stress data:\n  stress", "floe --help");
}

Test(commands, a_failure_early_in_a_pipeline_fails_the_tests_line, .timeout = 600) {
    test_expect(2, "cannot open", "floe solve missing | cat");
}

Test(commands, generated_inputs_are_valid_and_all_solvers_are_accepted, .timeout = 600) {
    for (int i = 0; i < 2; i++) {
        const char *puzzle = i == 0 ? "dominoes" : "penguins";
        test_expect(0, "valid", "floe gen %s %s -o in && floe validate in", puzzle,
                    i == 0 ? "uniform --size 31x45" : "random");
        test_expect(
            0, "ok ",
            "floe solve in > a && floe solve --solver textbook - < in > b && floe check in a b");
        test_expect(0, "", "cat in | floe-%s | cmp - a && FLOE_ISA=portable floe-%s < in | cmp - a",
                    puzzle, puzzle);
        test_expect(0, "\"rows\": ", "floe info --json in");
        test_expect(0, "lower_bound", "floe solve --stats in 2>&1 > /dev/null");
    }
}

Test(commands, check_follows_testlib, .timeout = 600) {
    test_write("in", "1 3\no<>\n<>o\n");
    test_expect(0, "ok 1 move\n", "echo R | floe check in -");
    test_expect(1, "wrong answer move 1", "echo L | floe check in -");
    test_expect(2, "wrong output format ", "echo X | floe check in -");
    test_expect(3, "FAIL bad: the jury", "echo R > good; echo L > bad; floe check in good bad");
    test_expect(3, "wrong way round", "floe check good in");
    const test_result titled = test_expect(0, "note: ", "printf 'Output\\nR\\n' | floe check in -");
    cr_assert_eq(strncmp(titled.err, "ok ", 3), 0);
}

Test(commands, bad_input_gets_code_2_and_one_line_with_its_place, .timeout = 600) {
    test_write("bad.in", "1 3\no<x\n");
    const test_result result =
        test_expect(2, "floe: bad.in:2:3: 'x' is not a cell", "floe solve bad.in");
    cr_assert(result.out[0] == '\0' && strchr(result.err, '\n')[1] == '\0');
    test_expect(2, "<stdin>:2:3: 'x'", "floe-dominoes < bad.in");
    test_expect(2, "<stdin>:1:1: the file is empty", "floe-penguins < /dev/null");
    test_expect(1, "bad.in:2:3:", "floe validate bad.in");
    test_expect(2, "missing: cannot open", "floe info missing");
    test_expect(2, "is a folder", "floe solve .");
}

Test(commands, slips_in_a_command_get_a_helpful_line, .timeout = 600) {
    test_expect(2, "did you mean solve?", "floe slove");
    test_expect(2, "did you mean --seed?", "floe gen penguins open --sede 3");
    test_expect(2, "known: open random", "floe gen penguins labyrinth");
    test_expect(2, "name a family of penguins", "floe gen penguins");
    test_expect(2, "known from its content", "floe solve dominoes board.in");
    test_expect(2, "the puzzle comes first", "floe gen uniform dominoes");
    test_expect(2, "--seed needs a value", "floe gen penguins open --seed");
    test_expect(2, "whole number", "floe gen penguins open --seed -1");
    test_expect(2, "use 1999 or 2001, or `floe gen tiling`",
                "floe gen dominoes uniform --size 2000x2000");
    test_expect(2, "limit of 128", "floe gen penguins open --size 129");
    test_expect(2, "at most 3", "floe gen dominoes thin --size 9x9");
    test_expect(2, "has no --density", "floe gen dominoes snake --density 3");
}

Test(commands, a_size_may_be_typed_in_several_ways, .timeout = 600) {
    test_expect_output(
        "1\n", "for size in 20x20 20X20 20×20 20 max; do floe gen penguins random --size $size "
               "| sha256sum; done | uniq | wc -l");
}

Test(commands, knobs_change_what_they_name, .timeout = 600) {
    test_expect(0, "\"cycles\": 7",
                "floe gen dominoes sparse --size 201 --flips 7 | floe info --json");
    test_expect(0, "\"moves\": 1,",
                "floe gen dominoes wander --size 9 --moves 1 | floe info --json");
    test_expect(0, "", "floe gen penguins random --density 0 -o in && ! grep '#' in");
    test_expect(0, "valid", "floe gen penguins random --density 100 | floe validate");
}

Test(commands, a_failed_write_is_an_error_and_leaves_the_old_file, .timeout = 600) {
    test_expect(3, "No space left", "floe gen penguins open > /dev/full");
    test_expect(3, "No space left", "floe gen penguins open -o /dev/full");
    test_expect(3, "No space left", "floe gen penguins open | floe-penguins > /dev/full");
    test_expect(3, "No space left", "floe gen --list > /dev/full");
    test_expect(2, "folder does not exist", "floe gen penguins open -o no/such");
    test_write("kept", "old\n");
    test_expect(3, "kept: cannot write", "ulimit -f 8; floe gen dominoes snake --size 499 -o kept");
    test_expect_output("old\nkept\n", "cat kept; ls -A");
}

Test(commands, a_reader_that_leaves_early_gets_no_complaint, .timeout = 600) {
    cr_assert_str_empty(
        test_expect(128 + SIGPIPE, "1999", "floe gen dominoes snake | head -1").err);
    cr_assert_str_empty(
        test_expect(0, "1999", "trap '' PIPE; floe gen dominoes snake | head -1").err);
}

Test(commands, a_files_name_cannot_pass_a_failed_write_off_as_a_reader_that_left, .timeout = 600) {
    test_expect(3, "too large", "ulimit -f 1; floe gen dominoes snake -o 'Broken pipe'");
}

#ifndef FLOE_SANITIZED
Test(commands, the_solvers_need_little_stack, .timeout = 600) {
    test_expect(0, "ok ",
                "floe gen dominoes deep -o in && (ulimit -s 256; floe-dominoes < in > a && "
                "floe solve --solver textbook in > b) && floe check in a b");
}

Test(commands, running_out_of_memory_is_a_message_at_any_point, .timeout = 600) {
    test_expect(
        0, "out of memory",
        "floe gen dominoes speckled -o dominoes && floe gen penguins perfect --size 90 -o penguins "
        "&& for puzzle in dominoes penguins; do for kib in $(seq 2000 700 24000); do "
        "(ulimit -v $kib; floe-$puzzle < $puzzle > /dev/null); code=$?; "
        "[ $code = 0 ] || [ $code = 3 ] || exit 1; done; done");
}
#endif

Test(commands, bench_measures_a_users_case_at_both_levels, .timeout = 600) {
    test_expect(0, " plan ",
                "floe gen dominoes uniform --size 21 -o \"it's \\$mine\" && "
                "floe bench --quick --all --input it* --json run.json");
    test_expect_output(
        "8\n", "grep -c '\"case\": \"it.s $mine\".*\"verdict\": \"ok\", \"time_ns\"' run.json");
    test_expect_output(
        "2\n",
        "grep -c '\"kernel\".*\"heap_bytes\".*\"moves\"\\|\"kernel\".*\"moves\".*\"heap_bytes\"' "
        "run.json");
    test_expect(1, "", "grep -e floe-microbench -e '\"library\"' run.json");
    test_expect(0, "@gen", "floe bench --quick --filter tiling");
    test_expect(2, "no case matches", "floe bench --filter nothing");
    test_expect(2, "", "floe-microbench --benchmark_filter=nothing");
    cr_assert_str_empty(test_shell("ls -A $TMPDIR").out);
}
