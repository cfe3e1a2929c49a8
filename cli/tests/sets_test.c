/* Named benchmarks in floe.json, the working tree, and the cache of builds. */
#include "support/testing.h"

#include <stdlib.h>
#include <unistd.h>

/* Each build leaves a line in the file ../builds. */
static void set_up(void) {
    test_enter_folder();
    test_expect(0, "", "mkdir project");
    cr_assert_eq(chdir("project"), 0);
    test_write("floe.json",
               "{\"build\": \"cp source program; echo >> $LOG\", \"threshold\": 1e6, \"seconds\": "
               "0.001, \"metric\": \"output_bytes\", \"benchmarks\": [\n"
               "{\"name\": \"print\", \"run\": \"cat program {input}\", \"input\": [\"a.txt\", "
               "\"b.txt\"]},\n"
               "{\"name\": \"later\", \"run\": \"cat made\", \"setup\": \"cp extra made\"}]}");
    test_expect(
        0, "",
        "git init -q . && git config user.name A && git config user.email a@example.org && echo "
        "program > .gitignore && touch a.txt b.txt && echo 12345 > source && git add . && git "
        "commit -qm first && echo 1 > extra && git add . && git commit -qm second");
    char *log = floe_format("%s/builds", getenv("TMPDIR"));
    setenv("LOG", log, 1);
    free(log);
}

TestSuite(sets, .init = set_up, .fini = test_leave_folder, .timeout = 600);

Test(sets, the_working_tree_is_gated_with_all_its_changes_and_left_alone) {
    test_expect(0, "print/b.txt", "floe gate");
    test_expect(1, "more output_bytes",
                "echo staged >> source; git add source; floe gate --filter '^print$'");
    test_expect(0, "", "floe gate --filter later");
    test_expect(2, "uncommitted changes", "floe gate --rev HEAD..");
    test_expect(1, "its setup", "git reset -q --hard; rm extra; floe gate");
    test_expect(1, "more output_bytes",
                "git rm -q --cached extra; echo untracked > extra; find . -type f -exec cksum {} + "
                "> ../before; floe gate");
    test_expect(0, "", "find . -type f -exec cksum {} + | cmp - ../before");
}

Test(sets, a_benchmark_that_old_cannot_run_is_new) {
    test_expect(0, "\"verdict\": \"new\"",
                "floe gate --rev HEAD~ --json ../run.json >/dev/null && cat ../run.json");
    test_expect(0, "\"print/a.txt NEW\"", "floe report ../run.json --format bmf");
}

Test(sets, a_build_is_kept_until_anything_that_it_depends_on_changes) {
    static const char COUNT[] = "floe gate --rev HEAD~..HEAD >/dev/null; wc -l < $LOG";
    test_expect_output("2\n", "%s", COUNT);
    test_expect_output("2\n", "%s", COUNT);
    test_expect_output("4\n", "CFLAGS=-O1 %s", COUNT);
    test_expect_output("6\n", "FLOE_CACHE_MIB=0 %s", COUNT);
    test_expect_output("", "FLOE_CACHE_MIB=0.001 %s >/dev/null; ls $XDG_CACHE_HOME/floe/builds",
                       COUNT);
}

Test(sets, a_set_has_a_baseline_a_history_and_a_search_for_a_gain) {
    test_expect(0, "wrote 3 results", "floe gate --baseline ../base.json --update");
    test_expect(0, "",
                "git clean -qf; echo 1 > source; git commit -qam smaller; git commit -q "
                "--allow-empty -m idle");
    test_expect(0, "The improvement came with",
                "floe bisect HEAD~2 HEAD --improvement > ../said; cat ../said; tail -1 ../said | "
                "grep $(git rev-parse HEAD~)");
    test_expect(0, "recorded 2 commits", "floe track HEAD~2.. --store ../history");
    test_expect(1, "more output_bytes", "echo 1234567 > source; floe gate --baseline ../base.json");
}

Test(sets, a_fault_in_a_benchmark_is_named) {
    test_expect(2, "two benchmarks are called", "sed -i s/later/print/ floe.json; floe gate");
    test_expect(2, "did you mean setup?",
                "git checkout -q .; sed -i s/setup/setpu/ floe.json; floe gate");
    test_expect(2, "\"kind\": \"any\"", "rm floe.json; floe gate");
}
