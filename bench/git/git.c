#include "bench/git/git.h"

#include "bench/process/process.h"
#include "bench/process/programs.h"
#include "support/workspace.h"

#include <stdlib.h>
#include <string.h>

void floe_git_detach(floe_words *command) {
    floe_words_add(command, "env");
    for (const char *const *name =
             FLOE_WORDS("DIR", "WORK_TREE", "IMPLICIT_WORK_TREE", "COMMON_DIR", "INDEX_FILE",
                        "PREFIX", "OBJECT_DIRECTORY", "QUARANTINE_PATH", "NAMESPACE");
         *name != NULL; name++)
        floe_words_printf(command, "--unset=GIT_%s", *name);
}

void floe_git_add_program(floe_words *command) {
    floe_words_add_all(command, FLOE_WORDS("git", "--no-optional-locks"));
    for (const char *const *setting =
             FLOE_WORDS("core.hooksPath=/dev/null", "core.fsmonitor=false", "gc.auto=0",
                        "maintenance.auto=false", "log.showSignature=false", "color.ui=false");
         *setting != NULL; setting++)
        floe_words_add_all(command, FLOE_WORDS("-c", *setting));
}

floe_status floe_git_run(floe_context *context, const floe_words *command, floe_buffer *output) {
    FLOE_TRY(floe_need_tool(context, "git", "git"));
    FLOE_TRY(floe_workspace_open(context));
    return floe_run_named_tool(context, "git", floe_words_list(command), 0, output);
}

floe_status floe_git(floe_context *context, const char *const *arguments, floe_buffer *output) {
    floe_words command = {0};
    floe_git_add_program(&command);
    floe_words_add_all(&command, arguments);
    const floe_status status = floe_git_run(context, &command, output);
    floe_words_free(&command);
    return status;
}

floe_status floe_git_lines(floe_context *context, const char *const *arguments, floe_words *lines) {
    floe_buffer output = {0};
    const floe_status status = floe_git(context, arguments, &output);
    for (const char *line = floe_buffer_text(&output); *line != '\0'; line += *line == '\n') {
        const size_t length = strcspn(line, "\n");
        floe_words_printf(lines, "%.*s", (int)length, line);
        line += length;
    }
    floe_buffer_free(&output);
    return status;
}

floe_status floe_git_rev_parse_as(floe_context *context, floe_words command,
                                  const char *const *arguments, char **line) {
    floe_buffer output = {0};
    floe_words_add(&command, "rev-parse");
    floe_words_add_all(&command, arguments);
    const floe_status status = floe_git_run(context, &command, &output);
    const char *text = floe_buffer_text(&output);
    *line = floe_format("%.*s", (int)strcspn(text, "\n"), text);
    floe_buffer_free(&output);
    floe_words_free(&command);
    return status;
}

floe_status floe_git_rev_parse(floe_context *context, const char *const *arguments, char **line) {
    floe_words command = {0};
    floe_git_add_program(&command);
    return floe_git_rev_parse_as(context, command, arguments, line);
}

char *floe_git_head(void) {
    floe_context scratch;
    char *head = NULL;
    floe_context_init(&scratch);
    if (floe_git_rev_parse(&scratch, FLOE_WORDS("--verify", "--short", "HEAD"), &head) == FLOE_OK)
        return head;
    free(head);
    return NULL;
}

floe_status floe_git_status(floe_context *context, const char *untracked, floe_words *paths) {
    floe_buffer changes = {0};
    const floe_status status =
        floe_git(context,
                 FLOE_WORDS("status", "--porcelain", "-z", "--no-branch", "--no-renames",
                            "--ignore-submodules=none", untracked),
                 &changes);
    /* Each entry is two letters, a blank, the path and a NUL. */
    for (size_t at = 0; at + 3 < changes.length; at += strlen(changes.bytes + at) + 1)
        floe_words_add(paths, changes.bytes + at + 3);
    floe_words_sort(paths);
    floe_buffer_free(&changes);
    return status;
}

void floe_git_edited_files(floe_words *paths) {
    floe_context scratch;
    floe_words edited = {0};
    char *top = NULL;
    floe_context_init(&scratch);
    if (floe_git_rev_parse(&scratch, FLOE_WORDS("--show-toplevel"), &top) == FLOE_OK)
        floe_git_status(&scratch, "--untracked-files=no", &edited);
    for (size_t i = 0; i < edited.count; i++)
        floe_words_printf(paths, "%s/%s", top, edited.items[i]);
    floe_words_free(&edited);
    free(top);
}
