/* How the measuring commands choose their cases, and the kind `any`. */
#include "support/testing.h"

#define BRIEFLY "--seconds 0.001 --time-limit 30"
#define CASES_OF " --json - 2>/dev/null | grep -o '\"case\": \"[^\"]*' | cut -c10- | uniq"

static void set_up(void) {
    test_enter_folder();
    test_expect(0, "", "mkdir set");
    test_write("set/10.in", "1 3\no<>\n<>o\n");
    test_write("set/9.IN", "1 1\no\no\n");
    test_write("set/9.ans", "\n");
    test_write("set/notes.txt", "not a puzzle\n");
}

TestSuite(cases, .init = set_up, .fini = test_leave_folder);

Test(cases, every_family_is_taken_at_every_size_with_every_seed, .timeout = 600) {
    test_expect_output("dominoes/snake/3x3/4\ndominoes/snake/3x3/5\n"
                       "dominoes/snake/5x7/4\ndominoes/snake/5x7/5\n",
                       "floe compare dominoes @tuned --family snake,snake --size '3, 5x7' "
                       "--seed 4..5 " BRIEFLY CASES_OF);
    test_expect_output("penguins/open/20x20/1\n",
                       "floe compare penguins @tuned --family open " BRIEFLY CASES_OF);
    test_expect_output("dominoes/deep/3x3/1\n",
                       "floe compare dominoes @tuned --size 3 --filter deep " BRIEFLY CASES_OF);
    test_expect_output("penguins/open/4x4/1\n",
                       "floe bench --quick --family open --size 4" CASES_OF);
    test_expect_output("ties\n", "floe stress penguins @tuned --family ties --cases 40 --list | "
                                 "cut -d' ' -f5 | uniq");
    test_expect(0, "adversarial",
                "floe stress penguins @tuned --family adversarial --cases 9 --list");
}

Test(cases, a_folder_gives_its_inputs_in_natural_order, .timeout = 600) {
    test_expect_output(
        "set/9.IN\nset/10.in\n",
        "floe compare dominoes @tuned --input set/ --input set/10.in " BRIEFLY CASES_OF);
    test_expect_output(
        "set/9.IN\nset/10.in\nset/more/1.in\n",
        "rm set/9.ans; mkdir -p set/more set/.hidden; ln -s .. set/more/up; touch "
        "set/{more,.hidden}/1.in; floe compare any cat --input set " BRIEFLY CASES_OF);
    test_expect(0, "ok on set/10.in",
                "rm -r set/more; floe stress dominoes @tuned --replay set --time-limit 30");
    test_expect(2, "has no inputs", "mkdir empty; floe compare dominoes @tuned --input empty");
}

Test(cases, a_bad_choice_is_refused_by_name, .timeout = 600) {
    test_expect(2, "did you mean uniform?", "floe compare dominoes @tuned --family snake,unifrom");
    test_expect(2, "--size takes", "floe compare dominoes @tuned --size 3,,5");
    test_expect(2, "--seed takes", "floe compare dominoes @tuned --seed 5..1");
    test_expect(2, "limit of 2000", "floe compare dominoes @tuned --seed 0..18446744073709551615");
    test_expect(2, "limit of 2000", "floe compare dominoes @tuned --seed 1..1000");
    test_expect(2, "no case matches", "floe gate dominoes @tuned @tuned --filter nothing");
    test_expect(2, "--family needs a puzzle", "floe gate any true true --family snake");
    test_expect(2, "did you mean gbench?", "floe gate gbnech a b");
}

Test(cases, any_command_must_exit_with_0_and_if_asked_print_the_same, .timeout = 600) {
    test_expect(0, "pass", "floe gate any 'echo a' 'echo b' --threshold 10000 " BRIEFLY);
    test_expect(1, "exited with code 1", "floe gate any true false " BRIEFLY);
    test_expect(1, "differs at byte 2", "floe gate any 'echo a' 'echo ab' --same-output " BRIEFLY);
    test_expect(0, "pass",
                "floe gate any cat 'echo not a puzzle' --same-output --input set/notes.txt "
                "--threshold 10000 " BRIEFLY);
    test_expect(0, "ok", "echo b | floe compare any 'grep -q b' --input - " BRIEFLY);
    test_expect_output("not a puzzle\n", "cat set/notes.txt");
}

Test(cases, a_flag_that_a_mode_cannot_use_draws_a_warning, .timeout = 600) {
    test_expect(0, "--build is ignored",
                "floe gate any true true --build make --threshold 10000 " BRIEFLY);
    test_expect(0, "--same-output is ignored",
                "floe compare dominoes @tuned --input set --same-output " BRIEFLY);
    test_expect(2, "--strict is ignored", "floe gate --baseline absent --strict");
}

Test(cases, a_run_file_has_a_mazes_states_and_lower_bound, .timeout = 600) {
    const char *const compare = "floe compare penguins @tuned --family open --size 3 " BRIEFLY;
    test_expect(0, "\"states\": 9", "%s --json -", compare);
    test_expect(0, "\"lower_bound\": 2", "%s --json -", compare);
}
