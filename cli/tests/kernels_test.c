/* `--level kernel` and the kind `gbench`, as a user runs them. */
#include "bench/results/run_file.h"
#include "bench/results/statistics.h"
#include "support/testing.h"

#include <math.h>
#include <stdlib.h>

TestSuite(entry, .init = test_enter_folder, .fini = test_leave_folder);
TestSuite(gbench, .init = test_enter_folder, .fini = test_leave_folder);

#define SMALL "--level kernel --family uniform --size 31 --seed 1 --seconds 0.01"
#define BENCHMARKS FLOE_BIN_DIR "/../tests/benchmarks"
#define BUILDS "'" BENCHMARKS "' '" BENCHMARKS " --new'"

/* An entry that runs the statements, and then gives the tuned solver's answer. */
static void write_entry(const char *path, const char *definitions, const char *statements) {
    char *text = floe_format("#include <floe.h>\n#include <assert.h>\n#include <stdlib.h>\n"
                             "#include <sys/mman.h>\n#include <unistd.h>\n"
                             "#define floe_entry solve\n#include \"%s/docs/examples/entry.c\"\n"
                             "#undef floe_entry\n%s\nstatic int calls;\n"
                             "bool floe_entry(floe_span input, floe_sink output) {\n"
                             "calls++; %s\nreturn solve(input, output);\n}\n",
                             FLOE_SOURCE_DIR, definitions, statements);
    test_write(path, text);
    free(text);
}

static floe_run load_run(void) {
    floe_context context;
    floe_context_init(&context);
    floe_run run = {0};
    cr_assert_eq(floe_run_load(&context, "run.json", &run), FLOE_OK, "%s", context.error.cause);
    return run;
}

Test(entry, the_heap_is_counted_alike_whoever_gives_it_out, .timeout = 600) {
    write_entry("same.c", "", "");
    write_entry(
        "malloc.c", "void *volatile kept;",
        "if (calls == 1) kept = realloc(calloc(10, 10), 5000); kept = realloc(kept, 6000);");
    write_entry("new.cpp", "struct alignas(64) line { char bytes[64]; }; line *volatile kept;",
                "if (calls == 1) kept = new line[100];");
    test_expect(0, "@tuned",
                "floe compare dominoes @tuned same.c malloc.c new.cpp " SMALL " --json run.json");
    floe_run run = load_run();
    cr_assert_eq(run.count, 4);
    const double tuned = floe_result_get(&run.results[0], "heap_bytes");
    cr_assert_gt(tuned, 0);
    static const double MORE[] = {0, 0, 6000, 6400};
    for (size_t i = 0; i < run.count; i++) {
        const floe_result *result = &run.results[i];
        cr_assert(result->level == FLOE_KERNEL && result->time_ns.count > 0);
        cr_assert_eq(floe_result_get(result, "heap_bytes"), tuned + MORE[i], "%s", result->program);
        cr_assert_eq(floe_result_get(result, "moves"), floe_result_get(run.results, "moves"));
    }
    floe_run_free(&run);
}

#ifndef FLOE_SANITIZED
Test(entry, a_mapping_counts_without_the_slack_that_is_cut_from_it, .timeout = 600) {
    write_entry("map.c", "",
                "char *p = mmap(0, 3 << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, "
                "-1, 0); munmap(p, 1 << 20); munmap(p + (2 << 20), 1 << 20);"
                "munmap(p + (1 << 20), 1 << 20);");
    test_expect(0, "\"heap_bytes\": 1048576",
                "floe compare dominoes map.c " SMALL " --json run.json && cat run.json");
}

Test(entry, more_work_fails_a_gate_on_instructions, .timeout = 600) {
    write_entry("old.c", "", "");
    write_entry("new.c", "", "for (volatile int i = 0; i < 20000; i++) continue;");
    test_expect(1, "instructions", "floe gate dominoes old.c new.c --measure instructions " SMALL);
    test_expect(0, "", "floe gate dominoes old.c old.c --measure instructions " SMALL);
}

Test(entry, a_shared_object_runs_its_own_copy_of_libfloe, .timeout = 600) {
    write_entry("own.c", "void floe_context_init(floe_context *context) { abort(); }", "");
    test_write("rest.c", "#include <stdlib.h>\nvoid floe_read(void) {} void floe_solve(void) {}\n"
                         "void floe_span_source(void) {} void floe_write_answer(void) {}\n"
                         "void floe_answer_free(void) {} void floe_instance_free(void) {}\n");
    test_expect(1, "SIGABRT",
                "cc -shared -fPIC -I \"$SOURCE/core\" own.c rest.c -o own.so && "
                "floe compare dominoes own.so " SMALL);
}
#endif

Test(entry, each_failure_is_a_verdict_with_its_cause_and_no_time, .timeout = 600) {
    static const struct {
        const char *statements;
        floe_verdict verdict;
        const char *cause;
    } FAULTS[] = {
        {"fputs(\"chatter\\n\", stderr); return false;", FLOE_VERDICT_CRASH, "returned false"},
        {"assert(calls == 0);", FLOE_VERDICT_CRASH, "calls == 0"},
        {"exit(0);", FLOE_VERDICT_CRASH, "called exit"},
        {"return output.write(output.user, \"\\n\", 1);", FLOE_VERDICT_WRONG_ANSWER, "target"},
        {"if (calls == 2) return output.write(output.user, \"\\n\", 1);", FLOE_VERDICT_WRONG_ANSWER,
         "right at first, but in call 2"},
        {"if (calls == 2) return output.write(output.user, \"?\", 1);", FLOE_VERDICT_BAD_FORMAT,
         "in call 2"},
        {"if (calls == 2) abort();", FLOE_VERDICT_CRASH, "called again: killed by SIGABRT"},
        {"if (calls == 2) _exit(0);", FLOE_VERDICT_CRASH, "called again"},
    };
    for (size_t i = 0; i < FLOE_COUNT(FAULTS); i++) {
        write_entry("bad.c", "", FAULTS[i].statements);
        test_expect(1, FAULTS[i].cause, "floe compare dominoes bad.c " SMALL " --json run.json");
        floe_run run = load_run();
        cr_assert_eq(run.results[0].verdict, FAULTS[i].verdict, "%s", FAULTS[i].statements);
        cr_assert_eq(run.results[0].time_ns.count, 0);
        floe_run_free(&run);
    }
}

Test(entry, a_hang_in_any_call_is_over_the_time_limit, .timeout = 600, RELEASE_ONLY) {
    write_entry("first.c", "", "pause();");
    write_entry("later.c", "", "if (calls == 2) pause();");
    test_expect(1, "ran past the limit",
                "floe compare dominoes first.c later.c --time-limit 0.5 " SMALL " --json run.json");
    floe_run run = load_run();
    for (size_t i = 0; i < 2; i++)
        cr_assert_eq(run.results[i].verdict, FLOE_VERDICT_TIME_LIMIT);
    floe_run_free(&run);
}

Test(entry, it_may_print_and_have_a_main_and_be_built_already, .timeout = 600) {
    write_entry("my solver.c", "int main(void) { abort(); } int error, step;",
                "error = step = 1; puts(\"noise\"); fputs(\"noise\\n\", stderr);");
    write_entry("plain.c", "", "");
    test_expect(0, "built.so",
                "cc -shared -fPIC -I \"$SOURCE/core\" plain.c -o built.so && "
                "floe compare dominoes 'my solver.c' built.so @textbook " SMALL);
}

Test(entry, what_is_no_entry_is_refused_with_the_reason, .timeout = 600) {
    test_write("main.c", "int main(void) { return 0; }\n");
    write_entry("lacks.c", "void helper(void);", "helper();");
    test_write("text.so", "no object\n");
    test_expect(2, "main.c: it does not export", "floe compare dominoes main.c " SMALL);
    test_expect(2, "undefined symbol: helper", "floe compare dominoes lacks.c " SMALL);
    test_expect(2, "text.so: it cannot be loaded", "floe compare dominoes text.so " SMALL);
    test_expect(2, "gone.c: no such file", "floe compare dominoes gone.c " SMALL);
    test_expect(2, "a .c, .cpp or .so file", "floe compare dominoes cat " SMALL);
    test_expect(2, "floe's own are", "floe compare dominoes @tunde " SMALL);
    test_expect(2, "--level kernel", "floe compare dominoes text.so --size 31");
}

Test(entry, a_gate_takes_it_from_each_commit, .timeout = 600) {
    write_entry("mine.c", "", "");
    test_expect(0, "",
                "git init -q && git add . && git -c user.name=a -c user.email=a@b commit -qm a");
    write_entry("mine.c", "", "return false;");
    test_expect(1, "returned false",
                "git -c user.name=a -c user.email=a@b commit -qam b && rm mine.c && "
                "floe gate dominoes --rev HEAD~..HEAD --run mine.c " SMALL);
}

Test(gbench, each_benchmark_is_a_case_with_its_own_time, .timeout = 600) {
    static const struct {
        const char *name;
        double milliseconds;
    } CASES[] = {
        {"sort<std::pair<int, char *>>/8/64/manual_time", 1},
        {"a.b+[c](d){2}|^$\\?/manual_time", 2},
        {"twin/manual_time", 3},
        {"twin/manual_time #2", 4},
        {"fixed/iterations:3/repeats:4/manual_time", 5},
        {"summed/min_time:0.020/repeats:3/manual_time", 6},
        {"path/@part/manual_time", 7},
        {"threaded/manual_time/threads:1", 8},
        {"grows/1/manual_time", 9},
        {"grows/2/manual_time", 9},
        {"changed/manual_time", 10},
        {"removed/manual_time", 1},
        {"counts/manual_time", 1},
    };
    test_expect(0, "",
                "BENCHMARK_FILTER=twin BENCHMARK_LIST_TESTS=1 BENCHMARK_OUT_FORMAT=csv "
                "BENCHMARK_PERF_COUNTERS=none floe compare gbench '" BENCHMARKS "' "
                "--filter '^([^b])' --seconds 0.01 --json run.json");
    floe_run run = load_run();
    cr_assert_eq(run.count, FLOE_COUNT(CASES));
    for (size_t i = 0; i < run.count; i++) {
        cr_assert_str_eq(run.results[i].case_name, CASES[i].name);
        cr_assert_float_eq(floe_median(&run.results[i].time_ns), CASES[i].milliseconds * 1e6, 1,
                           "%s", CASES[i].name);
    }
    floe_run_free(&run);
}

Test(gbench, a_slower_benchmark_fails_the_gate, .timeout = 600) {
    test_expect(1, "1.200", "floe gate gbench " BUILDS " --filter changed");
}

Test(gbench, new_and_gone_ones_and_counters_fail_nothing, .timeout = 600) {
    test_expect(0, "",
                "floe gate gbench " BUILDS " --filter added | grep 'added/manual_time *new '");
    test_expect(0, "gone", "floe gate gbench " BUILDS " --filter removed");
    test_expect(0, "\"moves\": 9000000}",
                "floe gate gbench " BUILDS " --filter counts --json run.json && cat run.json");
}

Test(gbench, a_benchmark_that_breaks_fails_with_its_own_words, .timeout = 600) {
    test_expect(1, "the table is corrupt", "floe gate gbench " BUILDS " --filter broken_error");
    test_expect(1, "it said: out of range", "floe gate gbench " BUILDS " --filter broken_crash");
}

Test(gbench, one_that_neither_build_can_run_is_skipped, .timeout = 600) {
    test_expect(0, "this needs a GPU", "floe gate gbench " BUILDS " --filter 'always|counts'");
    test_expect(2, "no case", "floe gate gbench " BUILDS " --filter always");
}

Test(gbench, nothing_to_measure_is_an_error, .timeout = 600) {
    test_expect(2, "no case", "floe gate gbench " BUILDS " --filter nothing");
    test_expect(2, "no case", "floe compare gbench " BUILDS " --filter nothing");
    test_expect(2, "echo is no Google Benchmark program", "floe compare gbench echo");
    test_expect(2, "exited with code 1", "floe compare gbench false");
}

Test(gbench, malformed_json_is_the_tools_fault_and_no_crash, .timeout = 600) {
    test_write("grouped.sh", "'" BENCHMARKS "' \"$@\" || exit\n"
                             "for word; do case $word in --benchmark_out=*) sed -i "
                             "'s/\"iterations\": /&1,/' \"${word#*=}\";; esac; done\n");
    test_expect(3, "malformed JSON",
                "floe gate gbench 'sh grouped.sh' 'sh grouped.sh' --filter changed");
}

Test(gbench, a_command_for_the_shell_gets_the_librarys_flags, .timeout = 600) {
    test_expect(1, "1.200",
                "floe gate gbench 'A=1 " BENCHMARKS "' 'cd . && " BENCHMARKS
                " --new' --filter changed");
}
