#include "bench/results/run.h"

#include "bench/results/comparison.h"
#include "bench/results/machine.h"
#include "bench/results/version.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

const char *const FLOE_LEVEL_NAMES[] = {"process", "kernel", NULL};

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

static void forget_measures(floe_result *result) {
    for (size_t i = 0; i < result->measure_count; i++) {
        free(result->measures[i].name);
        floe_samples_free(&result->measures[i].samples);
    }
    free(result->measures);
    result->measures = NULL;
    result->measure_count = 0;
    floe_result_drop_samples(result);
}

void floe_run_free(floe_run *run) {
    for (size_t i = 0; i < run->count; i++) {
        forget_measures(&run->results[i]);
        free(run->results[i].case_name);
        free(run->results[i].former_case);
        free(run->results[i].program);
        free(run->results[i].cause);
    }
    free(run->results);
    if (run->gate != NULL)
        floe_gate_result_free(run->gate);
    free(run->gate);
    free(run->commit);
    free(run->date);
    free(run->machine);
    free(run->compiler);
    free(run->isa);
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

void floe_samples_add(floe_samples *samples, double value) {
    *FLOE_APPEND(samples->values, samples->count) = value;
}

void floe_samples_free(floe_samples *samples) {
    free(samples->values);
    *samples = (floe_samples){0};
}

static floe_measure *find_measure(const floe_result *result, const char *name) {
    const floe_measure_kind *kind = floe_measure_kind_of(name);
    for (size_t i = 0; i < result->measure_count; i++)
        if (result->measures[i].kind == kind && strcmp(result->measures[i].name, name) == 0)
            return &result->measures[i];
    return NULL;
}

floe_samples *floe_result_samples(const floe_result *result, const floe_measure_kind *kind) {
    static const floe_samples NONE = {0};
    if (kind->sampled)
        return (floe_samples *)((char *)result + kind->sampled);
    floe_measure *measure = find_measure(result, kind->name);
    return measure != NULL ? &measure->samples : (floe_samples *)&NONE;
}

bool floe_result_varies(const floe_result *result, const floe_measure_kind *kind) {
    if (kind->repeats == FLOE_NOISY)
        return false;
    const floe_samples *samples = floe_result_samples(result, kind);
    return floe_range(samples) > kind->jitter * floe_median(samples);
}

static floe_measure *need_measure(floe_result *result, const char *name) {
    floe_measure *measure = find_measure(result, name);
    if (measure == NULL) {
        measure = FLOE_APPEND(result->measures, result->measure_count);
        *measure = (floe_measure){floe_copy(name), .kind = floe_measure_kind_of(name)};
    }
    return measure;
}

void floe_result_set(floe_result *result, const char *name, double value) {
    need_measure(result, name)->value = value;
}

void floe_result_observe(floe_result *result, const char *name, double value) {
    floe_measure *measure = need_measure(result, name);
    floe_samples_add(&measure->samples, value);
    measure->value = round(floe_median(&measure->samples));
}

void floe_result_add_counter(floe_result *result, const char *name, double value) {
    *FLOE_APPEND(result->measures, result->measure_count) =
        (floe_measure){floe_copy(name), floe_counter_kind_of(name), .value = value};
}

void floe_result_take_measures(floe_result *result, const floe_result *source) {
    size_t kept = 0;
    for (size_t i = 0; i < result->measure_count; i++) {
        if (result->measures[i].kind->name != NULL)
            result->measures[kept++] = result->measures[i];
        else
            free(result->measures[i].name);
    }
    result->measure_count = kept;
    for (size_t i = 0; i < source->measure_count; i++) {
        const floe_measure *measure = &source->measures[i];
        if (measure->kind->name != NULL)
            floe_result_observe(result, measure->name, measure->value);
        else
            floe_result_add_counter(result, measure->name, measure->value);
    }
}

double floe_result_get(const floe_result *result, const char *name) {
    const floe_measure *measure = find_measure(result, name);
    return measure != NULL ? measure->value : NAN;
}

void floe_result_fail(floe_result *result, floe_verdict verdict, const char *cause) {
    forget_measures(result);
    free(result->cause);
    result->verdict = verdict;
    result->cause = cause != NULL ? floe_copy(cause) : NULL;
}

const floe_samples *floe_result_times(const floe_result *result) {
    return result->own_time_ns.count > 0 ? &result->own_time_ns : &result->time_ns;
}

void floe_result_drop_samples(floe_result *result) {
    for (size_t i = 0; floe_measure_at(i) != NULL; i++)
        if (floe_measure_at(i)->sampled)
            floe_samples_free(floe_result_samples(result, floe_measure_at(i)));
}
