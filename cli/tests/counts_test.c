/* Instruction counts, --explain and a user's baseline, as a user meets them. */
#include "support/testing.h"

#include <string.h>

#define COUNTING "--measure instructions --threshold 0.1"

/* With STEPS at 1000, a static build runs so few instructions that 0.5% is a few hundred. */
static const char PROGRAM[] = "#include <stdio.h>\n"
                              "static volatile long sum;\n"
                              "#define LOOP(name, n) __attribute__((noinline)) void name(void) "
                              "{ for (long i = 0; i < n; i++) sum += i; }\n"
                              "LOOP(steady, 5000) LOOP(planted, STEPS)\n"
                              "int main(void) { steady(); planted(); puts(ANSWER); return 0; }\n";

static void set_up(void) {
    test_enter_folder();
    test_write("in", "1 3\no<>\n<>o\n");
    test_write("p.c", PROGRAM);
}

TestSuite(counts, .init = set_up, .fini = test_leave_folder);

static void build(const char *name, int steps, const char *answer, const char *flags) {
    test_expect(0, "", "cc -O1 p.c -DSTEPS=%d -DANSWER='\"%s\"' %s -o %s", steps, answer, flags,
                name);
}

Test(counts, half_a_percent_of_a_tiny_program_is_caught_after_the_deadline, .timeout = 600) {
    build("old", 1000, "R", "-static");
    build("newer", 1040, "R", "-static");
    test_expect(1, "slower",
                "env -i PATH=\"$PATH\" TMPDIR=\"$TMPDIR\" floe gate any ./old ./newer " COUNTING
                " --seconds 0.001");
}

Test(counts, the_same_program_or_script_passes_under_a_much_longer_name, .timeout = 600,
     RELEASE_ONLY) {
    build("a", 1000, "R", "");
    test_write("a.sh", "test -d \"${0%/*}\"\n");
    test_expect(0, "same",
                "far=$(printf %%0200d 0); mkdir $far; cp a.sh $far; "
                "floe gate any 'sh ./a.sh' \"sh $far/a.sh\" --strict " COUNTING);
    test_expect(0, "same", "cp a 0*; floe gate any ./a 0*/a --measure instructions --threshold 0");
}

Test(counts, children_are_counted_in_the_users_environment, .timeout = 600, RELEASE_ONLY) {
    build("old", 1000, "R", "-static");
    build("new", 90000, "R", "-static");
    test_expect(0, "faster",
                "A=./new B=./old floe gate any 'sh -c \"$A; :\"' 'sh -c \"$B; :\"' " COUNTING);
}

Test(counts, the_planted_function_is_explained_first_even_in_a_gate_on_time, .timeout = 600) {
    test_write("p.cpp", "static volatile long sum;\n"
                        "namespace deep { __attribute__((noinline)) static void planted(int n) "
                        "{ for (int i = 0; i < n; i++) sum = sum + i; } }\n"
                        "int main() { deep::planted(STEPS); }\n");
    test_expect(0, "",
                "c++ -O3 -static p.cpp -DSTEPS=1000 -o old && "
                "c++ -O3 -static p.cpp -DSTEPS=9000 -o new && strip new -o bare");
    const test_result result =
        test_expect(0, "", "floe gate any ./old ./new --explain --threshold 10000 --seconds 0.01");
    cr_expect_not_null(strstr(result.out, "deep::planted(int)"), "%s", result.out);
    cr_expect_null(strstr(result.out, "clone"), "%s", result.out);
    test_expect(0, "stripped",
                "floe gate any ./old ./bare --explain --threshold 10000 --seconds 0.01");
}

Test(counts, only_the_case_that_regressed_is_explained, .timeout = 600) {
    test_write("q.c", "#include <stdio.h>\nstatic volatile int sum;\n"
                      "void planted(void) { for (int i = 0; i < STEPS; i++) sum++; }\n"
                      "int main(void) { if (getchar() == 'y') planted(); }\n");
    test_expect(1, "slower",
                "echo n > calm; echo y > hit; cc -static q.c -DSTEPS=10 -o old; "
                "cc -static q.c -DSTEPS=900 -o new; floe gate any ./old ./new --input calm "
                "--input hit --explain --json run.json " COUNTING);
    test_expect_output("\"hit\", \"function\": \"planted\"\n",
                       "grep -o '\"[a-z]*\", \"function\": \"[^\"]*\"' run.json");
}

Test(counts, deep_recursion_has_the_stack_that_it_has_natively, .timeout = 600) {
    test_write("deep.c", "#include <stdio.h>\n"
                         "int down(int n) { volatile char room[1000]; room[0] = 0;\n"
                         "return n == 0 ? 0 : down(n - 1) + room[0]; }\n"
                         "int main(void) { puts(\"R\"); return down(40000); }\n");
    test_expect(
        0, "same",
        "cc -static deep.c -o deep && floe gate dominoes ./deep ./deep --input in " COUNTING);
}

Test(counts, waiting_past_the_time_limit_is_no_failure_but_working_past_it_is, .timeout = 600,
     RELEASE_ONLY) {
    test_write("wait.c", "#include <unistd.h>\nint main(void) { return usleep(300000); }\n");
    test_write("spin.c", "int main(void) { for (;;); }\n");
    test_expect(0, "same", "floe gate any wait.c wait.c --time-limit 0.2 " COUNTING);
    test_expect(1, "time-limit", "floe gate any true spin.c --time-limit 0.1 " COUNTING);
}

Test(counts, what_valgrind_cannot_run_is_not_the_programs_fault, .timeout = 600) {
    build("checked", 1, "R", "-fsanitize=address");
    test_expect(3, "built with a sanitizer", "floe gate any ./checked ./checked " COUNTING);
    test_expect(3, "needs valgrind",
                "PATH=" FLOE_BIN_DIR " floe gate any /bin/true /bin/true " COUNTING);
#ifdef __x86_64__
    /* It takes the path with an instruction of AVX-512 only under Valgrind. */
    test_write("wide.c", "#include <stdlib.h>\nint main(void) { if (getenv(\"LD_PRELOAD\")) "
                         "__asm__(\"vpxord %zmm0, %zmm0, %zmm0\"); }\n");
    test_expect(3, "AVX-512", "env -u LD_PRELOAD floe gate any wide.c wide.c " COUNTING);
#endif
}

Test(counts, a_baseline_holds_a_users_program_to_its_moves_and_counts, .timeout = 600) {
    static const char GATE[] = "floe gate dominoes --input in --baseline base --run ./solve";
    build("solve", 1000, "R", "-static");
    test_expect(0, "wrote 1 ", "%s --update", GATE);
    test_expect(0, "", "grep '\"moves\": 1' base | grep lower_bound | grep instructions");
    test_expect(0, "pass", "export $(seq -f V%%g=1 300); %s --threshold 0", GATE);
    build("solve", 1100, "R", "-static");
    test_expect(0, "pass", "%s", GATE);
    test_expect(1, "slower", "%s --threshold 0.1", GATE);
    build("solve", 1000, "RLR", "-static");
    test_expect(1, "more moves", "%s --threshold 500", GATE);
    build("solve", 1000, "L", "-static");
    test_expect(1, "wrong-answer", "%s", GATE);
    test_expect(1, "wrong-answer", "cp base kept; %s --update", GATE);
    test_expect(0, "", "cmp base kept");
}

Test(counts, a_baseline_says_whose_it_is_and_is_updated_in_part, .timeout = 600) {
    static const char GATE[] = "floe gate any --baseline base --input";
    build("solve", 1000, "R", "-static");
    test_expect(0, "wrote", "cp in other; cp solve twin; %s in --run ./solve --update", GATE);
    test_expect(0, "kept 1", "%s other --run ./solve --update", GATE);
    test_expect(0, "is the baseline of ./solve, and ./twin", "%s in --run ./twin", GATE);
    test_expect(2, "is the baseline of ./solve", "%s in --run ./twin --update", GATE);
    test_expect(2, "is the baseline of ./solve", "floe gate --baseline base");
    test_expect(2, "is the baseline of ./solve", "floe gate --baseline base --update");
    test_expect(
        2, "is the baseline of @tuned",
        "floe gate dominoes --input in --baseline $SOURCE/results/baseline.json --run ./solve");
}

Test(counts, counts_and_moves_that_vary_are_samples_in_a_baseline_and_in_compare, .timeout = 600) {
    /* Its work follows a fixed sequence, run after run. */
    test_write("dice.c", "#include <stdio.h>\n"
                         "int main(void) { FILE *log = fopen(\"log\", \"a\"); fputc('x', log);\n"
                         "for (long i = ftell(log) * 7 % 11 + MORE; i > 0; i--) printf(\"RL\");\n"
                         "puts(\"R\"); }\n");
    static const char GATE[] = "floe gate dominoes --input in --baseline base --run ./dice";
    test_expect(0, "do not repeat", "cc -static -DMORE=0 dice.c -o dice && %s --update", GATE);
    test_expect(0, "\"samples\": {\"moves\": [", "cat base");
    test_expect(0, "pass", "%s", GATE);
    test_expect(1, "more moves", "cc -static -DMORE=8 dice.c -o dice && %s", GATE);
    test_expect(0, "~",
                "floe compare dominoes ./dice --input in --measure instructions --seconds 0.01");
}

Test(counts, a_cache_that_only_the_bare_environment_fills_is_not_counted, .timeout = 600) {
    test_write("cached.sh", "[ \"$NO_CACHE\" ] || [ -e cache ] || seq 1000 > cache\n");
    test_expect(0, "wrote",
                "NO_CACHE=1 floe gate any --baseline base --run 'sh cached.sh' --update");
    test_expect(1, "", "grep samples base");
}

Test(counts, a_stored_count_has_no_variable_of_valgrinds_wrapper, .timeout = 600) {
    test_write("bare.sh", "[ -z \"$LD_LIBRARY_PATH$GLIBCXX_FORCE_NEW\" ]\n");
    test_expect(0, "wrote",
                "env -u LD_LIBRARY_PATH floe gate any --baseline base --run 'sh bare.sh' --update");
}

Test(counts, a_program_with_600_threads_is_counted, .timeout = 600) {
    test_write("pool.c",
               "#include <pthread.h>\n#include <unistd.h>\n"
               "static void *rest(void *none) { pause(); return none; }\n"
               "int main(void) { pthread_t one; pthread_attr_t small; pthread_attr_init(&small);\n"
               "pthread_attr_setstacksize(&small, 1 << 17);\n"
               "for (int i = 0; i < 600; i++) pthread_create(&one, &small, rest, 0); }\n");
    test_expect(
        0, "instructions",
        "cc pool.c -pthread -o pool && floe compare any ./pool --measure instructions --runs 1");
}
