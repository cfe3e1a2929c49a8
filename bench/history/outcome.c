#include "bench/history/outcome.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Noise cannot be told from a change in fewer. */
enum { LEAST_NOISY_RUNS = 3 };

const char *const FLOE_SIGHT_NAMES[] = {"", "too noisy", "too few runs"};

/* A drift keeps its first run as it goes on, so the accepted level is a limit too. That level is an
 * estimate, which later runs may move by about the noise. */
bool floe_is_accepted(const floe_history *history, const floe_series *series,
                      const floe_change *regression) {
    const double level = series->accepted.level;
    const double least = fmax(floe_threshold_of(history, series->kind), 2 * series->trend.noise);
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

double floe_needed_resolution(const floe_history *history) {
    return fmax(0.2, 2 * floe_threshold_of(history, NULL));
}

floe_sight floe_sight_of_series(const floe_history *history, const floe_series *series) {
    /* With so many runs, a step shows if it is about this many times the noise. */
    enum { ENOUGH_RUNS = 30, NOISES_TO_SHOW = 3 };
    const double needed = floe_needed_resolution(history);
    if (series->trend.resolution <= needed)
        return FLOE_SHARP;
    const size_t runs = series->samples.count;
    return runs <= LEAST_NOISY_RUNS ||
                   (runs < ENOUGH_RUNS && NOISES_TO_SHOW * series->trend.noise < needed)
               ? FLOE_TOO_FEW_RUNS
               : FLOE_TOO_NOISY;
}

floe_sight floe_sight_of(const floe_history *history, const floe_benchmark_history *benchmark) {
    if (benchmark->series_count > 0)
        return floe_sight_of_series(history, benchmark->series);
    return floe_was_compared(benchmark) ? FLOE_SHARP : FLOE_TOO_FEW_RUNS;
}

bool floe_shows_nothing(const floe_benchmark_history *benchmark) {
    for (size_t k = 0; k < benchmark->series_count; k++) {
        const floe_trend *trend = &benchmark->series[k].trend;
        if (trend->change_count > 0 || trend->regression_count > 0 || trend->unconfirmed)
            return false;
    }
    return !benchmark->retired && benchmark->verdict == FLOE_VERDICT_OK;
}

/* The first run after which the machine has measured fewer than ten other commits. */
static size_t first_recent_run(const floe_history *history, const char *machine) {
    bool *seen = floe_must_alloc(history->commit_count + 1, sizeof *seen);
    size_t at = history->run_count;
    for (size_t commits = 0; at > 0; at--) {
        const floe_past_run *run = &history->runs[at - 1];
        if (strcmp(run->machine, machine) != 0)
            continue;
        commits += !seen[run->commit_number];
        seen[run->commit_number] = true;
        if (commits > FLOE_COMMITS_TO_RETIRE)
            break;
    }
    free(seen);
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
