/* Google Benchmark's and hyperfine's own JSON, from any project, as a run. */
#ifndef FLOE_BENCH_RESULTS_IMPORT_H
#define FLOE_BENCH_RESULTS_IMPORT_H

#include "bench/results/result.h"
#include "bench/results/run.h"
#include "support/json.h"

floe_status floe_import_google_benchmark(floe_context *context, const json_t *file, floe_run *run);
floe_status floe_import_hyperfine(floe_context *context, const json_t *file, floe_run *run);

/* Whether the figure is one to keep. An impossible one leaves a note; a missing one, NAN, does not.
 */
bool floe_import_admits(const floe_result *result, const char *measure, double value);
/* Refuses a result that has more than FLOE_MOST_COUNTERS. */
floe_status floe_import_limit_counters(floe_context *context, const floe_result *result,
                                       size_t count);
/* Copies a field into *text, unless that is set already or the field has no text. */
void floe_import_text(const json_t *object, const char *key, char **text);
/* Refuses the benchmark `name` if one of the fields has text in place of a number. */
floe_status floe_import_need_numbers(floe_context *context, const char *name, const json_t *object,
                                     const char *const *keys);

#endif
