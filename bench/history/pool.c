#include "bench/history/pool.h"

#include "bench/history/noise.h"
#include "bench/history/trend.h"

#include <stdlib.h>
#include <string.h>

static int compare_measures(const void *a, const void *b) {
    return strcmp((*(floe_series *const *)a)->measure, (*(floe_series *const *)b)->measure);
}

static bool is_noisy(const floe_series *series) {
    return series->kind->repeats == FLOE_NOISY || series->varies;
}

/* `at_risk` counts the machine's series, of any measure, that noise could make a regression. */
static void judge_measure(floe_series **series, size_t count, size_t at_risk, double threshold) {
    floe_samples *samples = floe_must_alloc(count, sizeof *samples);
    for (size_t i = 0; i < count; i++)
        samples[i] = series[i]->samples;
    floe_peers peers = floe_find_peers(samples, series[0]->kind->repeats == FLOE_NOISY ? count : 0);
    peers.at_risk = FLOE_MAX(at_risk, 1);
    for (size_t i = 0; i < count; i++) {
        floe_measure_kind kind = *series[i]->kind;
        kind.repeats = is_noisy(series[i]) ? FLOE_NOISY : kind.repeats;
        series[i]->trend = floe_find_trend_among(&peers, &samples[i], &kind, threshold);
    }
    free(samples);
}

static void judge_machine(floe_history *history, size_t first, size_t end) {
    floe_series **all = NULL;
    size_t count = 0;
    size_t at_risk = 0;
    for (size_t i = first; i < end; i++) {
        for (size_t k = 0; k < history->benchmarks[i].series_count; k++) {
            floe_series *series = &history->benchmarks[i].series[k];
            all = floe_make_room(all, count, sizeof(floe_series *));
            all[count++] = series;
            at_risk += is_noisy(series) && series->samples.count > 1 &&
                       series->kind->direction != FLOE_NO_DIRECTION;
        }
    }
    if (count > 1)
        qsort(all, count, sizeof(floe_series *), compare_measures);
    for (size_t from = 0, to = 0; from < count; from = to) {
        while (to < count && compare_measures(&all[from], &all[to]) == 0)
            to++;
        judge_measure(all + from, to - from, at_risk, history->threshold / 100);
    }
    free(all);
}

void floe_find_trends(floe_history *history) {
    for (size_t first = 0, end = 0; first < history->benchmark_count; first = end) {
        end = floe_machine_end(history, first);
        judge_machine(history, first, end);
    }
}
