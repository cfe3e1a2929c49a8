#include "bench/history/findings.h"

#include <math.h>
#include <stdlib.h>

floe_tone floe_tone_of(const floe_series *series, const floe_change *change) {
    const int harm = floe_harm(series->kind, change->before, change->after);
    return harm > 0 ? FLOE_WORSE : harm < 0 ? FLOE_BETTER : FLOE_NEUTRAL;
}

static int compare_findings(const void *a, const void *b) {
    const floe_finding *one = a;
    const floe_finding *other = b;
    if (one->tone != other->tone && (one->tone < FLOE_WORSE || other->tone < FLOE_WORSE))
        return one->tone < other->tone ? -1 : 1;
    if (one->run != other->run)
        return one->run > other->run ? -1 : 1;
    if (one->benchmark != other->benchmark)
        return one->benchmark < other->benchmark ? -1 : 1;
    return ((uintptr_t)one->series > (uintptr_t)other->series) -
           ((uintptr_t)one->series < (uintptr_t)other->series);
}

static double size_of(const floe_finding *item) {
    return fabs(log(item->change.after / item->change.before));
}

/* Times and rates tell of speed. A counter of some cost does if it has changed about as much. */
static bool tells_of_speed(const floe_finding *item, const floe_finding *lead) {
    const floe_measure_kind *kind = item->series->kind;
    if (kind->name != NULL || kind->direction != FLOE_LOWER_IS_BETTER)
        return kind->sampled || (kind->name == NULL && kind->direction == FLOE_HIGHER_IS_BETTER);
    return lead->series->kind->sampled && fabs(size_of(item) / size_of(lead) - 1) < 0.25;
}

/* A drift's start is only a guess, and noise may move that of a step by a run or two. */
static bool echoes(const floe_finding *item, const floe_finding *lead) {
    const bool near =
        item->change.drift || lead->change.drift ||
        FLOE_MAX(item->change.at, lead->change.at) - FLOE_MIN(item->change.at, lead->change.at) <=
            2;
    return item->series != NULL && lead->series != NULL && item->series != lead->series &&
           tells_of_speed(item, lead) && tells_of_speed(lead, lead) && near &&
           (item->tone == lead->tone ||
            (lead->tone == FLOE_STANDING && item->tone == FLOE_UNCONFIRMED)) &&
           (lead->echo_count == 0 || lead->echoes[lead->echo_count - 1] != item->series);
}

static void add(floe_findings *list, floe_finding item) {
    for (size_t i = list->count; i-- > 0 && list->items[i].benchmark == item.benchmark;) {
        floe_finding *lead = &list->items[i];
        if (!echoes(&item, lead))
            continue;
        if (lead->echo_count < FLOE_MOST_ECHOES)
            lead->echoes[lead->echo_count++] = item.series;
        return;
    }
    *FLOE_APPEND(list->items, list->count) = item;
    list->pressing += item.tone <= FLOE_UNCONFIRMED;
}

static void add_series(floe_findings *list, const floe_history *history,
                       const floe_benchmark_history *benchmark, const floe_series *series) {
    const floe_trend *trend = &series->trend;
    for (size_t i = 0; i < trend->regression_count; i++) {
        const floe_change *change = &trend->regressions[i];
        const floe_tone tone = benchmark->retired                          ? FLOE_RETIRED
                               : floe_is_accepted(history, series, change) ? FLOE_TOLERATED
                                                                           : FLOE_STANDING;
        add(list,
            (floe_finding){benchmark, series, *change, series->runs[change->at], .tone = tone});
    }
    if (trend->unconfirmed && !benchmark->retired)
        add(list, (floe_finding){benchmark, series, trend->suspicion,
                                 series->runs[trend->suspicion.at], .tone = FLOE_UNCONFIRMED});
    for (size_t i = 0, next = 0; i < trend->change_count; i++) {
        const floe_change *change = &trend->changes[i];
        while (next < trend->regression_count && trend->regressions[next].at < change->at)
            next++;
        if (next == trend->regression_count || trend->regressions[next].at != change->at)
            add(list, (floe_finding){benchmark, series, *change, series->runs[change->at],
                                     .tone = floe_tone_of(series, change)});
    }
}

static int compare_by_run(const void *a, const void *b) {
    const floe_finding *one = a;
    const floe_finding *other = b;
    return (one->run > other->run) - (one->run < other->run);
}

floe_findings floe_findings_of(const floe_history *history, const floe_benchmark_history *benchmark,
                               const floe_series *series) {
    floe_findings list = {0};
    add_series(&list, history, benchmark, series);
    if (list.count > 1)
        qsort(list.items, list.count, sizeof *list.items, compare_by_run);
    return list;
}

floe_findings floe_list_findings(const floe_history *history) {
    floe_findings list = {0};
    for (size_t i = 0; i < history->benchmark_count; i++) {
        const floe_benchmark_history *benchmark = &history->benchmarks[i];
        if (floe_is_broken(benchmark))
            add(&list, (floe_finding){.benchmark = benchmark,
                                      .run = benchmark->verdict_since,
                                      .tone = benchmark->retired               ? FLOE_RETIRED
                                              : floe_failure_stands(benchmark) ? FLOE_STANDING
                                                                               : FLOE_TOLERATED});
        for (size_t k = 0; k < benchmark->series_count; k++)
            add_series(&list, history, benchmark, &benchmark->series[k]);
    }
    if (list.count > 1)
        qsort(list.items, list.count, sizeof *list.items, compare_findings);
    return list;
}

floe_standing floe_standing_of(const floe_history *history) {
    floe_standing sum = {0};
    const floe_findings findings = floe_list_findings(history);
    for (size_t i = 0; i < findings.count; i++) {
        sum.regressions += findings.items[i].tone == FLOE_STANDING;
        sum.unconfirmed += findings.items[i].tone == FLOE_UNCONFIRMED;
        sum.accepted += findings.items[i].tone == FLOE_TOLERATED;
    }
    free(findings.items);
    size_t end = 0; /* after the newest run that has a benchmark */
    size_t compared_end = 0;
    for (size_t i = 0; i < history->benchmark_count; i++) {
        const floe_benchmark_history *benchmark = &history->benchmarks[i];
        if (benchmark->retired)
            continue;
        sum.sights[floe_sight_of(history, benchmark)] += floe_shows_nothing(benchmark);
        end = FLOE_MAX(end, benchmark->last_run + 1);
        if (floe_was_compared(benchmark)) {
            sum.compared++;
            compared_end = FLOE_MAX(compared_end, benchmark->last_run + 1);
        }
    }
    sum.outcome = sum.regressions > 0                       ? FLOE_HISTORY_REGRESSED
                  : sum.unconfirmed > 0                     ? FLOE_HISTORY_UNCONFIRMED
                  : sum.compared == 0 || compared_end < end ? FLOE_HISTORY_NOT_COMPARED
                                                            : FLOE_HISTORY_CLEAR;
    return sum;
}
