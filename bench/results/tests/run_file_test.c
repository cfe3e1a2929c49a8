#include "bench/results/machine.h"
#include "bench/results/measure.h"
#include "bench/results/run_file.h"
#include "core/tests/helpers.h"
#include "support/testing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static floe_status parse(floe_context *context, const char *text, floe_run *run) {
    floe_span span = {text, strlen(text)};
    json_t *file = NULL;
    floe_context_init(context);
    *run = (floe_run){0};
    FLOE_TRY(floe_json_read(context, floe_span_source(&span), &file));
    const floe_status status = floe_run_from_json(context, file, run);
    json_decref(file);
    return status;
}

static void assert_refused(const char *text, const char *words) {
    floe_context context;
    floe_run run;
    cr_assert_eq(parse(&context, text, &run), FLOE_BAD_INPUT, "%s", text);
    cr_assert_not_null(strstr(context.error.cause, words), "%s", context.error.cause);
    floe_run_free(&run);
}

Test(run_file, a_run_comes_back_as_it_was_written, .timeout = 600) {
    floe_context context;
    floe_context_init(&context);
    floe_run run = floe_run_here(&context, true);
    floe_result *result = floe_run_add(&run, "a \"case\"\n\xff", "NaN", FLOE_KERNEL);
    floe_samples_add(&result->time_ns, 31200000);
    floe_samples_add(&result->time_ns, 0.25);
    floe_result_set(result, "moves", -1);
    floe_result_set(result, "bytes_per_second", 1.5e9);
    floe_result_fail(floe_run_add(&run, "b", "p", FLOE_PROCESS), FLOE_VERDICT_TIME_LIMIT, "late");
    floe_buffer texts[2] = {{0}};
    floe_json_print(&texts[0], floe_run_to_json(&run));
    floe_run_free(&run);
    ASSERT_OK(&context, parse(&context, texts[0].bytes, &run));
    floe_json_print(&texts[1], floe_run_to_json(&run));
    cr_assert_str_eq(texts[0].bytes, texts[1].bytes);
    cr_assert_not_null(strstr(texts[0].bytes,
                              "\"program\": \"NaN\", \"level\": \"kernel\", \"verdict\": \"ok\", "
                              "\"time_ns\": [31200000, 0.25], \"moves\": -1,"));
    cr_assert_str_eq(run.results[0].case_name, "a \"case\"\n\xef\xbf\xbd");
    floe_run_free(&run);
    floe_buffer_free(&texts[0]);
    floe_buffer_free(&texts[1]);
}

Test(run_file, unknown_fields_are_ignored_and_faults_are_named, .timeout = 600) {
    floe_context context;
    floe_run run;
    ASSERT_OK(&context,
              parse(&context,
                    "\xef\xbb\xbf{\"format\": 1, \"new\": [], \"results\": [{\"case\": \"c\", "
                    "\"program\": \"p\", \"verdict\": \"ok\", \"moves\": null, \"x\": 1}]}\r\n",
                    &run));
    cr_assert(run.count == 1 && run.results[0].measure_count == 0 && run.commit == NULL);
    floe_run_free(&run);
    assert_refused("{\"format\": 2, \"results\": []}", "format 2 is newer");
    assert_refused("{\"format\": 1, \"results\": [{\"case\": \"c\"}]}", "result 1: \"program\"");
    assert_refused("{\"format\": 1, \"results\": [", "not JSON");
    assert_refused("[1, 2]", "not a floe run file");
    assert_refused(" \n", "empty");
    char nested[100] = "";
    memset(nested, '[', sizeof nested - 1);
    assert_refused(nested, "limit of 64");
}

Test(run_file, google_benchmarks_json_is_read_with_all_its_quirks, .timeout = 600) {
    static const char TEXT[] =
        "{\"context\": {\"date\": \"2027-01-05T10:00:00+01:00\", \"host_name\": \"box\"}, "
        "\"benchmarks\": ["
        "{\"name\": \"A\", \"family_index\": 0, \"run_type\": \"iteration\", \"real_time\": 2, "
        "\"time_unit\": \"ms\", \"hits\": 4, \"zero\": NaN},"
        "{\"name\": \"A\", \"family_index\": 0, \"run_type\": \"iteration\", \"real_time\": 3, "
        "\"time_unit\": \"us\", \"hits\": 6},"
        "{\"name\": \"A_cv\", \"run_name\": \"A\", \"family_index\": 0, \"run_type\": "
        "\"aggregate\", \"aggregate_name\": \"cv\", \"real_time\": -nan},"
        "{\"name\": \"A\", \"family_index\": 1, \"real_time\": 7, \"time_unit\": \"s\"},"
        "{\"name\": \"B_mean\", \"run_name\": \"B\", \"family_index\": 2, \"run_type\": "
        "\"aggregate\", \"aggregate_name\": \"mean\", \"real_time\": 5},"
        "{\"name\": \"C\", \"family_index\": 3, \"error_occurred\": true, \"error_message\": "
        "\"no\", \"real_time\": 0},"
        "{\"name\": \"D_BigO\", \"run_name\": \"D\", \"run_type\": \"aggregate\", "
        "\"aggregate_name\": \"BigO\"}]}";
    floe_context context;
    floe_run run;
    ASSERT_OK(&context, parse(&context, TEXT, &run));
    cr_assert(run.count == 4 && strcmp(run.machine, "box") == 0);
    const floe_result *results = run.results;
    cr_assert(results[0].time_ns.count == 2 && results[0].time_ns.values[0] == 2e6 &&
              results[0].time_ns.values[1] == 3e3);
    cr_assert(floe_result_get(&results[0], "hits") == 5 &&
              isnan(floe_result_get(&results[0], "zero")));
    cr_assert(strcmp(results[1].case_name, "A #2") == 0 && results[1].time_ns.values[0] == 7e9);
    cr_assert(strcmp(results[2].case_name, "B") == 0 && results[2].time_ns.values[0] == 5);
    cr_assert(results[3].verdict == FLOE_VERDICT_CRASH && results[3].time_ns.count == 0);
    floe_run_free(&run);
}

Test(run_file, hyperfines_json_is_read_with_failures_and_repeated_names, .timeout = 600) {
    floe_context context;
    floe_run run;
    ASSERT_OK(&context, parse(&context,
                              "{\"results\": [{\"command\": \"x\", \"stddev\": null, \"times\": "
                              "[0.5], \"exit_codes\": [0]},"
                              "{\"command\": \"x\", \"times\": [0.1], \"exit_codes\": [null]}]}",
                              &run));
    cr_assert(run.results[0].time_ns.values[0] == 5e8 &&
              strcmp(run.results[1].case_name, "x #2") == 0);
    cr_assert(run.results[1].verdict == FLOE_VERDICT_CRASH && run.results[1].time_ns.count == 0);
    floe_run_free(&run);
}

/* The role that "@textbook" has after a run with one other result is written and read. */
static floe_role textbook_beside(const char *program, floe_role written, floe_role read) {
    floe_context context;
    floe_run run = {0};
    floe_run again = {0};
    floe_context_init(&context);
    floe_run_add(&run, "c", "@textbook", FLOE_PROCESS);
    floe_run_add(&run, "c", program, FLOE_PROCESS)->role = written;
    json_t *file = floe_run_to_json(&run);
    cr_expect_null(json_object_get(json_array_get(json_object_get(file, "results"), 0), "role"));
    ASSERT_OK(&context, floe_run_from_json(&context, file, &again));
    cr_expect_eq(again.results[1].role, read, "%s", program);
    const floe_role role = again.results[0].role;
    json_decref(file);
    floe_run_free(&run);
    floe_run_free(&again);
    return role;
}

Test(run_file, a_stored_role_counts_whatever_the_name, .timeout = 600) {
    for (floe_role role = FLOE_REFERENCE; role <= FLOE_GENERATOR; role++)
        cr_expect_eq(textbook_beside("@floor", role, role), FLOE_CONTENDER);
}

Test(run_file, a_file_without_roles_gets_them_from_the_released_names, .timeout = 600) {
    cr_expect_eq(textbook_beside("@floor", FLOE_CONTENDER, FLOE_FLOOR), FLOE_REFERENCE);
    cr_expect_eq(textbook_beside("@tuned/plan", FLOE_CONTENDER, FLOE_PHASE), FLOE_REFERENCE);
    cr_expect_eq(textbook_beside("@tuned/sweep", FLOE_CONTENDER, FLOE_SWEEP), FLOE_REFERENCE);
    cr_expect_eq(textbook_beside("@gen", FLOE_CONTENDER, FLOE_GENERATOR), FLOE_CONTENDER);
    cr_expect_eq(textbook_beside("@tuned", FLOE_CONTENDER, FLOE_CONTENDER), FLOE_CONTENDER);
}

Test(run_file, every_measure_of_one_value_is_a_field_of_a_result, .timeout = 600) {
    for (size_t i = 1; floe_measure_at(i) != NULL; i++) {
        if (floe_measure_at(i)->sampled)
            continue;
        const char *name = floe_measure_at(i)->name;
        floe_context context;
        floe_run run;
        char *text =
            floe_format("{\"format\": 1, \"results\": [{\"case\": \"c\", \"program\": \"p\", "
                        "\"verdict\": \"ok\", \"role\": \"unheard of\", \"%s\": 7}]}",
                        name);
        ASSERT_OK(&context, parse(&context, text, &run));
        json_t *file = floe_run_to_json(&run);
        const json_t *result = json_array_get(json_object_get(file, "results"), 0);
        cr_expect_eq(floe_json_get_number(result, name), 7, "%s", name);
        json_decref(file);
        floe_run_free(&run);
        free(text);
    }
}

Test(machine, its_name_tells_generations_apart, .timeout = 600) {
    char *known = floe_name_processor(
        "processor\t: 0\ncpu family\t: 23\nmodel\t\t: 49\nmodel name\t: AMD EPYC\n", "x86_64");
    char *bare = floe_name_processor("processor\t: 0\n", "aarch64");
    cr_expect_str_eq(known, "AMD EPYC (family 23, model 49)");
    cr_expect_str_eq(bare, "aarch64");
    free(known);
    free(bare);
}

#define ARM_CORE(part) "processor\t: 0\nCPU implementer\t: 0x41\nCPU part\t: " part "\n\n"

Test(machine, its_name_lists_each_kind_of_arm_core_once, .timeout = 600) {
    char *even = floe_name_processor(ARM_CORE("0xd0c") ARM_CORE("0xd0c"), "aarch64");
    char *mixed = floe_name_processor(ARM_CORE("0xd05") ARM_CORE("0xd0b"), "aarch64");
    cr_expect_str_eq(even, "aarch64 (implementer 0x41, part 0xd0c)");
    cr_expect_str_eq(mixed, "aarch64 (implementer 0x41, part 0xd05; implementer 0x41, part 0xd0b)");
    free(even);
    free(mixed);
}
