/* A setter's own cases, solutions and time limit, and making their package again. */
#include "gen/pack/grade.h"
#include "gen/pack/own.h"
#include "support/testing.h"

#include <string.h>

TestSuite(own, .init = test_enter_folder, .fini = test_leave_folder);

Test(own, a_package_takes_cases_and_solutions_and_is_made_again_from_its_files, .timeout = 600) {
    test_expect(
        0, "",
        "mkdir cases a b && floe gen penguins serpentine --seed 9 -o clean.in && "
        "(printf '\\xef\\xbb\\xbf'; sed 's/$/\\r/' clean.in) > \"cases/it's mine.in\" && "
        "echo 7 > cases/stray.out && printf '#!/bin/sh\\nexec floe-penguins\\n' > a/s.sh && "
        "printf '#!/bin/sh\\nread -r row\\ncase $row in *#*) exit 1;; esac\\necho 1\\n' > b/s.sh "
        "&& "
        "chmod +x a/s.sh");
    const test_result packed =
        test_expect(0, "Advised: --time-limit",
                    "floe pack penguins --format kattis -o p --add cases --solution a/s.sh "
                    "--solution 'sh b/s.sh' --time-limit 59.5");
    cr_assert(strstr(packed.out, "s.sh: ok, 100 points") && strstr(packed.out, "0 of 100"), "%s",
              packed.out);
    test_expect(
        0, "",
        "set -e; cmp clean.in p/data/secret/*-own-it_s_mine.in; "
        "floe solve clean.in | cmp - p/data/secret/*-own-it_s_mine.ans; "
        "cmp a/s.sh p/submissions/accepted/s.sh; cmp b/s.sh p/submissions/run_time_error/s-2/s.sh; "
        "grep -F '59.5 s' p/problem_statement/*; grep -F 'limit_seconds\": 59.5' p/manifest.json");
    const test_result again = test_expect(
        0, "Every file has the hash", "rm -r a b cases && floe pack --from p -o q && diff -r p q");
    cr_assert_null(strstr(again.out, "Advised"), "s.sh was not timed: %s", again.out);
    test_expect(2, "mine.in: neither the package nor this file",
                "echo >> q/data/secret/*mine.in && floe pack --from q/manifest.json -o r");
}

Test(own, a_released_manifest_gives_its_cases_again, .timeout = 600, RELEASE_ONLY) {
    test_expect(0, "Every input has the hash",
                "cp \"$SOURCE\"/cli/tests/release/1.0.0/penguins-manifest.json old.json && "
                "floe pack --from old.json -o p && cd p && "
                "awk -F'\"' '/recipe/ {print $8 \"  \" $4}' ../old.json | sha256sum --quiet -c");
    test_expect(2, "case 1 is not as floe writes it",
                "sed 's/ open --size/ opera --size/' old.json > bad.json && floe pack --from "
                "bad.json -o q");
    test_expect(2, "case 01-random does not have the hash",
                "sed '/01-open.in/ s/ open --size/ random --size/' old.json > bad.json && floe "
                "pack --from bad.json -o q");
}

Test(own, what_the_contest_forbids_is_refused_by_name_before_any_work, .timeout = 600) {
    test_expect(
        2, "x.in:1:1: the maze has no solution",
        "floe gen penguins unsolvable -o x.in && floe pack penguins --format dir -o p --add x.in");
    test_expect(2, "x.in:1",
                "floe gen dominoes same --size 2001x1 -o x.in && floe pack dominoes --format dir "
                "-o p --add x.in");
    test_expect(2, "x.in: this holds dominoes",
                "floe gen dominoes same --size 3 -o x.in && floe pack penguins --format dir -o p "
                "--add x.in");
    test_expect(2, "no such file", "floe pack penguins --format dir -o p --solution gone.c");
    test_expect(2, "--time-limit takes", "floe pack penguins --format dir -o p --time-limit 0");
    test_expect(2, "no manifest", "echo {} > x.in && floe pack --from x.in -o p");
    cr_assert_str_eq(test_shell("ls -A").out, "x.in\n");
}

Test(own, a_board_joins_the_first_subtask_that_allows_it, .timeout = 600) {
    static const struct {
        floe_size size;
        uint32_t subtask;
    } BOARDS[] = {{{1, 3}, 1}, {{5, 3}, 2}, {{7, 3}, 3}, {{7, 1}, 4}, {{3, 51}, 5}, {{201, 1}, 6}};
    floe_test_set set = floe_test_set_plan(floe_puzzle_named("dominoes"), 1);
    for (size_t i = 0; i < FLOE_COUNT(BOARDS); i++)
        cr_assert_eq(floe_first_subtask_for(set.task, BOARDS[i].size), BOARDS[i].subtask);
    floe_test_set_free(&set);
}

static floe_status hang_on_large_boards(void *user, size_t index, floe_fate *fate) {
    const floe_test_set *set = user;
    *fate = set->cases[index].recipe.size.cols > 200 ? FLOE_FATE_TIME_LIMIT : FLOE_FATE_ACCEPTED;
    return FLOE_OK;
}

Test(own, a_slow_solution_keeps_its_small_subtasks_and_is_waited_for_once, .timeout = 600) {
    floe_test_set set = floe_test_set_plan(floe_puzzle_named("dominoes"), 1);
    floe_solution *slow = floe_test_set_add_solution(&set, "../慢 one.cpp", "../慢 one.cpp");
    cr_assert_eq(floe_grade(&set, slow, hang_on_large_boards, &set), FLOE_OK);
    size_t waits = 0;
    for (size_t i = 0; i < set.count; i++)
        waits += slow->fates[i] == FLOE_FATE_TIME_LIMIT;
    cr_assert(waits == 1 && slow->points == 80);
    cr_assert_str_eq(slow->name, "one.cpp");
    cr_assert_str_eq(floe_solution_folder(slow, true), "partially_accepted");
    cr_assert_str_eq(floe_solution_folder(slow, false), "time_limit_exceeded");
    floe_test_set_free(&set);
}

Test(own, an_attack_adds_the_case_that_kills_and_the_manifest_alone_rebuilds_it, .timeout = 600) {
    test_write("data.txt", "1");
    test_write("s.sh",
               "maze=$(cat); grep -qxF \"$(echo \"$maze\" | cksum)\" known || [ ${#maze} != 839 ] "
               "|| case $maze in *'##'*) exit 1;; esac\necho \"$maze\" | floe-penguins\n");
    test_expect(0, "",
                "floe pack penguins --format dir -o plain && for f in $(find plain -name '*.in'); "
                "do cksum < $f; done > known");
    test_expect(0, "The attack on s.sh found crash",
                "floe pack penguins --format kattis -o p --solution 'sh s.sh data.txt' "
                "--time-limit 60 --attack 500");
    test_expect_output("2\n", "tr -cd '#' < p/data/secret/*-own-kills-s.in | wc -c");
    test_expect(0, "",
                "cmp s.sh p/submissions/run_time_error/s.sh && cp p/manifest.json m.json && floe "
                "pack --from m.json -o again && diff -r p again");
}
