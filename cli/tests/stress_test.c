/* What `floe stress` tries, and what it reports. */
#include "core/tests/helpers.h"
#include "support/json.h"
#include "support/testing.h"
#include "support/words.h"

TestSuite(stress, .init = test_enter_folder, .fini = test_leave_folder);

static json_t *load_result(void) {
    floe_context context;
    floe_context_init(&context);
    json_t *result = NULL;
    ASSERT_OK(&context, floe_json_load(&context, "result.json", &result));
    return result;
}

static const char *text_in(const json_t *result, const char *object, const char *key) {
    const char *text = floe_json_get_text(json_object_get(result, object), key);
    cr_assert_not_null(text, "%s.%s", object, key);
    return text;
}

Test(stress, the_named_recipe_prints_the_case_with_the_most_moves, .timeout = 600) {
    static const char RUN[] = "floe stress dominoes @tuned --cases 12 --size 15 --time-limit 30";
    test_expect(0, "most moves", "%s --json result.json > log; cat log", RUN);
    json_t *result = load_result();
    cr_assert(json_is_true(json_object_get(result, "passed")));
    cr_assert_eq(floe_json_get_number(result, "cases_passed"), 12);
    for (const char *const *name =
             FLOE_WORDS("slowest", "slowest", "hungriest", "memory", "wordiest", "moves");
         *name; name += 2)
        test_expect(0, text_in(result, name[0], "recipe"), "grep %s log", name[1]);
    char moves[30];
    snprintf(moves, sizeof moves, "%.0f\n",
             floe_json_get_number(json_object_get(result, "wordiest"), "moves"));
    test_expect_output(moves, "%s | floe solve | wc -L", text_in(result, "wordiest", "recipe"));
    test_expect_output(
        moves, "%s --list | while read -r _ recipe; do $recipe | floe solve; done | wc -L", RUN);
    json_decref(result);
}

Test(stress, the_costliest_files_of_a_folder_are_named, .timeout = 600) {
    test_expect(0, "",
                "mkdir cases; cd cases; floe gen dominoes uniform --size 3 -o 1.in; "
                "floe gen dominoes uniform --size 9 -o 2.in; cp 1.in 3.in");
    test_write("solve", "#!/bin/bash\ninput=$(cat)\n"
                        "[[ $input == 9* ]] && dd if=/dev/zero of=/dev/null bs=64M count=1\n"
                        "floe-dominoes <<< \"$input\"\n");
    test_expect(0, "ok: 3 cases passed",
                "chmod +x solve; floe stress dominoes solve --input cases "
                "--time-limit 30 --json - > result.json");
    json_t *result = load_result();
    cr_assert_str_eq(text_in(result, "hungriest", "case"), "cases/2.in");
    cr_assert_str_eq(text_in(result, "wordiest", "case"), "cases/2.in");
    cr_assert_null(json_object_get(json_object_get(result, "slowest"), "recipe"));
    json_decref(result);
}

Test(stress, a_failure_is_in_the_json_with_its_recipe_and_its_shrunk_case, .timeout = 600) {
    test_expect(1, "Replay it",
                "floe stress dominoes true --family uniform --size 5 --jobs 1 "
                "--time-limit 30 --json - > result.json");
    json_t *result = load_result();
    cr_assert(json_is_false(json_object_get(result, "passed")));
    cr_assert_str_eq(text_in(result, "failure", "verdict"), "wrong-answer");
    test_expect(0, "", "%s | cmp - floe-stress/original.in", text_in(result, "failure", "recipe"));
    test_expect(1, text_in(json_object_get(result, "failure"), "minimal", "cause"),
                "floe check %s /dev/null",
                text_in(json_object_get(result, "failure"), "minimal", "input"));
    json_decref(result);
    test_expect(2, "absent", "floe stress dominoes true --json absent/result.json");
}

Test(stress, lists_of_sizes_and_seeds_give_the_cases_of_each_single_pair, .timeout = 600) {
    test_expect_output(
        "60\n", "list() { floe stress dominoes @tuned --list --cases 10 \"$@\" | cut -d: -f2; }; "
                "for size in 5 max; do for seed in 1 2 7; do list --size $size --seed $seed; "
                "done; done > each; list --size 5,max --seed 1..2,7 | cmp - each && wc -l < each");
    test_expect(0, "ok: 12 cases passed",
                "floe stress dominoes @tuned --cases 3 --size 3,5x7 --seed 4..5 --time-limit 30");
    test_expect(2, "--seed takes", "floe stress dominoes @tuned --seed 5..4");
}

Test(stress, a_case_that_passes_alone_is_not_blamed_but_a_rare_fault_is, .timeout = 600) {
    test_write("lonely.sh", "mkdir lock || exit 1; sleep 0.02; rmdir lock; floe-dominoes\n");
    test_expect(0, "passed that case alone",
                "floe stress dominoes 'sh lonely.sh' --cases 12 --size 9 --jobs 4 --time-limit 30");
    test_expect(0, "",
                "floe hunt dominoes --against 'sh lonely.sh' --goal moves --size 9 --evals 12 "
                "--threads 4 --time-limit 30 -o found");
    test_write("flaky.sh", "echo >> runs; [ $(($(wc -l < runs) % 5)) != 0 ] && floe-dominoes\n");
    test_expect(1, "crash",
                "floe stress dominoes 'sh flaky.sh' --cases 60 --size 9 --jobs 2 --shrink-seconds "
                "0.1 --time-limit 30");
}

Test(stress, the_replay_line_has_the_compiler_flags, .timeout = 600) {
    test_write("mute.c", "int main(void) { return CODE; }\n");
    test_expect(1, "CFLAGS='-O1 -DCODE=3' floe stress",
                "CFLAGS='-O1 -DCODE=3' floe stress dominoes mute.c --cases 1 --time-limit 30");
}
