#include "bench/history/identity.h"

#include <stdlib.h>
#include <string.h>

/* A former name such as "sort #2" says only where a command stood in its scan. It goes to the first
 * present name that stood there in a run of the same length. */
void floe_join_renamed(floe_digests *self) {
    typedef struct fate {
        size_t last_result_count;
        const floe_renaming *renamed;
    } fate;
    fate *fates = floe_must_alloc(self->history->benchmark_count, sizeof *fates);
    FLOE_EACH (const floe_digest, file, self->items, self->count)
        for (size_t i = 0; i < file->count; i++)
            fates[file->readings[i].benchmark].last_result_count = file->result_count;
    FLOE_EACH (floe_digest, file, self->items, self->count) {
        for (size_t i = 0; i < file->renaming_count; i++) {
            fate *former = &fates[file->renamings[i].former];
            if (former->renamed == NULL && former->last_result_count == file->result_count)
                former->renamed = &file->renamings[i];
        }
    }
    FLOE_EACH (floe_digest, file, self->items, self->count) {
        for (size_t i = 0; i < file->count && file->renaming_count == 0; i++) {
            floe_reading *item = &file->readings[i];
            const floe_renaming *renamed = fates[item->benchmark].renamed;
            if (renamed != NULL)
                floe_move_reading(self, item, renamed->present);
        }
    }
    free(fates);
}

/* The time in which one executable had a benchmark, as the numbers of two commits. */
typedef struct span {
    const char *name;
    size_t first;
    size_t last;
    size_t benchmark; /* that its readings go to */
} span;

typedef struct spans {
    span *items;
    size_t count;
} spans;

/* A folder may change with each build, so executables go by their file names, but for those which
 * ran from two folders at more than one commit. Returns the count of such commits for each name. */
static json_t *count_clashes(const floe_digests *self) {
    json_t *clashes = json_object();
    json_t *paths = json_object();
    FLOE_EACH (const floe_digest, file, self->items, self->count) {
        const floe_past_run *run = &file->run;
        if (run->executable == NULL)
            continue;
        const char *name = basename(run->executable);
        char *key = floe_format("%zu %s/%s", run->commit_number, run->machine, name);
        const char *other = floe_json_get_text(paths, key);
        if (json_object_get(paths, key) == NULL) {
            floe_json_set_text(paths, key, run->executable);
        } else if (other != NULL && strcmp(other, run->executable) != 0) {
            json_object_set_new(paths, key, json_null());
            json_object_set_new(
                clashes, name,
                json_integer(json_integer_value(json_object_get(clashes, name)) + 1));
        }
        free(key);
    }
    json_decref(paths);
    return clashes;
}

static span *span_of(spans *list, const json_t *clashes, const floe_past_run *run) {
    const char *name = basename(run->executable);
    if (json_integer_value(json_object_get(clashes, name)) > 1)
        name = run->executable;
    for (size_t i = list->count; i-- > 0;)
        if (strcmp(list->items[i].name, name) == 0)
            return &list->items[i];
    span *added = FLOE_APPEND(list->items, list->count);
    *added = (span){name, run->commit_number, run->commit_number, 0};
    return added;
}

static size_t add_twin(floe_history *history, size_t original) {
    const floe_benchmark_history like = history->benchmarks[original];
    *FLOE_APPEND(history->benchmarks, history->benchmark_count) =
        (floe_benchmark_history){floe_copy(like.machine), NULL, like.level,
                                 floe_copy(like.case_name), .program = floe_copy(like.program)};
    return history->benchmark_count - 1;
}

/* Each span goes on from the one that ended last before it, or else starts a benchmark. */
static void choose_benchmarks(floe_history *history, size_t original, spans *list) {
    bool overlap = false;
    for (size_t i = 0; i < list->count; i++) {
        list->items[i].benchmark = original;
        overlap |= i > 0 && list->items[i - 1].last >= list->items[i].first;
    }
    FLOE_EACH (span, item, list->items, overlap ? list->count : 0) {
        span *before = NULL;
        for (span *other = list->items; other < item; other++)
            if (other->last < item->first && (before == NULL || other->last > before->last))
                before = other;
        item->benchmark = before != NULL ? before->benchmark : add_twin(history, original);
        if (before != NULL)
            before->last = SIZE_MAX;
        floe_benchmark_history *twin = &history->benchmarks[item->benchmark];
        free(twin->name);
        free(twin->executable);
        twin->name = floe_format("%s (%s)", history->benchmarks[original].name, item->name);
        twin->executable = floe_copy(item->name);
    }
}

void floe_part_executables(floe_digests *self) {
    const size_t count = self->history->benchmark_count;
    json_t *clashes = count_clashes(self);
    spans *lists = floe_must_alloc(count, sizeof *lists);
    FLOE_EACH (const floe_digest, file, self->items, self->count) {
        for (size_t i = 0; file->run.executable != NULL && i < file->count; i++) {
            span *item = span_of(&lists[file->readings[i].benchmark], clashes, &file->run);
            item->last = FLOE_MAX(item->last, file->run.commit_number);
        }
    }
    for (size_t i = 0; i < count; i++)
        choose_benchmarks(self->history, i, &lists[i]);
    FLOE_EACH (floe_digest, file, self->items, self->count) {
        for (size_t i = 0; file->run.executable != NULL && i < file->count; i++) {
            floe_reading *item = &file->readings[i];
            floe_move_reading(self, item,
                              span_of(&lists[item->benchmark], clashes, &file->run)->benchmark);
        }
    }
    for (size_t i = 0; i < count; i++)
        free(lists[i].items);
    free(lists);
    json_decref(clashes);
}
