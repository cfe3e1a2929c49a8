#include "bench/git/cache.h"

#include "bench/language/mentions.h"
#include "bench/process/process.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/words.h"
#include "support/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <sha2.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* So many trees of one build may be open at once. */
enum { SLOTS = 4, NAME_DIGITS = 24 };

static double most_bytes(void) {
    const char *mib = getenv("FLOE_CACHE_MIB");
    return (mib != NULL && mib[0] != '\0' ? strtod(mib, NULL) : FLOE_DEFAULT_CACHE_MIB) * (1 << 20);
}

/* NULL if there is none that programs can run from. The caller frees it. */
static char *open_cache(void) {
    const char *own = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    char *path = own != NULL && own[0] == '/'     ? floe_format("%s/floe/builds", own)
                 : home != NULL && home[0] == '/' ? floe_format("%s/.cache/floe/builds", home)
                                                  : NULL;
    floe_context scratch;
    floe_context_init(&scratch);
    struct statvfs disk;
    const bool usable = path != NULL && floe_make_folders(&scratch, path) == FLOE_OK &&
                        chmod(path, 0700) == 0 && statvfs(path, &disk) == 0 &&
                        (disk.f_flag & (ST_NOEXEC | ST_RDONLY)) == 0;
    char *real = usable ? realpath(path, NULL) : NULL;
    free(path);
    return real;
}

/* These differ from shell to shell and from job to job, and no build should heed them. */
static bool is_passing(const char *variable) {
    bool found = false;
    for (const char *const *start =
             FLOE_WORDS("_=", "PWD=", "OLDPWD=", "SHLVL=", "TMPDIR=", "TERM", "TMUX", "SSH_",
                        "XDG_SESSION", "WINDOWID=", "COLUMNS=", "LINES=", "GITHUB_", "RUNNER_",
                        "ACTIONS_", "CI_", "GIT_", "FLOE_");
         *start != NULL; start++)
        found |= strncmp(variable, *start, strlen(*start)) == 0;
    return found;
}

/* The usual compilers, the list of the system's libraries, and whatever the command names outside
 * the tree. */
static void describe_surroundings(const char *build, floe_buffer *text) {
    floe_words parts = {0};
    for (char **variable = environ; *variable != NULL; variable++)
        if (!is_passing(*variable))
            floe_words_add(&parts, *variable);
    char *tools = floe_format("%s cc c++ ld clang rustc go javac /etc/ld.so.cache %s %s", build,
                              getenv("CC") != NULL ? getenv("CC") : "",
                              getenv("CXX") != NULL ? getenv("CXX") : "");
    floe_words files = floe_mentions(tools);
    for (size_t i = 0; i < files.count; i++) {
        struct stat file;
        if (files.items[i][0] == '/' && stat(files.items[i], &file) == 0 && S_ISREG(file.st_mode))
            floe_words_printf(&parts, "%s %jd %jd.%ld", files.items[i], (intmax_t)file.st_size,
                              (intmax_t)file.st_mtime, file.st_mtim.tv_nsec);
    }
    floe_words_add(&parts, build);
    floe_words_sort(&parts);
    for (size_t i = 0; i < parts.count; i++)
        floe_buffer_add(text, parts.items[i], strlen(parts.items[i]) + 1);
    floe_words_free(&files);
    floe_words_free(&parts);
    free(tools);
}

/* The lock is on the folder itself, and its holder alone may empty or remove that. -1 if another
 * has it. */
static int lock_folder(const char *folder) {
    mkdir(folder, 0700);
    const int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    struct stat file;
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0 && fstat(lock, &file) == 0 &&
        file.st_nlink > 0)
        return lock;
    if (lock >= 0)
        close(lock);
    return -1;
}

static void take_slot(const char *cache, const char *hash, floe_tree *tree) {
    for (int slot = 0; slot < SLOTS && tree->folder == NULL; slot++) {
        char *place = floe_format("%s/%.*s-%d", cache, NAME_DIGITS, hash, slot);
        tree->lock = lock_folder(place);
        if (tree->lock >= 0) {
            tree->folder = floe_format("%s/tree", place);
            tree->archive = floe_format("%s/built.tar", place);
        }
        free(place);
    }
}

static bool run_tar(const char *mode, const char *archive, const char *folder) {
    floe_context scratch;
    floe_context_init(&scratch);
    return floe_run_tool(&scratch,
                         mode[1] == 'c'
                             ? FLOE_WORDS("tar", "--format=posix", mode, archive, "-C", folder, ".")
                             : FLOE_WORDS("tar", mode, archive, "-C", folder),
                         0, NULL) == FLOE_OK;
}

floe_status floe_tree_open(floe_context *context, const floe_buffer *key, const char *build,
                           floe_tree *tree) {
    *tree = (floe_tree){0};
    char *cache = build != NULL && most_bytes() > 0 ? open_cache() : NULL;
    if (cache != NULL) {
        floe_buffer text = {0};
        char hash[SHA256_DIGEST_STRING_LENGTH];
        floe_buffer_add(&text, key->bytes, key->length);
        describe_surroundings(build, &text);
        take_slot(cache, SHA256Data((const uint8_t *)text.bytes, text.length, hash), tree);
        floe_buffer_free(&text);
        free(cache);
    }
    if (tree->folder == NULL) {
        tree->folder = floe_workspace_path("-tree");
        return mkdir(tree->folder, 0700) == 0 ? FLOE_OK : floe_workspace_refused(context, errno);
    }
    floe_remove_tree(tree->folder);
    FLOE_TRY(floe_make_folders(context, tree->folder));
    tree->restored = floe_is_file(tree->archive) && run_tar("-xpf", tree->archive, tree->folder);
    if (tree->restored)
        return FLOE_OK;
    floe_remove_tree(tree->folder);
    return floe_make_folders(context, tree->folder);
}

typedef struct entry {
    char *place;
    struct stat archive;
} entry;

static int newest_first(const void *one, const void *other) {
    const struct timespec a = ((const entry *)one)->archive.st_mtim;
    const struct timespec b = ((const entry *)other)->archive.st_mtim;
    return a.tv_sec != b.tv_sec ? (a.tv_sec < b.tv_sec) - (a.tv_sec > b.tv_sec)
                                : (a.tv_nsec < b.tv_nsec) - (a.tv_nsec > b.tv_nsec);
}

/* Also clears away what a floe that was killed has left. */
static void trim(const char *cache) {
    floe_context scratch;
    floe_context_init(&scratch);
    floe_words names = {0};
    floe_list_folder(&scratch, cache, &names);
    entry *entries = floe_must_alloc(names.count + 1, sizeof *entries);
    for (size_t i = 0; i < names.count; i++) {
        entries[i].place = floe_path_in(cache, names.items[i]);
        char *archive = floe_path_in(entries[i].place, "built.tar");
        stat(archive, &entries[i].archive);
        free(archive);
    }
    qsort(entries, names.count, sizeof *entries, newest_first);
    double bytes = 0;
    FLOE_EACH (const entry, next, entries, names.count) {
        bytes += (double)next->archive.st_size;
        const int lock =
            strlen(basename(next->place)) == NAME_DIGITS + 2 ? lock_folder(next->place) : -1;
        char *tree = floe_path_in(next->place, "tree");
        if (lock >= 0) {
            floe_remove_tree(bytes > most_bytes() || next->archive.st_size == 0 ? next->place
                                                                                : tree);
            close(lock);
        }
        free(tree);
        free(next->place);
    }
    free(entries);
    floe_words_free(&names);
}

void floe_tree_keep(const floe_tree *tree) {
    if (tree->archive == NULL)
        return;
    char *draft = floe_format("%s.new", tree->archive);
    if (tree->restored)
        utimensat(AT_FDCWD, tree->archive, NULL, 0);
    else if (!run_tar("-cf", draft, tree->folder) || rename(draft, tree->archive) != 0)
        unlink(draft);
    free(draft);
}

void floe_tree_close(floe_tree *tree) {
    if (tree->folder != NULL)
        floe_remove_tree(tree->folder);
    if (tree->archive != NULL) {
        close(tree->lock);
        char *place = floe_parent_folder(tree->archive);
        char *cache = floe_parent_folder(place);
        trim(cache);
        free(cache);
        free(place);
    }
    free(tree->folder);
    free(tree->archive);
    *tree = (floe_tree){0};
}
