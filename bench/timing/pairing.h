/* Sets the versions of a workload side by side: benchmarks that share a case and a sampler make one
 * experiment, whose sides are in the order of the versions. */
#ifndef FLOE_BENCH_TIMING_PAIRING_H
#define FLOE_BENCH_TIMING_PAIRING_H

#include "bench/timing/workload.h"

typedef struct floe_pairing {
    floe_benchmarks *lists; /* one for each version */
    size_t versions;
    floe_experiment *experiments;
    size_t count;
} floe_pairing;

/* Checks each side once. No experiment at all is FLOE_BAD_INPUT. Free the pairing even after a
 * failure. */
floe_status floe_pair_versions(floe_workload *workload, const floe_version *versions, size_t count,
                               floe_run *run, floe_pairing *pairing);
void floe_pairing_free(floe_pairing *pairing);

/* What the version runs in the experiment, or NULL. */
const floe_benchmark *floe_paired_benchmark(const floe_pairing *pairing,
                                            const floe_experiment *experiment, size_t version);

#endif
