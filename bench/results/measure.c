#include "bench/results/measure.h"

#include "bench/results/counter.h"
#include "support/json.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stddef.h>
#include <string.h>

enum { OWN_KINDS = 9, FIRST_COUNTER = OWN_KINDS + FLOE_MOST_METRICS, LONGEST_NAME = 63 };

/* floe's own rows are in the order of the CSV's columns. The metrics follow, and last come the rows
 * without a name, in the order of floe_counter_sense. */
static floe_measure_kind kinds[] = {
    {FLOE_TIME_MEASURE, "time", "ns", floe_show_time, FLOE_LOWER_IS_BETTER, FLOE_NOISY,
     .least_fraction = 0.02, .sampled = FLOE_CLOCK_SAMPLES},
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
     .least_fraction = 0.02, .sampled = FLOE_CPU_SAMPLES},
    {"own_time_ns", "own time", "ns", floe_show_time, FLOE_LOWER_IS_BETTER, FLOE_NOISY,
     .sampled = FLOE_OWN_SAMPLES, .restates = true},

    [FIRST_COUNTER] = {.unit = "count",
                       .show = floe_show_count,
                       .direction = FLOE_HIGHER_IS_BETTER},
    {.unit = "count", .show = floe_show_count, .direction = FLOE_LOWER_IS_BETTER},
    {.unit = "count", .show = floe_show_count},
};

static char metric_names[FLOE_MOST_METRICS][LONGEST_NAME + 1];
static atomic_size_t named_kinds = OWN_KINDS;

const floe_measure_kind *floe_measure_at(size_t index) {
    return index < named_kinds ? &kinds[index] : NULL;
}

const floe_measure_kind *floe_counter_kind_of(const char *name) {
    return &kinds[FIRST_COUNTER + floe_sense_of_counter(name)];
}

const floe_measure_kind *floe_measure_kind_of(const char *name) {
    for (size_t i = 0, count = named_kinds; i < count; i++)
        if (strcmp(name, kinds[i].name) == 0)
            return &kinds[i];
    return floe_counter_kind_of(name);
}

/* A metric is a field of a result in the run file, beside these. */
static bool can_be_field(const char *name) {
    bool fits = name[0] != '\0' && strlen(name) <= LONGEST_NAME && floe_is_utf8(name);
    for (const char *const *field =
             FLOE_WORDS("case", "former_case", "program", "level", "role", "verdict", "cause",
                        "samples", "counters", "to_anchor");
         *field != NULL; field++)
        fits &= strcmp(name, *field) != 0;
    return fits;
}

bool floe_define_metric(const char *name, floe_direction direction) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    if (floe_measure_kind_of(name)->name == NULL && named_kinds < FIRST_COUNTER &&
        can_be_field(name)) {
        const char *kept = memcpy(metric_names[named_kinds - OWN_KINDS], name, strlen(name) + 1);
        kinds[named_kinds] = (floe_measure_kind){kept,
                                                 kept,
                                                 kept,
                                                 floe_show_count,
                                                 direction,
                                                 FLOE_EXACT,
                                                 .no_threshold = true,
                                                 .charted = true,
                                                 .is_metric = true};
        named_kinds++;
    }
    pthread_mutex_unlock(&lock);
    return floe_measure_kind_of(name)->is_metric;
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
