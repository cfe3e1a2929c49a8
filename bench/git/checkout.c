/* `git archive` would obey export-ignore, `git worktree` would write to the user's repository, and
 * `git clone` cannot borrow from a shallow or a partial clone. So the user's repository writes the
 * files itself, with its own filters and its own way to missing objects, but to another index. */
#include "bench/git/checkout.h"

#include "bench/git/git.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/output.h"
#include "support/paths.h"
#include "support/trouble.h"

#include <stdlib.h>
#include <string.h>

typedef struct checkout {
    floe_context *context;
    const char *source; /* the git folder that has the commit */
    const char *home;   /* where the user has that repository's files, if anywhere */
    const char *commit;
    const char *tree;
} checkout;

/* git on the tree and its index: as the repository `source`, or as the tree's own if that is NULL.
 */
static floe_words git_for(const checkout *self, const char *source) {
    floe_words command = {0};
    floe_git_detach(&command);
    floe_words_add(&command, "GIT_DEFAULT_REF_FORMAT=files");
    if (source != NULL)
        floe_words_printf(&command, "GIT_INDEX_FILE=%s/.git/index", self->tree);
    floe_git_add_program(&command);
    floe_words_add_all(&command, FLOE_WORDS("-C", self->tree));
    if (source != NULL)
        floe_words_add_all(&command, FLOE_WORDS("--git-dir", source, "--work-tree", self->tree));
    return command;
}

/* `output` may be NULL. */
static floe_status git_in(const checkout *self, const char *source, const char *const *arguments,
                          floe_buffer *output) {
    floe_words command = git_for(self, source);
    floe_words_add_all(&command, arguments);
    const floe_status status = floe_git_run(self->context, &command, output);
    floe_words_free(&command);
    return status;
}

/* The first line of git's answer, for the caller to free; NULL if it has none. */
static char *ask(const checkout *self, const char *source, const char *const *arguments) {
    floe_buffer output = {0};
    git_in(self, source, arguments, &output);
    const char *text = floe_buffer_text(&output);
    char *line = output.length > 0 ? floe_format("%.*s", (int)strcspn(text, "\n"), text) : NULL;
    floe_buffer_free(&output);
    return line;
}

/* Writes the text to a file in the tree's git folder, unless there is none, and empties it. */
static floe_status put(const checkout *self, const char *name, floe_buffer *text) {
    char *path = floe_format("%s/.git/%s", self->tree, name);
    const floe_status status =
        text->length > 0 ? floe_write_file(self->context, path, floe_buffer_span(text)) : FLOE_OK;
    free(path);
    floe_buffer_free(text);
    return status;
}

static floe_status borrow(const checkout *self, const char *common, floe_buffer *text) {
    /* A commit's name has 40 digits under SHA-1. */
    const char *format = strlen(self->commit) == 40 ? "sha1" : "sha256";
    FLOE_TRY(git_in(self, NULL, FLOE_WORDS("init", "-q", "--template=", "--object-format", format),
                    NULL));
    floe_buffer_printf(text, "%s/objects\n", common);
    FLOE_TRY(put(self, "objects/info/alternates", text));
    char *shallow = floe_format("%s/shallow", common);
    const floe_status status =
        floe_is_file(shallow) ? floe_read_file(self->context, shallow, SIZE_MAX, text) : FLOE_OK;
    free(shallow);
    FLOE_TRY(status);
    FLOE_TRY(put(self, "shallow", text));
    FLOE_TRY(git_in(self, self->source,
                    FLOE_WORDS("for-each-ref", "--format=%(objectname) %(refname)", "refs/tags",
                               "refs/heads", "refs/remotes", "refs/replace"),
                    text));
    FLOE_TRY(put(self, "packed-refs", text));
    floe_buffer_printf(text, "%s\n", self->commit);
    return put(self, "HEAD", text);
}

/* A submodule's setting in the commit's .gitmodules, or with a source in the user's own config. */
static char *module_setting(const checkout *self, const char *source, const char *name,
                            const char *setting) {
    char *key = floe_format("submodule.%s.%s", name, setting);
    char *value = source != NULL ? ask(self, source, FLOE_WORDS("config", key))
                                 : ask(self, NULL, FLOE_WORDS("config", "-f", ".gitmodules", key));
    free(key);
    return value;
}

/* Has git fetch it as a clone of the user's would: a relative URL starts from their remote. */
static floe_status fetch_module(const checkout *self, const char *name, const char *path) {
    char *remote = ask(self, self->source, FLOE_WORDS("ls-remote", "--get-url"));
    char *url = module_setting(self, self->source, name, "url");
    floe_words arguments = {0};
    if (url != NULL) {
        floe_words_add(&arguments, "-c");
        floe_words_printf(&arguments, "submodule.%s.url=%s", name, url);
    }
    floe_words_add_all(&arguments,
                       FLOE_WORDS("--literal-pathspecs", "submodule", "--quiet", "update", "--init",
                                  "--checkout", "--recursive", "--", path));
    floe_status status = git_in(
        self, NULL, FLOE_WORDS("config", "remote.origin.url", remote != NULL ? remote : self->home),
        NULL);
    if (status == FLOE_OK)
        status = git_in(self, NULL, floe_words_list(&arguments), NULL);
    floe_words_free(&arguments);
    free(url);
    free(remote);
    return status;
}

/* As `git submodule init` would, so that a build which asks git finds it. */
static floe_status register_module(const checkout *self, const char *name, const char *home) {
    char *key = floe_format("submodule.%s.url", name);
    const floe_status status = git_in(self, NULL, FLOE_WORDS("config", key, home), NULL);
    free(key);
    return status;
}

static floe_status check_out(const checkout *self);

/* NOLINTNEXTLINE(misc-no-recursion): as deep as submodules nest, and no commit can hold itself. */
static floe_status add_module(const checkout *self, const char *common, const char *name,
                              const char *path, const char *commit) {
    char *home = floe_format("%s/%s", self->home, path);
    char *tree = floe_format("%s/%s", self->tree, path);
    checkout module = {self->context, NULL, home, commit, tree};
    floe_words places = {0};
    floe_words_printf(&places, "%s/modules/%s", self->source, name);
    floe_words_printf(&places, "%s/modules/%s", common, name);
    floe_words_printf(&places, "%s/.git", home);
    for (size_t i = 0; i < places.count && module.source == NULL; i++)
        if (git_in(&module, places.items[i], FLOE_WORDS("cat-file", "-e", commit), NULL) == FLOE_OK)
            module.source = places.items[i];
    char *update = module_setting(self, NULL, name, "update");
    floe_status status = FLOE_OK;
    if (module.source != NULL)
        status = check_out(&module);
    if (module.source != NULL && status == FLOE_OK)
        status = register_module(self, name, home);
    else if (module.source == NULL && (update == NULL || strcmp(update, "none") != 0))
        status = fetch_module(self, name, path);
    free(update);
    floe_words_free(&places);
    free(tree);
    free(home);
    return status;
}

/* The commit that the index has at this path, for the caller to free; NULL if it has none. */
static char *module_commit(const checkout *self, const char *path) {
    static const char MODE[] = "160000 commit ";
    char *entry = ask(self, NULL, FLOE_WORDS("--literal-pathspecs", "ls-tree", "HEAD", "--", path));
    char *commit = NULL;
    if (entry != NULL && strncmp(entry, MODE, strlen(MODE)) == 0) {
        const char *start = entry + strlen(MODE);
        commit = floe_format("%.*s", (int)strcspn(start, "\t"), start);
    }
    free(entry);
    return commit;
}

/* NOLINTNEXTLINE(misc-no-recursion): see add_module. */
static floe_status add_modules(const checkout *self, const char *common) {
    floe_buffer list = {0};
    /* Each entry is "submodule.NAME.path\nPATH\0". Without submodules git fails, and lists none. */
    floe_status status = git_in(
        self, NULL,
        FLOE_WORDS("config", "-z", "-f", ".gitmodules", "--get-regexp", "^submodule\\..+\\.path$"),
        &list);
    status = status == FLOE_FAILED ? FLOE_OK : status;
    for (size_t at = 0; status == FLOE_OK && at < list.length; at += strlen(list.bytes + at) + 1) {
        const char *key = list.bytes + at + strlen("submodule.");
        const char *end = strchr(key, '\n');
        char *commit = end != NULL ? module_commit(self, end + 1) : NULL;
        if (commit == NULL)
            continue;
        char *name = floe_format("%.*s", (int)(end - key) - (int)strlen(".path"), key);
        status = add_module(self, common, name, end + 1, commit);
        free(name);
        free(commit);
    }
    floe_buffer_free(&list);
    return status;
}

/* NOLINTNEXTLINE(misc-no-recursion): see add_module. */
static floe_status check_out(const checkout *self) {
    char *common = NULL;
    floe_buffer text = {0};
    floe_status status =
        floe_git_rev_parse_as(self->context, git_for(self, self->source),
                              FLOE_WORDS("--path-format=absolute", "--git-common-dir"), &common);
    if (status == FLOE_OK)
        status = borrow(self, common, &text);
    if (status == FLOE_OK)
        status = git_in(self, self->source,
                        FLOE_WORDS("-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false",
                                   "read-tree", "--reset", "-u", "--no-recurse-submodules",
                                   self->commit),
                        NULL);
    if (status == FLOE_OK)
        status = add_modules(self, common);
    floe_buffer_free(&text);
    free(common);
    return status;
}

floe_status floe_check_out(floe_context *context, const char *commit, const char *folder) {
    char *source = NULL;
    char *top = NULL;
    floe_status status = floe_git_rev_parse(context, FLOE_WORDS("--absolute-git-dir"), &source);
    /* A bare repository has no top. */
    const bool has_top =
        status == FLOE_OK &&
        floe_git_rev_parse(context, FLOE_WORDS("--show-toplevel"), &top) == FLOE_OK;
    if (status == FLOE_OK)
        status = check_out(&(checkout){context, source, has_top ? top : source, commit, folder});
    free(top);
    free(source);
    FLOE_TRY(floe_check_interrupt(context));
    FLOE_TRY(floe_check_trouble(context));
    return status;
}
