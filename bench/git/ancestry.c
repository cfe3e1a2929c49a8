#include "bench/git/ancestry.h"

#include "bench/git/git.h"
#include "support/json.h"
#include "support/must.h"
#include "support/notes.h"
#include "support/output.h"
#include "support/trouble.h"
#include "support/workspace.h"

#include <stdlib.h>
#include <string.h>

/* A shorter word, such as a build number, could be the start of a hash by chance. */
enum { SHORTEST_HASH = 7 };

/* No field is lower in a commit than in its parent, so sorting by them puts ancestors first. */
typedef struct commit {
    int64_t time;      /* the latest of its own date and its ancestors' */
    size_t first_name; /* the first name of it or of a descendant */
    size_t position;   /* in git's list, which has parents first */
    size_t *parents;
    size_t parent_count;
} commit;

static bool went_well(const floe_context *context, floe_status status) {
    if (status == FLOE_TROUBLE)
        floe_note_once("machine", "git", "git cannot be asked for the order of the commits: %s",
                       context->error.cause);
    return status == FLOE_OK;
}

/* The question goes to git's stdin, which holds any number of names. A folder of NULL is the
 * current one. Without a protocol, a partial clone cannot fetch a commit that it lacks. */
static bool ask(const char *folder, const char *const *arguments, const floe_buffer *question,
                floe_buffer *answer) {
    floe_context scratch;
    floe_context_init(&scratch);
    if (!went_well(&scratch, floe_workspace_open(&scratch)))
        return false;
    char *path = floe_workspace_path(".txt");
    floe_words command = {0};
    floe_words_add_all(&command, FLOE_WORDS("sh", "-c", "exec \"$@\" < \"$0\"", path, "env",
                                            "GIT_ALLOW_PROTOCOL=", "GIT_NO_LAZY_FETCH=1"));
    if (folder != NULL)
        floe_git_detach(&command);
    floe_git_add_program(&command);
    floe_words_add_all(&command, FLOE_WORDS("-C", folder != NULL ? folder : "."));
    floe_words_add_all(&command, arguments);
    const bool answered =
        went_well(&scratch, floe_write_file(&scratch, path, floe_buffer_span(question))) &&
        went_well(&scratch, floe_git_run(&scratch, &command, answer));
    floe_words_free(&command);
    floe_workspace_drop(path);
    return answered;
}

/* One line for each name. A branch is never looked up, since it has moved on since the run. */
static void put_question(floe_buffer *question, const char *name) {
    const char *hash = name;
    for (const char *mark = name; (mark = strstr(mark, "-g")) != NULL; mark++)
        hash = mark + 2; /* as `git describe` writes it */
    bool plain = true;
    for (const char *at = name; *at != '\0'; at++)
        plain &= (uint8_t)*at > ' ' && strchr("{:^~", *at) == NULL;
    const size_t digits = strspn(hash, "0123456789abcdefABCDEF");
    if (digits >= SHORTEST_HASH && hash[digits] == '\0')
        floe_buffer_printf(question, "%s^{commit}\n", hash);
    else
        floe_buffer_printf(question, "refs/tags/%s^{commit}\n", plain ? name : "");
}

/* Adds each name's full hash, or "". Returns how many are known. */
static size_t resolve(const char *folder, const floe_buffer *question, floe_words *hashes) {
    floe_buffer answer = {0};
    size_t known = 0;
    char *rest = NULL;
    if (ask(folder, FLOE_WORDS("cat-file", "--batch-check=%(objectname)"), question, &answer) &&
        answer.length > 0)
        rest = answer.bytes;
    for (const char *line; (line = strsep(&rest, "\n")) != NULL && line[0] != '\0';) {
        const bool found = strchr(line, ' ') == NULL;
        floe_words_add(hashes, found ? line : "");
        known += found;
    }
    floe_buffer_free(&answer);
    return known;
}

/* Reads lines of "TIME HASH PARENT...". `index` gets each hash's position. */
static commit *read_commits(char *text, json_t *index, size_t *count) {
    commit *commits = NULL;
    *count = 0;
    for (char *line; (line = strsep(&text, "\n")) != NULL && strchr(line, ' ') != NULL;) {
        commit item = {strtoll(strsep(&line, " "), NULL, 10), SIZE_MAX, *count, NULL, 0};
        json_object_set_new(index, strsep(&line, " "), json_integer((json_int_t)*count));
        for (const char *hash; (hash = strsep(&line, " ")) != NULL;) {
            const size_t parent = (size_t)json_integer_value(json_object_get(index, hash));
            if (parent >= *count)
                continue;
            item.time = FLOE_MAX(item.time, commits[parent].time);
            *FLOE_APPEND(item.parents, item.parent_count) = parent;
        }
        *FLOE_APPEND(commits, *count) = item;
    }
    return commits;
}

static int compare_commits(const void *a, const void *b) {
    const commit *one = a;
    const commit *other = b;
    if (one->time != other->time)
        return one->time < other->time ? -1 : 1;
    if (one->first_name != other->first_name)
        return one->first_name < other->first_name ? -1 : 1;
    return one->position < other->position ? -1 : one->position > other->position;
}

static void rank(char *listing, const floe_words *hashes, size_t *ranks) {
    json_t *index = json_object();
    size_t count = 0;
    commit *commits = read_commits(listing, index, &count);
    if (commits == NULL) {
        json_decref(index);
        return;
    }
    for (size_t i = hashes->count; i-- > 0;) {
        const json_t *position = json_object_get(index, hashes->items[i]);
        if (position != NULL)
            commits[json_integer_value(position)].first_name = i;
    }
    for (size_t i = count; i-- > 0;) {
        for (size_t k = 0; k < commits[i].parent_count; k++) {
            commit *parent = &commits[commits[i].parents[k]];
            parent->first_name = FLOE_MIN(parent->first_name, commits[i].first_name);
        }
        free(commits[i].parents);
    }
    qsort(commits, count, sizeof *commits, compare_commits);
    size_t *rank_at = floe_must_alloc(count, sizeof *rank_at);
    for (size_t i = 0; i < count; i++)
        rank_at[commits[i].position] = i + 1;
    for (size_t i = 0; i < hashes->count; i++) {
        const json_t *position = json_object_get(index, hashes->items[i]);
        ranks[i] = position != NULL ? rank_at[json_integer_value(position)] : 0;
    }
    free(rank_at);
    free(commits);
    json_decref(index);
}

void floe_rank_commits(const floe_words *names, const char *folder, size_t *ranks) {
    floe_buffer question = {0};
    floe_buffer listing = {0};
    floe_words here = {0};
    floe_words there = {0};
    for (size_t i = 0; i < names->count; i++) {
        put_question(&question, names->items[i]);
        ranks[i] = 0;
    }
    const size_t known = resolve(NULL, &question, &here);
    const bool elsewhere = known < names->count && resolve(folder, &question, &there) > known;
    const floe_words *hashes = elsewhere ? &there : &here;
    question.length = 0;
    for (size_t i = 0; i < hashes->count; i++)
        if (hashes->items[i][0] != '\0')
            floe_buffer_printf(&question, "%s\n", hashes->items[i]);
    if (question.length > 0 && hashes->count == names->count &&
        ask(elsewhere ? folder : NULL,
            FLOE_WORDS("rev-list", "--topo-order", "--reverse", "--timestamp", "--parents",
                       "--stdin"),
            &question, &listing))
        rank(listing.bytes, hashes, ranks);
    floe_words_free(&here);
    floe_words_free(&there);
    floe_buffer_free(&question);
    floe_buffer_free(&listing);
}
