/* What release 1.0.0 promised, seen from outside as its users see it. */
#include "cli/tests/release/kept.h"
#include "support/testing.h"

static void set_up(void) {
    test_enter_release("1.0.0");
}

TestSuite(release_1_0_0, .init = set_up, .fini = test_leave_folder, .timeout = 600);

Test(release_1_0_0, a_program_written_against_its_header_works) {
    test_expect_output("all promises are kept\n", "'" FLOE_BIN_DIR "/../tests/program-1.0.0'");
}

Test(release_1_0_0, its_flags_exit_codes_and_installed_paths_stay) {
    test_flags_are_kept();
    test_exit_codes_are_kept();
    test_paths_are_kept();
}

Test(release_1_0_0, every_value_of_a_run_file_a_baseline_and_a_history_comes_back) {
    test_each_line("ls \"$RELEASE\"/{bench,compare,gate,baseline,history/*}.json",
                   test_run_opens_whole);
}

Test(release_1_0_0, a_history_shows_its_runs_and_its_step) {
    const char *today = "floe history --store \"$RELEASE/history\" --json";
    test_json_is_kept(TEST_KEPT_FIELDS, "cat \"$RELEASE/printed/history.json\"", today);
    /* A level and its noise are estimates, which may get better. */
    test_json_is_kept(
        TEST_KEPT_VALUES,
        "sed -E 's/, \"(level|noise_percent)\": [0-9.]+//g' \"$RELEASE/printed/history.json\"",
        today);
    test_csv_is_kept("cat \"$RELEASE/printed/history.csv\"",
                     "floe report --store \"$RELEASE/history\" --format csv");
}

static void assert_exports_are_kept(const char *run) {
    setenv("RUN", run, 1);
    test_json_is_kept(TEST_KEPT_VALUES, "cat \"$RELEASE/printed/$RUN-bmf.json\"",
                      "floe report \"$RELEASE/$RUN.json\" --format bmf");
    test_json_is_kept(TEST_KEPT_VALUES, "cat \"$RELEASE/printed/$RUN-gha.json\"",
                      "floe report \"$RELEASE/$RUN.json\" --format gha");
    test_csv_is_kept("cat \"$RELEASE/printed/$RUN.csv\"",
                     "floe report \"$RELEASE/$RUN.json\" --format csv");
}

Test(release_1_0_0, exports_keep_their_names_units_and_values) {
    assert_exports_are_kept("bench");
    assert_exports_are_kept("compare");
}

Test(release_1_0_0, info_keeps_its_fields) {
    test_json_is_kept(TEST_KEPT_VALUES, "cat \"$RELEASE/printed/info-dominoes.json\"",
                      "floe gen dominoes uniform --size 21 | floe info --json");
    test_json_is_kept(TEST_KEPT_VALUES, "cat \"$RELEASE/printed/info-penguins.json\"",
                      "floe gen penguins random | floe info --json");
}

Test(release_1_0_0, new_run_files_have_its_fields) {
    /* A build from an archive knows no commit. */
    test_json_is_kept(
        TEST_KEPT_FIELDS, "sed 's/\"commit\": \"[^\"]*\", //' \"$RELEASE/bench.json\"",
        "floe bench --quick --filter penguins/random --json run.json >&2 && cat run.json");
    test_json_is_kept(
        TEST_KEPT_FIELDS, "cat \"$RELEASE/compare.json\"",
        "floe gen penguins random -o in; floe compare penguins @tuned false --input in "
        "--seconds 0.01 --time-limit 30 --json run.json >&2; cat run.json");
}

/* Heap and instruction counts are no promise, so the gate is given the moves and states alone. */
Test(release_1_0_0, a_baseline_still_gates) {
    const char *gate = "floe gate --baseline baseline.json --quick --filter penguins/random";
    test_expect(0, "",
                "sed -E 's/, \"(heap_bytes|instructions)\": [0-9]+//' "
                "\"$RELEASE/baseline.json\" > baseline.json && %s",
                gate);
    test_expect(1, "moves", "sed -i 's/\"moves\": 30/\"moves\": 29/' baseline.json && %s", gate);
}

/* These make whole test sets, which takes the sanitizers too long. */
#ifndef FLOE_SANITIZED
static void assert_recipe_gives_hash(const char *line) {
    const int digits = (int)strcspn(line, " ");
    char *expected = floe_format("%.*s  -\n", digits, line);
    test_expect_output(expected, "%s | sha256sum", line + digits);
    free(expected);
}

#define HASH_AND_RECIPE                                                                            \
    "sed -En 's/.*\"sha256\": \"([0-9a-f]+)\".*\"recipe\": \"(.*)\".*/\\1 \\2/p' "

Test(release_1_0_0, a_penguin_manifests_recipes_give_its_inputs_and_answers) {
    test_each_line(HASH_AND_RECIPE "\"$RELEASE/penguins-manifest.json\"", assert_recipe_gives_hash);
}

/* A domino answer may get shorter. */
Test(release_1_0_0, a_domino_manifests_recipes_give_its_inputs) {
    test_each_line(HASH_AND_RECIPE "\"$RELEASE/dominoes-manifest.json\" | grep -v 'floe solve'",
                   assert_recipe_gives_hash);
}

Test(release_1_0_0, a_folder_that_it_packed_is_known_and_gets_a_manifest_with_the_same_fields) {
    test_json_is_kept(
        TEST_KEPT_FIELDS, "cat \"$RELEASE/penguins-manifest.json\"",
        "mkdir p && cp \"$RELEASE/penguins-manifest.json\" p/manifest.json && "
        "floe pack penguins --format dir -o p --force >&2 && ls p/*.in >&2 && "
        "! cmp -s \"$RELEASE/penguins-manifest.json\" p/manifest.json && cat p/manifest.json");
}
#endif
