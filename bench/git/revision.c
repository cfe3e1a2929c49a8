#include "bench/git/revision.h"

#include "bench/git/checkout.h"
#include "bench/git/git.h"
#include "bench/git/tree_paths.h"
#include "bench/process/process.h"
#include "bench/process/programs.h"
#include "bench/process/shortage.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/progress.h"
#include "support/table.h"
#include "support/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <sha2.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* With the sentences around it, this much of a log fits an error. */
enum { LOG_END_BYTES = 700 };

static floe_status refuse_name(floe_context *context, const char *name, bool shallow) {
    return FLOE_FAIL(context, FLOE_BAD_INPUT, "\"%s\" is no commit of this repository; %s%s", name,
                     context->error.cause,
                     shallow
                         ? "\nThis clone is shallow: get the rest with `git fetch --unshallow`, "
                           "or set fetch-depth in actions/checkout."
                         : "");
}

floe_status floe_revision_find(floe_context *context, const char *name, floe_revision *revision) {
    char *answer = NULL;
    *revision = (floe_revision){0};
    /* This fails where the repository is at fault and not the name. */
    floe_status status =
        floe_git_rev_parse(context, FLOE_WORDS("--is-shallow-repository"), &answer);
    const bool shallow = strcmp(answer, "true") == 0;
    free(answer);
    FLOE_TRY(status == FLOE_FAILED && floe_is_on_path("git") ? FLOE_BAD_INPUT : status);
    char *sought = floe_format("%s^{commit}", name);
    status = floe_git_rev_parse(context, FLOE_WORDS("--verify", "--end-of-options", sought),
                                &revision->commit);
    free(sought);
    FLOE_TRY(status == FLOE_FAILED ? refuse_name(context, name, shallow) : status);
    revision->label = floe_format("%.7s", revision->commit);
    floe_words lines = {0};
    status = floe_git_lines(
        context, FLOE_WORDS("rev-list", "-1", "--format=%s", revision->commit, "--"), &lines);
    revision->title = floe_copy(lines.count > 1 ? lines.items[1] : "");
    floe_words_free(&lines);
    return status;
}

/* The newest commit that both descend from, for the caller to free. */
static floe_status find_merge_base(floe_context *context, const floe_revision ends[2],
                                   char **base) {
    floe_words lines = {0};
    const floe_status status =
        floe_git_lines(context, FLOE_WORDS("merge-base", ends[0].commit, ends[1].commit), &lines);
    *base = floe_copy(lines.count > 0 ? lines.items[0] : "");
    floe_words_free(&lines);
    if (status != FLOE_FAILED)
        return status;
    return FLOE_FAIL(context, FLOE_BAD_INPUT,
                     "%s and %s have no common ancestor; in a shallow clone, get the commits "
                     "between them with `git fetch --unshallow`",
                     ends[0].label, ends[1].label);
}

floe_status floe_revision_range(floe_context *context, const char *range, floe_revision ends[2]) {
    const char *dots = strstr(range, "..");
    ends[0] = ends[1] = (floe_revision){0};
    if (dots == NULL)
        return FLOE_FAIL(context, FLOE_BAD_INPUT,
                         "a range is OLD...NEW or OLD..NEW, such as main...HEAD, not \"%s\"",
                         range);
    const bool from_base = dots[2] == '.';
    const char *new = dots + (from_base ? 3 : 2);
    char *old = floe_format("%.*s", (int)(dots - range), range);
    floe_status status = floe_revision_find(context, dots > range ? old : "HEAD", &ends[0]);
    free(old);
    FLOE_TRY(status);
    FLOE_TRY(floe_revision_find(context, new[0] != '\0' ? new : "HEAD", &ends[1]));
    if (!from_base)
        return FLOE_OK;
    char *base = NULL;
    status = find_merge_base(context, ends, &base);
    floe_revision_free(&ends[0]);
    if (status == FLOE_OK)
        status = floe_revision_find(context, base, &ends[0]);
    free(base);
    return status;
}

floe_status floe_revision_until_now(floe_context *context, const char *name,
                                    floe_revision ends[2]) {
    ends[1] = (floe_revision){0};
    FLOE_TRY(floe_revision_find(context, name, &ends[0]));
    FLOE_TRY(floe_revision_find(context, "HEAD", &ends[1]));
    ends[1].is_working_tree = true;
    FLOE_TRY(floe_take_changes(context, &ends[1].changes));
    if (ends[1].changes.paths.count > 0) {
        free(ends[1].label);
        ends[1].label = floe_format("%.7s-dirty", ends[1].commit);
    }
    return FLOE_OK;
}

bool floe_revision_descends(const floe_revision *revision, const floe_revision *ancestor) {
    floe_context scratch;
    floe_context_init(&scratch);
    return floe_git(&scratch,
                    FLOE_WORDS("merge-base", "--is-ancestor", ancestor->commit, revision->commit),
                    NULL) == FLOE_OK;
}

/* Adds the log's last lines as plain text, each after a line end. */
static void add_log_end(const char *path, floe_buffer *out) {
    char text[LOG_END_BYTES + 1] = {0};
    FILE *file = fopen(path, "re");
    if (file == NULL)
        return;
    const bool cut = fseek(file, -LOG_END_BYTES, SEEK_END) == 0;
    const size_t length = fread(text, 1, LOG_END_BYTES, file);
    fclose(file);
    char *rest = text;
    const size_t first = strcspn(text, "\n");
    if (cut && first + 1 < length)
        rest += first;
    floe_buffer_put(out, cut ? "\n..." : "");
    for (const char *line; (line = strsep(&rest, "\r\n")) != NULL;) {
        floe_buffer_put(out, line[0] != '\0' ? "\n" : "");
        floe_put_plain(out, line);
    }
}

/* A linker that fills the disk says so and then deletes its output, so the log needs room of its
 * own for those words. */
static void reserve_log(const char *path) {
    enum { RESERVED_BYTES = 256 << 10 };
    const int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0)
        return;
    (void)!fallocate(file, FALLOC_FL_KEEP_SIZE, 0, RESERVED_BYTES);
    close(file);
}

static floe_status check_log(floe_context *context, const char *folder, const char *path) {
    FLOE_TRY(floe_check_file_size(context, path));
    floe_buffer log = {0};
    floe_status status =
        floe_is_file(path) ? floe_read_file(context, path, SIZE_MAX, &log) : FLOE_OK;
    if (status == FLOE_OK)
        status = floe_check_tool_words(context, floe_buffer_text(&log));
    if (status == FLOE_OK && strstr(folder, floe_workspace_folder()) != NULL)
        status = floe_check_denial(context, floe_buffer_text(&log));
    floe_buffer_free(&log);
    return status == FLOE_OK ? FLOE_FAILED : status;
}

floe_status floe_build_in(floe_context *context, const char *folder, const char *build) {
    char *log = floe_workspace_path(".log");
    floe_words command = {0};
    floe_git_detach(&command);
    floe_words_add_all(&command,
                       FLOE_WORDS("sh", "-c", "exec >>\"$1\" 2>&1; cd \"$2\" && exec sh -c \"$3\"",
                                  "sh", log, folder, build));
    reserve_log(log);
    floe_status status = floe_run_builder(context, floe_words_list(&command), 0);
    if (status == FLOE_FAILED)
        status = check_log(context, folder, log);
    if (status == FLOE_FAILED) {
        floe_buffer end = {0};
        add_log_end(log, &end);
        floe_say(&context->error, 0, 0, "`%.40s%s` failed%s%s", build,
                 strlen(build) > 40 ? "..." : "", end.length > 0 ? ":" : ", and printed nothing",
                 floe_buffer_text(&end));
        floe_buffer_free(&end);
    }
    floe_words_free(&command);
    floe_workspace_drop(log);
    return status;
}

static floe_status open_tree(floe_context *context, floe_revision *revision, const char *build,
                             const floe_words *programs) {
    char *repository = NULL;
    char hash[SHA256_DIGEST_STRING_LENGTH] = "";
    floe_buffer key = {0};
    floe_status status = floe_git_rev_parse(context, FLOE_WORDS("--absolute-git-dir"), &repository);
    if (revision->changes.archive != NULL)
        SHA256File(revision->changes.archive, hash);
    floe_buffer_printf(&key, "%s\n%s\n%s", repository, revision->commit, hash);
    for (size_t i = 0; i < revision->changes.paths.count; i++)
        floe_buffer_printf(&key, "\n%s", revision->changes.paths.items[i]);
    for (size_t i = 0; i < programs->count; i++)
        floe_buffer_printf(&key, "\n%s", programs->items[i]);
    if (status == FLOE_OK)
        status = floe_tree_open(context, &key, build, &revision->tree);
    floe_buffer_free(&key);
    free(repository);
    return status;
}

floe_status floe_revision_build(floe_context *context, floe_revision *revision, const char *build,
                                const floe_words *programs) {
    floe_progress("building %s", revision->label);
    FLOE_TRY(open_tree(context, revision, build, programs));
    const char *folder = revision->tree.folder;
    const bool is_built = revision->tree.restored;
    floe_status status = is_built ? FLOE_OK : floe_check_out(context, revision->commit, folder);
    if (status == FLOE_OK && !is_built)
        status = floe_apply_changes(context, &revision->changes, folder);
    const char *fault = status == FLOE_OK ? "does not build" : "cannot be checked out";
    clock_gettime(CLOCK_REALTIME_COARSE, &revision->built);
    if (status == FLOE_OK && build != NULL && !is_built) {
        char *local = floe_move_into_tree(build, folder);
        status = floe_build_in(context, folder, local);
        free(local);
    }
    if (status == FLOE_OK) {
        revision->folder = folder;
        return FLOE_OK;
    }
    floe_tree_close(&revision->tree);
    revision->broken = status == FLOE_FAILED;
    if (!revision->broken)
        return status;
    return FLOE_FAIL(context, FLOE_FAILED, "%s %s: %s", revision->label, fault,
                     context->error.cause);
}

bool floe_revision_lacks_edits(const floe_revision *revision) {
    floe_context scratch;
    floe_words changes = {0};
    char *head = NULL;
    floe_context_init(&scratch);
    if (!revision->is_working_tree &&
        floe_git_rev_parse(&scratch, FLOE_WORDS("--verify", "HEAD"), &head) == FLOE_OK &&
        strcmp(head, revision->commit) == 0)
        floe_git_edited_files(&changes);
    const bool dirty = changes.count > 0;
    floe_words_free(&changes);
    free(head);
    return dirty;
}

void floe_revision_free(floe_revision *revision) {
    floe_tree_close(&revision->tree);
    floe_changes_free(&revision->changes);
    free(revision->commit);
    free(revision->label);
    free(revision->title);
    *revision = (floe_revision){0};
}
