#include "bench/timing/workload.h"

#include "bench/cases/case.h"
#include "bench/cases/placeholders.h"
#include "bench/results/measure.h"
#include "bench/timing/hyperfine.h"
#include "bench/timing/metrics.h"
#include "support/progress.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A program is prepared again only where a parameter changes its text. */
static floe_status list_program(floe_workload *workload, const floe_version *version,
                                floe_benchmarks *list) {
    floe_subject subject = {0};
    char *prepared = NULL;
    floe_status status = FLOE_OK;
    for (size_t i = 0; status == FLOE_OK && i < workload->cases.count; i++) {
        const floe_case *input = workload->cases.items[i];
        char *text = floe_fill_parameters(input, version->program);
        if (input->path == NULL && strstr(text, "{input}") != NULL) {
            status = FLOE_FAIL(workload->conditions.context, FLOE_BAD_INPUT,
                               "%s has {input}, but there is no --input", text);
        } else if (prepared == NULL || strcmp(text, prepared) != 0) {
            floe_subject_free(&subject);
            status = floe_subject_prepare(workload->conditions.context, workload->problem->puzzle,
                                          text, version->folder, &subject);
            floe_subject_rename(&subject, version->name);
        }
        free(prepared);
        prepared = text;
        if (status == FLOE_OK)
            floe_benchmarks_add(list, input, workload->sampler, floe_subject_copy(&subject));
    }
    free(prepared);
    floe_subject_free(&subject);
    return status;
}

floe_workload floe_workload_new(floe_context *context, const floe_problem *problem) {
    return (floe_workload){.conditions = {context, problem->limits, .now = floe_now},
                           .problem = problem,
                           .sampler = &FLOE_HYPERFINE_SAMPLER,
                           .list_benchmarks = list_program};
}

const floe_conditions *floe_conditions_of(const floe_workload *workload,
                                          const floe_benchmark *benchmark) {
    return benchmark->conditions != NULL ? benchmark->conditions : &workload->conditions;
}

char *floe_name_in(const floe_workload *workload, const char *case_name) {
    return workload->name != NULL
               ? floe_format("%s/%s", workload->name, case_name + (case_name[0] == '/'))
               : floe_copy(case_name);
}

void floe_workload_free(floe_workload *workload) {
    for (size_t i = 0; i < FLOE_HOOKS; i++)
        floe_words_free(&workload->conditions.hooks[i]);
    floe_free_metrics(&workload->conditions);
    floe_cases_free(workload->conditions.context, &workload->cases);
}

void floe_benchmarks_add(floe_benchmarks *list, const floe_case *input, const floe_sampler *sampler,
                         floe_subject subject) {
    *FLOE_APPEND(list->items, list->count) = (floe_benchmark){input, sampler, .subject = subject};
}

void floe_benchmarks_keep(floe_benchmarks *list, size_t first,
                          bool (*wanted)(const void *user, const char *case_name),
                          const void *user) {
    const size_t all = list->count;
    list->count = first;
    for (size_t i = first; i < all; i++) {
        floe_benchmark *benchmark = &list->items[i];
        if (wanted != NULL && wanted(user, benchmark->input->name)) {
            list->items[list->count++] = *benchmark;
        } else {
            floe_subject_free(&benchmark->subject);
            floe_subject_free(&benchmark->counted);
        }
    }
}

void floe_benchmarks_free(floe_benchmarks *list) {
    floe_benchmarks_keep(list, 0, NULL, NULL);
    free(list->items);
    *list = (floe_benchmarks){0};
}

static bool has_answer_to(const floe_result *result, const floe_case *input) {
    return !isnan(floe_result_get(result, input->problem->measure)) &&
           strcmp(result->case_name, input->name) == 0;
}

static void add_facts(const floe_facts *facts, const floe_case *input, floe_run *run,
                      size_t first) {
    for (size_t i = first; i < run->count; i++) {
        floe_result *result = &run->results[i];
        if (!has_answer_to(result, input))
            continue;
        FLOE_EACH (const floe_fact, fact, facts->items, facts->count)
            if (fact->value >= 0 && floe_measure_kind_of(fact->name)->name != NULL &&
                isnan(floe_result_get(result, fact->name)))
                floe_result_set(result, fact->name, (double)fact->value);
    }
}

static const floe_result *first_answer(const floe_case *input, const floe_run *run, size_t first) {
    for (size_t i = first; i < run->count; i++)
        if (has_answer_to(&run->results[i], input))
            return &run->results[i];
    return NULL;
}

floe_status floe_add_case_facts(floe_context *context, const floe_case *input, bool bound_only,
                                floe_run *run, size_t first) {
    const floe_result *answer =
        input->judged && input->problem->describe != NULL ? first_answer(input, run, first) : NULL;
    if (answer == NULL)
        return FLOE_OK;
    floe_facts facts;
    FLOE_TRY(input->problem->describe(
        context, input, floe_result_get(answer, input->problem->measure), bound_only, &facts));
    add_facts(&facts, input, run, first);
    return FLOE_OK;
}
