#include "bench/git/changes.h"

#include "bench/git/git.h"
#include "bench/process/process.h"
#include "support/files.h"
#include "support/output.h"
#include "support/paths.h"
#include "support/workspace.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static floe_status pack(floe_context *context, const char *top, floe_changes *changes) {
    floe_buffer list = {0};
    for (size_t i = 0; i < changes->paths.count; i++) {
        char *path = floe_path_in(top, changes->paths.items[i]);
        struct stat file;
        if (lstat(path, &file) == 0)
            floe_buffer_add(&list, changes->paths.items[i], strlen(changes->paths.items[i]) + 1);
        free(path);
    }
    char *names = floe_workspace_path(".list");
    changes->archive = floe_workspace_path(".tar");
    floe_status status = floe_write_file(context, names, floe_buffer_span(&list));
    if (status == FLOE_OK)
        status = floe_run_tool(context,
                               FLOE_WORDS("tar", "-cf", changes->archive, "-C", top,
                                          "--exclude=.git", "--null", "-T", names),
                               0, NULL);
    floe_workspace_drop(names);
    floe_buffer_free(&list);
    return status;
}

floe_status floe_take_changes(floe_context *context, floe_changes *changes) {
    char *top = NULL;
    floe_status status = floe_git_rev_parse(context, FLOE_WORDS("--show-toplevel"), &top);
    if (status == FLOE_OK)
        status = floe_git_status(context, "--untracked-files=all", &changes->paths);
    if (status == FLOE_OK && changes->paths.count > 0)
        status = pack(context, top, changes);
    free(top);
    return status;
}

/* A submodule that has changed is replaced whole, but for its own repository. */
static void clear(floe_context *context, const char *path) {
    char *repository = floe_path_in(path, ".git");
    floe_words names = {0};
    struct stat file;
    if (lstat(path, &file) != 0 || !S_ISDIR(file.st_mode) || access(repository, F_OK) != 0 ||
        floe_list_folder(context, path, &names) != FLOE_OK)
        floe_remove_tree(path);
    for (size_t i = 0; i < names.count; i++) {
        char *inner = floe_path_in(path, names.items[i]);
        if (strcmp(inner, repository) != 0)
            floe_remove_tree(inner);
        free(inner);
    }
    floe_words_free(&names);
    free(repository);
}

/* In the order of their names, a link that has become a folder is gone before anything behind it
 * could be removed. The files are then as new as the others, so a build takes none for stale. */
floe_status floe_apply_changes(floe_context *context, const floe_changes *changes,
                               const char *folder) {
    for (size_t i = 0; i < changes->paths.count; i++) {
        char *path = floe_path_in(folder, changes->paths.items[i]);
        clear(context, path);
        free(path);
    }
    return changes->archive != NULL
               ? floe_run_tool(context, FLOE_WORDS("tar", "-xmf", changes->archive, "-C", folder),
                               0, NULL)
               : FLOE_OK;
}

void floe_changes_free(floe_changes *changes) {
    floe_words_free(&changes->paths);
    floe_workspace_drop(changes->archive);
    *changes = (floe_changes){0};
}
