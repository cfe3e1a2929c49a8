/* What `floe stress --json` writes. docs/formats.md describes the fields. */
#ifndef FLOE_BENCH_STRESS_FINDINGS_FILE_H
#define FLOE_BENCH_STRESS_FINDINGS_FILE_H

#include "bench/stress/failure.h"
#include "bench/stress/stress.h"
#include "support/json.h"

/* All but what comes of shrinking. The caller frees it, or has it saved. */
json_t *floe_findings_json(const floe_stress *stress, const floe_stress_result *result);
/* Adds the failure as it is now, if it was kept in this folder, which may be NULL, and the notes.
 * Releases the findings. */
floe_status floe_save_findings(floe_context *context, const char *path, json_t *findings,
                               const floe_execution *failure, const char *folder);

#endif
