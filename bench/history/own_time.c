#include "bench/history/own_time.h"

#include <math.h>
#include <stdlib.h>

enum { RUNS_FOR_THE_LAUNCHER = 5 };

void floe_use_own_time(floe_benchmark_history *benchmark) {
    floe_series *time = floe_find_series(benchmark, FLOE_TIME_MEASURE);
    floe_series *own = floe_find_series(benchmark, "own_time_ns");
    if (time == NULL || own == NULL)
        return;
    double *values = time->samples.values;
    bool *replaced = floe_must_alloc(time->samples.count, sizeof *replaced);
    floe_samples costs = {0};
    for (size_t i = 0, k = 0; i < time->samples.count; i++) {
        while (k < own->samples.count && own->runs[k] < time->runs[i])
            k++;
        replaced[i] = k < own->samples.count && own->runs[k] == time->runs[i];
        if (replaced[i] && costs.count < RUNS_FOR_THE_LAUNCHER)
            floe_samples_add(&costs, values[i] - own->samples.values[k]);
        values[i] = replaced[i] ? own->samples.values[k] : values[i];
    }
    time->launcher_ns = fmax(floe_median(&costs), 0);
    /* An estimate must not take all of a tiny time. */
    for (size_t i = 0; i < time->samples.count; i++)
        values[i] = replaced[i] ? values[i] : fmax(values[i] - time->launcher_ns, values[i] / 10);
    floe_samples_free(&costs);
    free(replaced);
    floe_samples_free(&own->samples);
    free(own->runs);
    free(own->footings);
    own->runs = NULL;
    own->footings = NULL;
}
