#include "bench/history/history.h"

#include "bench/history/store.h"
#include "bench/history/trend.h"
#include "support/paths.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void floe_past_run_free(floe_past_run *run) {
    free(run->path);
    free(run->commit);
    free(run->date);
    free(run->machine);
    free(run->subject);
    free(run->anchor);
    free(run->executable);
    free(run->library);
    free(run->compiler);
}

void floe_history_free(floe_history *history) {
    for (size_t i = 0; i < history->run_count; i++)
        floe_past_run_free(&history->runs[i]);
    for (size_t i = 0; i < history->benchmark_count; i++) {
        floe_benchmark_history *benchmark = &history->benchmarks[i];
        for (size_t k = 0; k < benchmark->series_count; k++) {
            free(benchmark->series[k].measure);
            free(benchmark->series[k].runs);
            free(benchmark->series[k].footings);
            floe_samples_free(&benchmark->series[k].samples);
            floe_trend_free(&benchmark->series[k].trend);
        }
        free(benchmark->series);
        free(benchmark->machine);
        free(benchmark->name);
        free(benchmark->case_name);
        free(benchmark->program);
        free(benchmark->executable);
    }
    free(history->runs);
    free(history->benchmarks);
    floe_words_free(&history->skipped);
    *history = (floe_history){0};
}

double floe_threshold_of(const floe_history *history, const floe_measure_kind *kind) {
    if (!isnan(history->threshold))
        return history->threshold / 100;
    /* A count of instructions has no noise to allow for, so it takes the gate's threshold. */
    const bool is_count = kind != NULL && kind->repeats != FLOE_NOISY && kind->least_fraction > 0;
    return is_count ? kind->least_fraction : 0.05;
}

floe_series *floe_find_series(const floe_benchmark_history *benchmark, const char *measure) {
    for (size_t i = 0; i < benchmark->series_count; i++)
        if (benchmark->series[i].kind == floe_measure_kind_of(measure))
            return &benchmark->series[i];
    return NULL;
}

bool floe_is_dirty(const floe_past_run *run) {
    return run->commit != NULL && floe_ends_with(run->commit, FLOE_DIRTY_MARK);
}

char *floe_result_name(const floe_result *result) {
    if (result->program[0] == '\0')
        return floe_copy(result->case_name);
    return floe_format("%s %s%s", result->case_name, result->program,
                       result->level == FLOE_KERNEL ? " (kernel)" : "");
}

const char *floe_series_title(const floe_series *series) {
    return series->kind->title != NULL ? series->kind->title : series->measure;
}

bool floe_is_broken(const floe_benchmark_history *benchmark) {
    return benchmark->has_passed && benchmark->verdict != FLOE_VERDICT_OK;
}

json_t *floe_identify(const floe_benchmark_history *benchmark) {
    return json_pack("{s:s, s:s, s:s, s:s, s:s*}", "machine", benchmark->machine, "case",
                     benchmark->case_name, "program", benchmark->program, "level",
                     FLOE_LEVEL_NAMES[benchmark->level], "executable", benchmark->executable);
}

size_t floe_machine_end(const floe_history *history, size_t first) {
    size_t end = first + 1;
    while (end < history->benchmark_count &&
           strcmp(history->benchmarks[end].machine, history->benchmarks[first].machine) == 0)
        end++;
    return end;
}
