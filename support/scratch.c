#include "support/scratch.h"

#include "support/files.h"
#include "support/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAME_ROOM = 24, NUMBER_DIGITS = 8, MOST_ATTEMPTS = 100 };

static const char PREFIX[] = "floe-";
/* A file, because over NFS a lock on the folder itself would be unknown to other hosts. */
static const char LOCK[] = ".lock";

static void spell_name(uint32_t number, char name[NAME_ROOM]) {
    const uint32_t checksum = (uint32_t)((number + UINT64_C(1)) * 0x9e3779b1U);
    snprintf(name, NAME_ROOM, "%s%08" PRIx32 "%08" PRIx32, PREFIX, number, checksum);
}

static bool is_scratch_name(const char *name) {
    name += name[0] == '.';
    if (strncmp(name, PREFIX, strlen(PREFIX)) != 0)
        return false;
    char digits[NUMBER_DIGITS + 1];
    char expected[NAME_ROOM];
    snprintf(digits, sizeof digits, "%s", name + strlen(PREFIX));
    spell_name((uint32_t)strtoul(digits, NULL, 16), expected);
    return strcmp(name, expected) == 0;
}

static char *new_path(const char *parent, bool hidden) {
    uint32_t number = 0;
    char name[NAME_ROOM];
    (void)!getrandom(&number, sizeof number, 0);
    spell_name(number, name);
    return floe_format("%s/%s%s", parent, hidden ? "." : "", name);
}

/* Closes the lock. A folder's goes last, so that what one floe fails to remove, the next can. */
static void remove_locked(const char *path, int lock) {
    char inner[PATH_MAX + NAME_MAX + 1];
    DIR *folder = opendir(path);
    bool emptied = folder != NULL;
    for (const struct dirent *entry; folder != NULL && (entry = readdir(folder)) != NULL;) {
        const char *name = entry->d_name;
        snprintf(inner, sizeof inner, "%s/%s", path, name);
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && strcmp(name, LOCK) != 0)
            emptied &= floe_remove_tree(inner);
    }
    if (folder != NULL)
        closedir(folder);
    snprintf(inner, sizeof inner, "%s/%s", path, LOCK);
    unlink(emptied ? inner : path);
    close(lock);
    rmdir(path);
}

static void remove_if_abandoned(const char *path) {
    struct stat info;
    if (lstat(path, &info) != 0 || info.st_uid != geteuid() ||
        !(S_ISDIR(info.st_mode) || S_ISREG(info.st_mode)))
        return;
    char *lock_path = S_ISDIR(info.st_mode) ? floe_path_in(path, LOCK) : floe_copy(path);
    const int lock = open(lock_path, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (lock < 0)
        rmdir(path); /* It is empty if its floe died before making the lock. */
    else if (flock(lock, LOCK_EX | LOCK_NB) == 0)
        remove_locked(path, lock);
    else
        close(lock);
    free(lock_path);
}

/* Not twice in a row, or a batch of files would have its folder listed for each. */
static void sweep(const char *parent) {
    static pthread_mutex_t guard = PTHREAD_MUTEX_INITIALIZER;
    static char last[PATH_MAX];
    pthread_mutex_lock(&guard);
    DIR *folder = strcmp(parent, last) != 0 ? opendir(parent) : NULL;
    snprintf(last, sizeof last, "%s", parent);
    pthread_mutex_unlock(&guard);
    if (folder == NULL)
        return;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        if (!is_scratch_name(entry->d_name))
            continue;
        char *path = floe_path_in(parent, entry->d_name);
        remove_if_abandoned(path);
        free(path);
    }
    closedir(folder);
}

/* Until it is locked, another floe may take the new file for abandoned: that is EEXIST too, and
 * worth another attempt. Where a file system has no locks, nothing is ever cleared. */
static int create_locked(const char *path) {
    const int file = open(path, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
    if (file < 0)
        return -1;
    flock(file, LOCK_EX);
    if (floe_is_file(path))
        return file;
    close(file);
    errno = EEXIST;
    return -1;
}

static int create_folder(const char *path) {
    if (mkdir(path, 0700) != 0)
        return -1;
    char *lock_path = floe_path_in(path, LOCK);
    const int lock = create_locked(lock_path);
    const int cause = errno == ENOENT ? EEXIST : errno;
    free(lock_path);
    if (lock < 0)
        rmdir(path);
    errno = cause;
    return lock;
}

static bool make(const char *parent, bool hidden, int (*create)(const char *path),
                 floe_scratch *made) {
    int cause = EEXIST;
    for (int attempt = 0; attempt < MOST_ATTEMPTS && cause == EEXIST; attempt++) {
        made->path = new_path(parent, hidden);
        made->lock = create(made->path);
        if (made->lock >= 0)
            return true;
        cause = errno;
        free(made->path);
    }
    *made = (floe_scratch){0};
    errno = cause;
    return false;
}

bool floe_scratch_folder(const char *parent, bool hidden, floe_scratch *made) {
    sweep(parent);
    return make(parent, hidden, create_folder, made);
}

bool floe_scratch_file(const char *parent, floe_scratch *made) {
    sweep(parent);
    const int file =
        floe_is_folder("/proc/self/fd") ? open(parent, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666) : -1;
    if (file < 0)
        return make(parent, true, create_locked, made);
    flock(file, LOCK_EX);
    *made = (floe_scratch){new_path(parent, true), file};
    return true;
}

bool floe_scratch_name(const floe_scratch *file) {
    char handle[64];
    snprintf(handle, sizeof handle, "/proc/self/fd/%d", file->lock);
    return floe_is_same(handle, file->path) || !floe_is_folder("/proc/self/fd") ||
           linkat(AT_FDCWD, handle, AT_FDCWD, file->path, AT_SYMLINK_FOLLOW) == 0;
}

void floe_scratch_remove(floe_scratch *scratch) {
    if (scratch->path != NULL)
        remove_locked(scratch->path, scratch->lock);
    free(scratch->path);
    *scratch = (floe_scratch){0};
}
