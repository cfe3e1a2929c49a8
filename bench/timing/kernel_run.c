#include "bench/timing/kernel_run.h"

#include "bench/cases/hints.h"
#include "bench/cases/trial.h"
#include "bench/process/process.h"
#include "bench/results/measure.h"
#include "bench/results/run_file.h"
#include "bench/results/statistics.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/workspace.h"

#include <stdlib.h>
#include <string.h>

static const double SAMPLE_SECONDS = 0.005;

/* Not all that start with BENCHMARK_, since a program may have its own, such as a data folder. */
static const char *const FLAG_VARIABLES[] = {"BENCHMARK_COLOR",
                                             "BENCHMARK_CONTEXT",
                                             "BENCHMARK_COUNTERS_TABULAR",
                                             "BENCHMARK_DISPLAY_AGGREGATES_ONLY",
                                             "BENCHMARK_DRY_RUN",
                                             "BENCHMARK_ENABLE_RANDOM_INTERLEAVING",
                                             "BENCHMARK_FILTER",
                                             "BENCHMARK_FORMAT",
                                             "BENCHMARK_LIST_TESTS",
                                             "BENCHMARK_MIN_TIME",
                                             "BENCHMARK_MIN_WARMUP_TIME",
                                             "BENCHMARK_OUT",
                                             "BENCHMARK_OUT_FORMAT",
                                             "BENCHMARK_PERF_COUNTERS",
                                             "BENCHMARK_REPETITIONS",
                                             "BENCHMARK_REPORT_AGGREGATES_ONLY",
                                             "BENCHMARK_TIME_UNIT"};

floe_subject floe_gbench_command(const floe_subject *subject, const char *export) {
    floe_subject made = floe_subject_copy(subject);
    floe_words_free(&made.command);
    floe_buffer script = {0};
    for (size_t i = 0; i < FLOE_COUNT(FLAG_VARIABLES); i++)
        if (getenv(FLAG_VARIABLES[i]) != NULL)
            floe_buffer_printf(&script, "unset %s; ", FLAG_VARIABLES[i]);
    if (script.length > 0) {
        floe_buffer_put(&script, "exec \"$0\" \"$@\"");
        floe_words_add_all(&made.command, FLOE_WORDS("sh", "-c", floe_buffer_text(&script)));
    }
    floe_buffer_free(&script);
    floe_words_add_all(&made.command, floe_words_list(&subject->command));
    floe_words_printf(&made.command, "--benchmark_out=%s", export);
    floe_words_add(&made.command, "--benchmark_out_format=json");
    return made;
}

/* From 1.8 on, the library asks for a unit that earlier versions refuse. That must not pass for
 * the cause of a crash, which may follow on the same line. */
static void drop_advice(char *errors) {
    static const char START[] = "-- LOG(0): Value passed to --benchmark_min_time";
    static const char END[] = "-seconds.";
    for (char *start, *end;
         (start = strstr(errors, START)) != NULL && (end = strstr(start, END)) != NULL;)
        memmove(start, end + strlen(END), strlen(end + strlen(END)) + 1);
}

/* A program that has left the library's last line has done its part, whatever stands above it. */
static floe_status load_export(floe_context *context, const floe_subject *subject,
                               const char *export, floe_run *run, floe_outcome *outcome) {
    if (floe_is_file(export) && floe_run_load(context, export, run) == FLOE_OK)
        return FLOE_OK;
    const floe_message reason = context->error;
    floe_buffer text = {0};
    const bool whole = floe_read_file(context, export, SIZE_MAX, &text) == FLOE_OK &&
                       floe_ends_with(floe_buffer_text(&text), "\n}\n");
    floe_buffer_free(&text);
    if (whole)
        return FLOE_FAIL(
            context, FLOE_FAILED,
            "Google Benchmark wrote malformed JSON for %s, as it does under a global "
            "locale with commas in numbers, or for a label with a control character: %s",
            subject->name, reason.cause);
    outcome->verdict = FLOE_VERDICT_CRASH;
    snprintf(outcome->cause, sizeof outcome->cause, "exited without Google Benchmark's results");
    return FLOE_OK;
}

static floe_status run_program(const floe_conditions *conditions, const floe_subject *subject,
                               const char *input_path, size_t repetitions, double seconds,
                               floe_run *run, floe_outcome *outcome) {
    floe_context *context = conditions->context;
    char *export = floe_workspace_path(".json");
    floe_subject made = floe_gbench_command(subject, export);
    floe_words_printf(&made.command, "--benchmark_repetitions=%zu", repetitions);
    floe_words_printf(&made.command, "--benchmark_min_time=%f", seconds);
    floe_words_add(&made.command, "--benchmark_enable_random_interleaving=true");
    /* The console's format would put its heading on stderr, before the cause of a crash. */
    floe_words_add(&made.command, "--benchmark_format=json");
    floe_job job =
        floe_job_new(floe_words_list(&made.command), made.folder, input_path, &conditions->limits);
    floe_launch_report report;
    floe_status status = floe_job_run(context, &job, &report);
    if (status == FLOE_OK) {
        drop_advice(report.error_text);
        floe_relay_sanitizer(subject, NULL, &report);
        status = floe_judge_exit(context, subject, &conditions->limits, &report, outcome);
    }
    if (status == FLOE_OK && outcome->verdict == FLOE_VERDICT_OK)
        status = load_export(context, subject, export, run, outcome);
    floe_job_free(&job);
    floe_subject_free(&made);
    floe_workspace_drop(export);
    return status;
}

floe_status floe_run_kernels(const floe_conditions *conditions, const floe_subject *subject,
                             size_t repetitions, double seconds, floe_run *run,
                             floe_outcome *outcome) {
    const floe_status status =
        run_program(conditions, subject, NULL, repetitions, seconds, run, outcome);
    /* The run has other programs' results too, and is no import. */
    free(run->executable);
    free(run->library);
    run->executable = run->library = NULL;
    return status;
}

floe_status floe_sample_kernel(const floe_conditions *conditions, const floe_subject *subject,
                               const char *input_path, floe_run *sample, floe_outcome *outcome) {
    return run_program(conditions, subject, input_path, 1, SAMPLE_SECONDS, sample, outcome);
}

void floe_keep_kernel_sample(const floe_result *taken, floe_result *result, floe_samples *times) {
    if (taken != NULL && taken->verdict != FLOE_VERDICT_OK) {
        floe_result_fail(result, taken->verdict, taken->cause);
    } else if (taken == NULL || taken->time_ns.count == 0) {
        floe_result_fail(result, FLOE_VERDICT_CRASH, "the benchmark gave no time");
    } else {
        /* A benchmark may insist on several repetitions. They share a process, so they are one
         * sample. */
        floe_samples_add(times, floe_median(&taken->time_ns));
        /* The CPU time of a benchmark that times itself includes what it chose to leave out. */
        if (taken->cpu_ns.count > 0 && strstr(taken->case_name, "/manual_time") == NULL &&
            strstr(taken->program, "/manual_time") == NULL)
            floe_samples_add(&result->cpu_ns, floe_median(&taken->cpu_ns));
        floe_result_take_measures(result, taken);
    }
}

static floe_status sample_one(floe_experiment *experiment, size_t side, floe_samples *times) {
    floe_result *result = floe_experiment_result(experiment, side);
    floe_run sample = {0};
    floe_outcome outcome;
    const floe_status status = floe_sample_kernel(
        experiment->conditions, experiment->sides[side].subject, NULL, &sample, &outcome);
    if (status == FLOE_OK && outcome.verdict != FLOE_VERDICT_OK)
        floe_result_fail(result, outcome.verdict, outcome.cause);
    else if (status == FLOE_OK)
        floe_keep_kernel_sample(sample.count == 1 ? sample.results : NULL, result, times);
    floe_run_free(&sample);
    return status;
}

static floe_status sample(floe_experiment *experiment, const size_t *order, size_t count,
                          floe_samples *times) {
    for (size_t i = 0; i < count; i++)
        FLOE_TRY(sample_one(experiment, order[i], times));
    return FLOE_OK;
}

const floe_sampler FLOE_KERNEL_SAMPLER = {
    .level = FLOE_KERNEL, .measure = FLOE_TIME_MEASURE, .most_turns = 1, .sample = sample};
