#include "bench/suite/workload.h"

#include "bench/cases/case.h"
#include "bench/cases/puzzles.h"
#include "bench/timing/hyperfine.h"
#include "bench/timing/kernel_run.h"

#include <stdlib.h>
#include <string.h>

floe_suite floe_suite_choose(bool quick, const regex_t *filter) {
    floe_suite suite = {.quick = quick};
    floe_suite_entry entry;
    for (size_t i = 0; floe_suite_entry_at(i, quick, &entry); i++)
        if (regexec(filter, entry.name, 0, NULL, 0) == 0)
            *FLOE_APPEND(suite.entries, suite.count) = entry;
    return suite;
}

bool floe_is_quick_case(const char *name) {
    floe_suite_entry entry;
    for (size_t i = 0; floe_suite_entry_at(i, true, &entry); i++)
        if (strcmp(entry.name, name) == 0)
            return true;
    return false;
}

floe_status floe_suite_case(floe_context *context, const floe_suite_entry *entry, floe_case *made) {
    floe_instance *instance = NULL;
    *made = (floe_case){0};
    FLOE_TRY(floe_suite_instance(context, entry, &instance));
    const floe_status status = floe_case_of_instance(context, entry->name, instance, made);
    floe_instance_free(context, instance);
    return status;
}

floe_subject floe_generator_subject(const floe_recipe *recipe) {
    floe_words arguments = {0};
    floe_words_split(&arguments, floe_recipe_command(recipe).text);
    floe_subject subject = floe_subject_own("@gen", "floe", floe_words_list(&arguments) + 1);
    subject.role = FLOE_GENERATOR;
    floe_words_free(&arguments);
    return subject;
}

floe_subject floe_microbench_subject(const floe_suite *suite, const floe_case *input,
                                     const char *pattern) {
    floe_subject subject = floe_subject_own(pattern, "floe-microbench", NULL);
    if (suite == NULL)
        floe_words_printf(&subject.command, "--input=%s", input->path);
    else if (suite->quick)
        floe_words_add(&subject.command, "--quick");
    /* The suite's names have nothing in them that a regular expression would misread. */
    floe_words_printf(&subject.command, "--benchmark_filter=^%s/%s$",
                      suite != NULL ? input->name : ".*", pattern);
    return subject;
}

/* Turns one of this build's programs into the version's. */
static floe_subject of_version(floe_subject subject, const floe_version *version) {
    if (version->name != NULL)
        floe_subject_rename(&subject, version->name);
    if (version->folder != NULL) {
        char *own = subject.command.items[0];
        subject.command.items[0] =
            floe_format("%s/build/bin%s", version->folder, strrchr(own, '/'));
        free(own);
    }
    return subject;
}

static void list_entry(const floe_workload *workload, const floe_version *version,
                       const floe_suite_entry *entry, const floe_case *input,
                       floe_benchmarks *list) {
    const floe_suite *suite = workload->user;
    const floe_puzzle *puzzle = floe_instance_puzzle(floe_instance_of(input));
    const bool generator = entry->role == FLOE_GENERATOR;
    floe_subject process = generator
                               ? floe_generator_subject(&entry->recipe)
                               : floe_subject_of_engine(puzzle, floe_engine_at(puzzle, FLOE_TUNED));
    if (entry->role != FLOE_SWEEP &&
        (suite->for_baseline || workload->sampler == &FLOE_HYPERFINE_SAMPLER)) {
        /* By file where possible, since another commit's suite may differ from this one. */
        floe_subject kernel =
            floe_microbench_subject(generator ? suite : NULL, input, process.name);
        kernel.role = process.role;
        floe_benchmarks_add(list, input, &FLOE_KERNEL_SAMPLER, of_version(kernel, version));
    }
    if (generator && suite->for_baseline)
        floe_subject_free(&process);
    else
        floe_benchmarks_add(list, input, workload->sampler, of_version(process, version));
}

static floe_status list_benchmarks(floe_workload *workload, const floe_version *version,
                                   floe_benchmarks *list) {
    const floe_suite *suite = workload->user;
    for (size_t i = 0; suite->count == 0 && i < workload->cases.count; i++)
        list_entry(workload, version, &(floe_suite_entry){.role = FLOE_CONTENDER},
                   workload->cases.items[i], list);
    FLOE_EACH (const floe_suite_entry, entry, suite->entries, suite->count) {
        if (entry->role == FLOE_SWEEP && suite->for_baseline)
            continue;
        floe_case *input = floe_cases_find(&workload->cases, entry->name);
        if (input == NULL) {
            input = floe_cases_add(&workload->cases);
            FLOE_TRY(floe_suite_case(workload->conditions.context, entry, input));
        }
        list_entry(workload, version, entry, input, list);
    }
    return FLOE_OK;
}

floe_workload floe_suite_workload(floe_context *context, floe_suite *suite) {
    floe_workload workload = floe_workload_new(context, floe_puzzle_problem(NULL));
    /* Generous, but a commit that hangs must end. */
    workload.conditions.limits.seconds = 60;
    workload.list_benchmarks = list_benchmarks;
    workload.user = suite;
    return workload;
}
