#include "bench/track/track.h"

#include "bench/compare/compare.h"
#include "bench/gate/revisions.h"
#include "bench/git/git.h"
#include "bench/results/run_file.h"
#include "bench/track/ledger.h"
#include "bench/track/ratios.h"
#include "support/notes.h"

#include <string.h>

typedef struct tracker {
    const floe_tracking *request;
    floe_context *context;
    floe_track_tally *tally;
    floe_ledger ledger;
    /* The builds at hand. Each may be empty. */
    floe_revision anchor;
    floe_revision last;
} tracker;

/* The tracked commit that a new one goes on from. */
typedef struct base {
    const char *commit; /* NULL if nothing is tracked yet */
    floe_run run;
    bool is_ancestor;
} base;

/* The nearest that is tracked along first parents, or else any. */
static floe_status find_base(const tracker *self, const char *commit, base *found) {
    floe_words line = {0};
    const floe_status status = floe_git_lines(
        self->context, FLOE_WORDS("rev-list", "--first-parent", commit, "--"), &line);
    const char *label = "";
    for (size_t i = 1; i < line.count && !found->is_ancestor; i++) {
        found->is_ancestor = floe_ledger_path(&self->ledger, line.items[i]) != NULL;
        label = found->is_ancestor ? line.items[i] : label;
    }
    found->commit = floe_ledger_commit(&self->ledger, label);
    floe_words_free(&line);
    if (status != FLOE_OK || found->commit == NULL)
        return status;
    return floe_run_load(self->context, floe_ledger_path(&self->ledger, found->commit),
                         &found->run);
}

static bool holds(const floe_revision *revision, const char *commit) {
    return revision->folder != NULL && strcmp(revision->commit, commit) == 0;
}

/* Leaves the slot empty if the commit is gone, or builds no more. */
static floe_status build_into(tracker *self, const char *commit, floe_revision *slot) {
    if (holds(slot, commit))
        return FLOE_OK;
    floe_revision_free(slot);
    if (holds(&self->last, commit)) {
        *slot = self->last;
        self->last = (floe_revision){0};
        return FLOE_OK;
    }
    floe_status status = floe_revision_find(self->context, commit, slot);
    if (status == FLOE_OK)
        status = floe_project_build(self->context, self->request->project, slot);
    return status == FLOE_BAD_INPUT || slot->broken ? FLOE_OK : status;
}

/* The base's anchor while that serves, and else the base itself. */
static floe_status choose_anchor(tracker *self, const base *from) {
    const char *old =
        floe_anchor_holds(&from->run) ? floe_ledger_commit(&self->ledger, from->run.anchor) : NULL;
    if (old != NULL)
        FLOE_TRY(build_into(self, old, &self->anchor));
    return old != NULL && holds(&self->anchor, old) ? FLOE_OK
                                                    : build_into(self, from->commit, &self->anchor);
}

/* Counts need no anchor. A build that leaves its program outside its tree can have none. */
static bool wants_anchor(const tracker *self, const floe_revision *revision) {
    if (floe_measure_kind_of(self->request->workload->sampler->measure)->repeats != FLOE_NOISY)
        return false;
    if (floe_project_check_apart(self->context, self->request->project, revision) == FLOE_OK)
        return true;
    floe_note("each commit is measured alone, and so with the machine's noise: %s",
              self->context->error.cause);
    return false;
}

/* `anchor` may be NULL. */
static floe_status compare(const tracker *self, floe_revision *revision, floe_revision *anchor,
                           floe_run *run) {
    const floe_tracking *request = self->request;
    const char *program = request->project->program;
    floe_project_view view = {request->workload, request->project, {revision, anchor}, NULL};
    floe_workload workload = floe_project_workload(&view);
    const floe_version versions[] = {
        {request->name, program, revision->folder, true},
        {FLOE_ANCHOR_NAME, program, anchor != NULL ? anchor->folder : NULL, true}};
    const floe_compare_order order = {versions, anchor != NULL ? 2 : 1,
                                      .seconds = request->rules.seconds};
    return floe_compare(&workload, &order, run);
}

static floe_status gate_step(tracker *self, floe_revision *revision, const char *parent,
                             const floe_words *cases, floe_run *run) {
    floe_revision *old = holds(&self->anchor, parent) ? &self->anchor : &self->last;
    FLOE_TRY(build_into(self, parent, old));
    if (!holds(old, parent))
        return FLOE_OK;
    floe_project_view view = {
        self->request->workload, self->request->project, {old, revision}, cases};
    floe_run pairs = {0};
    run->step = floe_must_alloc(1, sizeof *run->step);
    const floe_status status = floe_gate_view(&view, &self->request->rules, &pairs, run->step);
    floe_run_free(&pairs);
    return status;
}

static floe_status measure_from(tracker *self, floe_revision *revision, const base *from,
                                floe_run *run) {
    if (from->commit != NULL)
        FLOE_TRY(choose_anchor(self, from));
    if (from->commit == NULL || self->anchor.folder == NULL)
        return compare(self, revision, NULL, run);
    FLOE_TRY(compare(self, revision, &self->anchor, run));
    run->anchor = floe_copy(self->anchor.label);
    floe_words suspects = {0};
    floe_take_ratios(run, from->is_ancestor ? &from->run : NULL, &suspects);
    const floe_status status =
        suspects.count > 0 ? gate_step(self, revision, from->commit, &suspects, run) : FLOE_OK;
    floe_words_free(&suspects);
    return status;
}

static floe_status measure(tracker *self, floe_revision *revision, floe_run *run) {
    FLOE_TRY(floe_project_build(self->context, self->request->project, revision));
    base from = {0};
    floe_status status =
        wants_anchor(self, revision) ? find_base(self, revision->commit, &from) : FLOE_OK;
    if (status == FLOE_OK)
        status = measure_from(self, revision, &from, run);
    floe_run_free(&from.run);
    return status;
}

static floe_status track_commit(tracker *self, const char *commit) {
    const floe_tracking *request = self->request;
    floe_revision revision;
    floe_run run = floe_run_here(self->context, false);
    floe_status status = floe_revision_find(self->context, commit, &revision);
    if (status == FLOE_OK)
        status = measure(self, &revision, &run);
    if (status == FLOE_OK)
        status = floe_ledger_record(self->context, &self->ledger, &revision, &run);
    if (status == FLOE_OK) {
        self->tally->recorded++;
        request->on_commit(request->user, &revision, &run, NULL);
        floe_revision_free(&self->last);
        self->last = revision;
        revision = (floe_revision){0};
    } else if (revision.broken) {
        self->tally->broken++;
        request->on_commit(request->user, &revision, NULL, self->context->error.cause);
        status = FLOE_OK;
    }
    floe_run_free(&run);
    floe_revision_free(&revision);
    return status;
}

static floe_status list_commits(const tracker *self, floe_words *commits) {
    const floe_tracking *request = self->request;
    floe_revision ends[2];
    floe_status status = floe_revision_range(self->context, request->range, ends);
    if (status == FLOE_OK) {
        floe_words arguments = {0};
        floe_words_add_all(&arguments, FLOE_WORDS("rev-list", "--topo-order", "--reverse"));
        if (request->first_parent)
            floe_words_add(&arguments, "--first-parent");
        floe_words_add_all(&arguments, FLOE_WORDS(ends[1].commit, "--not", ends[0].commit, "--"));
        if (request->include_old)
            floe_words_add(commits, ends[0].commit);
        status = floe_git_lines(self->context, floe_words_list(&arguments), commits);
        floe_words_free(&arguments);
        floe_project_notes(request->project, &ends[1], &self->tally->notes);
    }
    floe_revision_free(&ends[0]);
    floe_revision_free(&ends[1]);
    return status;
}

floe_status floe_track(const floe_tracking *tracking, floe_track_tally *tally) {
    tracker self = {tracking, tracking->workload->conditions.context, tally, .ledger.lock = -1};
    floe_words commits = {0};
    floe_status status = list_commits(&self, &commits);
    if (status == FLOE_OK && commits.count > 0)
        status = floe_ledger_open(self.context, tracking, &self.ledger);
    for (size_t i = 0; i < commits.count && status == FLOE_OK; i++) {
        if (floe_ledger_path(&self.ledger, commits.items[i]) != NULL)
            tally->known++;
        else
            status = track_commit(&self, commits.items[i]);
    }
    floe_words_free(&commits);
    floe_revision_free(&self.anchor);
    floe_revision_free(&self.last);
    floe_ledger_close(&self.ledger);
    return status;
}
