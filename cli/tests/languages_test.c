/* Source files as contestants write and name them. Tools that a machine may lack have stand-ins,
 * which show how they were called. */
#include "bench/language/language.h"
#include "core/tests/helpers.h"
#include "support/testing.h"

#define TRY "floe stress dominoes --replay in --time-limit 30 "

static void set_up(void) {
    test_enter_folder();
    test_write("in", "1 3\no<>\n<>o\n");
    test_expect(0, "", "mkdir tools");
}

TestSuite(languages, .init = set_up, .fini = test_leave_folder);

Test(languages, an_ending_names_its_language_in_any_letter_case, .timeout = 600) {
    static const char *const FILES[][2] = {
        {"a.c", "C"},       {"SOL.CPP", "C++"},    {"a.b.cc", "C++"}, {"x/a.Py", "Python"},
        {"A.JAVA", "Java"}, {"my sol.rs", "Rust"}, {"-a.go", "Go"},
    };
    for (size_t i = 0; i < FLOE_COUNT(FILES); i++)
        cr_assert_str_eq(floe_language_of(FILES[i][0])->name, FILES[i][1]);
    for (const char *const *name = FLOE_WORDS("c", "a.c/solve", "a.cpp.bak", "a.so"); *name; name++)
        cr_assert_null(floe_language_of(*name), "%s", *name);
}

Test(languages, c_and_cpp_are_built_as_on_a_judge_with_the_users_flags_last, .timeout = 600) {
    test_write("-MY SOL.CPP", "#if defined ONLINE_JUDGE && __cplusplus >= 202002L\n"
                              "extern \"C\" int puts(const char *);\n"
                              "int main() { puts(MOVE); }\n#endif\n");
    test_expect(0, "ok on", "CXXFLAGS=\"'-DMOVE=\\\"R\\\"'\" " TRY "-- -MY*");
    test_write("A.C", "#ifndef ONLINE_JUDGE\nint putchar(int);\n"
                      "int main(void) { int new = 'R'; putchar(new); }\n#endif\n");
    test_expect(0, "\"language\": \"C\"", "CFLAGS=-UONLINE_JUDGE " TRY "A.C --json -");
    test_expect(3, "CFLAGS has a quote", "CFLAGS=\\' " TRY "A.C");
}

Test(languages, cpp_that_a_newer_standard_refuses_still_compiles, .timeout = 600) {
    test_write("a.C", "extern \"C\" int putchar(int);\n"
                      "int main() { int requires = 'R'; putchar(requires); }\n");
    test_expect(0, "\"language\": \"C++\"", TRY "a.C --json -");
    test_expect(2, "a.C does not compile", "CXX='c++ -std=c++20' " TRY "a.C");
}

Test(languages, a_missing_compiler_is_named_with_its_package, .timeout = 600) {
    for (size_t i = 0; floe_language_at(i) != NULL; i++) {
        const floe_language *language = floe_language_at(i);
        const test_result result =
            test_expect(3, language->package, "touch a%s; CC= CXX= RUSTC= PATH=%s " TRY "a%s",
                        language->endings[0], FLOE_BIN_DIR, language->endings[0]);
        cr_assert(test_has_words(result.err, language->tool));
    }
}

Test(languages, an_executable_script_runs_as_its_first_line_says, .timeout = 600) {
    test_write("a.py", "#!/bin/sh\necho R\n");
    test_write("tools/python3", "#!/bin/sh\n[ \"$1\" = -I ] || echo \"L$ONLINE_JUDGE\"\n");
    test_expect(1, "illegal", "chmod +x tools/*; PATH=$PWD/tools:$PATH " TRY "a.py");
    test_expect(0, "ok on", "chmod +x a.py; PATH=$PWD/tools:$PATH " TRY "a.py");
    test_expect(2, "absent.PY: no such file", TRY "'sh absent.PY'");
    test_write("a.rs", "#![allow(unused)]\n");
    test_expect(3, "no such compiler", "chmod +x a.rs; RUSTC=absent " TRY "a.rs");
}

static void expect_java(const char *source, const char *file, const char *class) {
    test_write("my sol.java", source);
    test_write("tools/javac",
               "#!/bin/bash\ncp \"${!#}\" \"$HERE/copy\"; echo ${!#} > \"$HERE/log\"\n");
    test_write("tools/java", "#!/bin/bash\necho ${!#} >> log; echo \"$@\" > words; echo R\n");
    char expected[100];
    snprintf(expected, sizeof expected, "%s\n%s\n", file, class);
    test_expect_output(expected, "chmod +x tools/*; HERE=$PWD PATH=$PWD/tools:$PATH " TRY
                                 "my*.java --memory-limit 156 --stack 4 >/dev/null; cat log");
}

Test(languages, java_is_compiled_under_its_public_name_and_run_by_its_main_class, .timeout = 600) {
    expect_java("class A { void f() {} } class B { public static void main(String[] a) {} }",
                "Main.java", "B");
    expect_java("// public class No {\n/* package no; */ package a . b;\n"
                "class T { char c = '{'; String s = \"\\\" class X {\"; void main() {} }\n"
                "public final class Sol { Object o = T.class; static void main(String[] a) {} }",
                "Sol.java", "a.b.Sol");
    expect_java("\xef\xbb\xbfpublic class Out { enum E {} static class In { void main() {} } }",
                "Out.java", "Out$In");
    test_expect_output("public", "head -c 6 copy");
    test_expect(0, "", "grep -e '-Xmx100m .*-Xss4096k ' words");
}

Test(languages, go_is_built_from_a_copy_under_a_name_that_it_takes, .timeout = 600) {
    test_write("_A_test.GO", "#!/bin/sh\necho R\n");
    test_write("tools/go", "#!/bin/bash\n[ ${!#} = main.go ] && install main.go \"${@: -2:1}\"\n");
    test_expect(0, "ok on", "chmod +x tools/*; PATH=$PWD/tools:$PATH " TRY "_A_test.GO");
    test_expect(2, "a .c, .cpp or .so file", "floe compare dominoes --input in --level kernel _A*");
}
