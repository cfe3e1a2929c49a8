#include "bench/history/outcome.h"

#include <math.h>
#include <string.h>

/* Noise cannot be told from a change in fewer. */
enum { LEAST_NOISY_RUNS = 3 };

/* A drift keeps its first run as it goes on, so the accepted level is a limit too. That level is an
 * estimate, which later runs may move by about the noise. */
bool floe_is_accepted(const floe_history *history, const floe_series *series,
                      const floe_change *regression) {
    const double level = series->accepted.level;
    const double least = fmax(history->threshold / 100, 2 * series->trend.noise);
    const bool further = floe_harm(series->kind, level, regression->after) > 0 &&
                         floe_change_counts(series->kind, level, regression->after, least);
    /* The limit is the level that the last regression reached, so only that one is held to it. */
    const floe_trend *trend = &series->trend;
    const bool newest = regression == &trend->regressions[trend->regression_count - 1];
    return series->runs[regression->at] < series->accepted.end && !(newest && further);
}

bool floe_failure_stands(const floe_benchmark_history *benchmark) {
    return floe_is_broken(benchmark) && !benchmark->retired &&
           benchmark->verdict_since >= benchmark->accepted.end;
}

bool floe_was_compared(const floe_benchmark_history *benchmark) {
    for (size_t k = 0; k < benchmark->series_count; k++) {
        const floe_series *series = &benchmark->series[k];
        if (series->samples.count >= (series->kind->repeats == FLOE_NOISY ? LEAST_NOISY_RUNS : 2))
            return true;
    }
    return floe_is_broken(benchmark) ||
           (benchmark->series_count == 0 && benchmark->has_passed && benchmark->run_count > 1);
}

bool floe_is_steady(const floe_benchmark_history *benchmark) {
    for (size_t k = 0; k < benchmark->series_count; k++) {
        const floe_trend *trend = &benchmark->series[k].trend;
        if (trend->change_count > 0 || trend->regression_count > 0 || trend->unconfirmed)
            return false;
    }
    return !benchmark->retired && benchmark->verdict == FLOE_VERDICT_OK &&
           floe_was_compared(benchmark);
}

/* The first of the machine's last ten runs, or 0 if it has had fewer. */
static size_t first_recent_run(const floe_history *history, const char *machine) {
    size_t at = history->run_count;
    for (size_t seen = 0; at > 0 && seen < FLOE_RUNS_TO_RETIRE;)
        seen += strcmp(history->runs[--at].machine, machine) == 0;
    return at;
}

void floe_settle(floe_history *history) {
    for (size_t i = 0, end = 0, recent = 0; i < history->benchmark_count; i++) {
        floe_benchmark_history *benchmark = &history->benchmarks[i];
        if (i == end) {
            end = floe_machine_end(history, i);
            recent = first_recent_run(history, benchmark->machine);
        }
        benchmark->retired = benchmark->last_run < recent;
        for (size_t k = 0; !benchmark->retired && k < benchmark->series_count; k++) {
            floe_series *series = &benchmark->series[k];
            for (size_t n = 0; n < series->trend.regression_count; n++)
                series->standing +=
                    !floe_is_accepted(history, series, &series->trend.regressions[n]);
        }
    }
}

floe_standing floe_standing_of(const floe_history *history) {
    floe_standing sum = {0};
    size_t end = 0; /* after the newest run that has a benchmark */
    size_t compared_end = 0;
    for (size_t i = 0; i < history->benchmark_count; i++) {
        const floe_benchmark_history *benchmark = &history->benchmarks[i];
        if (benchmark->retired)
            continue;
        end = FLOE_MAX(end, benchmark->last_run + 1);
        if (floe_was_compared(benchmark)) {
            sum.compared++;
            compared_end = FLOE_MAX(compared_end, benchmark->last_run + 1);
        }
        sum.regressions += floe_failure_stands(benchmark);
        sum.accepted += floe_is_broken(benchmark) && !floe_failure_stands(benchmark);
        for (size_t k = 0; k < benchmark->series_count; k++) {
            const floe_series *series = &benchmark->series[k];
            sum.regressions += series->standing;
            sum.accepted += series->trend.regression_count - series->standing;
            sum.unconfirmed += series->trend.unconfirmed;
        }
    }
    sum.outcome = sum.regressions > 0                       ? FLOE_HISTORY_REGRESSED
                  : sum.unconfirmed > 0                     ? FLOE_HISTORY_UNCONFIRMED
                  : sum.compared == 0 || compared_end < end ? FLOE_HISTORY_NOT_COMPARED
                                                            : FLOE_HISTORY_CLEAR;
    return sum;
}
