#include "bench/git/tree_paths.h"

#include "bench/git/git.h"
#include "bench/language/mentions.h"
#include "bench/language/traits.h"
#include "support/paths.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The working tree's root as git knows it, then as $PWD spells it, which may be through a link. */
static floe_words find_roots(void) {
    floe_context scratch;
    floe_context_init(&scratch);
    floe_words roots = {0};
    char *top = NULL;
    char *below = NULL;
    if (floe_git_rev_parse(&scratch, FLOE_WORDS("--show-toplevel"), &top) == FLOE_OK &&
        floe_git_rev_parse(&scratch, FLOE_WORDS("--show-prefix"), &below) == FLOE_OK) {
        floe_words_add(&roots, top);
        char *here = get_current_dir_name();
        char *folder = floe_format("%s/", here != NULL ? here : top);
        if (strlen(folder) > strlen(below) + 1 && floe_ends_with(folder, below))
            floe_words_printf(&roots, "%.*s", (int)(strlen(folder) - strlen(below) - 1), folder);
        free(folder);
        free(here);
    }
    free(below);
    free(top);
    return roots;
}

/* The length of the folder's name if the text starts with it as whole parts of a path; else 0. */
static size_t match_folder(const char *text, const char *folder) {
    const size_t length = strlen(folder);
    return strncmp(text, folder, length) == 0 &&
                   strchr("/:" FLOE_PATH_SEPARATORS, text[length]) != NULL
               ? length
               : 0;
}

/* `rest` is the text that follows the root. */
static bool is_users_own(const char *root, const char *rest, const char *tree) {
    const int length = (int)strcspn(rest, ":" FLOE_PATH_SEPARATORS);
    char *theirs = floe_format("%s%.*s", root, length, rest);
    char *ours = floe_format("%s%.*s", tree, length, rest);
    floe_context scratch;
    floe_context_init(&scratch);
    const bool own = access(ours, F_OK) != 0 && access(theirs, F_OK) == 0 &&
                     floe_git(&scratch, FLOE_WORDS("ls-files", "--error-unmatch", "--", theirs),
                              NULL) != FLOE_OK;
    free(ours);
    free(theirs);
    return own;
}

char *floe_move_into_tree(const char *command, const char *tree) {
    if (strchr(command, '/') == NULL)
        return floe_copy(command);
    floe_words roots = find_roots();
    floe_buffer quoted = {0};
    floe_buffer_quote(&quoted, tree);
    /* The command starts in the tree, so a name that would need quotes can do without itself. */
    const char *new_root = quoted.bytes[0] == '/' ? tree : ".";
    floe_buffer moved = {0};
    for (const char *next = command; *next != '\0';) {
        size_t length = 0;
        /* A path may follow an option's letter, as in -I/usr/include. */
        const bool starts = next == command ||
                            strchr(":," FLOE_PATH_SEPARATORS, next[-1]) != NULL ||
                            (next - command >= 2 && next[-2] == '-');
        for (size_t i = 0; starts && length == 0 && i < roots.count; i++)
            length = match_folder(next, roots.items[i]);
        if (length > 0 && !is_users_own(roots.items[0], next + length, tree)) {
            floe_buffer_put(&moved, new_root);
            next += length;
        } else {
            floe_buffer_add(&moved, next++, 1);
        }
    }
    floe_buffer_free(&quoted);
    floe_words_free(&roots);
    return moved.bytes;
}

static bool is_written_since(const char *path, struct timespec moment) {
    struct stat file;
    return stat(path, &file) == 0 &&
           (file.st_ctim.tv_sec != moment.tv_sec ? file.st_ctim.tv_sec > moment.tv_sec
                                                 : file.st_ctim.tv_nsec >= moment.tv_nsec);
}

char *floe_find_shared_program(const char *command, const char *tree, struct timespec built) {
    floe_words roots = find_roots();
    floe_words mentions = floe_mentions(command);
    char *real_tree = realpath(tree, NULL);
    floe_words outside = {0};
    bool uses_tree = false;
    for (size_t i = 0; real_tree != NULL && i < mentions.count; i++) {
        char *path = floe_path_in(tree, mentions.items[i]);
        char *real = floe_is_file(path) ? realpath(path, NULL) : NULL;
        if (real != NULL && match_folder(real, real_tree) > 0)
            uses_tree = true;
        else if (real != NULL)
            floe_words_add(&outside, real);
        free(real);
        free(path);
    }
    /* Beside a program in the tree, a file may be data that the build makes, or a tool. */
    char *shared = NULL;
    for (size_t i = 0; shared == NULL && i < outside.count; i++) {
        const char *path = outside.items[i];
        const bool is_users_build = !uses_tree && roots.count > 0 &&
                                    match_folder(path, roots.items[0]) > 0 &&
                                    floe_is_machine_code(path);
        if (is_users_build ||
            (is_written_since(path, built) && (!uses_tree || access(path, X_OK) == 0)))
            shared = floe_copy(path);
    }
    floe_words_free(&outside);
    floe_words_free(&mentions);
    floe_words_free(&roots);
    free(real_tree);
    return shared;
}
