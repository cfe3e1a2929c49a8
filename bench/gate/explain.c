#include "bench/gate/explain.h"

#include "bench/timing/cachegrind.h"
#include "support/progress.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FUNCTIONS = 8, MOST_REGRESSED_CASES = 5, MOST_OTHER_CASES = 2 };

/* Of the largest change. */
static const double LEAST_SHARE = 0.01;

static double change_of(const floe_hotspot *spot) {
    return fabs(spot->after - spot->before);
}

/* Of two equal changes, as when work moves to another function, the growth comes first. */
static int by_change(const void *first, const void *second) {
    const floe_hotspot *a = first;
    const floe_hotspot *b = second;
    if (change_of(a) != change_of(b))
        return change_of(a) > change_of(b) ? -1 : 1;
    const int growth = (b->after > b->before) - (a->after > a->before);
    return growth != 0 ? growth : strcmp(a->function, b->function);
}

void floe_add_hotspots(floe_gate_result *result, const char *case_name,
                       const floe_profile profiles[2], double leeway) {
    floe_hotspot *spots = NULL;
    size_t count = 0;
    for (size_t side = FLOE_OLD; side <= FLOE_NEW; side++) {
        for (size_t i = 0; i < profiles[side].count; i++) {
            char *name = profiles[side].functions[i].name;
            const floe_hotspot spot = {NULL, name, floe_profile_get(&profiles[FLOE_OLD], name),
                                       floe_profile_get(&profiles[FLOE_NEW], name)};
            if ((side == FLOE_OLD || spot.before == 0) && change_of(&spot) > leeway)
                *FLOE_APPEND(spots, count) = spot;
        }
    }
    if (count == 0) {
        floe_words_printf(&result->notes, "On %s, no function's instruction count changed.",
                          case_name);
        return;
    }
    qsort(spots, count, sizeof *spots, by_change);
    for (size_t i = 0; i < FLOE_MIN(count, MOST_FUNCTIONS) &&
                       change_of(&spots[i]) >= LEAST_SHARE * change_of(&spots[0]);
         i++) {
        *FLOE_APPEND(result->hotspots, result->hotspot_count) = (floe_hotspot){
            floe_copy(case_name), floe_copy(spots[i].function), spots[i].before, spots[i].after};
        if (strcmp(spots[i].function, FLOE_NO_SYMBOL) == 0 &&
            change_of(&spots[i]) >= change_of(&spots[0]) / 2)
            floe_words_printf(&result->notes,
                              "On %s, much of the change is in code without names: the program "
                              "is stripped, or a JIT made the code. Build without -s or strip.",
                              case_name);
    }
    free(spots);
}

/* The process that does the benchmark's work once, or NULL. */
static const floe_subject *countable(const floe_benchmark *benchmark) {
    if (benchmark->counted.name != NULL)
        return &benchmark->counted;
    return benchmark->sampler->level == FLOE_PROCESS ? &benchmark->subject : NULL;
}

static floe_status count_sides(floe_experiment *experiment, const floe_benchmark_pair *pair,
                               floe_profile profiles[2]) {
    floe_context *context = experiment->conditions->context;
    for (size_t side = FLOE_OLD; side <= FLOE_NEW; side++) {
        if (countable(pair->sides[side]) == NULL)
            return FLOE_FAIL(context, FLOE_FAILED,
                             "it is timed in process, and only whole processes are counted");
        FLOE_TRY(floe_experiment_add(experiment, countable(pair->sides[side])));
    }
    if (floe_experiment_running(experiment) < 2)
        return FLOE_FAIL(context, FLOE_FAILED, "a program failed when it was run again");
    FLOE_TRY(floe_count_side(experiment, FLOE_OLD, &profiles[FLOE_OLD]));
    return floe_count_side(experiment, FLOE_NEW, &profiles[FLOE_NEW]);
}

static floe_status explain_case(const floe_conditions *conditions, const floe_benchmark_pair *pair,
                                floe_gate_result *result) {
    const floe_case *input = pair->sides[FLOE_OLD]->input;
    floe_progress("explaining %s", input->name);
    floe_run scratch = {0};
    floe_experiment experiment =
        floe_experiment_new(conditions, &FLOE_CACHEGRIND_SAMPLER, input, &scratch);
    floe_profile profiles[2] = {{0}, {0}};
    const floe_status status = count_sides(&experiment, pair, profiles);
    if (status == FLOE_OK)
        floe_add_hotspots(result, input->name, profiles, floe_count_leeway(&experiment));
    else if (status == FLOE_FAILED)
        floe_words_printf(&result->notes, "%s is not explained: %s.", input->name,
                          conditions->context->error.cause);
    floe_profile_free(&profiles[FLOE_OLD]);
    floe_profile_free(&profiles[FLOE_NEW]);
    floe_experiment_free(&experiment);
    floe_run_free(&scratch);
    return status == FLOE_FAILED ? FLOE_OK : status;
}

typedef struct candidate {
    size_t index;
    bool regressed;
    bool countable;
    double change;
} candidate;

static int by_interest(const void *first, const void *second) {
    const candidate *a = first;
    const candidate *b = second;
    if (a->regressed != b->regressed)
        return b->regressed - a->regressed;
    if (a->countable != b->countable)
        return b->countable - a->countable;
    if (a->change != b->change)
        return a->change > b->change ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

/* A case that is compared at two levels stands once, with the benchmarks that can be counted. */
static size_t list_candidates(const floe_benchmark_pair *pairs, const floe_gate_result *result,
                              candidate *list) {
    size_t count = 0;
    for (size_t i = 0; i < result->count; i++) {
        const floe_comparison *comparison = &result->comparisons[i];
        if (comparison->pairs == 0)
            continue;
        const floe_benchmark *benchmark = pairs[i].sides[FLOE_OLD];
        candidate *item = list;
        while (item < list + count && pairs[item->index].sides[FLOE_OLD]->input != benchmark->input)
            item++;
        count += item == list + count;
        if (!item->countable)
            item->index = i;
        item->countable |= countable(benchmark) != NULL;
        item->regressed |= floe_is_regression(comparison);
        item->change = fmax(item->change, fabs(log(comparison->ratio.value)));
    }
    qsort(list, count, sizeof *list, by_interest);
    return count;
}

floe_status floe_explain(const floe_conditions *conditions, const floe_benchmark_pair *pairs,
                         floe_gate_result *result) {
    candidate *list = floe_must_alloc(result->count + 1, sizeof *list);
    const size_t count = list_candidates(pairs, result, list);
    size_t regressed = 0;
    while (regressed < count && list[regressed].regressed)
        regressed++;
    const size_t chosen = regressed > 0 ? FLOE_MIN(regressed, MOST_REGRESSED_CASES)
                                        : FLOE_MIN(count, MOST_OTHER_CASES);
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < chosen && status == FLOE_OK; i++)
        status = explain_case(conditions, &pairs[list[i].index], result);
    if (regressed > chosen)
        floe_words_printf(
            &result->notes,
            "Of the %zu cases that regressed, the %zu that changed most are explained.", regressed,
            chosen);
    if (count == 0)
        floe_words_add(&result->notes, "Nothing is explained: on no case are both sides right.");
    free(list);
    return status;
}
