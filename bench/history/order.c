#include "bench/history/order.h"

#include "bench/git/ancestry.h"
#include "bench/history/store.h"

#include <stdlib.h>
#include <string.h>

typedef struct run_place {
    floe_digest *file;
    size_t index;        /* which rises with the date */
    floe_commit *commit; /* all zero for a run without one */
    /* The index and the date of the earliest run of its machine that it may not follow, which is
     * the run itself unless a later commit was measured first. */
    size_t turn;
    double turn_date;
} run_place;

/* The number under which the object has the key. A new key gets the next. */
static size_t number_of(json_t *numbers, const char *key) {
    if (json_object_get(numbers, key) == NULL)
        json_object_set_new_nocheck(numbers, key,
                                    json_integer((json_int_t)json_object_size(numbers) + 1));
    return (size_t)json_integer_value(json_object_get(numbers, key));
}

/* `commits` has room for one more than the runs. Returns whether git knows the branch. */
static bool find_commits(const floe_history_query *query, run_place *places, size_t count,
                         floe_commit *commits) {
    floe_words names = {0};
    json_t *numbers = json_object();
    FLOE_EACH (run_place, place, places, count) {
        const floe_past_run *run = &place->file->run;
        const size_t number = run->commit != NULL ? number_of(numbers, run->commit) : 0;
        const size_t mark = floe_is_dirty(run) ? strlen(FLOE_DIRTY_MARK) : 0;
        if (run->commit != NULL && number > names.count)
            floe_words_printf(&names, "%.*s", (int)(strlen(run->commit) - mark), run->commit);
        place->commit = &commits[number];
    }
    const bool has_branch =
        (names.count > 0 || query->branch != NULL) &&
        floe_find_commits(&names, query->store, query->branch != NULL ? query->branch : "HEAD",
                          commits + 1);
    json_decref(numbers);
    floe_words_free(&names);
    return has_branch;
}

/* A branch that has none of the commits, such as one that holds only the store, leaves none out. A
 * hash that git lacks is of another branch if it comes after this one's runs of its benchmark; if
 * before, the clone may be shallow. */
static size_t keep_branch(const floe_history *history, run_place *places, size_t count) {
    bool has_any = false;
    for (size_t i = 0; i < count; i++)
        has_any |= places[i].commit->on_branch;
    bool *met = floe_must_alloc(history->benchmark_count, sizeof *met);
    size_t kept = 0;
    FLOE_EACH (const run_place, place, places, count) {
        const floe_commit *commit = place->commit;
        bool elsewhere = has_any && commit->rank > 0 && !commit->on_branch;
        for (size_t i = 0; i < place->file->count; i++) {
            bool *known = &met[place->file->readings[i].benchmark];
            elsewhere |= commit->rank == 0 && commit->is_hash && *known;
            *known |= commit->on_branch;
        }
        if (!elsewhere)
            places[kept++] = *place;
    }
    free(met);
    return kept;
}

static int compare_by_rank(const run_place *one, const run_place *other) {
    if (one->commit->rank != other->commit->rank)
        return one->commit->rank < other->commit->rank ? -1 : 1;
    return one->index < other->index ? -1 : one->index > other->index;
}

static int compare_by_machine(const void *a, const void *b) {
    const run_place *one = a;
    const run_place *other = b;
    const int order = strcmp(one->file->run.machine, other->file->run.machine);
    return order != 0 ? order : compare_by_rank(one, other);
}

static int compare_by_turn(const void *a, const void *b) {
    const run_place *one = a;
    const run_place *other = b;
    if (one->turn != other->turn)
        return one->turn < other->turn ? -1 : 1;
    return compare_by_rank(one, other);
}

/* An old commit that was measured afterwards stays out when it lies between the runs that are left
 * out and the first that is kept, or it would bring back a regression that the date has accepted.
 */
static size_t keep_since(double since, run_place *places, size_t count) {
    json_t *cut = json_object(); /* the machines whose last run so far was left out */
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const run_place place = places[i];
        const char *machine = place.file->run.machine;
        if (place.turn_date < since ||
            (place.turn_date < place.file->date && json_object_get(cut, machine) != NULL)) {
            json_object_set_new(cut, machine, json_true());
        } else {
            json_object_del(cut, machine);
            places[kept++] = place;
        }
    }
    json_decref(cut);
    return kept;
}

static void sort_places(run_place *places, size_t count) {
    qsort(places, count, sizeof *places, compare_by_machine);
    for (size_t i = count; i-- > 0;) {
        run_place *place = &places[i];
        const run_place *next = place + 1;
        const bool late = place->commit->rank > 0 && i + 1 < count && next->turn < place->index &&
                          strcmp(next->file->run.machine, place->file->run.machine) == 0;
        place->turn = late ? next->turn : place->index;
        place->turn_date = late ? next->turn_date : place->file->date;
    }
    qsort(places, count, sizeof *places, compare_by_turn);
}

/* Makes the places' runs the digests, and frees the others. */
static void rearrange(floe_digests *digests, const run_place *places, size_t count) {
    floe_digest *kept = floe_must_alloc(count, sizeof *kept);
    json_t *numbers = json_object();
    for (size_t i = 0; i < count; i++) {
        kept[i] = *places[i].file;
        *places[i].file = (floe_digest){0};
        floe_past_run *run = &kept[i].run;
        run->commit_number =
            number_of(numbers, run->commit != NULL ? run->commit : basename(run->path));
        run->subject =
            places[i].commit->subject != NULL ? floe_copy(places[i].commit->subject) : NULL;
    }
    for (size_t i = 0; i < count; i++)
        if (kept[i].run.anchor != NULL)
            kept[i].run.anchor_number = number_of(numbers, kept[i].run.anchor);
    digests->history->commit_count = json_object_size(numbers);
    json_decref(numbers);
    for (size_t i = 0; i < digests->count; i++)
        floe_digest_free(&digests->items[i]);
    free(digests->items);
    digests->items = kept;
    digests->count = count;
}

floe_status floe_order_runs(floe_context *context, const floe_history_query *query,
                            floe_digests *digests) {
    const size_t all = digests->count;
    run_place *places = floe_must_alloc(all, sizeof *places);
    floe_commit *commits = floe_must_alloc(all + 1, sizeof *commits);
    for (size_t i = 0; i < all; i++)
        places[i] = (run_place){&digests->items[i], .index = i};
    const bool has_branch = find_commits(query, places, all, commits);
    const size_t count = keep_branch(digests->history, places, all);
    digests->history->elsewhere = all - count;
    sort_places(places, count);
    rearrange(digests, places, keep_since(query->since, places, count));
    for (size_t i = 0; i <= all; i++)
        free(commits[i].subject);
    free(commits);
    free(places);
    if (query->branch != NULL && !has_branch)
        return FLOE_FAIL(context, FLOE_BAD_INPUT,
                         "\"%s\" is no branch or commit of this repository", query->branch);
    return FLOE_OK;
}
