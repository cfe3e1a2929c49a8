#include "bench/timing/google_benchmark.h"

#include "bench/cases/case.h"
#include "bench/cases/trial.h"
#include "bench/results/measure.h"
#include "bench/timing/kernel_run.h"
#include "support/json.h"
#include "support/names.h"
#include "support/paths.h"
#include "support/workspace.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

/* Among benchmarks of one name, the importer numbers the repeats as the list does. */
static floe_result *find_benchmark(const floe_run *sample, const char *name) {
    for (size_t i = 0; i < sample->count; i++) {
        floe_result *result = &sample->results[i];
        char *whole = floe_format("%s%s%s", result->case_name, result->program[0] ? "/" : "",
                                  result->program);
        const bool same = strcmp(whole, name) == 0;
        free(whole);
        if (same || sample->count == 1)
            return result;
    }
    return NULL;
}

/* floe cannot know what another project means by "moves", so it must not judge that. */
static void set_counters_apart(floe_result *result) {
    for (size_t i = 0; i < result->measure_count; i++)
        result->measures[i].kind = floe_counter_kind_of(result->measures[i].name);
}

static floe_status sample_one(floe_experiment *experiment, size_t index, floe_samples *times,
                              size_t *errors) {
    floe_side *side = &experiment->sides[index];
    floe_result *result = floe_experiment_result(experiment, index);
    floe_run sample = {0};
    floe_outcome outcome;
    const floe_status status =
        floe_sample_kernel(experiment->conditions, side->subject, NULL, &sample, &outcome);
    floe_result *taken = find_benchmark(&sample, experiment->input->origin);
    if (status == FLOE_OK && outcome.verdict != FLOE_VERDICT_OK) {
        floe_result_fail(result, outcome.verdict, outcome.cause);
    } else if (status == FLOE_OK && taken == NULL) {
        /* It has called SkipWithMessage, which is no failure. */
        side->withdrawn = true;
    } else if (status == FLOE_OK) {
        *errors += taken->verdict != FLOE_VERDICT_OK && side->runs == 0;
        set_counters_apart(taken);
        floe_keep_kernel_sample(taken, result, times);
    }
    floe_run_free(&sample);
    return status;
}

static floe_status sample(floe_experiment *experiment, const size_t *order, size_t count,
                          floe_samples *times) {
    size_t errors = 0;
    for (size_t i = 0; i < count; i++)
        FLOE_TRY(sample_one(experiment, order[i], times, &errors));
    /* Before version 1.8, SkipWithError is the only way to say "not on this machine". If all the
     * builds call it from the start, none is worse than another. */
    for (size_t i = 0; errors > 1 && errors == experiment->count && i < experiment->count; i++)
        experiment->sides[i].withdrawn = true;
    return FLOE_OK;
}

static const floe_sampler BENCHMARK_SAMPLER = {
    .level = FLOE_KERNEL, .measure = FLOE_TIME_MEASURE, .most_turns = 1, .sample = sample};

/* The program with a filter for this name alone. It is a POSIX extended regular expression, in
 * which a backslash before a closing bracket is an error. */
static floe_subject narrowed_to(const floe_subject *program, const char *name) {
    floe_buffer pattern = {0};
    for (; *name != '\0'; name++)
        floe_buffer_printf(&pattern, "%s%c", strchr(".[\\()*+?{|^$", *name) ? "\\" : "", *name);
    floe_subject narrowed = floe_subject_copy(program);
    floe_words_printf(&narrowed.command, "--benchmark_filter=^%s$", floe_buffer_text(&pattern));
    floe_buffer_free(&pattern);
    return narrowed;
}

static void split_lines(floe_buffer *text, floe_words *lines) {
    for (char *rest = text->bytes, *line; (line = strsep(&rest, "\n")) != NULL;)
        if (line[0] != '\0')
            floe_words_add(lines, line);
}

/* Adds the lines that the program prints when it is asked for its benchmarks' names. Some
 * programs fail when there are none. */
static floe_status list(const floe_conditions *conditions, const floe_subject *program,
                        bool must_succeed, floe_words *lines) {
    floe_context *context = conditions->context;
    /* Google Benchmark makes this file even for a list, which tells it from other programs. */
    char *export = floe_workspace_path(".json");
    floe_subject lister = floe_gbench_command(program, export);
    floe_words_add_all(&lister.command,
                       FLOE_WORDS("--benchmark_format=console", "--benchmark_list_tests=true"));
    floe_outcome outcome;
    floe_buffer output = {0};
    floe_status status =
        floe_trial(context, &lister, &(floe_case){0}, conditions->limits, &outcome, &output);
    if (status == FLOE_OK &&
        (!floe_is_file(export) || (must_succeed && outcome.verdict != FLOE_VERDICT_OK)))
        status = FLOE_FAIL(context, FLOE_BAD_INPUT,
                           "%s is no Google Benchmark program, or it stops before its benchmarks: "
                           "with --benchmark_list_tests: %s",
                           program->name,
                           outcome.verdict == FLOE_VERDICT_OK ? "it gave no list" : outcome.cause);
    split_lines(&output, lines);
    floe_buffer_free(&output);
    floe_subject_free(&lister);
    floe_workspace_drop(export);
    return status;
}

static floe_status count_lines(const floe_conditions *conditions, const floe_subject *program,
                               const char *name, size_t *count) {
    floe_subject narrowed = narrowed_to(program, name);
    floe_words lines = {0};
    const floe_status status = list(conditions, &narrowed, false, &lines);
    *count = lines.count;
    floe_words_free(&lines);
    floe_subject_free(&narrowed);
    return status;
}

/* A program's own main may print lines before and after the names. They are all that it prints
 * when no name matches, so a line near either end is a name only if asking for it adds to them. */
static floe_status list_names(const floe_conditions *conditions, const floe_subject *program,
                              floe_words *names) {
    floe_words lines = {0};
    size_t own = 0;
    floe_status status = list(conditions, program, true, &lines);
    if (status == FLOE_OK)
        status = count_lines(conditions, program, "", &own);
    for (size_t i = 0, left = own; status == FLOE_OK && i < lines.count; i++) {
        size_t count = SIZE_MAX;
        if (left > 0 && (i == own - left || lines.count - i <= left))
            status = count_lines(conditions, program, lines.items[i], &count);
        if (count > own)
            floe_words_add(names, lines.items[i]);
        else
            left--;
    }
    floe_words_free(&lines);
    return status;
}

static void add_benchmarks(floe_workload *workload, const floe_subject *program,
                           const floe_words *names, floe_benchmarks *list) {
    json_t *taken = json_object();
    for (size_t i = 0; i < names->count; i++) {
        const regex_t *filter = workload->user;
        char *name = floe_unique_name(taken, names->items[i]);
        if (filter == NULL || regexec(filter, name, 0, NULL, 0) == 0) {
            char *whole = floe_name_in(workload, name);
            floe_case *input = floe_cases_find(&workload->cases, whole);
            if (input == NULL) {
                input = floe_cases_add(&workload->cases);
                input->name = floe_copy(whole);
                input->origin = floe_copy(name);
            }
            free(whole);
            floe_benchmarks_add(list, input, &BENCHMARK_SAMPLER,
                                narrowed_to(program, names->items[i]));
        }
        free(name);
    }
    json_decref(taken);
}

floe_status floe_list_google_benchmarks(floe_workload *workload, const floe_version *version,
                                        floe_benchmarks *list) {
    floe_context *context = workload->conditions.context;
    floe_subject program;
    floe_words names = {0};
    floe_status status =
        floe_subject_prepare(context, NULL, version->program, version->folder, &program);
    floe_subject_pass_arguments_on(&program);
    if (status == FLOE_OK)
        status = list_names(&workload->conditions, &program, &names);
    floe_subject_rename(&program, version->name);
    if (status == FLOE_OK)
        add_benchmarks(workload, &program, &names, list);
    floe_words_free(&names);
    floe_subject_free(&program);
    return status;
}
