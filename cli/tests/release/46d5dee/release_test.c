/* What release 46d5dee promised beyond 1.0.0, seen from outside as its users see it. */
#include "cli/tests/release/kept.h"
#include "support/testing.h"

static void set_up(void) {
    test_enter_release("46d5dee");
}

TestSuite(release_46d5dee, .init = set_up, .fini = test_leave_folder, .timeout = 600);

Test(release_46d5dee, a_program_written_against_its_header_works) {
    test_expect_output("all promises are kept\n", "'" FLOE_BIN_DIR "/../tests/program-46d5dee'");
}

Test(release_46d5dee, its_flags_exit_codes_and_installed_paths_stay) {
    test_flags_are_kept();
    test_exit_codes_are_kept();
    test_paths_are_kept();
}

Test(release_46d5dee, every_value_of_a_gates_run_file_and_of_a_history_comes_back) {
    test_each_line("ls \"$RELEASE\"/{*gate,history/*}.json", test_run_opens_whole);
}

Test(release_46d5dee, a_new_gates_run_file_has_its_fields) {
    test_json_is_kept(TEST_KEPT_FIELDS, "cat \"$RELEASE/gate.json\"",
                      "floe gen dominoes uniform --size 5x7 -o in && floe gate dominoes @tuned "
                      "@textbook --input in --threshold 10000 --time-limit 30 --json run.json >&2; "
                      "cat run.json");
}

Test(release_46d5dee, an_accepted_regression_stays_accepted_until_it_is_taken_back) {
    test_expect(0, "accepted", "cp -r \"$RELEASE/history\" h && floe history --store h --check");
    test_json_is_kept(TEST_KEPT_FIELDS, "cat \"$RELEASE/printed/history.json\"",
                      "floe history --store h --json");
    test_expect(
        1, "REGRESSION",
        "floe history --store h --unaccept 'no input nap' && floe history --store h --check");
}

Test(release_46d5dee, its_floe_json_still_gates_and_tracks_a_repository) {
    test_expect(0, "",
                "git init -q . && git config user.name Ann && git config user.email a@example.org "
                "&& cp \"$RELEASE/floe.json\" . && echo 'floe solve' > solve.sh && git add . && "
                "git commit -qm one && echo 'floe solve --solver textbook' > solve.sh && "
                "git commit -qam two");
    test_expect(1, "dominoes/uniform/5x7/2", "floe gate --rev HEAD^..HEAD");
    test_expect_output("1\n", "floe track HEAD^..HEAD >&2 && ls runs/*.json | wc -l");
}

Test(release_46d5dee, stress_keeps_its_fields) {
    test_json_is_kept(TEST_KEPT_FIELDS, "cat \"$RELEASE/printed/stress-passed.json\"",
                      "floe stress dominoes @textbook --cases 20 --size 9 --time-limit 30 "
                      "--json out >&2; cat out");
    test_json_is_kept(TEST_KEPT_FIELDS, "cat \"$RELEASE/printed/stress-failed.json\"",
                      "floe stress dominoes echo --cases 20 --size 9 --time-limit 30 "
                      "--json out >&2; cat out");
}

/* This makes a whole test set, which takes the sanitizers too long. */
#ifndef FLOE_SANITIZED
Test(release_46d5dee, a_manifest_with_an_own_case_and_a_solution_makes_its_package_again) {
    test_expect(
        0, "",
        "cp -r \"$RELEASE\"/pack/* . && floe pack --from manifest.json -o p && "
        "cmp own/mine.in p/43-own-mine.in && cmp wrong.py p/solutions/wrong_answer/wrong.py");
    test_json_is_kept(TEST_KEPT_FIELDS, "cat manifest.json", "cat p/manifest.json");
}
#endif
