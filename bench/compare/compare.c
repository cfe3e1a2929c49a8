#include "bench/compare/compare.h"

#include "bench/cases/trial.h"
#include "bench/compare/smaller.h"
#include "support/notes.h"
#include "support/progress.h"

#include <math.h>

/* The fewest that give a median a 95% interval. */
enum { LEAST_SAMPLES = 6 };

/* The version's side in the experiment, or the number of sides if it has none. */
static size_t side_of(const floe_experiment *experiment, size_t version) {
    size_t side = 0;
    while (side < experiment->count && experiment->sides[side].version != version)
        side++;
    return side;
}

/* Only a solver can be wrong; commands and benchmarks may fail on one case and not on another. */
static bool is_wrong(const floe_pairing *pairing, size_t version) {
    for (size_t i = 0; i < pairing->count; i++) {
        const floe_experiment *experiment = &pairing->experiments[i];
        const size_t side = side_of(experiment, version);
        if (side == experiment->count || !experiment->input->judged)
            continue;
        const floe_verdict verdict = floe_experiment_result(experiment, side)->verdict;
        if (verdict == FLOE_VERDICT_WRONG_ANSWER || verdict == FLOE_VERDICT_BAD_FORMAT ||
            verdict == FLOE_VERDICT_CRASH)
            return true;
    }
    return false;
}

static void withdraw_the_wrong(const floe_pairing *pairing) {
    for (size_t version = 0; version < pairing->versions; version++) {
        const bool wrong = is_wrong(pairing, version);
        for (size_t i = 0; wrong && i < pairing->count; i++) {
            const floe_experiment *experiment = &pairing->experiments[i];
            const size_t side = side_of(experiment, version);
            if (side == experiment->count)
                continue;
            experiment->sides[side].withdrawn = true;
            floe_result_drop_samples(floe_experiment_result(experiment, side));
        }
    }
}

/* Tries a shell's stack on the case on which the version took the most memory. */
static floe_status note_large_stack(const floe_pairing *pairing, size_t version) {
    const floe_experiment *largest = NULL;
    double most = 0;
    for (size_t i = 0; i < pairing->count; i++) {
        const floe_experiment *experiment = &pairing->experiments[i];
        const size_t side = side_of(experiment, version);
        if (side == experiment->count || experiment->sides[side].withdrawn)
            continue;
        const double bytes =
            floe_result_get(floe_experiment_result(experiment, side), "peak_rss_bytes");
        largest = bytes > most ? experiment : largest;
        most = fmax(most, bytes);
    }
    if (largest == NULL)
        return FLOE_OK;
    return floe_note_large_stack(largest->conditions->context,
                                 largest->sides[side_of(largest, version)].subject, largest->input,
                                 largest->conditions->limits, most);
}

/* A side that is withdrawn without being wrong has declined to run. */
static void note_skipped(const floe_pairing *pairing, const floe_experiment *experiment) {
    for (size_t i = 0; i < experiment->count; i++) {
        const floe_side *side = &experiment->sides[i];
        if (side->withdrawn && floe_experiment_result(experiment, i)->verdict == FLOE_VERDICT_OK &&
            !is_wrong(pairing, side->version))
            floe_note("%s skips %s, which therefore has no time", side->subject->name,
                      experiment->input->name);
    }
}

static floe_status measure(floe_workload *workload, const floe_compare_order *order,
                           floe_pairing *pairing) {
    withdraw_the_wrong(pairing);
    if (order->may_shrink) {
        FLOE_TRY(floe_add_smaller_cases(workload, pairing));
        withdraw_the_wrong(pairing);
    }
    for (size_t i = 0; i < pairing->count; i++) {
        floe_experiment *experiment = &pairing->experiments[i];
        const size_t running = floe_experiment_running(experiment);
        floe_progress("measuring case %zu of %zu", i + 1, pairing->count);
        FLOE_TRY(floe_experiment_warm_up(experiment, order->warmup));
        FLOE_TRY(order->runs > 0
                     ? floe_experiment_repeat(experiment, order->runs)
                     : floe_experiment_run_for(experiment, order->seconds / (double)pairing->count,
                                               LEAST_SAMPLES));
        if (floe_experiment_running(experiment) < running)
            withdraw_the_wrong(pairing);
        note_skipped(pairing, experiment);
        FLOE_TRY(floe_add_case_facts(workload->conditions.context, experiment->input,
                                     order->table_only, experiment->run,
                                     experiment->sides[0].result));
    }
    for (size_t version = 0; version < pairing->versions; version++)
        FLOE_TRY(note_large_stack(pairing, version));
    return FLOE_OK;
}

floe_status floe_compare(floe_workload *workload, const floe_compare_order *order, floe_run *run) {
    floe_pairing pairing;
    floe_status status = floe_pair_versions(workload, order->versions, order->count, run, &pairing);
    if (status == FLOE_OK)
        status = measure(workload, order, &pairing);
    floe_pairing_free(&pairing);
    return status;
}
