/* The shortest solver as a command and as a subject. */
#include "support/testing.h"

#include <signal.h>

TestSuite(shortest, .init = test_enter_folder, .fini = test_leave_folder);

Test(shortest, it_says_whether_the_answer_is_proven, .timeout = 600) {
    test_expect(0, "proven shortest: 547 moves, lower bound 547",
                "floe gen dominoes sparse --size 199 --seed 2 -o in && "
                "floe solve in --solver shortest --seconds 500 -o out");
    test_expect(0, "547", "floe check in out");
    test_expect(0, "proven 1", "floe solve in --solver shortest --seconds 500 --stats -o out");
    test_expect(0, "time is up, not proven shortest",
                "floe solve in --solver shortest --seconds 0 -o out");
    test_expect(0, "", "floe solve in | cmp - out");
}

Test(shortest, a_maze_gets_the_tuned_answer, .timeout = 600) {
    test_expect(0, "proven shortest",
                "floe gen penguins perfect -o in && floe solve in --solver shortest -o out && "
                "floe solve in | cmp - out");
}

Test(shortest, seconds_are_refused_for_another_solver_or_if_negative, .timeout = 600) {
    test_expect(2, "--seconds needs --solver shortest", "floe solve --seconds 1 < /dev/null");
    test_expect(2, "--seconds", "floe solve --solver shortest --seconds -1 < /dev/null");
    test_expect(2, "usage", "floe-textbook dominoes tuned 1 < /dev/null");
}

Test(shortest, an_interrupt_keeps_the_best_answer, .timeout = 600) {
    /* The second bit of SigCgt says that SIGINT has its handler. */
    test_expect(128 + SIGINT, "interrupted, not proven shortest",
                "floe gen dominoes speckled --size 301 -o in; set -m; "
                "floe solve in --solver shortest --seconds 500 -o out & "
                "until grep -qs 'Name:.floe' /proc/$!/status && "
                "grep -q 'SigCgt:.*[2367abef]$' /proc/$!/status; do sleep 0.01; done; "
                "kill -INT $!; wait $!");
    test_expect(0, "ok ", "floe check in out");
}

Test(shortest, it_is_a_subject_and_has_a_table_in_the_benchmark, .timeout = 600) {
    test_expect(0, "", "floe stress dominoes @shortest --cases 20 --size 9 --time-limit 60");
    test_expect(0, "excess", "floe bench --quick --family sparse --size 31");
}

Test(shortest, a_wide_gap_is_printed_in_plain_digits, .timeout = 600) {
    test_expect(0, "",
                "floe gen dominoes sparse --size 601 --flips 3 | floe solve --solver shortest "
                "--seconds 0 2>&1 >/dev/null | grep -E 'within [0-9]{4,}%%'");
}

#ifndef FLOE_SANITIZED
Test(shortest, without_memory_for_the_search_it_writes_the_best_answer_so_far, .timeout = 600) {
    test_expect(0, "memory ran out",
                "floe gen dominoes speckled -o big && (ulimit -v 80000; floe solve big --solver "
                "shortest --seconds 60 -o answer)");
    test_expect(0, "ok", "floe check big answer");
}
#endif
