#include "bench/history/pool.h"

#include "bench/history/noise.h"
#include "bench/history/trend.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct member {
    floe_series *series;
    const floe_benchmark_history *benchmark;
} member;

static int compare_measures(const void *a, const void *b) {
    return strcmp(((const member *)a)->series->measure, ((const member *)b)->series->measure);
}

static bool is_noisy(const floe_series *series) {
    return series->kind->repeats == FLOE_NOISY || series->varies;
}

/* A coarse CPU clock gives only whole ticks, and one more or less is chance. Returns the tick, or 0
 * if the values are no small multiples of one that is small beside the time on the clock. */
static double find_tick(const floe_samples *cpu, const floe_samples *time) {
    enum { MOST_TICKS = 8, LEAST_TICKS_OF_TIME = 30 };
    double least = INFINITY;
    for (size_t i = 0; i < cpu->count; i++)
        least = cpu->values[i] > 0 ? fmin(least, cpu->values[i]) : least;
    for (int ticks = 1; ticks <= MOST_TICKS; ticks++) {
        bool fits = LEAST_TICKS_OF_TIME * least / ticks <= floe_median(time);
        for (size_t i = 0; fits && i < cpu->count; i++)
            fits = fabs(remainder(cpu->values[i] * ticks / least, 1)) < 0.05;
        if (fits)
            return least / ticks;
    }
    return 0;
}

/* `at_risk` counts the machine's series, of any measure, that noise could make a regression. */
static void judge_measure(const floe_history *history, const member *members, size_t count,
                          size_t at_risk) {
    floe_samples *samples = floe_must_alloc(count, sizeof *samples);
    for (size_t i = 0; i < count; i++)
        samples[i] = members[i].series->samples;
    floe_peers peers =
        floe_find_peers(samples, members->series->kind->repeats == FLOE_NOISY ? count : 0);
    peers.at_risk = FLOE_MAX(at_risk, 1);
    for (size_t i = 0; i < count; i++) {
        floe_series *series = members[i].series;
        floe_measure_kind kind = *series->kind;
        kind.repeats = is_noisy(series) ? FLOE_NOISY : kind.repeats;
        const floe_series *time = floe_find_series(members[i].benchmark, FLOE_TIME_MEASURE);
        if (kind.sampled == FLOE_CPU_SAMPLES && time != NULL)
            kind.least_amount = 1.1 * find_tick(&samples[i], &time->samples);
        series->trend = floe_find_trend(&peers, &samples[i], series->footings, &kind,
                                        floe_threshold_of(history, series->kind));
    }
    free(samples);
}

static void judge_machine(floe_history *history, size_t first, size_t end) {
    member *all = NULL;
    size_t count = 0;
    size_t at_risk = 0;
    for (size_t i = first; i < end; i++) {
        for (size_t k = 0; k < history->benchmarks[i].series_count; k++) {
            floe_series *series = &history->benchmarks[i].series[k];
            *FLOE_APPEND(all, count) = (member){series, &history->benchmarks[i]};
            at_risk += is_noisy(series) && series->samples.count > 1 &&
                       series->kind->direction != FLOE_NO_DIRECTION;
        }
    }
    if (count > 1)
        qsort(all, count, sizeof *all, compare_measures);
    for (size_t from = 0, to = 0; from < count; from = to) {
        while (to < count && compare_measures(&all[from], &all[to]) == 0)
            to++;
        judge_measure(history, all + from, to - from, at_risk);
    }
    free(all);
}

void floe_find_trends(floe_history *history) {
    for (size_t first = 0, end = 0; first < history->benchmark_count; first = end) {
        end = floe_machine_end(history, first);
        judge_machine(history, first, end);
    }
}
