#include "bench/suite/bench.h"

#include "bench/cases/case.h"
#include "bench/cases/puzzles.h"
#include "bench/suite/headroom.h"
#include "bench/timing/hyperfine.h"
#include "bench/timing/kernel_run.h"
#include "support/progress.h"

#include <stdlib.h>

/* Six samples are the fewest that give a median a 95% interval. */
typedef struct effort {
    double process_seconds;
    size_t samples;
    double kernel_seconds;
    double search_seconds;
} effort;

static const effort FULL = {1.2, 9, 0.02, 6};
static const effort QUICK = {0.1, 6, 0.002, 0.2};

/* floe's own programs are trusted, and users' cases may be far past the contest's limits. */
static const floe_limits OWN_LIMITS = {.seconds = 3600, .stack_bytes = FLOE_STACK_INHERITED};

static floe_benchmarks list_benchmarks(const floe_suite_entry *entry, const floe_case *input) {
    const floe_role role = entry != NULL ? entry->role : FLOE_CONTENDER;
    const floe_puzzle *puzzle = floe_instance_puzzle(floe_instance_of(input));
    floe_benchmarks list = {0};
    if (role == FLOE_GENERATOR) {
        floe_benchmarks_add(&list, input, NULL, floe_generator_subject(&entry->recipe));
    } else if (role == FLOE_SWEEP) {
        floe_subject tuned = floe_subject_of_engine(puzzle, floe_engine_at(puzzle, FLOE_TUNED));
        floe_subject_rename(&tuned, "@tuned/sweep");
        tuned.role = FLOE_SWEEP;
        floe_benchmarks_add(&list, input, NULL, tuned);
    }
    const floe_engine *engine = NULL;
    for (size_t i = 0; role == FLOE_CONTENDER && (engine = floe_engine_at(puzzle, i)) != NULL;
         i++) {
        if (engine->budgeted)
            continue;
        floe_subject solver = floe_subject_of_engine(puzzle, engine);
        solver.role = engine->reference ? FLOE_REFERENCE : FLOE_CONTENDER;
        floe_benchmarks_add(&list, input, NULL, solver);
    }
    return list;
}

static floe_status time_processes(floe_experiment *experiment, const floe_benchmarks *list,
                                  floe_subject *floor, const effort *spend) {
    for (size_t i = 0; i < list->count; i++)
        FLOE_TRY(floe_experiment_add(experiment, &list->items[i].subject, 0));
    if (list->count > 0 && list->items[0].subject.role == FLOE_CONTENDER) {
        char bytes[24];
        snprintf(bytes, sizeof bytes, "%zu", experiment->sides[0].accepted.length);
        *floor = floe_subject_own("@floor", "floe-floor", FLOE_WORDS(bytes));
        floor->role = FLOE_FLOOR;
        FLOE_TRY(floe_experiment_add(experiment, floor, 0));
    }
    return floe_experiment_run_for(experiment, spend->process_seconds,
                                   experiment->turn_seconds > 1 ? QUICK.samples : spend->samples);
}

static floe_status time_kernels(const floe_conditions *conditions, const floe_suite *suite,
                                const floe_case *input, const effort *spend, floe_run *run) {
    const size_t first = run->count;
    floe_subject microbench = floe_microbench_subject(suite, input, "@.*");
    floe_outcome outcome;
    const floe_status status = floe_run_kernels(conditions, &microbench, spend->samples,
                                                spend->kernel_seconds, run, &outcome);
    floe_subject_free(&microbench);
    FLOE_TRY(status);
    if (outcome.verdict != FLOE_VERDICT_OK)
        return FLOE_FAIL(conditions->context, FLOE_FAILED, "floe-microbench on %s: %s", input->name,
                         outcome.cause);
    for (size_t i = first; i < run->count; i++) {
        free(run->results[i].case_name);
        run->results[i].case_name = floe_copy(input->name);
    }
    return FLOE_OK;
}

/* `suite` and `entry` are NULL for a user's case. */
static floe_status measure(floe_context *context, const floe_suite *suite,
                           const floe_suite_entry *entry, const floe_case *input,
                           const effort *spend, floe_run *run, floe_table *headroom) {
    const floe_conditions conditions = {context, OWN_LIMITS, .now = floe_now};
    const size_t first = run->count;
    floe_benchmarks list = list_benchmarks(entry, input);
    floe_subject floor = {0};
    floe_experiment experiment =
        floe_experiment_new(&conditions, &FLOE_HYPERFINE_SAMPLER, input, run);
    const floe_status status = time_processes(&experiment, &list, &floor, spend);
    const bool all_correct = floe_experiment_running(&experiment) == experiment.count;
    floe_experiment_free(&experiment);
    floe_subject_free(&floor);
    floe_benchmarks_free(&list);
    if (status != FLOE_OK || !all_correct || (entry != NULL && entry->role == FLOE_SWEEP))
        return status;
    FLOE_TRY(time_kernels(&conditions, suite, input, spend, run));
    if (entry == NULL || entry->role == FLOE_CONTENDER)
        FLOE_TRY(floe_add_headroom(context, input, spend->search_seconds, headroom));
    return floe_add_case_facts(context, input, false, run, first);
}

floe_status floe_bench_entry(floe_context *context, const floe_suite *suite, size_t index,
                             floe_run *run, floe_table *headroom) {
    const floe_suite_entry *entry = &suite->entries[index];
    floe_case input;
    floe_status status = floe_suite_case(context, entry, &input);
    if (status == FLOE_OK)
        status =
            measure(context, suite, entry, &input, suite->quick ? &QUICK : &FULL, run, headroom);
    floe_case_free(context, &input);
    return status;
}

floe_status floe_bench_case(floe_context *context, const floe_case *input, bool quick,
                            floe_run *run, floe_table *headroom) {
    return measure(context, NULL, NULL, input, quick ? &QUICK : &FULL, run, headroom);
}
