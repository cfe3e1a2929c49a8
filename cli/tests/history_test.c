/* `floe record` and `floe history`, as a user runs them. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

TestSuite(store, .init = test_enter_folder, .fini = test_leave_folder);

static void write_run(const char *date, const char *fields) {
    char *text = floe_format("{\"format\": 1, \"context\": {\"date\": \"%s\", \"machine\": \"m\"}, "
                             "\"results\": [{\"program\": \"p\", %s}]}",
                             date, fields);
    test_write("run.json", text);
    free(text);
}

static void record_moves(const char *date, int moves, const char *flags) {
    char *fields = floe_format("\"case\": \"a\", \"verdict\": \"ok\", \"moves\": %d", moves);
    write_run(date, fields);
    free(fields);
    test_expect(0, "recorded 1 result", "floe record run.json %s", flags);
}

Test(store, a_pass_without_a_measure_fixes_nothing, .timeout = 600) {
    record_moves("2027-01-01", 5, "");
    write_run("2027-01-02", "\"case\": \"a\", \"verdict\": \"crash\"");
    test_expect(1, "1 regression", "floe record run.json; floe history --check");
    write_run("2027-01-03", "\"case\": \"a\", \"verdict\": \"ok\", \"time_ns\": [NaN]");
    test_expect(1, "1 regression", "floe record run.json; floe history --check");
    test_expect(0, "Nothing was compared after 0 runs", "floe history --check --since 2028-01-01");
    test_expect(2, "matches the filter", "floe history --filter nothing");
}

Test(store, the_same_input_is_recorded_once_even_without_a_date, .timeout = 600) {
    test_write("h.json", "{\"results\": [\n{\"command\": \"ls\", \"times\": [0.1, 0.2]}]}\n");
    test_expect(0, "recorded 1 result", "floe record h.json");
    test_expect(0, "already recorded", "sed 's/$/\\r/' h.json | floe record -");
    test_expect(0, "1 run.", "floe history");
    test_expect(0, "recorded 1 result", "truncate -s 9 results/history/*; floe record h.json");
}

Test(store, the_commit_is_the_flag_or_the_files_or_gits, .timeout = 600) {
    test_write("g.json", "{\"benchmarks\": [{\"name\": \"a\", \"real_time\": 1, \"x\": NaN}]}");
    test_expect(0, "", "floe record g.json --store none && ! grep commit none/*");
    test_expect(0, "",
                "git init -q && git -c user.name=a -c user.email=a@b commit -qm a --allow-empty && "
                "floe record g.json --store git && grep $(git rev-parse --short HEAD) git/*");
    test_expect(0, "\"commit\": \"c1\"", "floe record g.json --store f --commit c1; cat f/*");
    test_expect(0, "\"commit\": \"c1\"", "floe record f/* --store own; cat own/*");
}

Test(store, unknown_fields_survive, .timeout = 600) {
    write_run("2027-01-05", "\"case\": \"a\", \"verdict\": \"ok\", \"mine\": {\"n\": [7, 0.5]}");
    test_expect(0, "\"mine\": {\"n\": [7, 0.5]}", "floe record run.json; cat results/history/*");
}

Test(store, numbers_keep_their_digits_and_the_last_digit_makes_another_run, .timeout = 600) {
    static const char *const NUMBERS[] = {"1234567890123456789",
                                          "1234567890123456788",
                                          "-123456789012345678901234567890",
                                          "0.12345678901234567890",
                                          "1.50E+3",
                                          "[\"1 \\\" 2 \\\\u0000\\\\\", true, -0]"};
    for (size_t i = 0; i < FLOE_COUNT(NUMBERS); i++) {
        char *fields = floe_format("\"case\": \"a\", \"verdict\": \"ok\", \"id\": %s", NUMBERS[i]);
        write_run("2027-01-05", fields);
        test_expect(0, fields, "floe record run.json && cat results/history/*");
        test_expect(0, "already recorded", "floe record run.json");
        free(fields);
    }
    test_expect(0, "after 6 runs", "floe history");
    test_expect(0, "recorded 1", "sed 's/: 1,/: 1\\x00,/' run.json | floe record - --store nul");
}

Test(store, a_file_that_the_first_release_stored_is_already_recorded, .timeout = 600) {
    write_run("2027-01-05", "\"case\": \"a\", \"verdict\": \"ok\", \"moves\": 1234567890123456789");
    test_expect(0, "already recorded",
                "mkdir old && cp run.json old/cebc795f7415221f587a5bb1.json && floe record "
                "run.json --store old");
    record_moves("2027-01-05", 5, "");
    test_expect(0, "already recorded as results/history/176f1de046301dda07559356.json",
                "floe record run.json");
}

Test(store, a_stored_run_with_an_impossible_date_is_ordered_by_its_recording, .timeout = 600) {
    record_moves("2000-02-01", 5, "");
    write_run("2000-02-31\", \"recorded\": \"2000-01-01",
              "\"case\": \"a\", \"verdict\": \"ok\", \"moves\": 9");
    test_expect(0, "after 2 runs", "cp run.json results/history && floe history --check");
    test_expect(0, "the run is dated now", "floe record run.json --store other");
    test_expect(2, "--since takes a date", "floe history --since 2027-02-31");
}

Test(store, writers_at_once_lose_nothing, .timeout = 600) {
    test_expect(0, "after 8 runs",
                "for i in {1..8} {1..8}; do echo '{\"results\": [{\"command\": \"a\", \"mean\": "
                "'$i'}]}' | floe record - --commit c & done; wait; floe history");
    test_expect(0, "", "test $(ls -A results/history | wc -l) = 8");
}

Test(store, bad_files_are_named_and_skipped_and_bad_input_is_refused, .timeout = 600) {
    test_expect(2, "no such history folder", "floe history --check");
    test_expect(2, "no results", "echo '{\"benchmarks\": []}' | floe record -");
    test_write("quoted.json", "{\"results\": [{\"command\": \"a\", \"times\": [\"0.1\"]}]}");
    test_expect(2, "text where a number belongs", "floe record quoted.json");
    record_moves("2027-01-05", 5, "");
    test_write("results/history/cut.json", "{\"format\": 1, \"con");
    test_write("results/history/new.json", "{\"format\": 2}");
    const test_result result = test_expect(0, "after 1 run.", "floe history --check");
    cr_assert(strstr(result.err, "cut.json") && strstr(result.err, "new.json: format 2"));
    test_expect(2, "matches the filter", "floe history --filter zzz");
}

Test(store, order_is_by_date_then_by_recording_and_machines_are_apart, .timeout = 600) {
    record_moves("2027-01-05T10:00:00Z", 5, "");
    record_moves("2027-01-05T11:00:00+02:00", 9, "");
    record_moves("2027-01-06", 9, "--machine other");
    test_expect(0, "Nothing was compared in the newest run", "floe history --check");
    for (int moves = 4; moves > 0; moves--)
        record_moves("2027-01-07", moves, "");
    test_expect(0, "No regression", "floe history --check");
    record_moves("2027-01-08", 2, "--commit culprit");
    test_expect(1, "culprit", "floe history --check");
    test_expect(0, "\"percent\": 100", "floe history --json");
    test_expect(0, "Nothing was compared", "floe history --check --since 2027-01-08");
}

Test(store, a_new_failure_is_a_regression_and_an_absence_is_a_gap, .timeout = 600) {
    record_moves("2027-01-01", 5, "");
    write_run("2027-01-02", "\"case\": \"never passed\", \"verdict\": \"crash\"");
    test_expect(0, "never passed", "floe record run.json && floe history --check");
    write_run("2027-01-03", "\"case\": \"a\", \"verdict\": \"time-limit\"");
    test_expect(1, "time-limit", "floe record run.json && floe history --check");
    record_moves("2027-01-04", 5, "");
    test_expect(0, "No regression", "floe history --check");
}

Test(store, of_two_results_with_one_name_the_failure_counts, .timeout = 600) {
    record_moves("2027-01-01", 5, "");
    write_run("2027-01-02",
              "\"case\": \"a\", \"verdict\": \"crash\"}, "
              "{\"program\": \"p\", \"case\": \"a\", \"verdict\": \"ok\", \"moves\": 5");
    test_expect(1, "1 regression", "floe record run.json && floe history --check");
}

Test(store, a_runs_time_is_the_median_of_its_samples, .timeout = 600) {
    write_run("2027-01-01", "\"case\": \"a\", \"verdict\": \"ok\", \"time_ns\": [90, 10, 30, 20]");
    test_expect(0, "\"latest\": 25,", "floe record run.json && floe history --json");
}

Test(store, since_keeps_a_run_of_that_very_date, .timeout = 600) {
    record_moves("2027-01-01", 5, "");
    record_moves("2027-01-02", 6, "");
    test_expect(1, "after 2 runs", "floe history --check --since 2027-01-01");
}

Test(store, fewer_moves_are_better_and_fewer_states_are_worse, .timeout = 600) {
    write_run("2027-01-01", "\"case\": \"a\", \"verdict\": \"ok\", \"moves\": 10, \"states\": 20");
    test_expect(0, "recorded", "floe record run.json");
    write_run("2027-01-02", "\"case\": \"a\", \"verdict\": \"ok\", \"moves\": 5, \"states\": 15");
    test_expect(0, "\"percent\": -50, \"worse\": false",
                "floe record run.json && floe history --json");
    test_expect(1, "\"percent\": -25, \"worse\": true", "floe history --json --check");
}

/* `at DAY NAME MOVES [FLAGS]` records a run, and `commit TAG` makes a commit. */
#define SHELL                                                                                      \
    "at() { printf '{\"format\": 1, \"context\": {\"date\": \"2027-01-%%02d\"}, \"results\": "     \
    "[{\"case\": \"%%s\", \"program\": \"p\", \"verdict\": \"ok\", \"moves\": %%d}]}' $1 $2 $3 | " \
    "floe record - \"${@:4}\" >&2; }; "                                                            \
    "git() { command git -c user.name=a -c user.email=a@b \"$@\"; }; "                             \
    "commit() { git commit -q --allow-empty -m $1 && git tag $1; }; "

Test(store, old_commits_that_are_measured_afterwards_reverse_no_finding, .timeout = 600) {
    test_expect(
        1, "v3",
        SHELL "git init -q; for i in 1 2 3 4; do commit v$i; done; "
              "at 1 a 5 --commit v1; at 2 a 9 --commit v3; at 3 a 9 --commit $(git rev-parse v4); "
              "at 4 a 9 --commit unknown; at 5 a 5 --commit $(git rev-parse --short v2)-dirty; "
              "at 6 a 5 --commit $(git describe --tags --long v1); floe history --check");
    test_expect(0, "No regression stands after 3 runs", "floe history --check --since 2027-01-02");
    test_expect(1, "v3", "store=$PWD/results/history; cd /; floe history --check --store $store");
    test_expect(0, "1 regression stands", "floe report");
    test_expect(0, "No regression", "floe=$(command -v floe); PATH=/none $floe history --check");
    test_expect(0, "No regression",
                "mv results/history .; rm -rf .git; floe history --check --store history");
}

Test(store, a_merge_follows_both_its_parents_whatever_their_clocks_say, .timeout = 600) {
    test_expect(
        1, "merged",
        SHELL
        "git init -q -b main; commit root; git checkout -qb side; "
        "GIT_COMMITTER_DATE=2090-01-01T00:00:00 commit branch; git checkout -q main; commit trunk; "
        "git merge -q --no-ff -m m side; git tag merged; at 1 a 9 --commit merged; "
        "at 2 a 5 --commit branch; at 3 a 5 --commit trunk; floe history --check");
}

Test(store, an_edited_tree_is_marked_but_an_edited_store_is_not, .timeout = 600) {
    test_expect(
        0, "",
        SHELL
        "git init -q; echo 1 > code; at 1 a 5; git add .; commit one; "
        "rm -r results; at 2 a 5; grep commit results/history/* && ! grep dirty results/history/*");
    test_expect(1, "-dirty", SHELL "echo 2 > code; at 3 a 9; floe history --check");
    test_expect(0, "\"dirty\": true", "floe history --json");
}

Test(store, a_benchmark_retires_after_ten_runs_of_its_own_machine, .timeout = 600) {
    test_expect(1, "1 regression",
                SHELL "at 1 old 5; at 2 old 9; for i in {3..11}; do at $i new 5; done; "
                      "at 12 new 5 --machine other; floe history --check");
    test_expect(0, "retired", SHELL "at 13 new 5; floe history --check");
    test_expect(0, "\"retired\": true", "floe history --json --check --filter old");
    test_expect(1, "1 regression", SHELL "at 14 old 9; floe history --check");
}

Test(store, accepting_covers_one_benchmark_until_it_gets_worse_again, .timeout = 600) {
    test_expect(1, "2 regressions",
                SHELL "at 1 sort 5; at 2 sort 9; at 1 find 5; at 2 find 9; floe history --check");
    test_expect(2, "did you mean \"sort p\"?", "floe history --accept so");
    test_expect(2, "did you mean sort p?", "floe history --accept 'find p' --accept 'srot p'");
    test_expect(1, "1 regression stands after 4 runs (1 accepted)",
                "floe history --accept 'sort p' --check");
    test_expect(0, "\"accepted\": [",
                SHELL "at 3 sort 9; floe history --check --json --filter sort");
    test_expect(1, "2 regressions", "floe history --unaccept 'sort p' --check");
    test_expect(2, "no accepted regression", "floe history --unaccept 'sort p'");
    test_expect(
        1, "REGRESSION",
        SHELL
        "floe history --accept 'sort p' >&2; at 4 sort 10; floe history --check --filter sort");
    test_expect(2, "no regression to accept", SHELL "at 5 sort 5; floe history --accept 'sort p'");
    test_expect(1, "REGRESSION", SHELL "at 6 sort 9; floe history --check --filter sort");
}

Test(store, a_failure_can_be_accepted, .timeout = 600) {
    record_moves("2027-01-01", 5, "");
    write_run("2027-01-02", "\"case\": \"a\", \"verdict\": \"crash\"");
    test_expect(0, "(1 accepted)", "floe record run.json; floe history --accept 'a p' --check");
    test_expect(1, "it names no run",
                "echo {} | tee results/history/accepted/*; floe history --check 2>&1");
}

Test(store, a_store_of_which_nothing_can_be_read_is_an_error, .timeout = 600) {
    test_expect(0, "\"outcome\": \"not-compared\"",
                "mkdir s; floe history --store s --check --json");
    test_expect(2, "none of the files", "echo { > s/a.json; floe history --store s --check");
}

Test(store, steady_benchmarks_are_counted_and_listed_only_on_request, .timeout = 600) {
    const test_result result =
        test_expect(0, "1 benchmark is steady", SHELL "at 1 calm 5; at 2 calm 5; floe history");
    cr_assert_null(strstr(result.out, "calm"));
    test_expect(0, "calm p", "floe history --all");
}

Test(store, one_bad_newest_run_is_unconfirmed_everywhere_and_fails_no_check, .timeout = 600) {
    test_expect(
        0, "1 possible regression is unconfirmed",
        "for t in 100 101 99 100.5 99.5 102 98 100.2 99.8 100.1 200; do echo '{\"results\": "
        "[{\"command\": \"a\", \"mean\": '$t'}]}' | floe record -; done; floe history --check");
    test_expect(0, "\"outcome\": \"unconfirmed\"", "floe history --check --json");
    test_expect(0, "is unconfirmed", "floe report");
    test_expect(0, "unconfirmed +", "floe report --format html");
}

/* The launcher takes 1 ms. Before the tenth day, no own time was stored. */
static void record_own_time(int day, int own_us) {
    char *date = floe_format("2027-01-%02d", day);
    own_us += day * 7 % 5;
    char *fields =
        floe_format("\"case\": \"a\", \"verdict\": \"ok\", \"time_ns\": [%d000], \"%s\": [%d000]",
                    own_us + 1000, day < 10 ? "unknown" : "own_time_ns", own_us);
    write_run(date, fields);
    test_expect(0, "", "floe record run.json");
    free(fields);
    free(date);
}

Test(store, a_time_is_the_programs_own_and_runs_without_one_make_no_step, .timeout = 600) {
    for (int day = 1; day < 20; day++)
        record_own_time(day, 1000);
    test_expect(0, "\"changes\": []", "floe history --check --json");
    test_expect(0, "\"time_ns\": {\"runs\": 19, \"latest\": 1003000", "floe history --json");
    for (int day = 20; day < 28; day++)
        record_own_time(day, 1200);
    test_expect(1, "1.00 ms  1.20 ms", "floe history --check");
}

Test(store, moves_that_vary_within_a_run_are_a_noisy_series, .timeout = 600) {
    for (int day = 10; day < 22; day++) {
        char *date = floe_format("2027-01-%d", day);
        char *fields = floe_format("\"case\": \"a\", \"verdict\": \"ok\", \"moves\": %d, "
                                   "\"samples\": {\"moves\": [900, 1100]}",
                                   1000 + day * 7 % 11);
        write_run(date, fields);
        test_expect(0, "", "floe record run.json");
        free(fields);
        free(date);
    }
    test_expect(0, "\"changes\": []", "floe history --check --json");
}
