#include "bench/timing/entries.h"

#include "bench/cases/trial.h"
#include "bench/process/process.h"
#include "bench/process/programs.h"
#include "bench/results/measure.h"
#include "bench/timing/cachegrind.h"
#include "bench/timing/entry/host.h"
#include "bench/timing/judge.h"
#include "bench/timing/kernel_run.h"
#include "support/files.h"
#include "support/output.h"
#include "support/paths.h"
#include "support/workspace.h"

#include <stdlib.h>
#include <string.h>

extern const floe_span FLOE_PUBLIC_HEADER;

/* A sample is two calls of an entry that is near the limits, and the checker's work beside them. */
static floe_limits limits_of_a_sample(floe_limits limits) {
    limits.seconds = limits.seconds > 0 ? 3 * limits.seconds + 1 : 0;
    limits.memory_bytes = limits.memory_bytes > 0 ? 3 * limits.memory_bytes + (256 << 20) : 0;
    return limits;
}

static floe_subject timer_for(const floe_subject *once) {
    floe_subject timer = floe_subject_copy(once);
    free(timer.command.items[0]);
    timer.command.items[0] = floe_own_program("floe-entry-timer");
    return timer;
}

/* The host's exit code is floe's business; what it said is the cause. */
static void fail_later(floe_result *result, floe_outcome *outcome) {
    if (outcome->exit_code == FLOE_HOST_WRONG_ANSWER)
        outcome->verdict = FLOE_VERDICT_WRONG_ANSWER;
    else if (outcome->exit_code == FLOE_HOST_BAD_FORMAT)
        outcome->verdict = FLOE_VERDICT_BAD_FORMAT;
    /* The host names the call only when it has judged an answer. */
    const bool judged = outcome->verdict == FLOE_VERDICT_WRONG_ANSWER ||
                        outcome->verdict == FLOE_VERDICT_BAD_FORMAT;
    char *cause = floe_format("right at first, but %s%s",
                              judged ? "" : "when called again: ", outcome->cause + outcome->said);
    floe_result_fail(result, outcome->verdict, cause);
    free(cause);
}

/* The first call is a process of its own, under the real limits. */
static floe_status check(floe_experiment *experiment, size_t side) {
    FLOE_TRY(floe_check_side(experiment, side));
    floe_result *result = floe_experiment_result(experiment, side);
    if (result->verdict == FLOE_VERDICT_CRASH) {
        char *cause = floe_copy(result->cause + experiment->sides[side].said);
        floe_result_fail(result, FLOE_VERDICT_CRASH, cause);
        free(cause);
    }
    return FLOE_OK;
}

static floe_status sample_one(floe_experiment *experiment, size_t side, floe_samples *times) {
    floe_conditions conditions = *experiment->conditions;
    conditions.limits = limits_of_a_sample(conditions.limits);
    floe_subject timer = timer_for(experiment->sides[side].subject);
    floe_run sample = {0};
    floe_outcome outcome;
    const floe_status status =
        floe_sample_kernel(&conditions, &timer, experiment->input->path, &sample, &outcome);
    floe_result *result = floe_experiment_result(experiment, side);
    const double most_moves = floe_result_get(result, "moves");
    if (status == FLOE_OK && outcome.verdict != FLOE_VERDICT_OK) {
        fail_later(result, &outcome);
    } else if (status == FLOE_OK && sample.count == 0) {
        floe_result_fail(result, FLOE_VERDICT_CRASH, "it ended its process when called again");
    } else if (status == FLOE_OK) {
        floe_keep_kernel_sample(sample.results, result, times);
        if (floe_result_get(result, "moves") < most_moves)
            floe_result_set(result, "moves", most_moves);
    }
    floe_run_free(&sample);
    floe_subject_free(&timer);
    return status;
}

static floe_status sample(floe_experiment *experiment, const size_t *order, size_t count,
                          floe_samples *times) {
    for (size_t i = 0; i < count; i++)
        FLOE_TRY(sample_one(experiment, order[i], times));
    return FLOE_OK;
}

/* A subject's command is floe-entry's. */
static const floe_sampler ENTRY_SAMPLER = {.level = FLOE_KERNEL,
                                           .measure = FLOE_TIME_MEASURE,
                                           .most_turns = 1,
                                           .check = check,
                                           .sample = sample};

/* The header is this build's own, so that it fits the library which the entry is offered. */
static floe_status compile_entry(floe_context *context, floe_subject *source) {
    char *folder = floe_workspace_path(".include");
    char *header = floe_format("%s/floe.h", folder);
    floe_status status = floe_make_folders(context, folder);
    if (status == FLOE_OK)
        status = floe_write_file(context, header, FLOE_PUBLIC_HEADER);
    /* As in a program, its names are its own: inlined freely, and never taken for libc's. */
    if (status == FLOE_OK)
        status = floe_subject_compile(context, source,
                                      FLOE_WORDS("-shared", "-fPIC", "-fno-semantic-interposition",
                                                 "-Wl,-Bsymbolic", "-I", folder));
    free(header);
    free(folder);
    return status;
}

/* Gives the subject one word: what the host takes as ENTRY. */
static floe_status find_entry(floe_context *context, const floe_puzzle *puzzle,
                              floe_subject *subject) {
    const char *text = subject->name;
    char *path = floe_subject_path(subject, text);
    const bool is_file = floe_is_file(path);
    free(path);
    if (text[0] == '@' && !is_file) {
        floe_subject solver;
        const floe_status status = floe_subject_prepare(context, puzzle, text, NULL, &solver);
        floe_subject_free(&solver);
        floe_words_add(&subject->command, text);
        return status;
    }
    const floe_language *language = floe_language_of(text);
    const bool is_source = language != NULL && language->has_entries;
    if (!is_source && !floe_ends_with(text, ".so") && strstr(text, ".so.") == NULL)
        return FLOE_FAIL(context, FLOE_BAD_INPUT,
                         "%s: at --level kernel, a program is a .c, .cpp or .so file that defines "
                         "floe_entry, or one of floe's solvers",
                         text);
    if (!is_file)
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "%s: no such file", text);
    if (is_source)
        return compile_entry(context, subject);
    floe_words_printf(&subject->command, "%s%s", text[0] == '/' ? "" : "./", text);
    return FLOE_OK;
}

/* What cannot be loaded is the user's to mend. A constructor that fails gets its verdict later. */
static floe_status try_loading(const floe_conditions *conditions, const floe_subject *once) {
    floe_subject loader = floe_subject_copy(once);
    floe_words_add(&loader.command, "--load");
    floe_job job = floe_job_for(&loader, &(floe_case){0}, conditions->limits);
    floe_launch_report report;
    floe_status status = floe_job_run(conditions->context, &job, &report);
    if (status == FLOE_OK && report.exit_code == FLOE_HOST_CANNOT_LOAD)
        status = FLOE_FAIL(conditions->context, FLOE_BAD_INPUT, "%s: %.*s", once->name,
                           (int)strcspn(report.error_text, "\n"), report.error_text);
    floe_job_free(&job);
    floe_subject_free(&loader);
    return status;
}

static floe_status prepare(const floe_workload *workload, const floe_version *version,
                           floe_subject *once) {
    const floe_puzzle *puzzle = workload->problem->puzzle;
    *once = (floe_subject){.name = floe_copy(version->program),
                           .folder = version->folder != NULL ? floe_copy(version->folder) : NULL};
    FLOE_TRY(find_entry(workload->conditions.context, puzzle, once));
    char *host = floe_own_program("floe-entry");
    char *library = floe_own_program("floe-entry-library.so");
    floe_words entry = once->command;
    once->command = (floe_words){0};
    floe_words_add_all(&once->command, FLOE_WORDS(host, puzzle->name, entry.items[0], library));
    floe_words_free(&entry);
    free(library);
    free(host);
    return try_loading(&workload->conditions, once);
}

floe_status floe_list_entries(floe_workload *workload, const floe_version *version,
                              floe_benchmarks *list) {
    const bool counting = workload->sampler == &FLOE_CACHEGRIND_SAMPLER;
    floe_subject once;
    const floe_status status = prepare(workload, version, &once);
    floe_subject_rename(&once, version->name);
    for (size_t i = 0; status == FLOE_OK && i < workload->cases.count; i++) {
        floe_benchmarks_add(list, workload->cases.items[i],
                            counting ? workload->sampler : &ENTRY_SAMPLER,
                            floe_subject_copy(&once));
        list->items[list->count - 1].counted = floe_subject_copy(&once);
    }
    floe_subject_free(&once);
    return status;
}
