#include "bench/timing/pairing.h"

#include "support/progress.h"

#include <stdlib.h>

const floe_benchmark *floe_paired_benchmark(const floe_pairing *pairing,
                                            const floe_experiment *experiment, size_t version) {
    const floe_benchmarks *list = &pairing->lists[version];
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].input == experiment->input &&
            list->items[i].sampler == experiment->sampler)
            return &list->items[i];
    return NULL;
}

/* An experiment begins with the first version that has its benchmark. */
static floe_status add_experiment(floe_pairing *pairing, floe_experiment made, size_t version) {
    for (size_t earlier = 0; earlier < version; earlier++)
        if (floe_paired_benchmark(pairing, &made, earlier) != NULL)
            return FLOE_OK;
    floe_progress("checking %s", made.input->name);
    floe_experiment *experiment = FLOE_APPEND(pairing->experiments, pairing->count);
    *experiment = made;
    for (; version < pairing->versions; version++) {
        const floe_benchmark *benchmark = floe_paired_benchmark(pairing, experiment, version);
        if (benchmark == NULL)
            continue;
        FLOE_TRY(floe_experiment_add(experiment, &benchmark->subject, version));
    }
    return FLOE_OK;
}

floe_status floe_pair_versions(floe_workload *workload, const floe_version *versions, size_t count,
                               floe_run *run, floe_pairing *pairing) {
    *pairing = (floe_pairing){floe_must_alloc(count, sizeof(floe_benchmarks)), .versions = count};
    for (size_t i = 0; i < count; i++)
        FLOE_TRY(workload->list_benchmarks(workload, &versions[i], &pairing->lists[i]));
    for (size_t i = 0; i < count; i++) {
        for (size_t k = 0; k < pairing->lists[i].count; k++) {
            const floe_benchmark *benchmark = &pairing->lists[i].items[k];
            FLOE_TRY(add_experiment(pairing,
                                    floe_experiment_new(floe_conditions_of(workload, benchmark),
                                                        benchmark->sampler, benchmark->input, run),
                                    i));
        }
    }
    if (pairing->count == 0)
        return FLOE_FAIL(workload->conditions.context, FLOE_BAD_INPUT,
                         "no case matches the filter");
    return FLOE_OK;
}

void floe_pairing_free(floe_pairing *pairing) {
    for (size_t i = 0; i < pairing->count; i++)
        floe_experiment_free(&pairing->experiments[i]);
    for (size_t i = 0; i < pairing->versions; i++)
        floe_benchmarks_free(&pairing->lists[i]);
    free(pairing->experiments);
    free(pairing->lists);
    *pairing = (floe_pairing){0};
}
