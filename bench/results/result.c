#include "bench/results/result.h"

#include "support/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *const FLOE_LEVEL_NAMES[] = {"process", "kernel", NULL};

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

void floe_result_free(floe_result *result) {
    forget_measures(result);
    free(result->case_name);
    free(result->former_case);
    free(result->program);
    free(result->cause);
    json_decref(result->to_anchor);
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
    const floe_samples *const times[] = {[FLOE_CLOCK_SAMPLES] = &result->time_ns,
                                         [FLOE_CPU_SAMPLES] = &result->cpu_ns,
                                         [FLOE_OWN_SAMPLES] = &result->own_time_ns};
    if (kind->sampled)
        return (floe_samples *)times[kind->sampled];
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
    const double median = floe_median(&measure->samples);
    measure->value = measure->kind->is_metric ? median : round(median);
}

void floe_result_add_counter(floe_result *result, const char *name, double value) {
    *FLOE_APPEND(result->measures, result->measure_count) =
        (floe_measure){floe_copy(name), floe_counter_kind_of(name), .value = value};
}

/* Rounds list their counters in one order, so the search starts after the last that was found. */
static floe_measure *need_counter(floe_result *result, const char *name, size_t *next) {
    for (size_t i = 0; i < result->measure_count; i++) {
        floe_measure *measure = &result->measures[(*next + i) % result->measure_count];
        if (measure->kind->name == NULL && strcmp(measure->name, name) == 0) {
            *next += i + 1;
            return measure;
        }
    }
    floe_result_add_counter(result, name, NAN);
    return &result->measures[result->measure_count - 1];
}

void floe_result_take_measures(floe_result *result, const floe_result *source) {
    for (size_t i = 0, next = 0; i < source->measure_count; i++) {
        const floe_measure *measure = &source->measures[i];
        if (measure->kind->name != NULL) {
            floe_result_observe(result, measure->name, measure->value);
            continue;
        }
        floe_measure *counter = need_counter(result, measure->name, &next);
        floe_samples_add(&counter->samples, measure->value);
        counter->value = floe_median(&counter->samples);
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

double floe_result_figure(const floe_result *result, const floe_measure_kind *kind) {
    if (kind == floe_measure_kind_of(FLOE_TIME_MEASURE))
        return floe_median(floe_result_times(result));
    return kind->sampled ? floe_median(floe_result_samples(result, kind))
                         : floe_result_get(result, kind->name);
}
