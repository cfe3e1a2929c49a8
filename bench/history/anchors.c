#include "bench/history/anchors.h"

#include "bench/history/noise.h"

#include <math.h>
#include <stdlib.h>

enum { RUNS_BEFORE = 5 };

/* One commit, as one series sees it. */
typedef struct commit {
    size_t end; /* after its last sample, of those with an anchor if it has any; 0 without one */
    double level;
    bool is_anchor;
    bool has_anchor;
} commit;

typedef struct chain {
    const floe_past_run *runs;
    floe_series *series;
    commit *commits;
    bool *done;    /* for each sample */
    double spread; /* of the samples as they were measured */
} chain;

static const floe_past_run *run_of(const chain *self, size_t sample) {
    return &self->runs[self->series->runs[sample]];
}

/* An anchor that was measured alone has the noise of one run, which all its followers would
 * inherit. So it takes the level of the runs before it, if noise can explain the difference. */
static double smoothed(const chain *self, size_t sample) {
    double *values = self->series->samples.values;
    size_t first = sample;
    while (first > 0 && sample - first < RUNS_BEFORE && self->done[first - 1])
        first--;
    const double usual = floe_median(&(floe_samples){values + first, sample - first});
    return fabs(log(values[sample] / usual)) < 4 * self->spread ? usual : values[sample];
}

/* It follows anchors to their own, which are few. A circle among them ends at the first. */
static double resolve(chain *self, size_t sample) { // NOLINT(misc-no-recursion)
    double *value = &self->series->samples.values[sample];
    floe_footing *footing = &self->series->footings[sample];
    if (self->done[sample])
        return *value;
    self->done[sample] = true;
    footing->is_anchor = self->commits[run_of(self, sample)->commit_number].is_anchor;
    if (footing->to_anchor == 0)
        return *value = footing->is_anchor ? smoothed(self, sample) : *value;
    commit *anchor = &self->commits[run_of(self, sample)->anchor_number];
    if (anchor->level == 0)
        anchor->level =
            anchor->end > 0 ? resolve(self, anchor->end - 1) : *value / footing->to_anchor;
    return *value = anchor->level * footing->to_anchor;
}

/* Of a commit that is an anchor or has one, only such samples are kept. */
static void drop_superseded(const chain *self) {
    floe_series *series = self->series;
    size_t kept = 0;
    for (size_t i = 0; i < series->samples.count; i++) {
        const commit *own = &self->commits[run_of(self, i)->commit_number];
        if (series->footings[i].to_anchor == 0 && own->end != i + 1 &&
            (own->is_anchor || own->has_anchor))
            continue;
        series->samples.values[kept] = series->samples.values[i];
        series->footings[kept] = series->footings[i];
        series->runs[kept++] = series->runs[i];
    }
    series->samples.count = kept;
}

static void use_in_series(const floe_history *history, floe_series *series) {
    const size_t count = series->samples.count;
    chain self = {history->runs, series, floe_must_alloc(history->commit_count + 1, sizeof(commit)),
                  floe_must_alloc(count, sizeof(bool)), floe_rough_spread(&series->samples)};
    for (size_t i = 0; i < count; i++) {
        const bool has_anchor = series->footings[i].to_anchor > 0;
        commit *own = &self.commits[run_of(&self, i)->commit_number];
        own->end = has_anchor || !own->has_anchor ? i + 1 : own->end;
        own->has_anchor |= has_anchor;
        self.commits[run_of(&self, i)->anchor_number].is_anchor |= has_anchor;
    }
    for (size_t i = 0; i < count; i++)
        resolve(&self, i);
    drop_superseded(&self);
    free(self.commits);
    free(self.done);
}

void floe_use_anchors(const floe_history *history, floe_benchmark_history *benchmark) {
    FLOE_EACH (floe_series, series, benchmark->series, benchmark->series_count) {
        bool has_any = false;
        for (size_t i = 0; i < series->samples.count; i++)
            has_any |= series->footings[i].to_anchor > 0;
        if (has_any)
            use_in_series(history, series);
    }
}
