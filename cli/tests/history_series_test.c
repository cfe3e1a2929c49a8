/* Which runs make one series, and which changes one finding. */
#include "support/testing.h"

#include <string.h>

TestSuite(series, .init = test_enter_folder, .fini = test_leave_folder, .timeout = 600);

/* `run TIME [FLAGS]` records Google Benchmark's file, a minute after the last, with a little
 * jitter. The variables exe, version, cpu and name fill in the rest. */
#define SHELL                                                                                      \
    "run() { n=$((n + 1)); local t=$(($1 * (1000 + n * 5 %% 7))); printf '{\"context\": "          \
    "{\"date\": "                                                                                  \
    "\"%%s\", \"executable\": \"%%s\", \"library_version\": \"%%s\"}, \"benchmarks\": "            \
    "[{\"name\": "                                                                                 \
    "\"%%s\", \"real_time\": %%d, \"cpu_time\": %%d, \"items_per_second\": %%d}]}' "               \
    "$(date -u -d @$((1800000000 + 60 * n)) +%%FT%%TZ) ${exe:-./b} ${version:-v1} ${name:-sum} "   \
    "$t ${cpu:-$t} $((10 ** 12 / t)) | floe record - \"${@:2}\" >&2; }; "                          \
    "commit() { git -c user.name=a -c user.email=a@b commit -q --allow-empty -m \"Take $1\"; run " \
    "$1; }; "

Test(series, time_cpu_time_and_rate_are_one_finding_with_its_subject_and_new_tools) {
    const test_result result =
        test_expect(1, "1 regression stands",
                    SHELL "git init -q; for i in {1..6}; do commit 100; done; version=v2; for i in "
                          "200 201 200; do commit $i; "
                          "done; floe history --check");
    cr_expect(strstr(result.out, "time, CPU time, items_per_second") != NULL);
    cr_expect(strstr(result.out, "Take 200 (with Google Benchmark v1 -> Google Benchmark v2)") !=
              NULL);
    test_expect(0, "(1 accepted)", "floe history --accept sum --check");
}

Test(series, an_unmerged_branch_neither_blames_nor_excuses) {
    test_expect(
        0, "left out 3 runs",
        SHELL
        "git init -q -b main; for i in {1..6}; do commit 100; done; git checkout -qb fast; for i "
        "in 1 2 3; do commit 60; done; git checkout -q main; for i in 1 2 3; do commit 100; "
        "done; floe history --check");
    test_expect(0, "better", "floe history --check --branch fast");
    test_expect(2, "no branch or commit", "floe history --branch slow");
    test_expect(0, "left out 3 runs",
                "git clone -q --no-local --single-branch . clone; mv results clone; cd "
                "clone; floe history --check");
    test_expect(1, "1 regression",
                SHELL
                "n=50; for i in {1..6}; do commit 100; done; for i in 1 2 3; do commit 150; done; "
                "git checkout -qb fix; "
                "for i in 1 2 3; do commit 100; done; git checkout -q main; floe history --check");
    test_expect(0, "No regression", "git merge -q fix; floe history --check");
}

Test(series, executables_that_share_a_name_are_apart_and_one_that_moves_is_not) {
    test_expect(1, "sum (list)",
                SHELL "for i in {10..19}; do exe=b$i/vector run 100 --commit c$i; exe=b$i/list run "
                      "$((i < 16 ? 300 "
                      ": 390)) --commit c$i; done; floe history --check");
    test_expect(0, "(1 accepted)", "floe history --check --accept 'sum (list)'");
    test_expect(
        0, "2 benchmarks are steady",
        SHELL
        "for i in {10..17}; do exe=gcc/b run 100 --commit c$i --store two; exe=clang/b run 300 "
        "--commit c$i --store two; done; floe history --check --store two");
    test_expect(
        1, "1 regression",
        SHELL
        "for i in {1..6}; do exe=old/a run 100 --store one; done; for i in 1 2 3; do exe=new/b run "
        "150 --store one; done; floe history --check --store one");
}

Test(series, one_tick_of_a_coarse_clock_is_no_regression_but_many_are) {
    test_expect(0, "No regression",
                SHELL "for i in 1 1 1 1 1 1 1 1 2 2 2; do cpu=$((i * 156250)) run 200000; done; "
                      "floe history --check");
    test_expect(
        1, "CPU time",
        SHELL
        "n=50; for i in 9 9 9; do cpu=$((i * 156250)) run 200000; done; floe history --check");
}

Test(series, many_files_for_each_commit_retire_nothing) {
    test_expect(1, "1 regression",
                SHELL "for c in {1..7}; do run $((c < 5 ? 100 : 200)) --commit c$c; for i in "
                      "{1..11}; do name=b$i run "
                      "100 --commit c$c; done; done; floe history --check");
}

Test(series, steady_needs_evidence) {
    test_expect(0, "but 1 benchmark has too few runs to show a change of 20%",
                SHELL "run 100; run 101; run 100; floe history --check");
    test_expect(0, "1 benchmark is steady: a step of 5% would have shown",
                SHELL "n=9; for i in {1..5}; do run 100; done; floe history --check");
    test_expect(0, "but 1 benchmark is too noisy to show a change of 20%",
                SHELL "for t in 100 170 120 220 90 150 200 110 160 130 190 105; do run $t --store "
                      "noisy; done; floe "
                      "history --check --store noisy");
    test_expect(0, "class=\"verdict doubt\"", "floe report --store noisy --format html");
}

Test(series, a_count_of_instructions_takes_the_gates_threshold) {
    test_expect(1, "+1.3%",
                "for n in 1:1000000 2:1013000; do echo '{\"format\": 1, \"results\": [{\"case\": "
                "\"a\", \"program\": "
                "\"p\", \"verdict\": \"ok\", \"instructions\": '${n#*:}'}]}' | floe record -; "
                "done; floe history --check");
    test_expect(0, "No regression", "floe history --check --threshold 5");
}
