#include "bench/gate/explain.h"

#include "bench/timing/cachegrind.h"
#include "support/progress.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FUNCTIONS = 8, MOST_REGRESSED_CASES = 5, MOST_OTHER_CASES = 2 };

/* Of the largest change, and of a slowdown. */
static const double LEAST_SHARE = 0.01;
static const double LEAST_SHARE_OF_TIME = 0.03;
static const double CYCLES_PER_NS = 3;

static const char *const COST_NAMES[FLOE_COST_KINDS] = {"instructions", "cache misses",
                                                        "mispredictions"};

static floe_hotspot compare_function(const floe_profile profiles[2], char *name) {
    const floe_function_count old = floe_profile_get(&profiles[FLOE_OLD], name);
    const floe_function_count new = floe_profile_get(&profiles[FLOE_NEW], name);
    floe_hotspot spot = {NULL, name, old.count, .after = new.count};
    double changes[FLOE_COST_KINDS];
    for (size_t kind = 0; kind < FLOE_COST_KINDS; kind++)
        spot.cycles += changes[kind] = new.cycles[kind] - old.cycles[kind];
    size_t most = 0;
    for (size_t kind = 1; kind < FLOE_COST_KINDS; kind++)
        most = changes[kind] * spot.cycles > changes[most] * spot.cycles ? kind : most;
    spot.cause = profiles[FLOE_NEW].simulated ? (char *)COST_NAMES[most] : NULL;
    return spot;
}

/* Of two equal changes, as when work moves to another function, the growth comes first. */
static int by_change(const void *first, const void *second) {
    const floe_hotspot *a = first;
    const floe_hotspot *b = second;
    if (fabs(a->cycles) != fabs(b->cycles))
        return fabs(a->cycles) > fabs(b->cycles) ? -1 : 1;
    const int growth = (b->cycles > 0) - (a->cycles > 0);
    return growth != 0 ? growth : strcmp(a->function, b->function);
}

static void note_the_rest(floe_gate_result *result, const char *case_name, double counted_ns,
                          floe_slowdown slowdown) {
    if (slowdown.clock <= 0 || counted_ns >= slowdown.clock / 2)
        return;
    const bool known = fmax(slowdown.waiting, slowdown.system) >= slowdown.clock / 3;
    floe_words_printf(
        &result->notes,
        "On %s, the counts account for about %.0f%% of the %s that NEW is slower. %s", case_name,
        100 * fmax(counted_ns, 0) / slowdown.clock, floe_show_time(slowdown.clock).text,
        !known ? "Where the rest went is unknown: slow instructions, alignment and threads that "
                 "contend do not show in them."
        : slowdown.waiting > slowdown.system
            ? "The rest went mostly to waiting, as for a sleep, a disk or a lock."
            : "The rest went mostly to the system, as for system calls and page faults.");
}

void floe_add_hotspots(floe_gate_result *result, const char *case_name,
                       const floe_profile profiles[2], double leeway, floe_slowdown slowdown) {
    floe_hotspot *spots = NULL;
    size_t count = 0;
    double cycles = 0;
    const double least =
        fmax(LEAST_SHARE_OF_TIME * CYCLES_PER_NS * slowdown.clock,
             profiles[FLOE_OLD].simulated ? LEAST_SHARE / 10 * profiles[FLOE_OLD].total : 0);
    for (size_t side = FLOE_OLD; side <= FLOE_NEW; side++) {
        for (size_t i = 0; i < profiles[side].count; i++) {
            const floe_hotspot spot = compare_function(profiles, profiles[side].functions[i].name);
            if (side == FLOE_NEW && spot.before > 0)
                continue;
            cycles += spot.cycles;
            /* Where a program's data lie moves a few misses about. */
            const bool has_changed =
                fabs(spot.after - spot.before) > leeway ||
                fabs(spot.cycles) > LEAST_SHARE * profiles[FLOE_OLD].total + leeway;
            if (has_changed && fabs(spot.cycles) >= least)
                *FLOE_APPEND(spots, count) = spot;
        }
    }
    if (count == 0)
        floe_words_printf(&result->notes, "On %s, no function's cost changed%s.", case_name,
                          least > 0 ? " enough to matter" : "");
    else
        qsort(spots, count, sizeof *spots, by_change);
    for (size_t i = 0; i < FLOE_MIN(count, MOST_FUNCTIONS) &&
                       fabs(spots[i].cycles) >= LEAST_SHARE * fabs(spots[0].cycles);
         i++) {
        const floe_hotspot *spot = &spots[i];
        *FLOE_APPEND(result->hotspots, result->hotspot_count) = (floe_hotspot){
            floe_copy(case_name), floe_copy(spot->function),
            spot->before,         spot->after,
            round(spot->cycles),  spot->cause != NULL ? floe_copy(spot->cause) : NULL};
        if (strcmp(spot->function, FLOE_NO_SYMBOL) == 0 &&
            fabs(spot->cycles) >= fabs(spots[0].cycles) / 2)
            floe_words_printf(&result->notes,
                              "On %s, much of the change is in code without names: the program is "
                              "stripped, or a JIT made the code. Build without -s or strip.",
                              case_name);
    }
    note_the_rest(result, case_name, cycles / CYCLES_PER_NS, slowdown);
    free(spots);
}

/* Only a whole process's time can be set against its counts. */
static floe_slowdown slowdown_in(const floe_experiment *experiment,
                                 const floe_comparison *comparison) {
    floe_slowdown more = {0};
    for (size_t side = FLOE_OLD;
         side <= FLOE_NEW && comparison->pace == FLOE_SLOWER && comparison->level == FLOE_PROCESS;
         side++) {
        const floe_result *result = floe_experiment_result(experiment, side);
        const double sign = side == FLOE_NEW ? 1 : -1;
        if (result->cpu_ns.count == 0)
            return (floe_slowdown){0};
        const double clock = floe_median(floe_result_times(result));
        more.clock += sign * clock;
        more.waiting += sign * (clock - floe_median(&result->cpu_ns));
        more.system += sign * experiment->sides[side].system_ns / (double)result->cpu_ns.count;
    }
    return more;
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
        FLOE_TRY(floe_experiment_add(experiment, countable(pair->sides[side]), side));
    }
    if (floe_experiment_running(experiment) < 2)
        return FLOE_FAIL(context, FLOE_FAILED, "a program failed when it was run again");
    for (size_t side = FLOE_OLD; side <= FLOE_NEW; side++) {
        bool ready = false;
        FLOE_TRY(floe_ready_side(experiment, side, &ready));
        FLOE_TRY(ready ? floe_count_side(experiment, side, &profiles[side]) : FLOE_FAILED);
    }
    return FLOE_OK;
}

static floe_status explain_case(const floe_benchmark_pair *pair, const floe_comparison *comparison,
                                floe_gate_result *result) {
    const floe_conditions *conditions = pair->experiment->conditions;
    const floe_case *input = pair->sides[FLOE_OLD]->input;
    floe_progress("explaining %s", input->name);
    floe_run scratch = {0};
    floe_experiment experiment =
        floe_experiment_new(conditions, &FLOE_CACHEGRIND_SAMPLER, input, &scratch);
    /* A gate of counts is explained by those counts. */
    const bool is_timed = pair->experiment->sampler != &FLOE_CACHEGRIND_SAMPLER;
    floe_profile profiles[2] = {{.simulated = is_timed}, {.simulated = is_timed}};
    const floe_status status = count_sides(&experiment, pair, profiles);
    if (status == FLOE_OK)
        floe_add_hotspots(result, input->name, profiles, floe_count_leeway(&experiment),
                          slowdown_in(pair->experiment, comparison));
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

floe_status floe_explain(const floe_benchmark_pair *pairs, floe_gate_result *result) {
    candidate *list = floe_must_alloc(result->count + 1, sizeof *list);
    const size_t count = list_candidates(pairs, result, list);
    size_t regressed = 0;
    while (regressed < count && list[regressed].regressed)
        regressed++;
    const size_t chosen = regressed > 0 ? FLOE_MIN(regressed, MOST_REGRESSED_CASES)
                                        : FLOE_MIN(count, MOST_OTHER_CASES);
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < chosen && status == FLOE_OK; i++)
        status = explain_case(&pairs[list[i].index], &result->comparisons[list[i].index], result);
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
