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
    bool on_branch;
    const char *subject;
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

/* One line for each name. A branch is never looked up, since it has moved on since the run. Returns
 * whether the name is a hash. */
static bool put_question(floe_buffer *question, const char *name) {
    const char *hash = name;
    for (const char *mark = name; (mark = strstr(mark, "-g")) != NULL; mark++)
        hash = mark + 2; /* as `git describe` writes it */
    bool plain = true;
    for (const char *at = name; *at != '\0'; at++)
        plain &= (uint8_t)*at > ' ' && strchr("{:^~", *at) == NULL;
    const size_t digits = strspn(hash, "0123456789abcdefABCDEF");
    const bool is_hash = digits >= SHORTEST_HASH && hash[digits] == '\0';
    if (is_hash)
        floe_buffer_printf(question, "%s^{commit}\n", hash);
    else
        floe_buffer_printf(question, "refs/tags/%s^{commit}\n", plain ? name : "");
    return is_hash;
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

/* Reads lines of "TIME HASH PARENT...<tab>SUBJECT". `index` gets each hash's position. */
static commit *read_commits(char *text, json_t *index, size_t *count) {
    commit *commits = NULL;
    *count = 0;
    for (char *subject; (subject = strsep(&text, "\n")) != NULL;) {
        char *line = strsep(&subject, "\t");
        if (subject == NULL)
            continue;
        commit item = {strtoll(strsep(&line, " "), NULL, 10), SIZE_MAX, *count, .subject = subject};
        json_object_set_new(index, strsep(&line, " "), json_integer((json_int_t)*count));
        for (const char *hash; (hash = strsep(&line, " ")) != NULL && hash[0] != '\0';) {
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

/* The last of the hashes is the branch's. */
static void rank(char *listing, const floe_words *hashes, floe_commit *named) {
    json_t *index = json_object();
    size_t count = 0;
    commit *commits = read_commits(listing, index, &count);
    if (commits == NULL) {
        json_decref(index);
        return;
    }
    for (size_t i = hashes->count; i-- > 0;) {
        const json_t *position = json_object_get(index, hashes->items[i]);
        if (position == NULL)
            continue;
        commits[json_integer_value(position)].first_name = i;
        commits[json_integer_value(position)].on_branch |= i + 1 == hashes->count;
    }
    for (size_t i = count; i-- > 0;) {
        for (size_t k = 0; k < commits[i].parent_count; k++) {
            commit *parent = &commits[commits[i].parents[k]];
            parent->first_name = FLOE_MIN(parent->first_name, commits[i].first_name);
            parent->on_branch |= commits[i].on_branch;
        }
        free(commits[i].parents);
    }
    qsort(commits, count, sizeof *commits, compare_commits);
    size_t *rank_at = floe_must_alloc(count, sizeof *rank_at);
    for (size_t i = 0; i < count; i++)
        rank_at[commits[i].position] = i + 1;
    for (size_t i = 0; i + 1 < hashes->count; i++) {
        const json_t *position = json_object_get(index, hashes->items[i]);
        if (position == NULL)
            continue;
        named[i].rank = rank_at[json_integer_value(position)];
        named[i].on_branch = commits[named[i].rank - 1].on_branch;
        named[i].subject = floe_copy(commits[named[i].rank - 1].subject);
    }
    free(rank_at);
    free(commits);
    json_decref(index);
}

bool floe_find_commits(const floe_words *names, const char *folder, const char *branch,
                       floe_commit *commits) {
    floe_buffer question = {0};
    floe_buffer listing = {0};
    floe_words here = {0};
    floe_words there = {0};
    for (size_t i = 0; i < names->count; i++)
        commits[i].is_hash = put_question(&question, names->items[i]);
    floe_buffer_printf(&question, "%s^{commit}\n", branch);
    const size_t known = resolve(NULL, &question, &here);
    const bool elsewhere = known <= names->count && resolve(folder, &question, &there) > known;
    const floe_words *hashes = elsewhere ? &there : &here;
    const bool answered = hashes->count == names->count + 1;
    question.length = 0;
    for (size_t i = 0; answered && i < hashes->count; i++)
        if (hashes->items[i][0] != '\0')
            floe_buffer_printf(&question, "%s\n", hashes->items[i]);
    if (question.length > 0 &&
        ask(elsewhere ? folder : NULL,
            FLOE_WORDS("rev-list", "--topo-order", "--reverse", "--encoding=UTF-8",
                       "--format=%ct %H %P%x09%s", "--stdin"),
            &question, &listing))
        rank(listing.bytes, hashes, commits);
    const bool has_branch = answered && hashes->items[names->count][0] != '\0';
    floe_words_free(&here);
    floe_words_free(&there);
    floe_buffer_free(&question);
    floe_buffer_free(&listing);
    return has_branch;
}
