/* A user's own problem: its programs, its protocols and its faults. */
#include "support/testing.h"
#include "support/words.h"

#define STRESS "floe stress any --cases 20 --shrink-seconds 0 "
#define SUMS "--generator gen.sh --reference right.sh "
#define BRIEFLY " --seconds 0.001 "

static void write_script(const char *name, const char *text) {
    test_write(name, text);
    test_expect(0, "", "sed -i '1i #!/bin/sh' %s && chmod +x %s", name, name);
}

/* The problem is to add two numbers. */
static void set_up(void) {
    test_enter_folder();
    write_script("gen.sh", "echo $1 $(($1 * 3))\n");
    write_script("right.sh", "read a b; echo $((a + b))\n");
    write_script("wrong.sh", "read a b; echo $((a + b + (a >= 4)))\n");
}

TestSuite(problems, .init = set_up, .fini = test_leave_folder, .timeout = 600);

Test(problems, three_files_give_a_failing_input_and_a_command_that_replays_it) {
    test_expect(0, "ok: 20 cases passed", STRESS "right.sh " SUMS);
    test_expect(1, "line 1, token 1: expected \"16\", found \"17\"",
                STRESS "wrong.sh " SUMS "--json found.json > log; code=$?; cat log; exit $code");
    test_expect_output("4 12\n17\n16\n", "cat floe-stress/minimal.{in,out,ans}");
    test_expect(1, "wrong-answer on floe-stress/minimal.in", "eval $(tail -1 log)");
    test_expect_output("4 12\n", "eval $(sed -n 's/^wrong-answer on //p' log)");
    test_expect(0, "\"bytes\": 5", "cat found.json");
}

Test(problems, a_source_takes_arguments_and_the_seed_has_its_place) {
    test_write("gen.c", "int printf(const char *, ...);\nint main(int n, char **w) { printf(\"%d "
                        "%s %s\\n\", n, w[1], w[2]); }\n");
    test_expect_output("3 s7 x\n", "floe gen any --generator 'gen.c s{seed} x' --seed 7");
    test_expect_output("3 x 7\n", "floe gen any --generator 'gen.c x' --seed 7");
    test_expect_output("8\n", "floe gen any --generator 'echo {seed} | tr 7 8' --seed 7");
    test_expect_output("gen-seed1.ans\ngen-seed1.in\ngen2-seed1.ans\ngen2-seed1.in\n",
                       "floe gen any " SUMS
                       "--generator 'sh gen.sh 5' -o set --answers; LC_ALL=C ls set");
}

Test(problems, shards_share_the_seeds_out) {
    test_expect_output("20\n", "for i in 1 2 3; do " STRESS "right.sh " SUMS
                               "--list --shard $i/3; done | cut -d: -f2 | sort | uniq -u | wc -l");
}

Test(problems, a_testlib_checker_gives_each_verdict) {
    write_script("check.sh",
                 "cmp -s $2 $3 && grep -q ' ' $1 || exit 3; echo \"$SAYS\" >&2; exit $CODE\n");
    test_expect(0, "ok: 20", "CODE=0 " STRESS "right.sh --checker check.sh " SUMS);
    test_expect(1, "wrong-answer on floe gen any --generator gen.sh --seed 1\n  too low",
                "CODE=1 SAYS='wrong answer too low' " STRESS "right.sh --checker check.sh " SUMS);
    test_expect(1, "bad-format", "CODE=2 " STRESS "right.sh --checker check.sh " SUMS);
    test_expect(0, "lowest score",
                "CODE=7 SAYS='points 2.5' " STRESS "right.sh --checker check.sh " SUMS);
    for (const char *const *fault =
             FLOE_WORDS("CODE=3", "CODE=7", "CODE=1 SAYS='Traceback (most recent call last):'");
         *fault != NULL; fault++)
        test_expect(3, "the checker `check.sh` failed on floe gen any",
                    "%s " STRESS "right.sh --checker check.sh " SUMS, *fault);
}

Test(problems, a_kattis_validator_reads_stdin_and_leaves_its_message) {
    write_script("judge.sh",
                 "cmp -s - $2 && exit 42; echo no such sum > $3judgemessage.txt; exit 43\n");
    test_expect(0, "ok: 20", STRESS "right.sh --output-validator judge.sh " SUMS);
    test_expect(1, "no such sum", STRESS "wrong.sh --output-validator judge.sh " SUMS);
    test_expect(3, "the output validator `true`", STRESS "right.sh --output-validator true " SUMS);
}

Test(problems, a_fault_of_the_problems_programs_is_not_the_programs) {
    test_expect(3, "the generator `false` failed", STRESS "right.sh --generator false");
    test_expect(3, "the reference `false` failed",
                STRESS "right.sh --generator gen.sh --reference false");
    test_expect(2, "the validator `false` refuses", STRESS "right.sh " SUMS "--validator false");
    test_expect(0, "ok: 20", STRESS "right.sh " SUMS "--validator \"sh -c 'exit 42'\"");
    test_expect(3, "the checker `sh -c 'exit 3'` failed",
                "floe gate any right.sh right.sh " SUMS "--checker \"sh -c 'exit 3'\"");
    test_expect(0, "may ignore its seed",
                STRESS "right.sh --generator \"sh -c 'echo 1 2'\" --reference right.sh");
    test_expect(0, "", "test ! -e floe-stress");
}

Test(problems, answers_beside_the_inputs_are_honoured_however_they_were_saved) {
    test_expect(
        0, "",
        "mkdir -p set/deep; echo 4 5 > set/a.in; printf '\\xef\\xbb\\xbf9 \\r\\n' > set/a.ans; "
        "echo 1 > set/a.out; echo 1 1 > set/deep/b.in; echo 2 | iconv -t UTF-16 > set/deep/b.out");
    test_expect(0, "ok: 2 cases", "floe stress any right.sh --replay set");
    test_expect(1, "wrong.sh is not ranked",
                "floe compare any wrong.sh right.sh --input set" BRIEFLY);
    test_expect(1, "shrinking needs --reference", "floe stress any wrong.sh --input set");
    test_expect(0, "nothing checks the answers on 1 of the 2",
                "rm set/deep/b.out; floe compare any right.sh --input set" BRIEFLY);
    test_expect(0, "nothing checks the answers", "floe compare any true" BRIEFLY);
}

Test(problems, an_output_without_an_answer_is_never_taken_for_one) {
    test_expect(1, "minimal.ans", STRESS "wrong.sh " SUMS);
    test_expect(1, "minimal.output", STRESS "'echo 0; false' --generator gen.sh");
    test_expect(0, "it exits 0", "floe stress any right.sh --replay floe-stress/minimal.in");
}

Test(problems, the_same_output_may_differ_in_trailing_blanks_alone) {
    test_expect(0, "",
                "floe compare any 'printf \"1 2\\n3\"' 'printf \"1 2 \\r\\n3\\n\\n\"' "
                "--same-output" BRIEFLY);
    test_expect(1, "differs at byte 3",
                "floe compare any 'echo 1 2' 'echo \"1  2\"' --same-output" BRIEFLY);
    test_expect(1, "differs",
                "floe compare any 'printf \"\\0\"' 'printf \"\\0 \"' --same-output" BRIEFLY);
}

#define SCORED "--generator gen.sh --checker points.sh "

Test(problems, a_score_is_ranked_gated_and_stored) {
    write_script("points.sh", "echo points $(cat $2) >&2; exit 7\n");
    write_script("low.sh", "read a b; echo -$a.5\n");
    write_script("lucky.sh", "echo $(($(od -An -N1 -tu1 /dev/urandom) + $1))\n");
    test_expect(0,
                "right.sh scores 12 on average, and low.sh -3.50: a lead of 15.5 (95% over the 5 "
                "cases: 5.69",
                "floe compare any low.sh right.sh " SCORED "--json run.json" BRIEFLY);
    test_expect(0, "right.sh scores 12", "floe report run.json");
    test_expect(1, "worse score",
                "floe gate any right.sh low.sh " SCORED "--seed 1 --threshold 1e6" BRIEFLY);
    test_expect(0, "better score",
                "floe gate any low.sh right.sh " SCORED "--seed 1 --threshold 1e6" BRIEFLY);
    test_expect(1, "worse score",
                "floe gate any './lucky.sh 1000' './lucky.sh -300' " SCORED
                "--seed 1 --threshold 1e6" BRIEFLY);
    test_expect(0, "",
                "floe record run.json --store h --commit a && sed -i 's/\"score\": 4,/\"score\": "
                "3,/' run.json && floe record run.json --store h --commit b");
    test_expect(1, "score", "floe history --store h --check");
}

Test(problems, floe_json_holds_the_problem_for_every_command) {
    test_write("floe.json",
               "{\"kind\": \"any\", \"run\": \"./solve\", \"generator\": [\"gen.sh\"], "
               "\"reference\": \"right.sh\", \"threshold\": 1e6, \"seconds\": 0.001}");
    test_expect(0, "",
                "git init -q . && git config user.name A && git config user.email a@example.org && "
                "cp right.sh solve && git add . && git commit -qm right && cp wrong.sh solve && "
                "git commit -qam wrong && mkdir below");
    test_expect(1, "expected \"16\"", "cd below; " STRESS "../wrong.sh");
    test_expect(1, "wrong-answer", "cd below; floe gate --rev HEAD~..HEAD");
    test_expect(0, "wrong-answer", "floe track HEAD~.. --store h");
}

#ifndef FLOE_SANITIZED
Test(problems, a_program_has_a_judges_stack) {
    test_write("deep.c", "int puts(const char *);\nint down(int n) { volatile char pad[1000] = "
                         "{1}; return n ? down(n - 1) + pad[n % 2] : 0; }\nint main(void) { return "
                         "puts(down(50000) ? \"4\" : \"\") < 0; }\n");
    test_expect(0, "passes only with a large stack",
                "ulimit -Ss 8192; floe compare any deep.c " SUMS "--seed 1" BRIEFLY);
    test_expect(1, "overflows the 8 MiB one", "ulimit -Ss 8192; floe compare any deep.c" BRIEFLY);
}
#endif
