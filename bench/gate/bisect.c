#include "bench/gate/bisect.h"

#include "bench/gate/revisions.h"
#include "bench/git/git.h"
#include "bench/timing/cachegrind.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *const FLOE_STEP_NAMES[] = {"untested", "good", "bad", "unsure", "wrong", "broken"};

/* An interval narrows with the root of the time, so this halves it. */
enum { MORE_TIME = 4 };

/* One way in which BAD is worse than GOOD. */
typedef struct symptom {
    char *case_name;
    floe_level level;
    const floe_measure_kind *kind; /* NULL where it fails */
} symptom;

typedef struct search {
    const floe_bisect_request *request;
    floe_context *context;
    floe_bisection *out;
    floe_step *good;
    floe_step *bad; /* the earliest that is known */
    symptom *symptoms;
    size_t symptom_count;
    floe_words cases;      /* of the symptoms */
    floe_gate_rules rules; /* of a step */
    bool seeks_failure;
    bool reversed; /* an improvement is sought, as a regression on the way back */
} search;

static floe_status find_step(search *self, const char *name, floe_step **step) {
    floe_bisection *out = self->out;
    for (size_t i = 0; i < out->step_count; i++) {
        *step = out->steps[i];
        if (strcmp((*step)->revision.commit, name) == 0)
            return FLOE_OK;
    }
    *step = floe_must_alloc(1, sizeof **step);
    out->steps = floe_make_room(out->steps, out->step_count, sizeof(floe_step *));
    out->steps[out->step_count++] = *step;
    return floe_revision_find(self->context, name, &(*step)->revision);
}

/* Replaces the run and the result. */
static floe_status gate_steps(search *self, floe_step *old, floe_step *new,
                              const floe_gate_rules *rules, floe_run *run,
                              floe_gate_result *result) {
    floe_project_view view = {
        self->request->workload,
        self->request->project,
        {&(self->reversed ? new : old)->revision, &(self->reversed ? old : new)->revision},
        self->symptom_count > 0 ? &self->cases : NULL};
    floe_gate_result_free(result);
    floe_run_free(run);
    *run = floe_run_here(self->context, false);
    return floe_gate_view(&view, rules, run, result);
}

static void settle(const search *self, floe_step *step, floe_step_verdict verdict) {
    step->verdict = verdict;
    self->request->on_step(self->request->user, step,
                           verdict == FLOE_STEP_BROKEN ? self->context->error.cause : NULL);
}

static void add_symptom(search *self, const floe_comparison *comparison,
                        const floe_measure_kind *kind) {
    *FLOE_APPEND(self->symptoms, self->symptom_count) =
        (symptom){floe_copy(comparison->case_name), comparison->level, kind};
    floe_words_add(&self->cases, comparison->case_name);
}

static void find_symptoms(search *self, const floe_gate_result *result) {
    double least_step = INFINITY;
    for (size_t i = 0; i < result->count; i++) {
        const floe_comparison *comparison = &result->comparisons[i];
        if (comparison->verdicts[FLOE_OLD] != FLOE_VERDICT_OK)
            continue;
        if (comparison->verdicts[FLOE_NEW] != FLOE_VERDICT_OK) {
            self->seeks_failure = true;
            add_symptom(self, comparison, NULL);
        }
        for (size_t k = 0; k < comparison->shift_count; k++) {
            const floe_shift *shift = &comparison->shifts[k];
            if (shift->harm <= 0)
                continue;
            if (shift->kind == result->measure || shift->kind->sampled)
                least_step = fmin(least_step, shift->after / shift->before);
            add_symptom(self, comparison, shift->kind);
        }
    }
    /* A commit is bad if it is past the middle of the step, which takes few pairs to tell. Where
     * only answers, moves or memory are sought, any time will do. */
    if (self->symptom_count > 0 && (isnan(self->rules.threshold) || isinf(least_step)))
        self->rules.threshold =
            fmax(round(1000 * (sqrt(least_step) - 1)) / 1000, result->threshold);
}

static floe_step_verdict look_for(const search *self, const symptom *sought,
                                  const floe_gate_result *result) {
    for (size_t i = 0; i < result->count; i++) {
        const floe_comparison *comparison = &result->comparisons[i];
        if (comparison->level != sought->level ||
            strcmp(comparison->case_name, sought->case_name) != 0)
            continue;
        if (comparison->verdicts[FLOE_OLD] != FLOE_VERDICT_OK)
            return FLOE_STEP_UNSURE;
        if (comparison->verdicts[FLOE_NEW] != FLOE_VERDICT_OK)
            return self->seeks_failure ? FLOE_STEP_BAD : FLOE_STEP_WRONG;
        if (sought->kind == NULL)
            return FLOE_STEP_GOOD;
        for (size_t k = 0; k < comparison->shift_count; k++)
            if (comparison->shifts[k].kind == sought->kind && comparison->shifts[k].harm > 0)
                return FLOE_STEP_BAD;
        const bool shown = comparison->pace != FLOE_REMOVED &&
                           (sought->kind != result->measure || comparison->pace != FLOE_UNSURE);
        return shown ? FLOE_STEP_GOOD : FLOE_STEP_UNSURE;
    }
    /* Neither commit has the case: it came later, and fails in BAD. */
    return FLOE_STEP_GOOD;
}

/* A commit that is wrong on one case proves nothing by its speed on another. */
static floe_step_verdict judge(const search *self, const floe_gate_result *result) {
    bool seen[FLOE_STEP_BROKEN + 1] = {false};
    for (size_t i = 0; i < self->symptom_count; i++)
        seen[look_for(self, &self->symptoms[i], result)] = true;
    if (seen[FLOE_STEP_WRONG])
        return FLOE_STEP_WRONG;
    if (seen[FLOE_STEP_BAD])
        return FLOE_STEP_BAD;
    return seen[FLOE_STEP_UNSURE] ? FLOE_STEP_UNSURE : FLOE_STEP_GOOD;
}

/* Whether a gate that shows no regression leaves reason to think that there is one. */
static bool is_in_doubt(const search *self, const floe_gate_result *result) {
    bool doubt = false;
    for (size_t i = 0; i < result->count; i++) {
        const floe_comparison *comparison = &result->comparisons[i];
        doubt |= comparison->pace == FLOE_UNSURE &&
                 (self->request->rules.strict || comparison->ratio.value > 1 + result->threshold);
    }
    return doubt;
}

/* Gates BAD on every case, and learns what to look for. */
static floe_status confirm(search *self) {
    floe_bisection *out = self->out;
    floe_gate_rules rules = self->rules;
    floe_step_verdict verdict = FLOE_STEP_UNSURE;
    for (int attempt = 0; attempt < 2 && verdict == FLOE_STEP_UNSURE; attempt++) {
        self->rules = rules;
        FLOE_TRY(gate_steps(self, self->good, self->bad, &rules, &out->run, &out->result));
        find_symptoms(self, &out->result);
        if (self->symptom_count > 0)
            verdict = FLOE_STEP_BAD;
        else if (!is_in_doubt(self, &out->result))
            verdict = FLOE_STEP_GOOD;
        rules.seconds *= MORE_TIME;
    }
    settle(self, self->bad, verdict);
    return FLOE_OK;
}

/* Against a commit that does not build, nothing is shown. */
static floe_status weigh(search *self, floe_step *old, floe_step *step,
                         floe_step_verdict *verdict) {
    floe_run run = {0};
    floe_gate_result result = {0};
    floe_gate_rules rules = self->rules;
    floe_status status = FLOE_OK;
    *verdict = FLOE_STEP_UNSURE;
    for (int attempt = 0; attempt < 2 && *verdict == FLOE_STEP_UNSURE && !old->revision.broken;
         attempt++) {
        status = gate_steps(self, old, step, &rules, &run, &result);
        if (status != FLOE_OK)
            break;
        *verdict = judge(self, &result);
        rules.seconds *= MORE_TIME;
    }
    floe_gate_result_free(&result);
    floe_run_free(&run);
    if (step->revision.broken)
        *verdict = FLOE_STEP_BROKEN;
    return step->revision.broken || old->revision.broken ? FLOE_OK : status;
}

/* A branch that forked before GOOD may be worse only for lack of a later improvement. */
static floe_status weigh_against_fork(search *self, floe_step *step, floe_step_verdict *verdict) {
    floe_words forks = {0};
    floe_step *fork = self->good;
    floe_status status = floe_git_lines(
        self->context, FLOE_WORDS("merge-base", self->good->revision.commit, step->revision.commit),
        &forks);
    /* Git fails where there is no fork. */
    if (status != FLOE_INTERRUPTED)
        status = forks.count > 0 ? find_step(self, forks.items[0], &fork) : FLOE_OK;
    floe_words_free(&forks);
    return status == FLOE_OK && fork != self->good && fork != step
               ? weigh(self, fork, step, verdict)
               : status;
}

static floe_status test_step(search *self, floe_step *step) {
    floe_step_verdict verdict;
    FLOE_TRY(weigh(self, self->good, step, &verdict));
    if (verdict == FLOE_STEP_BAD)
        FLOE_TRY(weigh_against_fork(self, step, &verdict));
    settle(self, step, verdict);
    return FLOE_OK;
}

/* The search takes GOOD's ancestors for good. Where BAD is on another branch, that is to be shown
 * of the commits at which the two part. */
static floe_status test_forks(search *self) {
    floe_words forks = {0};
    floe_status status = floe_git_lines(
        self->context,
        FLOE_WORDS("merge-base", "--all", self->good->revision.commit, self->bad->revision.commit),
        &forks);
    if (status == FLOE_FAILED)
        floe_say(
            &self->context->error, 0, 0,
            "GOOD and BAD have no common ancestor; in a shallow clone, get the commits between "
            "them with `git fetch --unshallow`");
    for (size_t i = 0; i < forks.count && status == FLOE_OK; i++) {
        floe_step *fork = NULL;
        status = find_step(self, forks.items[i], &fork);
        if (status == FLOE_OK && fork->verdict == FLOE_STEP_UNTESTED)
            status = test_step(self, fork);
        if (status == FLOE_OK && fork->verdict != FLOE_STEP_GOOD)
            status = FLOE_FAIL(self->context, FLOE_FAILED,
                               "GOOD is no ancestor of BAD, and %s, where their branches part, is "
                               "%s: give a GOOD that BAD descends from",
                               fork->revision.label, FLOE_STEP_NAMES[fork->verdict]);
    }
    floe_words_free(&forks);
    return status;
}

/* The commits that may be the culprit, in the order that the option gives. */
static floe_status list_suspects(const search *self, const char *order, floe_words *commits) {
    floe_words arguments = {0};
    floe_words_add_all(&arguments, FLOE_WORDS("rev-list", order, self->bad->revision.commit));
    for (size_t i = 0; i < self->out->step_count; i++)
        if (self->out->steps[i]->verdict == FLOE_STEP_GOOD)
            floe_words_printf(&arguments, "^%s", self->out->steps[i]->revision.commit);
    floe_words_add(&arguments, "--");
    const floe_status status = floe_git_lines(self->context, floe_words_list(&arguments), commits);
    for (size_t i = 0; i < commits->count; i++)
        commits->items[i][strcspn(commits->items[i], " ")] = '\0';
    floe_words_free(&arguments);
    return status;
}

/* The untested suspect that best halves them, or NULL. */
static floe_status choose_step(search *self, floe_step **chosen) {
    floe_words commits = {0};
    floe_status status = list_suspects(self, "--bisect-all", &commits);
    *chosen = NULL;
    for (size_t i = 0; i < commits.count && status == FLOE_OK && *chosen == NULL; i++) {
        floe_step *step = NULL;
        status = find_step(self, commits.items[i], &step);
        *chosen = step->verdict == FLOE_STEP_UNTESTED ? step : NULL;
    }
    floe_words_free(&commits);
    return status;
}

static floe_status narrow_down(search *self) {
    FLOE_TRY(test_forks(self));
    for (;;) {
        floe_step *step = NULL;
        FLOE_TRY(choose_step(self, &step));
        if (step == NULL)
            return FLOE_OK;
        FLOE_TRY(test_step(self, step));
        if (step->verdict == FLOE_STEP_BAD)
            self->bad = step;
    }
}

static floe_status list_candidates(search *self) {
    floe_bisection *out = self->out;
    floe_words commits = {0};
    floe_status status = list_suspects(self, "--topo-order", &commits);
    out->candidates = floe_must_alloc(commits.count, sizeof(floe_step *));
    for (size_t i = 0; i < commits.count && status == FLOE_OK; i++) {
        floe_step *step = NULL;
        status = find_step(self, commits.items[i], &step);
        out->candidates[out->candidate_count++] = step;
    }
    floe_words_free(&commits);
    return status;
}

/* Against its parent, the culprit shows its own changes alone. */
static floe_status explain(search *self) {
    floe_bisection *out = self->out;
    floe_gate_rules rules = self->rules;
    if (isinf(rules.threshold))
        rules = (floe_gate_rules){.threshold = self->request->rules.threshold};
    rules.explain = floe_need_cachegrind(self->context) == FLOE_OK;
    self->reversed = false;
    char *name = floe_format("%s^", self->bad->revision.commit);
    char *commit = NULL;
    floe_step *parent = self->good;
    floe_status status = floe_git_rev_parse(self->context, FLOE_WORDS("--verify", name), &commit);
    /* A history that was merged in has a first commit of its own. */
    if (status != FLOE_INTERRUPTED)
        status = status == FLOE_OK ? find_step(self, commit, &parent) : FLOE_OK;
    free(commit);
    free(name);
    FLOE_TRY(status);
    if (!parent->revision.broken)
        status = gate_steps(self, parent, self->bad, &rules, &out->run, &out->result);
    if (parent->revision.broken)
        status = gate_steps(self, self->good, self->bad, &rules, &out->run, &out->result);
    if (!rules.explain)
        floe_words_add(&out->result.notes, "Install valgrind to see which functions changed most.");
    if (status == FLOE_OK && !self->request->improvement &&
        floe_tally_gate(&out->result).regressions == 0)
        floe_words_add(&out->result.notes,
                       "This commit is worse than GOOD, but not clearly worse than its parent: the "
                       "regression may have grown over several commits.");
    return status;
}

static floe_status conduct(search *self) {
    floe_bisection *out = self->out;
    FLOE_TRY(find_step(self, self->request->good, &self->good));
    FLOE_TRY(find_step(self, self->request->bad, &self->bad));
    const floe_revision *newest = &self->bad->revision;
    if (strcmp(self->good->revision.commit, newest->commit) == 0)
        self->bad = self->good;
    self->good->verdict = FLOE_STEP_GOOD;
    FLOE_TRY(confirm(self));
    if (self->bad->verdict == FLOE_STEP_BAD)
        FLOE_TRY(narrow_down(self));
    if (self->bad->verdict != FLOE_STEP_GOOD)
        FLOE_TRY(list_candidates(self));
    if (self->bad->verdict == FLOE_STEP_BAD && out->candidate_count == 1) {
        out->culprit = self->bad;
        FLOE_TRY(explain(self));
    }
    floe_project_notes(self->request->project, newest, &out->result.notes);
    return FLOE_OK;
}

floe_status floe_bisect(const floe_bisect_request *request, floe_bisection *bisection) {
    search self = {request, request->workload->conditions.context, bisection,
                   .rules = request->rules};
    self.rules.explain = false;
    self.reversed = request->improvement;
    const floe_status status = conduct(&self);
    for (size_t i = 0; i < self.symptom_count; i++)
        free(self.symptoms[i].case_name);
    free(self.symptoms);
    floe_words_free(&self.cases);
    return status;
}

void floe_bisection_free(floe_bisection *bisection) {
    for (size_t i = 0; i < bisection->step_count; i++) {
        floe_revision_free(&bisection->steps[i]->revision);
        free(bisection->steps[i]);
    }
    free(bisection->steps);
    free(bisection->candidates);
    floe_gate_result_free(&bisection->result);
    floe_run_free(&bisection->run);
    *bisection = (floe_bisection){0};
}
