#include "bench/results/run.h"

#include "bench/results/comparison.h"
#include "bench/results/machine.h"
#include "bench/results/version.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

floe_run floe_run_here(const floe_context *context, bool own_build) {
    const time_t now = time(NULL);
    struct tm parts;
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
    floe_run run = {.date = floe_copy(date), .machine = floe_name_machine()};
    if (own_build) {
        run.commit = FLOE_COMMIT[0] != '\0' ? floe_copy(FLOE_COMMIT) : NULL;
        run.compiler = floe_copy(FLOE_COMPILER);
        run.isa = floe_copy(floe_isa_name(context->isa));
    }
    return run;
}

void floe_run_free(floe_run *run) {
    for (size_t i = 0; i < run->count; i++)
        floe_result_free(&run->results[i]);
    free(run->results);
    if (run->gate != NULL)
        floe_gate_result_free(run->gate);
    free(run->gate);
    if (run->step != NULL)
        floe_gate_result_free(run->step);
    free(run->step);
    free(run->commit);
    free(run->date);
    free(run->machine);
    free(run->compiler);
    free(run->isa);
    free(run->executable);
    free(run->library);
    free(run->tracked);
    free(run->anchor);
    *run = (floe_run){0};
}

floe_result *floe_run_add(floe_run *run, const char *case_name, const char *program,
                          floe_level level) {
    floe_result *result = FLOE_APPEND(run->results, run->count);
    result->case_name = floe_copy(case_name);
    result->program = floe_copy(program);
    result->level = level;
    return result;
}

floe_result *floe_run_find(const floe_run *run, const char *case_name, const char *program,
                           floe_level level) {
    for (size_t i = run->count; i-- > 0;) {
        floe_result *result = &run->results[i];
        if (result->level == level && strcmp(result->case_name, case_name) == 0 &&
            strcmp(result->program, program) == 0)
            return result;
    }
    return NULL;
}

const floe_comparison *floe_comparison_of(const floe_run *run, const floe_result *result) {
    for (size_t i = 0; run->gate != NULL && i < run->gate->count; i++) {
        const floe_comparison *comparison = &run->gate->comparisons[i];
        if (comparison->level == result->level && comparison->program != NULL &&
            strcmp(comparison->case_name, result->case_name) == 0 &&
            strcmp(comparison->program, result->program) == 0)
            return comparison;
    }
    return NULL;
}

void floe_run_take_gate(floe_run *run, floe_gate_result *gate) {
    if (run->gate != NULL)
        floe_gate_result_free(run->gate);
    else
        run->gate = floe_must_alloc(1, sizeof *run->gate);
    *run->gate = *gate;
    *gate = (floe_gate_result){0};
}
