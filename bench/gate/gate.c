#include "bench/gate/gate.h"

#include "bench/gate/decision.h"
#include "bench/gate/explain.h"
#include "bench/timing/cachegrind.h"
#include "bench/timing/pairing.h"
#include "support/progress.h"

#include <math.h>
#include <stdlib.h>

/* The gate's threshold is about its own measure. Memory fails it only when it is clearly more. */
static const double OTHER_THRESHOLD = 0.1;

/* A comparison that is being measured. */
typedef struct gated {
    floe_experiment *experiment; /* of OLD and NEW, or of the one that has the case */
    floe_benchmark_pair benchmarks;
    floe_decision decision; /* by the gate's own measure */
    floe_need need;         /* the greatest of any measure */
    double threshold;
    double seconds_spent;
} gated;

typedef struct gate {
    floe_workload *workload;
    const floe_gate_rules *rules;
    floe_run *run;
    floe_pairing pairing;
    gated *items;
    size_t count;
} gate;

static const floe_measure_kind *measure_of(const gated *item) {
    return floe_measure_kind_of(item->experiment->sampler->measure);
}

/* The result gets the widest of the thresholds. */
static floe_status begin(gate *self, floe_gate_result *result) {
    result->threshold = 0;
    for (size_t i = 0; i < self->pairing.count; i++) {
        floe_experiment *experiment = &self->pairing.experiments[i];
        *FLOE_APPEND(self->items, self->count) =
            (gated){experiment,
                    {{floe_paired_benchmark(&self->pairing, experiment, FLOE_OLD),
                      floe_paired_benchmark(&self->pairing, experiment, FLOE_NEW)},
                     experiment},
                    .decision.ratio = {NAN, NAN, NAN},
                    .need = FLOE_OWED_PAIRS};
        gated *item = &self->items[self->count - 1];
        const double *own = experiment->conditions->threshold;
        item->threshold = floe_least_fraction(
            measure_of(item),
            isnan(self->rules->threshold) && own != NULL ? *own : self->rules->threshold);
        result->threshold = fmax(result->threshold, item->threshold);
        if (experiment->count == 2 && experiment->conditions->may_be_new &&
            floe_experiment_result(experiment, FLOE_OLD)->verdict == FLOE_VERDICT_CRASH &&
            floe_experiment_running(experiment) == 1)
            experiment->sides[FLOE_OLD].withdrawn = true;
        if (experiment->count == 1 || experiment->sides[FLOE_OLD].withdrawn)
            FLOE_TRY(floe_experiment_round(experiment));
    }
    return FLOE_OK;
}

static floe_need need_of(const gated *item) {
    return floe_experiment_running(item->experiment) == 2 ? item->need : FLOE_SETTLED;
}

/* The comparison that gets the next pairs, or NULL if it is time to stop. Choosing by what has been
 * seen is safe, since the intervals hold at any stopping time. */
static gated *choose_next(const gate *self, double seconds_left) {
    gated *next = NULL;
    double least = INFINITY;
    FLOE_EACH (gated, item, self->items, self->count) {
        if (need_of(item) == FLOE_OWED_PAIRS)
            return item;
        /* Spare time is shared out, and one that leans to slower gets more. */
        const double excess = fmax(item->decision.ratio.value - 1 - item->threshold, 0);
        const double share = item->seconds_spent / (1 + fmin(100 * excess, 20));
        if (need_of(item) == FLOE_WANTS_PAIRS && seconds_left > 0 && share < least) {
            next = item;
            least = share;
        }
    }
    return next;
}

/* A process may trade CPU time for time on the clock, by using more cores. */
static bool is_judged(const floe_measure_kind *kind, floe_level level) {
    return !kind->restates &&
           !(level == FLOE_PROCESS && kind == floe_measure_kind_of(FLOE_CPU_MEASURE));
}

static const floe_samples *samples_of(const gated *item, size_t side,
                                      const floe_measure_kind *kind) {
    const floe_result *result = floe_experiment_result(item->experiment, side);
    return kind == floe_measure_kind_of(FLOE_TIME_MEASURE) ? floe_result_times(result)
                                                           : floe_result_samples(result, kind);
}

static bool varies(const gated *item, size_t side, const floe_measure_kind *kind) {
    return floe_result_varies(floe_experiment_result(item->experiment, side), kind);
}

/* A measure is exact only until it is seen to vary. */
static floe_decision decide(const gate *self, const gated *item, const floe_measure_kind *kind,
                            double leeway, double threshold) {
    const floe_samples *old = samples_of(item, FLOE_OLD, kind);
    const floe_samples *new = samples_of(item, FLOE_NEW, kind);
    if (kind->repeats != FLOE_NOISY && !varies(item, FLOE_OLD, kind) &&
        !varies(item, FLOE_NEW, kind))
        return floe_decide_exactly(old, new, kind->direction, leeway, threshold);
    return kind->is_metric ? floe_decide_metric(old, new, kind->direction, threshold, self->count)
                           : floe_decide(old, new, threshold, self->count);
}

/* A measure beside the gate's own. Where each run gives it, a change needs the same proof. */
static floe_decision decide_other(const gate *self, const gated *item,
                                  const floe_measure_kind *kind) {
    const double threshold = floe_least_fraction(kind, OTHER_THRESHOLD);
    const double before =
        floe_result_figure(floe_experiment_result(item->experiment, FLOE_OLD), kind);
    const double after =
        floe_result_figure(floe_experiment_result(item->experiment, FLOE_NEW), kind);
    const bool changed = floe_change_counts(kind, before, after, threshold);
    const size_t turns = item->experiment->sides[FLOE_OLD].runs;
    const bool by_runs = (kind->direction == FLOE_LOWER_IS_BETTER || kind->is_metric) &&
                         samples_of(item, FLOE_OLD, kind)->count >= turns &&
                         samples_of(item, FLOE_NEW, kind)->count >= turns;
    floe_decision decision = {FLOE_SAME, .ratio = {after / before, NAN, NAN}};
    /* A figure that varies may be one of time, which no program holds exactly. */
    const bool is_noisy = kind->sampled || (kind->is_metric && varies(item, FLOE_NEW, kind));
    const double least = kind->sampled ? item->threshold : fmin(item->threshold, OTHER_THRESHOLD);
    if (by_runs && (changed || kind->repeats != FLOE_NOISY))
        decision = decide(self, item, kind, kind->least_amount,
                          is_noisy ? fmax(threshold, least) : threshold);
    else if (changed)
        decision.pace = floe_harm(kind, before, after) > 0 ? FLOE_SLOWER : FLOE_FASTER;
    /* Moves that vary can never be shown to be exactly the same. */
    if (decision.need == FLOE_WANTS_PAIRS &&
        decision.ratio.high <= 1 + fmax(threshold, floe_measure_at(0)->least_fraction))
        decision.need = FLOE_SETTLED;
    return decision;
}

static void review(const gate *self, gated *item) {
    const floe_measure_kind *own = measure_of(item);
    item->decision = decide(self, item, own, floe_count_leeway(item->experiment), item->threshold);
    const bool waits = item->decision.pace == FLOE_UNSURE &&
                       item->experiment->sides[FLOE_OLD].runs < self->rules->patience;
    item->need = waits ? FLOE_OWED_PAIRS : item->decision.need;
    const floe_measure_kind *kind = NULL;
    for (size_t i = 0; (kind = floe_measure_at(i)) != NULL; i++) {
        if (kind == own || !is_judged(kind, item->experiment->sampler->level))
            continue;
        const floe_need need = decide_other(self, item, kind).need;
        item->need = FLOE_MAX(item->need, need);
    }
}

static floe_status settle(gate *self, double deadline) {
    double (*const now)(void) = self->workload->conditions.now;
    for (gated *item; (item = choose_next(self, deadline - now())) != NULL;) {
        const double start = now();
        size_t open = 0;
        for (size_t i = 0; i < self->count; i++)
            open += need_of(&self->items[i]) != FLOE_SETTLED;
        floe_progress("%zu of %zu comparisons open; pair %zu of %s", open, self->count,
                      item->experiment->sides[FLOE_OLD].runs + 1, item->experiment->input->name);
        FLOE_TRY(floe_experiment_round(item->experiment));
        if (floe_experiment_running(item->experiment) == 2)
            review(self, item);
        item->seconds_spent += now() - start;
    }
    return FLOE_OK;
}

static void add_shifts(const gate *self, const gated *item, const floe_result *old,
                       const floe_result *new, floe_comparison *comparison) {
    const floe_measure_kind *kind = NULL;
    for (size_t i = 0; (kind = floe_measure_at(i)) != NULL; i++) {
        if (!is_judged(kind, comparison->level))
            continue;
        floe_shift shift = {kind, old != NULL ? floe_result_figure(old, kind) : NAN,
                            new != NULL ? floe_result_figure(new, kind) : NAN, 0};
        if (floe_experiment_running(item->experiment) == 2) {
            const bool own = kind == measure_of(item);
            const floe_decision decision = own ? item->decision : decide_other(self, item, kind);
            shift.harm = (decision.pace == FLOE_SLOWER) - (decision.pace == FLOE_FASTER);
            /* NEW's own median could lie on the other side of OLD's than most pairs do. */
            if ((own && decision.pairs > 0) ||
                (shift.harm != 0 && shift.harm != floe_harm(kind, shift.before, shift.after)))
                shift.after = kind->is_metric ? shift.after : shift.before * decision.ratio.value;
        }
        floe_add_shift(comparison, shift);
    }
}

/* Nothing tells NEW's own memory from its sanitizer's. Returns whether it looked like more. */
static bool excuse_sanitizer(const floe_benchmark *new, floe_comparison *comparison) {
    for (size_t i = 0; new != NULL &&new->subject.traits.sanitized &&i < comparison->shift_count;
         i++) {
        floe_shift *shift = &comparison->shifts[i];
        if (shift->kind == floe_measure_kind_of("peak_rss_bytes") && shift->harm > 0) {
            shift->harm = 0;
            return true;
        }
    }
    return false;
}

static void note_scatter(const gate *self, size_t side, const floe_measure_kind *kind,
                         floe_gate_result *result) {
    const gated *worst = NULL;
    double most = 0;
    FLOE_EACH (const gated, item, self->items, self->count) {
        if (item->experiment->count < 2 || !varies(item, side, kind))
            continue;
        const floe_samples *samples = samples_of(item, side, kind);
        const double scatter = floe_range(samples) / floe_quantile(samples, 1);
        worst = scatter > most ? item : worst;
        most = fmax(most, scatter);
    }
    if (worst != NULL)
        floe_words_printf(&result->notes,
                          "%s's %s do not repeat (by %.2f%% on %s), as with threads, a JIT, "
                          "the clock or random numbers, so they are judged as noisy samples.",
                          side == FLOE_OLD ? "OLD" : "NEW",
                          kind == result->measure ? "counts" : kind->unit, 100 * most,
                          worst->experiment->input->name);
}

static floe_status explain(const gate *self, floe_gate_result *result) {
    floe_benchmark_pair *pairs = floe_must_alloc(self->count + 1, sizeof *pairs);
    for (size_t i = 0; i < self->count; i++)
        pairs[i] = self->items[i].benchmarks;
    const floe_status status = floe_explain(pairs, result);
    free(pairs);
    return status;
}

/* A benchmark may decline to run. Its side then counts as one that lacks the case. */
static floe_status drop_the_skipped(gate *self, floe_gate_result *result) {
    const size_t all = self->count;
    self->count = 0;
    FLOE_EACH (gated, item, self->items, all) {
        const floe_benchmark **sides = item->benchmarks.sides;
        const char *cause = NULL;
        for (size_t side = FLOE_OLD, i = 0; side <= FLOE_NEW; side++) {
            if (sides[side] == NULL || !item->experiment->sides[i++].withdrawn)
                continue;
            sides[side] = NULL;
            cause = floe_experiment_result(item->experiment, i - 1)->cause;
        }
        if (sides[FLOE_OLD] != NULL || sides[FLOE_NEW] != NULL) {
            self->items[self->count++] = *item;
            continue;
        }
        floe_words_printf(&result->notes, "%s is left out, since neither side runs it%s%s",
                          item->experiment->input->name, cause != NULL ? ": " : ".",
                          cause != NULL ? cause : "");
    }
    if (self->count > 0)
        return FLOE_OK;
    return FLOE_FAIL(self->workload->conditions.context, FLOE_BAD_INPUT,
                     "no case can be compared: %s", result->notes.items[result->notes.count - 1]);
}

static void sum_up(const gate *self, floe_gate_result *result) {
    bool excused = false;
    FLOE_EACH (const gated, item, self->items, self->count) {
        const floe_experiment *experiment = item->experiment;
        const floe_benchmark *const *sides = item->benchmarks.sides;
        const floe_result *old =
            sides[FLOE_OLD] != NULL ? floe_experiment_result(experiment, 0) : NULL;
        const floe_result *new = sides[FLOE_NEW] != NULL
                                     ? floe_experiment_result(experiment, experiment->count - 1)
                                     : NULL;
        floe_comparison *comparison = floe_add_comparison(result, old, new);
        if (floe_experiment_running(experiment) == 2) {
            comparison->pace = item->decision.pace;
            comparison->ratio = item->decision.ratio;
            comparison->pairs = item->decision.pairs;
            comparison->slow_pairs = item->decision.slow_pairs;
        }
        add_shifts(self, item, old, new, comparison);
        excused |= excuse_sanitizer(sides[FLOE_NEW], comparison);
    }
    if (excused)
        floe_words_add(
            &result->notes,
            "NEW takes more memory, but that is not judged, since it was built with a sanitizer.");
    const floe_gate_tally tally = floe_tally_gate(result);
    result->passed = tally.regressions == 0 && !(self->rules->strict && floe_leaves_doubt(tally));
    for (size_t side = FLOE_OLD; side <= FLOE_NEW; side++)
        for (size_t i = 0; floe_measure_at(i) != NULL; i++)
            note_scatter(self, side, floe_measure_at(i), result);
}

floe_status floe_gate(floe_workload *workload, const floe_version versions[2],
                      const floe_gate_rules *rules, floe_run *run, floe_gate_result *result) {
    const double deadline = workload->conditions.now() + rules->seconds;
    floe_name_sides(result, versions[FLOE_OLD].name, versions[FLOE_NEW].name);
    result->measure = floe_measure_kind_of(workload->sampler->measure);
    gate self = {workload, rules, .run = run};
    floe_status status =
        rules->explain ? floe_need_cachegrind(workload->conditions.context) : FLOE_OK;
    if (status == FLOE_OK)
        status = floe_pair_versions(workload, versions, 2, run, &self.pairing);
    if (status == FLOE_OK)
        status = begin(&self, result);
    if (status == FLOE_OK)
        status = settle(&self, deadline);
    if (status == FLOE_OK)
        status = drop_the_skipped(&self, result);
    if (status == FLOE_OK)
        sum_up(&self, result);
    if (status == FLOE_OK && rules->explain)
        status = explain(&self, result);
    free(self.items);
    floe_pairing_free(&self.pairing);
    return status;
}
