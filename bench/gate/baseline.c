#include "bench/gate/baseline.h"

#include "bench/results/run_file.h"
#include "bench/timing/cachegrind.h"
#include "bench/timing/set.h"
#include "support/notes.h"
#include "support/output.h"
#include "support/progress.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* The folder and the name of a program are worth this many instructions at its start. Beside a
 * threshold that the user gives, no more is forgiven. */
static const double NAMES_LEEWAY = 200;

/* Of a measure that varies, so many samples are stored, and so many are compared with them. */
enum { VARYING_RUNS = 20 };
/* A figure that has repeated so often is believed. */
enum { RUNS_TO_STORE = 3, RUNS_TO_FAIL = 4 };

static bool same_text(const char *a, const char *b) {
    return a == NULL || b == NULL ? a == b : strcmp(a, b) == 0;
}

/* The least repeatable measures that can be compared between the two runs. */
static floe_repeatability common_ground(const floe_run *baseline, const floe_run *now) {
    if (baseline->isa != NULL && !same_text(baseline->isa, now->isa))
        return FLOE_EXACT;
    return baseline->isa != NULL && same_text(baseline->compiler, now->compiler)
               ? FLOE_EXACT_IN_A_BUILD
               : FLOE_EXACT_ON_AN_ISA;
}

/* Adds a copy of the result with those of its measures that need no clock. */
static void add_exact_part(floe_run *run, const floe_result *result) {
    floe_result *copy = floe_run_add(run, result->case_name, result->program, result->level);
    copy->role = result->role;
    floe_result_fail(copy, result->verdict, result->cause);
    FLOE_EACH (const floe_measure, measure, result->measures, result->measure_count) {
        if (measure->kind->repeats == FLOE_NOISY)
            continue;
        for (size_t i = 0; i < measure->samples.count; i++)
            floe_result_observe(copy, measure->name, measure->samples.values[i]);
        floe_result_set(copy, measure->name, measure->value);
    }
}

/* floe's own solvers are @NAME, and its suite names no program. */
static bool is_own(const char *program) {
    return program == NULL || program[0] == '@';
}

static double threshold_for(const floe_baseline_check *check, const char *case_name) {
    const floe_workload *part = NULL;
    for (size_t i = 0;
         isnan(check->threshold) && (part = floe_workload_part(check->workload, i)) != NULL; i++)
        if (part->conditions.threshold != NULL && floe_cases_find(&part->cases, case_name) != NULL)
            return *part->conditions.threshold;
    return check->threshold;
}

/* As floe_harm gives it, but 0 for a change that is too small, or within the scatter of a measure
 * that varies. */
static int harm_of(const floe_baseline_check *check, const floe_measure_kind *kind,
                   const floe_result *old, const floe_result *new) {
    double before = floe_result_get(old, kind->name);
    double after = floe_result_get(new, kind->name);
    floe_measure_kind rule = *kind;
    const double threshold = threshold_for(check, old->case_name);
    if (!isnan(threshold))
        rule.least_amount = fmin(rule.least_amount, NAMES_LEEWAY);
    if (!floe_change_counts(&rule, before, after, threshold))
        return 0;
    const floe_samples stored = floe_result_varies(old, kind) ? *floe_result_samples(old, kind)
                                                              : (floe_samples){&before, 1};
    const floe_samples *taken = floe_result_samples(new, kind);
    const bool clear = taken->count == 0 || (after > before ? floe_lies_above(&stored, taken)
                                                            : floe_lies_above(taken, &stored));
    return clear ? floe_harm(kind, before, after) : 0;
}

/* How many turns the experiment needs, by what it has shown. `old` is NULL for a result to be
 * stored. */
static size_t runs_needed(const floe_baseline_check *check, const floe_experiment *experiment,
                          const floe_result *old) {
    bool varies = floe_experiment_varies(experiment);
    bool worse = false;
    const floe_measure_kind *kind = NULL;
    for (size_t i = 0; old != NULL && (kind = floe_measure_at(i)) != NULL; i++) {
        varies |= floe_result_varies(old, kind);
        worse |= kind->repeats != FLOE_NOISY &&
                 harm_of(check, kind, old, floe_experiment_result(experiment, 0)) > 0;
    }
    if (varies)
        return VARYING_RUNS;
    return old == NULL ? RUNS_TO_STORE : worse ? RUNS_TO_FAIL : 0;
}

/* Without a baseline, takes every measure, to be stored. */
static floe_status count_benchmark(const floe_baseline_check *check,
                                   const floe_benchmark *benchmark, const floe_run *baseline,
                                   floe_run *now) {
    const floe_conditions *conditions = floe_conditions_of(check->workload, benchmark);
    const floe_repeatability ground =
        baseline != NULL ? common_ground(baseline, now) : FLOE_EXACT_IN_A_BUILD;
    const floe_sampler *sampler = benchmark->sampler == &FLOE_CACHEGRIND_SAMPLER
                                      ? &FLOE_BARE_CACHEGRIND_SAMPLER
                                      : benchmark->sampler;
    floe_run taken = {0};
    floe_experiment experiment = floe_experiment_new(conditions, sampler, benchmark->input, &taken);
    floe_status status = floe_experiment_add(&experiment, &benchmark->subject, 0);
    /* A check gives the moves; a sampler without one gives them with its sample. */
    if (status == FLOE_OK && (sampler->check == NULL || sampler->level == FLOE_KERNEL ||
                              floe_measure_kind_of(sampler->measure)->repeats >= ground))
        status = floe_experiment_round(&experiment);
    const floe_result *old = baseline != NULL
                                 ? floe_run_find(baseline, benchmark->input->name,
                                                 benchmark->subject.name, sampler->level)
                                 : NULL;
    while (status == FLOE_OK && !benchmark->subject.repeats && (old != NULL || baseline == NULL) &&
           floe_experiment_running(&experiment) > 0 &&
           experiment.sides[0].runs < runs_needed(check, &experiment, old))
        status = floe_experiment_round(&experiment);
    if (floe_experiment_varies(&experiment))
        floe_note_once(
            "varying", "baseline",
            "figures that do not repeat, such as those on %s, are judged as samples; threads, a "
            "JIT, the clock or random numbers may be the cause",
            benchmark->input->name);
    /* The suite has the facts of a case once, beside its kernel. */
    if (status == FLOE_OK && (sampler->level == FLOE_KERNEL || check->version.program != NULL))
        status = floe_add_case_facts(conditions->context, benchmark->input, false, &taken, 0);
    if (status == FLOE_OK)
        add_exact_part(now, &taken.results[0]);
    floe_experiment_free(&experiment);
    floe_run_free(&taken);
    return status;
}

static bool has_case(const floe_run *run, const char *name) {
    for (size_t i = 0; i < run->count; i++)
        if (strcmp(run->results[i].case_name, name) == 0)
            return true;
    return false;
}

/* Without a baseline, takes every case and every measure. */
static floe_status count(const floe_baseline_check *check, const floe_run *baseline,
                         floe_run *now) {
    floe_workload *workload = check->workload;
    floe_benchmarks list = {0};
    floe_status status = workload->list_benchmarks(workload, &check->version, &list);
    for (size_t i = 0; i < list.count && status == FLOE_OK; i++) {
        const floe_benchmark *benchmark = &list.items[i];
        floe_progress("[%zu/%zu] %s", i + 1, list.count, benchmark->input->name);
        if (baseline != NULL && !has_case(baseline, benchmark->input->name))
            continue;
        status = count_benchmark(check, benchmark, baseline, now);
        if (status == FLOE_OK && benchmark->counted.name != NULL &&
            benchmark->sampler->level == FLOE_KERNEL && check->version.program != NULL &&
            now->results[now->count - 1].verdict == FLOE_VERDICT_OK) {
            floe_benchmark whole = {benchmark->input, &FLOE_CACHEGRIND_SAMPLER,
                                    .subject = benchmark->counted,
                                    .conditions = benchmark->conditions};
            whole.subject.name = benchmark->subject.name;
            status = count_benchmark(check, &whole, baseline, now);
        }
    }
    floe_benchmarks_free(&list);
    return status;
}

static void compare_result(const floe_baseline_check *check, floe_repeatability ground,
                           const floe_result *old, const floe_result *new,
                           floe_gate_result *result) {
    floe_comparison *comparison = NULL;
    const floe_measure_kind *kind = NULL;
    for (size_t i = 0; (kind = floe_measure_at(i)) != NULL; i++) {
        floe_shift shift = {kind, floe_result_get(old, kind->name),
                            new != NULL ? floe_result_get(new, kind->name) : NAN, 0};
        if (kind->repeats < ground || isnan(shift.before))
            continue;
        shift.harm = isnan(shift.after) ? 1 : harm_of(check, kind, old, new);
        if (comparison == NULL) {
            comparison = floe_add_comparison(result, old, new);
            comparison->pace = new != NULL ? FLOE_SAME : FLOE_REMOVED;
        }
        floe_add_shift(comparison, shift);
        if (kind == result->measure && !isnan(shift.after)) {
            comparison->ratio.value = shift.after / shift.before;
            comparison->pace = shift.harm > 0   ? FLOE_SLOWER
                               : shift.harm < 0 ? FLOE_FASTER
                                                : FLOE_SAME;
        }
    }
}

static void add_notes(const floe_baseline_check *check, const floe_run *baseline,
                      const floe_run *now, floe_gate_result *result) {
    size_t lacking = 0;
    bool changed = false;
    const floe_workload *part = NULL;
    for (size_t k = 0; (part = floe_workload_part(check->workload, k)) != NULL; k++)
        for (size_t i = 0; i < part->cases.count; i++)
            lacking += !has_case(baseline, part->cases.items[i]->name);
    for (size_t i = 0; i < result->count; i++)
        for (size_t k = 0; k < result->comparisons[i].shift_count; k++)
            changed |= result->comparisons[i].shifts[k].harm != 0;
    if (lacking > 0)
        floe_words_printf(&result->notes, "Cases that the baseline lacks are not compared: %zu.",
                          lacking);
    if (common_ground(baseline, now) != FLOE_EXACT_IN_A_BUILD)
        floe_words_printf(
            &result->notes,
            "Instruction counts are not compared: the baseline is not from %s with %s.",
            now->compiler != NULL ? now->compiler : "a machine", now->isa);
    if (changed)
        floe_words_add(&result->notes,
                       "If the change is meant, run the same command with --update.");
}

/* The program whose baseline it is, unless that is the one being checked; then NULL. */
static const char *other_owner(const floe_baseline_check *check, const floe_run *baseline) {
    const char *owner = NULL;
    for (size_t i = baseline->count; i-- > 0;) {
        owner = baseline->results[i].program;
        if (check->version.program == NULL ? is_own(owner) : same_text(owner, check->version.name))
            return NULL;
    }
    return owner;
}

static floe_status refuse_other(const floe_baseline_check *check, const char *owner,
                                const char *advice) {
    return FLOE_FAIL(check->workload->conditions.context, FLOE_BAD_INPUT,
                     "%s is the baseline of %s, not of %s; %s", check->path, owner,
                     check->version.program != NULL ? check->version.name : "floe's own @tuned",
                     advice);
}

/* One program of a user's has many spellings, such as solve and ./build/solve, so it is held to
 * another name's baseline, with a note. floe's own solvers are never taken for a user's. */
static floe_status adopt(const floe_baseline_check *check, floe_run *baseline,
                         floe_gate_result *result) {
    const char *other = other_owner(check, baseline);
    if (other == NULL)
        return FLOE_OK;
    if (is_own(other) || is_own(check->version.program))
        return refuse_other(check, other, "name its program with --run, or another file");
    char *owner = floe_copy(other);
    floe_words_printf(&result->notes, "%s is the baseline of %s, and %s is compared with that.",
                      check->path, owner, check->version.name);
    FLOE_EACH (floe_result, old, baseline->results, baseline->count) {
        if (same_text(old->program, owner)) {
            free(old->program);
            old->program = floe_copy(check->version.name);
        }
    }
    free(owner);
    return FLOE_OK;
}

static floe_status compare(const floe_baseline_check *check, floe_run *baseline, floe_run *now,
                           floe_gate_result *result) {
    floe_context *context = check->workload->conditions.context;
    FLOE_TRY(floe_run_load(context, check->path, baseline));
    FLOE_TRY(adopt(check, baseline, result));
    FLOE_TRY(count(check, baseline, now));
    floe_name_sides(result, check->path,
                    check->version.program != NULL ? check->version.program : "@tuned");
    result->measure = floe_measure_kind_of("instructions");
    result->threshold = floe_least_fraction(result->measure, check->threshold);
    for (size_t i = 0; i < baseline->count; i++) {
        const floe_result *old = &baseline->results[i];
        const bool left_out =
            check->narrowed || (check->is_optional != NULL && check->is_optional(old->case_name));
        if (has_case(now, old->case_name) || !left_out)
            compare_result(check, common_ground(baseline, now), old,
                           floe_run_find(now, old->case_name, old->program, old->level), result);
    }
    if (result->count == 0)
        return FLOE_FAIL(context, FLOE_BAD_INPUT, "%s has nothing to compare for these cases",
                         check->path);
    add_notes(check, baseline, now, result);
    result->passed = floe_tally_gate(result).regressions == 0;
    for (size_t i = 0; i < now->count; i++)
        result->passed &= now->results[i].verdict == FLOE_VERDICT_OK;
    return FLOE_OK;
}

floe_status floe_baseline_compare(const floe_baseline_check *check, floe_run *now,
                                  floe_gate_result *result) {
    floe_run baseline = {0};
    const floe_status status = compare(check, &baseline, now, result);
    floe_run_free(&baseline);
    return status;
}

/* Each new result takes its old place, so that a diff of the file shows what changed. */
static floe_status merge(const floe_baseline_check *check, const floe_run *baseline,
                         const floe_run *now, floe_run *merged) {
    for (size_t i = 0; i < baseline->count; i++) {
        const floe_result *old = &baseline->results[i];
        const floe_result *new = floe_run_find(now, old->case_name, old->program, old->level);
        const bool kept = !has_case(now, old->case_name);
        if (kept && common_ground(baseline, now) != FLOE_EXACT_IN_A_BUILD)
            return FLOE_FAIL(check->workload->conditions.context, FLOE_BAD_INPUT,
                             "%s is from another compiler or instruction set, so it cannot be "
                             "updated in part; take all its cases, or name another file",
                             check->path);
        if (new != NULL || kept)
            add_exact_part(merged, new != NULL ? new : old);
    }
    FLOE_EACH (const floe_result, new, now->results, now->count)
        if (floe_run_find(merged, new->case_name, new->program, new->level) == NULL)
            add_exact_part(merged, new);
    return FLOE_OK;
}

static floe_status update(const floe_baseline_check *check, floe_run *baseline, floe_run *now,
                          floe_run *merged) {
    floe_context *context = check->workload->conditions.context;
    struct stat file;
    FLOE_TRY(floe_probe_output(context, check->path));
    const bool stored = stat(check->path, &file) == 0 && S_ISREG(file.st_mode) && file.st_size > 0;
    const floe_status loaded = stored ? floe_run_load(context, check->path, baseline) : FLOE_OK;
    /* A whole update is also the way to replace a file that is damaged. */
    if (check->narrowed)
        FLOE_TRY(loaded);
    const char *other = loaded == FLOE_OK ? other_owner(check, baseline) : NULL;
    if (other != NULL && is_own(other) != is_own(check->version.program))
        return refuse_other(check, other, "name its program with --run, or another file");
    if (other != NULL && check->narrowed)
        return refuse_other(check, other, "to give it to another program, delete it first");
    if (!check->narrowed)
        floe_run_free(baseline);
    FLOE_TRY(count(check, NULL, now));
    for (size_t i = 0; i < now->count; i++)
        if (now->results[i].verdict != FLOE_VERDICT_OK)
            return FLOE_OK;
    FLOE_TRY(merge(check, baseline, now, merged));
    floe_run whole = *now;
    whole.results = merged->results;
    whole.count = merged->count;
    return floe_run_save(context, check->path, &whole);
}

floe_status floe_baseline_update(const floe_baseline_check *check, floe_run *now, size_t *stored) {
    floe_run baseline = {0};
    floe_run merged = {0};
    const floe_status status = update(check, &baseline, now, &merged);
    *stored = merged.count;
    floe_run_free(&merged);
    floe_run_free(&baseline);
    return status;
}
