#include "support/testing.h"

#include <signal.h>

TestSuite(hunt_against, .init = test_enter_folder, .fini = test_leave_folder, .timeout = 600);

/* Under a sanitizer, or on a busy machine, a program is far slower than a judge allows. */
#define HUNT "floe hunt --time-limit 60 "

Test(hunt_against, the_figure_for_moves_is_that_of_the_file_written) {
    test_expect(0, "worst family",
                HUNT "dominoes --against @textbook --goal moves --size 7x9 --evals 30 -o a.in 2>log"
                     " && cat log");
    test_expect(
        0, "",
        "moves=$(floe solve --solver textbook a.in | tr -d '\\n' | wc -c); "
        "bound=$(floe info --json a.in | sed -nE 's/.*\"lower_bound\": *([0-9]+).*/\\1/p'); "
        "grep -E \"^found: +$((moves - bound)) moves above\" log");
}

Test(hunt_against, a_file_can_be_hunted_on_in_place_for_a_noisy_goal) {
    /* floe writes no carriage returns, so they show whether it has written the file. */
    test_expect(0, "", "floe gen penguins random --size 6x7 | sed 's/$/\\r/' > maze.in");
    test_expect(0, "started from",
                HUNT "penguins --against @tuned --goal time --evals 20 --from maze.in -o maze.in");
    test_expect(0, "rows", "! grep -q $'\\r' maze.in && floe info maze.in");
}

Test(hunt_against, a_hunt_that_is_too_short_for_every_family_says_so) {
    test_expect(0, "ended after 1 of the 14 families",
                HUNT "dominoes --against @tuned --goal memory --size 5 --seconds 0 --threads 1");
}

Test(hunt_against, a_wrong_answer_is_shrunk_and_the_best_so_far_is_kept) {
    test_write("picky.sh", "cat >\"$0.$$\"\n"
                           "grep -qF '### ###' \"$0.$$\" && echo 0 && exit\n"
                           "exec floe-penguins <\"$0.$$\"\n");
    test_expect(1, "floe stress penguins 'sh picky.sh' --replay found/minimal.in",
                HUNT "penguins --against 'sh picky.sh' --goal moves --size 4x4 --evals 400 "
                     "--keep found -o best.in");
    test_expect_output("6\n", "tr -cd '#' <found/minimal.in | wc -c");
    test_expect(0, "ok", "floe stress penguins 'sh picky.sh' --replay best.in --time-limit 60");
}

Test(hunt_against, a_crash_on_the_given_file_names_it_and_leaves_it_alone) {
    test_expect(0, "", "floe gen dominoes uniform --size 3 | tee copy.in >a.in");
    test_expect(1, "crash on a.in",
                HUNT "dominoes --against false --goal time --from a.in -o a.in");
    test_expect(0, "", "cmp a.in copy.in && test -s floe-hunt/minimal.in");
}

/* The program itself sends the signal, in its fourth run. */
Test(hunt_against, an_interrupt_keeps_the_best_input) {
    test_write("tired.sh",
               "echo >>runs\n"
               "[ \"$(wc -l <runs)\" -lt 4 ] || { kill -INT \"$(cat pid)\"; sleep 50; }\n"
               "exec floe-dominoes\n");
    test_write("hunt.sh", "echo $$ >pid\n"
                          "exec " HUNT "dominoes --against 'sh tired.sh' --goal time --size 9 "
                          "--seconds 500\n");
    test_expect(128 + SIGINT, "worst family", "sh hunt.sh >best.in; exit $?");
    test_expect(0, "", "floe validate best.in");
}

Test(hunt_against, what_cannot_be_hunted_is_refused_with_the_reason) {
    test_write("shut.in", ". .\n# .\n. .\n");
    test_expect(2, "no solution", HUNT "penguins --against @tuned --goal time --from shut.in");
    test_expect(2, "not dominoes", HUNT "dominoes --against @tuned --goal time --from shut.in");
    test_expect(2, "needs a program", HUNT "dominoes --goal moves");
    test_expect(2, "--goal", HUNT "dominoes --against @tuned");
    test_expect(2, "instructions", HUNT "penguins --against @tuned --goal steps");
    test_expect(2, "odd sides", HUNT "dominoes --against @tuned --goal time --size 4");
    test_expect(2, "takes a folder", HUNT "dominoes --against @tuned --goal time --keep shut.in");
    test_expect(2, "folder does not exist", HUNT "dominoes --against @tuned --goal time -o no/a");
}
