#include "support/testing.h"

#include <signal.h>

TestSuite(hunt_command, .init = test_enter_folder, .fini = test_leave_folder, .timeout = 600);

#define HUNT "floe hunt penguins --goal steps "

Test(hunt_command, a_file_can_be_improved_in_place) {
    test_write("maze.in", ".... ....\n.... ....\n.... ....\n.... ....\n");
    test_expect(0, " keys", HUNT "--evals 2000 --threads 3 --from maze.in -o maze.in");
    test_expect(0, "", "keys=$(floe solve maze.in | sed -n 1p); test $keys -gt 3");
}

/* The progress line shows that the hunt has begun, so the signal cannot come too early. */
Test(hunt_command, an_interrupt_keeps_the_best_maze) {
    test_expect(128 + SIGINT, " evaluations",
                "FLOE_PROGRESS=lines " HUNT "--seconds 50 >maze.in 2>log & "
                "until [ -s log ]; do sleep 0.01; done; "
                "kill -INT $!; wait $!; code=$?; cat log; exit $code");
    cr_assert_eq(test_shell("floe validate maze.in").code, 0);
}

Test(hunt_command, an_unwritable_path_is_refused_before_the_search) {
    test_expect(2, "folder does not exist", HUNT "--seconds 1000 -o missing/maze.in");
}

Test(hunt_command, what_cannot_be_hunted_is_refused_with_the_reason) {
    test_write("shut.in", ". .\n# .\n. .\n");
    test_expect(2, "no solution", HUNT "--from shut.in");
    test_expect(2, "leave out --size", HUNT "--from shut.in --size 4x4");
    test_expect(2, "128", HUNT "--size 129x3");
    test_expect(2, "--evals", HUNT "--evals 1 --seconds 1");
    test_expect(2, "--goal", "floe hunt penguins");
    test_expect(2, "only penguins", "floe hunt dominoes --goal steps");
}
