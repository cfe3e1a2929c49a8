/* The formats of Bencher and of github-action-benchmark. Neither has a way to say that a benchmark
 * failed, so a failed result has no measures. A gate's verdict goes as a measure of its own. */
#include "bench/report/gate_table.h"
#include "bench/report/report.h"
#include "bench/results/run.h"
#include "support/json.h"
#include "support/names.h"

#include <math.h>
#include <sha2.h>
#include <stdlib.h>
#include <string.h>

static const char REGRESSION[] = "gate_regression";

/* Takes over the name. */
static char *unique_name(json_t *taken, char *name) {
    char *unique = floe_unique_name(taken, name);
    free(name);
    return unique;
}

/* A service knows a series by its name, so a gate's sides lose the hashes of their commits. */
static char *series_name(const floe_run *run, const floe_result *result) {
    static const char *const SIDES[] = {"OLD", "NEW"};
    floe_result named = *result;
    for (size_t side = FLOE_OLD; run->gate != NULL && side <= FLOE_NEW; side++) {
        char *full = floe_format("%s %s", SIDES[side],
                                 run->gate->names[side] != NULL ? run->gate->names[side] : "");
        named.program = strcmp(result->program, full) == 0 ? (char *)SIDES[side] : named.program;
        free(full);
    }
    return floe_result_name(&named);
}

/* Bencher's limits, in bytes. One name that breaks them fails the whole file. */
enum { LONGEST_BENCHMARK = 1024, LONGEST_MEASURE = 64, HASH_DIGITS = 8 };

/* The length of the character at the start if Unicode calls it white space, and else 0. */
static size_t blank_length(const char *text) {
    static const char *const WIDE[] = {"\xc2\x85",     "\xc2\xa0",     "\xe1\x9a\x80",
                                       "\xe2\x80\xa8", "\xe2\x80\xa9", "\xe2\x80\xaf",
                                       "\xe2\x81\x9f", "\xe3\x80\x80"};
    for (size_t i = 0; i < FLOE_COUNT(WIDE); i++)
        if (strncmp(text, WIDE[i], strlen(WIDE[i])) == 0)
            return strlen(WIDE[i]);
    if (strncmp(text, "\xe2\x80", 2) == 0 && (uint8_t)text[2] >= 0x80 && (uint8_t)text[2] <= 0x8a)
        return 3;
    return text[0] != '\0' && strchr(" \t\n\v\f\r", text[0]) != NULL;
}

static size_t start_of_character(const char *text, size_t at) {
    while (at > 0 && ((uint8_t)text[at] & 0xc0) == 0x80)
        at--;
    return at;
}

/* Sets the field under a name that Bencher takes. A name that has to change ends in a hash of the
 * whole, so it is the same in every run and takes no other's place. */
static void set_fitted(json_t *object, const char *name, size_t longest, json_t *value) {
    const size_t length = strlen(name);
    if (length > 0 && length <= longest && blank_length(name) == 0 &&
        blank_length(name + start_of_character(name, length - 1)) == 0) {
        json_object_set_new(object, name, value);
        return;
    }
    char hash[SHA256_DIGEST_STRING_LENGTH];
    SHA256Data((const uint8_t *)name, length, hash);
    while (blank_length(name) > 0)
        name += blank_length(name);
    const size_t kept = start_of_character(name, FLOE_MIN(strlen(name), longest - HASH_DIGITS - 1));
    char *fitted = floe_format("%.*s~%.*s", (int)kept, name, HASH_DIGITS, hash);
    json_object_set_new(object, fitted, value);
    free(fitted);
}

static json_t *bmf_estimate(floe_estimate estimate) {
    json_t *measure = json_pack("{s:o}", "value", floe_json_number(estimate.value));
    if (isfinite(estimate.low) && isfinite(estimate.high)) {
        json_object_set_new(measure, "lower_value", floe_json_number(estimate.low));
        json_object_set_new(measure, "upper_value", floe_json_number(estimate.high));
    }
    return measure;
}

static json_t *bmf_measures(const floe_result *result, bool every_sampled) {
    json_t *measures = json_object();
    if (floe_result_times(result)->count > 0)
        json_object_set_new(measures, "latency", bmf_estimate(floe_time_estimate(result)));
    const floe_measure_kind *kind = NULL;
    for (size_t i = 1; every_sampled && (kind = floe_measure_at(i)) != NULL; i++)
        if (kind->sampled && floe_result_samples(result, kind)->count > 0)
            json_object_set_new(
                measures, kind->name,
                bmf_estimate(floe_median_interval(floe_result_samples(result, kind), 0.05)));
    for (size_t i = 0; i < result->measure_count; i++) {
        const floe_measure *measure = &result->measures[i];
        /* Bencher's own "latency" is in nanoseconds, which a counter of that name may not be. */
        const bool reserved = strcmp(measure->name, "latency") == 0 ||
                              json_object_get(measures, measure->name) != NULL;
        char *name = floe_format("%s%s", measure->name, reserved ? " counter" : "");
        set_fitted(measures, name, LONGEST_MEASURE,
                   bmf_estimate((floe_estimate){measure->value, NAN, NAN}));
        free(name);
    }
    return measures;
}

static void add_bmf_verdict(json_t *measures, const floe_comparison *comparison) {
    json_object_set_new(measures, REGRESSION,
                        json_pack("{s:i}", "value", (int)floe_is_regression(comparison)));
    if (isfinite(comparison->ratio.value))
        json_object_set_new(measures, "gate_ratio", bmf_estimate(comparison->ratio));
}

/* In version 1 a benchmark is a list of variants, of which floe writes one. */
static void write_bmf(const floe_report *report, int version, floe_buffer *out) {
    const floe_run *run = report->latest;
    json_t *file = json_object();
    json_t *taken = json_object();
    for (size_t i = 0; i < run->count; i++) {
        /* A failed result takes its name too, so that no other inherits its history. */
        char *name = unique_name(taken, series_name(run, &run->results[i]));
        json_t *measures = bmf_measures(&run->results[i], version > 0);
        const floe_comparison *comparison = floe_comparison_of(run, &run->results[i]);
        if (comparison != NULL)
            add_bmf_verdict(measures, comparison);
        if (json_object_size(measures) > 0)
            set_fitted(file, name, LONGEST_BENCHMARK,
                       version > 0 ? json_pack("[{s:O}]", "measures", measures)
                                   : json_incref(measures));
        json_decref(measures);
        free(name);
    }
    json_decref(taken);
    floe_json_print(out, file);
}

void floe_report_bmf(const floe_report *report, floe_buffer *out) {
    write_bmf(report, 0, out);
}

void floe_report_bmf1(const floe_report *report, floe_buffer *out) {
    write_bmf(report, 1, out);
}

/* The measure is part of the name and decides the unit, so no name can ever change its unit. */
static json_t *add_gha_entry(json_t *file, json_t *taken, const char *name, const char *measure,
                             double value) {
    const floe_measure_kind *kind = floe_measure_kind_of(measure);
    char *title = unique_name(taken, floe_format("%s: %s", name, measure));
    json_t *entry = json_pack("{s:s, s:s, s:o}", "name", title, "unit", kind->unit, "value",
                              floe_json_number(value));
    json_array_append_new(file, entry);
    free(title);
    return entry;
}

static void add_gha_result(json_t *file, json_t *taken, const char *name,
                           const floe_result *result) {
    if (floe_result_times(result)->count > 0) {
        const floe_estimate time = floe_time_estimate(result);
        json_t *entry = add_gha_entry(file, taken, name, FLOE_TIME_MEASURE, time.value);
        json_object_set_new(entry, "range",
                            json_sprintf("\xc2\xb1 %.6g", (time.high - time.low) / 2));
        json_object_set_new(entry, "extra",
                            json_sprintf("median of %zu", floe_result_times(result)->count));
    }
    /* The action takes any rise for a regression, so it gets the measures where a rise is one. */
    for (size_t i = 0; i < result->measure_count; i++)
        if (floe_harm(result->measures[i].kind, 1, 2) > 0)
            add_gha_entry(file, taken, name, result->measures[i].name, result->measures[i].value);
}

void floe_report_gha(const floe_report *report, floe_buffer *out) {
    const floe_run *run = report->latest;
    json_t *file = json_array();
    json_t *names = json_object();
    json_t *titles = json_object();
    for (size_t i = 0; i < run->count; i++) {
        char *name = unique_name(names, series_name(run, &run->results[i]));
        add_gha_result(file, titles, name, &run->results[i]);
        const floe_comparison *comparison = floe_comparison_of(run, &run->results[i]);
        if (comparison != NULL) {
            char *verdict = floe_describe_comparison(run->gate, comparison);
            floe_json_set_text(
                add_gha_entry(file, titles, name, REGRESSION, floe_is_regression(comparison)),
                "extra", verdict);
            free(verdict);
        }
        free(name);
    }
    json_decref(names);
    json_decref(titles);
    floe_json_print(out, file);
}
