/* `floe gate --rev`, `bisect` and `track` on repositories as users have them. No assertion depends
 * on a time: regressions are in answers, moves and instruction counts. */
#include "support/testing.h"
#include "support/words.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BRIEFLY "--threshold 10000 --seconds 0.01"
/* The file `answer` is what the solver prints: R is right, RLR is wordier and L is wrong. */
#define CAT "--run 'cat answer' --input $BOARD --time-limit 30 "
#define GATE "floe gate dominoes " CAT BRIEFLY " --rev "
#define BISECT "floe bisect dominoes --build 'test -f answer' " CAT BRIEFLY " "
#define TRACK                                                                                      \
    "floe track dominoes --build 'test -f answer' " CAT "--seconds 0.001 --store ../store "
/* `save NAME` commits all and tags it; `say TEXT NAME` changes the answer first. */
#define SCRIPT                                                                                     \
    "set -e; save() { git add -A; git commit -q --allow-empty -m $1; git tag $1; }; "              \
    "say() { echo $1 > answer; save $2; }; "

static void set_up(void) {
    test_enter_folder();
    test_write("in", "1 3\no<>\n<>o\n");
    test_write("gitconfig",
               "[user]\nname = test\nemail = test@example.org\n[init]\ndefaultBranch = main\n"
               "[protocol \"file\"]\nallow = always\n[uploadpack]\nallowFilter = true\n");
    char *paths[2] = {realpath("in", NULL), realpath("gitconfig", NULL)};
    setenv("BOARD", paths[0], 1);
    setenv("GIT_CONFIG_GLOBAL", paths[1], 1);
    setenv("GIT_COMMITTER_DATE", "2026-01-05T10:00:00Z", 1);
    free(paths[0]);
    free(paths[1]);
    test_expect(0, "", "git init -q repo");
    cr_assert_eq(chdir("repo"), 0);
}

TestSuite(repository, .init = set_up, .fini = test_leave_folder);

static void expect_culprit(const char *tag, const char *command) {
    test_expect(0, "", "set -e; found=$(%s | tail -1); diff <(echo $found) <(git rev-parse %s)",
                command, tag);
}

#ifndef FLOE_SANITIZED
Test(repository, a_slower_a_wordier_and_a_broken_commit_are_found_by_counting, .timeout = 600) {
    test_write("Makefile", "solve: solve.c\n\t$(CC) -O1 -static -o solve solve.c\n");
    test_write(".gitignore", "solve\n");
    test_write("solve.c", "#include <stdio.h>\n"
                          "__attribute__((noinline)) void ponder(void) {\n"
                          "    for (volatile int i = 0; i < 100000; i++) {}\n}\n"
                          "int main(void) { ponder(); puts(\"R\"); }\n");
    test_write("floe.json",
               "{\"kind\": \"dominoes\", \"build\": \"make\", \"run\": \"./solve\", \"input\": "
               "\"in\", \"measure\": \"instructions\", \"threshold\": 0.1, \"time-limit\": 30}");
    test_expect(0, "",
                SCRIPT "cp $BOARD in; save first; echo oops >> solve.c; save broken; "
                       "sed -i '$d' solve.c; save mended; echo hello > README; save readme; "
                       "sed -i s/100000/101000/ solve.c; save slower; "
                       "sed -i 's/\"R\"/\"RLR\"/' solve.c; save wordier");
    test_expect(0, "same", "floe gate --rev first..readme");
    test_expect(1, "slower", "floe gate --rev readme..slower");
    test_expect(1, "more moves", "floe gate --rev slower..");
    test_expect(3, "oops", "floe gate --rev first..broken");

    expect_culprit("slower", "floe bisect first HEAD | tee ../said");
    test_expect(0, "ponder", "cat ../said");

    test_expect(0, "recorded 4 commits in ../store; 1 did not build",
                "floe track first.. --store ../store");
    test_expect(0, "",
                "floe history --store ../store | grep \"^REGRESSION.*moves.*$(git rev-parse "
                "--short=7 wordier)\"");

    static const char BASELINE[] = "floe gate dominoes --baseline ../base --run ./solve";
    test_expect(0, "wrote 1", "git checkout -q first; %s --update", BASELINE);
    test_expect(0, "pass", "git checkout -q readme; %s", BASELINE);
    test_expect(1, "instructions", "git checkout -q slower; %s", BASELINE);
    test_expect(1, "more moves", "git checkout -q wordier; %s", BASELINE);
    test_expect(3, "oops", "git checkout -q broken; %s", BASELINE);
}
#endif

Test(repository, nothing_of_the_users_is_touched_even_from_a_hook, .timeout = 600) {
    static const char STATE[] = "find . -type f -printf '%p %s %T@\\n' | sort";
    test_expect(0, "",
                SCRIPT
                "mkdir sub; echo 'answer export-ignore' > .gitattributes; say R one; say RLR two; "
                "git worktree add -q ../linked one; echo L > answer; touch .gitattributes; "
                "for hook in post-checkout post-index-change reference-transaction; do "
                "printf '#!/bin/sh\\ntouch %%s/ran\\n' $PWD > .git/hooks/$hook; "
                "chmod +x .git/hooks/$hook; done; %s > ../before",
                STATE);
    test_expect(1, "uncommitted changes are not measured", "cd sub; " GATE "one..");
    test_expect(1, "more moves", "cd ../linked; " GATE "..two");
    test_expect(1, "more moves",
                "GIT_DIR=$PWD/.git GIT_INDEX_FILE=$PWD/.git/index " GATE "one..two --build "
                "'git describe --tags --dirty | grep -xE \"one|two\" && git tag built && git rm -q "
                "--cached answer'");
    test_expect_output("", "%s | diff - ../before; ls -A $TMPDIR", STATE);
}

Test(repository, shallow_partial_sparse_and_bare_clones_are_gated, .timeout = 600) {
    test_expect(0, "",
                SCRIPT "say L zero; say R one; say RLR two; cd ..; url=file://$PWD/repo; "
                       "git clone -q --depth 2 $url shallow; git clone -q --bare $url bare; "
                       "git clone -q --filter=blob:none $url partial; "
                       "git -C partial sparse-checkout set --no-cone /other");
    for (const char *const *clone = (const char *const[]){"shallow", "partial", "bare", NULL};
         *clone != NULL; clone++)
        test_expect(1, "more moves", "cd ../%s; " GATE "HEAD~.. --build 'git log'", *clone);
    const test_result result =
        test_expect(2, "git fetch --unshallow", "cd ../shallow; " GATE "HEAD~2..");
    cr_assert_not_null(strstr(result.err, "fatal:"), "%s", result.err);
}

Test(repository, nested_submodules_come_from_the_users_copy_or_else_their_url, .timeout = 600) {
    setenv("FLOE_CACHE_MIB", "0", 1);
    static const char NESTED[] = GATE "one..two --build 'cp \"a lib/inner/answer\" .'";
    test_expect(0, "",
                SCRIPT
                "git init -q ../inner; git init -q ../outer; (cd ../inner; say R one); "
                "(cd ../outer; git submodule -q add ../inner; save one); "
                "git submodule -q add ../outer 'a lib'; save one; (cd ../inner; say RLR two); "
                "(cd ../outer; git -C inner pull -q; save two); git -C 'a lib' pull -q; save two; "
                "git submodule -q update --init --recursive; git clone -q $PWD ../fresh");
    test_expect(1, "more moves", "cd ../fresh; %s", NESTED);
    test_expect(1, "more moves", "rm -rf ../inner ../outer; %s", NESTED);
    test_expect(0, "",
                GATE
                "one..one --build '! git submodule status --recursive | grep ^-' --run 'echo R'");
    test_expect(3, "cannot be checked out", "cd ../fresh; %s", NESTED);
}

Test(repository, each_failure_names_its_cause, .timeout = 600) {
    test_expect(0, "", SCRIPT "echo oops > solve.c; say R one");
    test_expect(3, "1000\nlast words", GATE "..  --build 'seq 1000; echo last words >&2; false'");
    test_expect(3, "does not build: solve.c does not compile", GATE ".. --run solve.c");
    test_expect(3, "left no program for --run: ./solve", GATE ".. --run ./solve");
    test_expect(2, "--build COMMAND and --run PROGRAM",
                "floe gate --quick --filter bricks --rev ..");
    test_expect(2, "safe.directory", "GIT_TEST_ASSUME_DIFFERENT_OWNER=1 " GATE "..");
    test_expect(2, "not a git repository", "cd ..; " GATE "..");
    test_expect(2, "a range is", TRACK "one");
    test_expect(2, "no commit", GATE "nowhere..HEAD");
}

Test(repository, bisect_builds_each_commit_once_and_finds_a_culprit_on_a_merged_branch,
     .timeout = 600, RELEASE_ONLY) {
    test_expect(0, "",
                SCRIPT
                "say R good; git checkout -qb side; save aside; say RLR culprit; save after; "
                "git checkout -q main; save one; save two; git merge -q --no-edit side; save last");
    expect_culprit("culprit",
                   BISECT "good last --build 'git rev-parse HEAD >> $BOARD.built' --json ../run");
    test_expect_output("", "sort $BOARD.built | uniq -d");
    test_expect(0, "", "grep \"culprit.: .$(git rev-parse culprit)\" ../run && floe report ../run");
    expect_culprit("culprit", BISECT "two after");
    test_expect(1, "no regression", BISECT "good two");
    test_expect(1, "no regression", BISECT "good good");
}

Test(repository, bisect_does_not_blame_a_branch_that_lacks_a_later_improvement, .timeout = 600,
     RELEASE_ONLY) {
    test_expect(0, "",
                SCRIPT
                "say RLR fork; git checkout -qb side; save a; save b; save c; save d; "
                "git checkout -q main; say R good; git merge -q --no-edit side; say RLR culprit");
    expect_culprit("culprit", BISECT "good culprit");
}

Test(repository, bisect_skips_a_wrong_answer_unless_that_is_what_it_seeks, .timeout = 600) {
    test_expect(0, "",
                SCRIPT
                "say R good; save harmless; say L wrong; rm answer; save broken; say R mended; "
                "say RLR culprit; save last");
    expect_culprit("culprit", BISECT "good last");
    expect_culprit("wrong", BISECT "good wrong");
}

Test(repository, bisect_lists_the_candidates_that_it_cannot_tell_apart, .timeout = 600) {
    test_expect(
        0, "",
        SCRIPT
        "say R good; save fine; rm answer; save broken; say L wrong; say RLR bad; save last");
    test_expect(3, "candidates", BISECT "good last > ../said; code=$?; cat ../said; exit $code");
    test_expect(0, "",
                "grep -oE '^[0-9a-f]{40}' ../said | diff - <(git rev-parse bad wrong broken)");
    test_expect(3, "does not build", BISECT "good broken");
}

Test(repository, track_goes_on_where_it_stopped_and_keeps_the_commits_in_order, .timeout = 600) {
    test_expect(0, "",
                SCRIPT "say R zero; save one; rm answer; save broken; say RLR two; "
                       "GIT_COMMITTER_DATE=2020-01-01T00:00:00Z say RLRLR three; say L wrong");
    test_expect(0, "wrong-answer", TRACK "two..");
    test_expect(0, "recorded 3 commits in ../store; 2 already there; 1 did not build",
                TRACK "zero.. --include-old");
    test_expect(
        0, "",
        "grep -ho '\"commit\": [^,]*, \"date\": [^,]*' ../store/* | sort -k4 | cut -d'\"' -f4 | "
        "diff - <(git rev-parse zero one two three wrong | cut -c-7)");
    test_expect_output("\"program\": \"cat answer\"\n",
                       "grep -ho '\"program\": [^,]*' ../store/* | sort -u");
    test_expect(0, "recorded 0 commits", TRACK "zero..one");
    test_expect(0, "recorded 1 commit", TRACK "zero..one --machine other");
    test_expect(0, "recorded 1 commit", "printf '1 3\\n<>o\\no<>\\n' > $BOARD; " TRACK "zero..one");
    test_expect(3, "1 did not build", TRACK "one..broken");
}

Test(repository, an_interrupted_track_keeps_what_is_done, .timeout = 600) {
    test_expect(0, "", SCRIPT "say R zero; save one; touch stop; save two");
    test_expect(0, "recorded 1 commit",
                "mkfifo $BOARD.pipe; " TRACK
                "zero.. --build 'test ! -f stop || { echo > $BOARD.pipe; sleep 500; }' & "
                "read < $BOARD.pipe; kill $!; ! wait $!");
    test_expect_output("1\n", "ls ../store | wc -l; ls -A $TMPDIR");
}

/* floe's own repository, as far as the suite can tell: its build hands out this build's programs,
 * but for floe-dominoes, which is the script `solver`. */
Test(repository, floes_own_commits_are_gated_and_bisected_on_the_suite, .timeout = 600) {
    static const char SUITE[] = "--quick --filter bricks " BRIEFLY;
    test_write("CMakeLists.txt",
               "cmake_minimum_required(VERSION 3.21)\nproject(fake NONE)\n"
               "configure_file(solver bin/floe-dominoes COPYONLY)\n"
               "file(CREATE_LINK " FLOE_BIN_DIR
               "/floe-microbench ${CMAKE_BINARY_DIR}/bin/floe-microbench SYMBOLIC)\n");
    test_write("solver", "#!/bin/sh\nexec floe solve\n");
    test_expect(0, "", "cp $SOURCE/floe.json .");
    test_expect(
        0, "",
        SCRIPT
        "chmod +x solver; save first; mv solver lost; save broken; mv lost solver; save mended; "
        "sed -i 's/solve$/solve --solver textbook/' solver; save culprit");
    test_expect(0, "kernel", "floe gate %s --rev first..mended", SUITE);
    test_expect(0, "", "floe bisect first HEAD %s | tail -1 | grep -x $(git rev-parse HEAD)",
                SUITE);
}

Test(repository, three_dots_start_from_the_merge_base_and_two_say_when_they_do_not,
     .timeout = 600) {
    test_expect(0, "",
                SCRIPT "say RLR start; git checkout -qb topic; save words; git checkout -q main; "
                       "say R shorter; git checkout -q topic");
    test_expect(0, "pass", GATE "main...");
    test_expect(1, "is no ancestor", GATE "main..");
}

Test(repository, a_path_into_the_working_tree_is_taken_in_each_commits, .timeout = 600) {
    test_expect(0, "", SCRIPT "say R short; say RLR long; echo > untracked; ln -s repo ../link");
    for (const char *const *folder = FLOE_WORDS(".", "../link"); *folder != NULL; folder++)
        test_expect(1, "more moves",
                    "cd %s; floe gate dominoes --run \"cat $PWD/answer $PWD/untracked\" --input "
                    "$BOARD " BRIEFLY " --rev short..long",
                    *folder);
}

Test(repository, a_build_that_leaves_both_sides_one_program_is_refused, .timeout = 600) {
    test_expect(
        0, "",
        SCRIPT
        "say true one; say : two; mkdir ../bin; install answer ../bin/tool; cp /bin/true built");
    for (const char *const *run = FLOE_WORDS("tool", "$BIN/tool", "\"sh $BIN/tool\"", "$PWD/built");
         *run != NULL; run++)
        test_expect(2, "both commits would run one program",
                    "BIN=$(realpath ../bin); PATH=$BIN:$PATH floe gate any --rev one..two "
                    "--build \"install answer $BIN/tool\" --run %s",
                    *run);
}
