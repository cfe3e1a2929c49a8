#include "bench/results/measure.h"

#include "bench/results/counter.h"
#include "bench/results/run.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

/* The named rows are in the order of the CSV's columns, so a new one goes after them. The rows
 * without a name come last, in the order of floe_counter_sense. */
static const floe_measure_kind KINDS[] = {
    {FLOE_TIME_MEASURE, "time", "ns", floe_show_time, FLOE_LOWER_IS_BETTER, FLOE_NOISY,
     .least_fraction = 0.02, .sampled = offsetof(floe_result, time_ns)},
    /* Peak RSS varies by a few hundred KiB between runs of one program. */
    {"peak_rss_bytes", "peak RSS", "bytes", floe_show_bytes, FLOE_LOWER_IS_BETTER, FLOE_NOISY,
     .least_amount = 1 << 20, .least_fraction = 0.1, .charted = true},
    {"heap_bytes", "heap", "bytes", floe_show_bytes, FLOE_LOWER_IS_BETTER, FLOE_EXACT_ON_AN_ISA,
     .charted = true},
    {"moves", "moves", "moves", floe_show_count, FLOE_LOWER_IS_BETTER, FLOE_EXACT,
     .no_threshold = true, .charted = true},
    {"lower_bound", "lower bound", "moves", floe_show_count, FLOE_HIGHER_IS_BETTER, FLOE_EXACT,
     .no_threshold = true},
    {"states", "states", "states", floe_show_count, FLOE_MUST_NOT_CHANGE, FLOE_EXACT,
     .no_threshold = true},
    /* A count moves a little with libc's version and the length of paths, and a shell's with the
     * number of its process and the moment when a child ends. */
    {"instructions", "instructions", "instructions", floe_show_count, FLOE_LOWER_IS_BETTER,
     FLOE_EXACT_IN_A_BUILD, .least_amount = 3000, .least_fraction = 0.01, .jitter = 0.0005},
    {FLOE_CPU_MEASURE, "CPU time", "ns", floe_show_time, FLOE_LOWER_IS_BETTER, FLOE_NOISY,
     .least_fraction = 0.02, .sampled = offsetof(floe_result, cpu_ns)},
    {"own_time_ns", "own time", "ns", floe_show_time, FLOE_LOWER_IS_BETTER, FLOE_NOISY,
     .sampled = offsetof(floe_result, own_time_ns), .restates = true},

    {.unit = "count", .show = floe_show_count, .direction = FLOE_HIGHER_IS_BETTER},
    {.unit = "count", .show = floe_show_count, .direction = FLOE_LOWER_IS_BETTER},
    {.unit = "count", .show = floe_show_count},
};

enum { OWN_KINDS = FLOE_COUNT(KINDS) - FLOE_COUNTER_SENSES };

const floe_measure_kind *floe_measure_at(size_t index) {
    return index < OWN_KINDS ? &KINDS[index] : NULL;
}

const floe_measure_kind *floe_counter_kind_of(const char *name) {
    return &KINDS[OWN_KINDS + floe_sense_of_counter(name)];
}

const floe_measure_kind *floe_measure_kind_of(const char *name) {
    for (size_t i = 0; i < OWN_KINDS; i++)
        if (strcmp(name, KINDS[i].name) == 0)
            return &KINDS[i];
    return floe_counter_kind_of(name);
}

double floe_least_fraction(const floe_measure_kind *kind, double threshold) {
    return kind->no_threshold || isnan(threshold) ? kind->least_fraction : threshold;
}

bool floe_change_counts(const floe_measure_kind *kind, double before, double after,
                        double threshold) {
    return fabs(after - before) >
           fmax(kind->least_amount, floe_least_fraction(kind, threshold) * fabs(before));
}

int floe_harm(const floe_measure_kind *kind, double before, double after) {
    const int sign = (after > before) - (after < before);
    return kind->direction == FLOE_MUST_NOT_CHANGE ? sign * sign : sign * (int)kind->direction;
}
