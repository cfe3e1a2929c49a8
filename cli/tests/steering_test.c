/* Shrinking and hunting for a user's own problem. */
#include "support/testing.h"
#include "support/words.h"

#include <stdlib.h>
#include <string.h>

/* An input is a count and a list: numbers, the parents in a tree, or letters. */
typedef struct shape {
    const char *name;
    const char *element; /* prints the i-th, in C */
    const char *valid;   /* of the text, in awk */
    const char *fault;   /* likewise: where the wrong program is wrong */
} shape;

static const shape SHAPES[] = {
    {"array", "printf(\"%d \", below(1000))", "NR == 2 { ok = NF == n }",
     "NR == 2 { for (i = 1; i < NF; i++) bad += $i > 900 && $(i + 1) < 100 }"},
    {"tree", "printf(\"%d %d\\n\", 1 + below(i + 1), i + 2)",
     "NR > 1 { off += NF != 2 || $1 < 1 || $1 >= NR || $2 != NR; ok = !off && NR == n + 1 }",
     "NR > 1 { bad += (depth[$2] = depth[$1] + 1) >= 4 }"},
    {"string", "printf(\"%c\", 'a' + below(3))", "NR == 2 { ok = length($0) == n && /^[abc]+$/ }",
     "NR == 2 { bad = /abca/ }"},
};

static void write_file(const char *path, char *text) {
    test_write(path, text);
    free(text);
}

/* The generator's size is its first argument, or else random. */
static void write_problem(const shape *form) {
    write_file(
        "gen.c",
        floe_format("int printf(const char *, ...), atoi(const char *), rand(void);\nvoid "
                    "srand(unsigned);\n"
                    "#ifdef OWN\nunsigned long long state;\n#define srand(seed) (state = seed)\n"
                    "#define rand() (int)((state = state * 6364136223846793005 + 1) >> "
                    "33)\n#endif\n#define below(n) (rand() %% (n))\n"
                    "int main(int count, char **words) {\n    srand(atoi(words[count - 1]));\n"
                    "    int n = count > 2 ? atoi(words[1]) : 1 + below(200000);\n    "
                    "printf(\"%%d\\n\", n);\n"
                    "    for (int i = 0; i < n; i++) %s;\n    if (%d) printf(\"\\n\");\n}\n",
                    form->element, strcmp(form->name, "tree") != 0));
    write_file("valid.awk", floe_format("NR == 1 { n = $1 } %s END { exit !ok }", form->valid));
    write_file("wrong.awk", floe_format("%s END { print (bad > 0) }", form->fault));
}

#define STRESS "floe stress any 'awk -f wrong.awk' --reference 'echo 0' --shrink-seconds 500 "

static void expect_small(const char *way, const char *flags) {
    test_expect(1, way, "rm -rf floe-stress; %s", flags);
    test_expect(0, "",
                "cd floe-stress; head -1 minimal.in original.in; [ $(head -1 minimal.in) -le 10 ] "
                "&& [ $(head -1 original.in) -ge 50000 ] && awk -f ../valid.awk minimal.in");
    test_expect(1, "wrong-answer",
                "floe stress any 'awk -f wrong.awk' --replay floe-stress/minimal.in");
}

TestSuite(steering, .init = test_enter_folder, .fini = test_leave_folder, .timeout = 600);

Test(steering, a_long_input_shrinks_through_its_generators_choices) {
    for (const shape *form = SHAPES; form < SHAPES + FLOE_COUNT(SHAPES); form++) {
        write_problem(form);
        expect_small("steering", STRESS "--generator gen.c --jobs 1");
    }
}

Test(steering, a_long_input_shrinks_through_its_generators_arguments) {
    for (const shape *form = SHAPES; form < SHAPES + FLOE_COUNT(SHAPES); form++) {
        write_problem(form);
        expect_small("lowering the generator's arguments",
                     "CFLAGS=-DOWN " STRESS "--generator 'gen.c 100000'");
    }
}

Test(steering, a_long_file_shrinks_by_cuts_if_there_is_a_validator_and_else_not_at_all) {
    for (const shape *form = SHAPES; form < SHAPES + FLOE_COUNT(SHAPES); form++) {
        write_problem(form);
        test_expect(0, "", "floe gen any --generator 'gen.c 100000' -o long.txt");
        expect_small("cutting its text", STRESS "--input long.txt --validator 'awk -f valid.awk'");
    }
    test_expect(1, "With --validator PROGRAM", STRESS "--input long.txt");
    test_expect(0, "", "cmp long.txt floe-stress/minimal.in");
}

#ifndef FLOE_SANITIZED
/* Each has the symbols of a library that floe steers. */
static const char LIBRARIES[] =
    "#include <chrono>\n#include <cstdio>\n#include <random>\n"
    "std::mt19937 "
    "narrow(std::chrono::steady_clock::now().time_since_epoch().count());\nstd::mt19937_64 "
    "wide(5);\n"
    "unsigned long state = 1;\nunsigned long step() { return (state = state * 6364136223846793005 "
    "+ 1) >> 33; }\n"
    "struct random_t { int next(int n) { return step() % n; } long long next(long long n) { return "
    "step() % n; } } rnd;\n"
    "struct Random { unsigned long next(unsigned long top) { return step() % (top + 1); } } gen;\n"
    "template <class T, class E> int spread(E &engine, int n) { return "
    "std::uniform_int_distribution<T>(7, n + 6)(engine) - 7; }\n"
    "int below(char way, int n) {\n    switch (way) {\n"
    "    case 'a': return narrow() % n;\n    case 'b': return wide() % n;\n    case 'c': return "
    "spread<int>(narrow, n);\n"
    "    case 'd': return spread<long long>(wide, n);\n    case 'e': return spread<unsigned "
    "long>(narrow, n);\n"
    "    case 'f': return rnd.next(n);\n    case 'g': return rnd.next((long long)n);\n    default: "
    "return gen.next(n - 1);\n    }\n}\n"
    "int main(int, char **words) {\n    const int n = 1 + below(*words[1], 100000);\n    "
    "printf(\"%d\\n\", n);\n"
    "    for (int i = 0; i < n; i++) printf(\"%d \", below(*words[1], 1000));\n    "
    "puts(\"\");\n}\n";

Test(steering, every_library_is_steered_even_when_the_clock_seeds_it) {
    write_problem(&SHAPES[0]);
    test_write("gen.cpp", LIBRARIES);
    test_write("gen.py",
               "import random\nn = random.randint(1, "
               "100000)\nprint(n)\nprint(*(int(random.random() * 1000) for _ in range(n)))\n");
    for (const char *const *generator =
             FLOE_WORDS("gen.cpp a", "gen.cpp b", "gen.cpp c", "gen.cpp d", "gen.cpp e",
                        "gen.cpp f", "gen.cpp g", "gen.cpp h", "gen.py");
         *generator != NULL; generator++) {
        test_expect(1, "steering", STRESS "--generator '%s'", *generator);
        test_expect(0, "", "[ $(head -1 floe-stress/minimal.in) -le 3 ]");
    }
}
#endif

Test(steering, a_hunt_finds_an_order_that_chance_never_brings) {
    write_problem(&SHAPES[0]);
    test_write("rising.awk", "NR == 2 { for (i = 1; i < NF; i++) if ((run = $i < $(i + 1) ? run + "
                             "1 : 0) > 100) exit 1 }");
    test_expect(0, "ok: 50 cases",
                "floe stress any 'awk -f rising.awk' --generator 'gen.c 2000' --cases 50");
    test_expect(1, "crash on an input that the hunt made",
                "floe hunt any --against 'awk -f rising.awk' --generator 'gen.c 2000' --goal wrong "
                "--evals 300 --shrink-seconds 0");
    test_expect(0, "", "awk -f valid.awk floe-hunt/minimal.in");
    test_expect(
        0, "ok: no failure on 20 inputs",
        "floe hunt dominoes --against @tuned --goal wrong --size 9 --evals 20 --time-limit 30");
}
