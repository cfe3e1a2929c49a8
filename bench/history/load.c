/* Deals the numbers of each file to their series, in the order of the runs. */
#include "bench/history/accept.h"
#include "bench/history/anchors.h"
#include "bench/history/digest.h"
#include "bench/history/history.h"
#include "bench/history/identity.h"
#include "bench/history/order.h"
#include "bench/history/outcome.h"
#include "bench/history/own_time.h"
#include "bench/history/pool.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

static void deal(floe_benchmark_history *benchmark, const floe_reading *item, size_t run) {
    const bool passed = item->series != FLOE_READ_FAILURE;
    benchmark->run_count += benchmark->run_count == 0 || benchmark->last_run != run;
    benchmark->last_run = run;
    /* Of two results with one name in one run, a failure counts, and else the first. */
    if (passed && benchmark->verdict != FLOE_VERDICT_OK && benchmark->verdict_since == run)
        return;
    /* A benchmark that has had measures and now has none has shown nothing. */
    for (size_t i = 0; item->series == FLOE_BARE_PASS && i < benchmark->series_count; i++)
        if (benchmark->series[i].samples.count > 0)
            return;
    if (passed != (benchmark->verdict == FLOE_VERDICT_OK))
        benchmark->verdict_since = run;
    benchmark->verdict = (floe_verdict)item->verdict;
    benchmark->has_passed |= passed;
    if (item->series >= FLOE_BARE_PASS)
        return;
    floe_series *series = &benchmark->series[item->series];
    const size_t count = series->samples.count;
    if (count > 0 && series->runs[count - 1] == run)
        return;
    series->runs = floe_make_room(series->runs, count, sizeof *series->runs);
    series->runs[count] = (uint32_t)run;
    series->footings = floe_make_room(series->footings, count, sizeof *series->footings);
    series->footings[count] = item->footing;
    floe_samples_add(&series->samples, item->value);
}

static void deal_in_order(floe_digests *all) {
    floe_history *history = all->history;
    FLOE_EACH (floe_digest, file, all->items, all->count) {
        for (size_t i = 0; i < file->count; i++)
            deal(&history->benchmarks[file->readings[i].benchmark], &file->readings[i],
                 history->run_count);
        *FLOE_APPEND(history->runs, history->run_count) = file->run;
        file->run = (floe_past_run){0};
    }
}

/* Drops the series and benchmarks to which nothing was dealt. */
static void drop_unused(floe_history *history) {
    floe_history unused = {0};
    size_t kept = 0;
    for (size_t i = 0; i < history->benchmark_count; i++) {
        floe_benchmark_history benchmark = history->benchmarks[i];
        size_t filled = 0;
        for (size_t k = 0; k < benchmark.series_count; k++) {
            if (benchmark.series[k].samples.count > 0)
                benchmark.series[filled++] = benchmark.series[k];
            else
                free(benchmark.series[k].measure);
        }
        benchmark.series_count = filled;
        if (benchmark.has_passed || benchmark.verdict != FLOE_VERDICT_OK)
            history->benchmarks[kept++] = benchmark;
        else
            *FLOE_APPEND(unused.benchmarks, unused.benchmark_count) = benchmark;
    }
    history->benchmark_count = kept;
    floe_history_free(&unused);
}

static int compare_series(const void *a, const void *b) {
    const floe_series *one = a;
    const floe_series *other = b;
    if (one->kind != other->kind)
        return one->kind < other->kind ? -1 : 1;
    return strcmp(one->measure, other->measure);
}

static int compare_benchmarks(const void *a, const void *b) {
    const floe_benchmark_history *one = a;
    const floe_benchmark_history *other = b;
    int order = strcmp(one->machine, other->machine);
    order = order != 0 ? order : strverscmp(one->case_name, other->case_name);
    order = order != 0 ? order : (int)one->level - (int)other->level;
    return order != 0 ? order : strcmp(one->name, other->name);
}

static void sort_series(floe_history *history) {
    for (size_t i = 0; i < history->benchmark_count; i++) {
        floe_benchmark_history *benchmark = &history->benchmarks[i];
        if (benchmark->series_count > 1)
            qsort(benchmark->series, benchmark->series_count, sizeof(floe_series), compare_series);
    }
}

static void keep_matches(floe_history *history, const regex_t *filter) {
    floe_history others = {0};
    size_t kept = 0;
    for (size_t i = 0; i < history->benchmark_count; i++) {
        const floe_benchmark_history benchmark = history->benchmarks[i];
        if (filter == NULL || regexec(filter, benchmark.name, 0, NULL, 0) == 0)
            history->benchmarks[kept++] = benchmark;
        else
            *FLOE_APPEND(others.benchmarks, others.benchmark_count) = benchmark;
    }
    history->benchmark_count = kept;
    floe_history_free(&others);
}

floe_status floe_history_load(floe_context *context, const floe_history_query *query,
                              floe_history *history) {
    *history = (floe_history){.threshold = query->threshold};
    floe_digests digests = {.history = history};
    floe_status status = floe_digest_store(context, query->store, &digests);
    floe_join_renamed(&digests);
    if (status == FLOE_OK)
        status = floe_order_runs(context, query, &digests);
    floe_part_executables(&digests);
    deal_in_order(&digests);
    floe_digests_free(&digests);
    FLOE_TRY(status);
    for (size_t i = 0; i < history->benchmark_count; i++) {
        floe_use_anchors(history, &history->benchmarks[i]);
        floe_use_own_time(&history->benchmarks[i]);
    }
    drop_unused(history);
    if (history->benchmark_count > 1)
        qsort(history->benchmarks, history->benchmark_count, sizeof(floe_benchmark_history),
              compare_benchmarks);
    sort_series(history);
    floe_find_trends(history);
    keep_matches(history, query->filter);
    floe_read_acceptances(query->store, history);
    floe_settle(history);
    return FLOE_OK;
}
