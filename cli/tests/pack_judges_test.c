/* Treats packages as their judges would: compiles the programs in them, and runs those. */
#include "support/testing.h"

#define LUOGU_CXX "c++ -fno-asm -std=c++14 -O2 -Wall -Werror "
#define KATTIS_CXX "c++ -O2 -std=gnu++17 "
#define KATTIS_CC "cc -O2 -std=gnu17 "

TestSuite(judges, .init = test_enter_folder, .fini = test_leave_folder);

static void try_folder(const char *puzzle) {
    test_expect(0, "cases", "floe pack %s --format dir -o p", puzzle);
    cr_assert_str_empty(test_shell("find p/solution.c -size +65536c").out);
    cr_assert_str_empty(test_shell("grep -lE 'pthread|immintrin' p/*.c p/*.cpp").out);
    test_expect(0, "",
                LUOGU_CXX "-o checker p/checker.cpp && " LUOGU_CXX
                          "-o validator p/validator.cpp && cc -O2 -std=c17 -Wall -Werror "
                          "-o solution p/solution.c");
    test_expect(0, "ok ",
                "set -e; for i in p/*.in; do ./validator < $i; ./solution < $i > out; "
                "./checker $i out ${i%%.in}.out; done");
    test_expect(0, "",
                "ulimit -s 8192 -c 0; for source in p/wrong/*.c; do "
                "cc -O2 -o wrong $source || exit 1; for i in p/*.in; do "
                "./wrong < $i > out || continue 2; ./checker $i out ${i%%.in}.out; "
                "case $? in 0) ;; 1|2) continue 2;; *) exit 1;; esac; "
                "done; echo $source passes; exit 1; done");
    test_write("junk", "?\n");
    test_expect(2, "wrong output format ", "./checker p/00-sample.in junk p/00-sample.out");
    test_expect(2, "wrong output format ", "./checker p/00-sample.in missing p/00-sample.out");
    test_expect(3, "FAIL the jury", "./checker p/00-sample.in p/00-sample.out junk");
    test_expect(3, "FAIL usage", "./checker");
    test_expect(3, "FAIL line 1", "sed 's/$/\\r/' p/00-sample.in | ./validator");
}

Test(judges, a_domino_folder_passes_its_64_kib_solution_and_rejects_the_zoo, .timeout = 600,
     RELEASE_ONLY) {
    try_folder("dominoes");
    test_expect(3, "FAIL", "floe gen dominoes same --size 2001x1 | ./validator");
}

Test(judges, a_penguin_folder_passes_its_64_kib_solution_and_rejects_the_zoo, .timeout = 600,
     RELEASE_ONLY) {
    try_folder("penguins");
    test_expect(3, "no solution", "floe gen penguins unsolvable | ./validator");
    test_expect(3, "FAIL", "floe gen penguins open --size 19 | ./validator");
}

static void try_kattis(const char *puzzle) {
    test_expect(0, "cases", "floe pack %s --format kattis -o p && mkdir feedback", puzzle);
    test_expect(0, "validation: custom", "cat p/problem.yaml");
    test_expect(0, "\\section*{Input}", "cat p/problem_statement/problem.en.tex");
    cr_assert_str_empty(test_shell("find p -name '*.c*' -size +127k").out);
    test_expect(0, "",
                KATTIS_CXX "-o checker p/output_validators/*/*.cpp && " KATTIS_CXX
                           "-o validator p/input_validators/*.cpp && " KATTIS_CC
                           "-o solution p/submissions/accepted/*.c");
    test_expect(0, "",
                "for i in $(find p/data -name '*.in'); do "
                "./validator $(sed -n 's/^input_validator_flags://p' ${i%%/*}/testdata.yaml) < $i; "
                "[ $? = 42 ] || exit 1; ./solution < $i | ./checker $i ${i%%.in}.ans feedback/; "
                "[ $? = 42 ] || exit 1; done");
    test_expect(43, "", "echo 9 | ./checker p/data/sample/*.{in,ans} feedback/");
    test_expect(0, "", "[ -s feedback/judgemessage.txt ]");
    test_expect(43, "", "(cat p/data/sample/*.in; echo) | ./validator");
    test_expect(43, "outside the subtask", "cat p/data/sample/*.in | ./validator most_cols=3");
}

Test(judges, a_domino_package_speaks_the_kattis_protocol, .timeout = 600, RELEASE_ONLY) {
    try_kattis("dominoes");
    test_expect(0, "10 10 20 20 20 20",
                "echo $(sed -n 's/^accept_score://p' p/data/secret/*/testdata.yaml)");
}

Test(judges, a_penguin_package_speaks_the_kattis_protocol, .timeout = 600, RELEASE_ONLY) {
    try_kattis("penguins");
}

Test(judges, a_domjudge_package_holds_its_own_answers_to_their_exact_form, .timeout = 600,
     RELEASE_ONLY) {
    test_expect(0, "bt zip --legacy --lang en",
                "floe pack penguins --format domjudge --language zh -o p");
    test_expect(0, "--language zh", "cat p/manifest.json");
    test_expect(0, "problem_format_version: 2025-09\ntype: pass-fail\n",
                "ls p/statement/problem.{en,zh}.tex p/output_validator/checker.cpp "
                "p/input_validators/*.cpp p/submissions/accepted/solution.c && cat p/problem.yaml");
    test_expect(0, "",
                "c++ -std=c++14 -Wall -Werror -o answers p/answer_validators/*.cpp && "
                "for i in p/data/*/*.in; do ./answers $i < ${i%%.in}.ans; "
                "[ $? = 42 ] || exit 1; done");
    static const char *const EDITS[] = {"1s/^/0/", "1s/^/ /", "2s/$/ /", "s/$/\\r/", "$G", "2d"};
    for (size_t i = 0; i < FLOE_COUNT(EDITS); i++)
        test_expect(43, "FAIL", "sed '%s' p/data/sample/*.ans | ./answers p/data/sample/*.in",
                    EDITS[i]);
    test_expect(43, "one LF", "head -c -1 p/data/sample/*.ans | ./answers p/data/sample/*.in");
}

Test(judges, a_domjudge_package_has_each_input_once, .timeout = 600, RELEASE_ONLY) {
    test_expect(0, "dominoes, 42 cases",
                "floe gen dominoes snake --size 1x5 --seed 1 -o new.in && cp new.in again.in && "
                "floe pack dominoes --format domjudge --add new.in --add again.in -o p");
    test_expect(0, "42 secret, 1 own, 0 repeated",
                "echo $(ls p/data/secret/*.in | wc -l) secret, "
                "$(ls p/data/secret/*own*.in | wc -l) own, "
                "$(sha256sum p/data/*/*.in | sort | uniq -d -w 64 | wc -l) repeated");
    test_expect(0, "", "floe pack --from p -o q && diff -r p q");
}

static void unpack(const char *puzzle, const char *format) {
    test_expect(0, "cases",
                "floe pack %s --format %s -o p.zip && mkdir p && cd p && cmake -E tar xf ../p.zip",
                puzzle, format);
    test_expect(0, "100",
                "[ $(awk '/score:/ {sum += $2} END {print sum}' p/config.y*) = 100 ] "
                "&& echo 100");
}

static void try_luogu(const char *puzzle) {
    unpack(puzzle, "luogu");
    cr_assert_str_eq(test_shell("ls p | grep -vE '^[a-z]+[0-9]+[.](in|out)$'").out,
                     "checker.cpp\nconfig.yml\n");
    test_expect(0, "", "diff <(sed -n 's/:$//p' p/config.yml) <(cd p; ls *.in)");
    test_expect(0, "", "[ $(wc -c < p.zip) -le 50000000 ] && [ $(cat p/* | wc -c) -le 100000000 ]");
    test_expect(0, "## Source", "cd p-setter && ls manifest.json solution.c && cat statement.md");
}

Test(judges, a_domino_zip_keeps_to_luogus_names_and_caps, .timeout = 600, RELEASE_ONLY) {
    try_luogu("dominoes");
}

Test(judges, a_penguin_zip_keeps_to_luogus_names_and_caps, .timeout = 600) {
    try_luogu("penguins");
}

static void try_hydro(const char *puzzle) {
    unpack(puzzle, "hydro");
    cr_assert_str_empty(test_shell("find p -mindepth 1 ! -type f").out);
    test_expect(0, "",
                "diff <(awk '/(input|output|checker):/ {print $NF}' p/config.yaml | sort) "
                "<(cd p; ls checker.cc *.in *.out)");
}

Test(judges, a_domino_zip_has_all_that_hydros_config_names, .timeout = 600, RELEASE_ONLY) {
    try_hydro("dominoes");
}

Test(judges, a_penguin_zip_has_all_that_hydros_config_names, .timeout = 600) {
    try_hydro("penguins");
}
