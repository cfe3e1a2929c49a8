#include "support/paths.h"

#include "support/must.h"

#include <libgen.h>
#include <limits.h>
#include <linux/magic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

enum { MOST_LINKS = 40 }; /* as in the kernel */

bool floe_is_stdin(const char *path) {
    return path == NULL || strcmp(path, "-") == 0;
}

const char *floe_input_name(const char *path) {
    return floe_is_stdin(path) ? "<stdin>" : path;
}

bool floe_is_file(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 && S_ISREG(info.st_mode);
}

uint64_t floe_file_size(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 ? (uint64_t)info.st_size : 0;
}

bool floe_is_folder(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

bool floe_is_same(const char *path, const char *other) {
    struct stat files[2];
    return stat(path, &files[0]) == 0 && stat(other, &files[1]) == 0 &&
           files[0].st_dev == files[1].st_dev && files[0].st_ino == files[1].st_ino;
}

char *floe_parent_folder(const char *path) {
    char *scratch = floe_copy(path);
    char *parent = floe_copy(dirname(scratch));
    free(scratch);
    return parent;
}

char *floe_path_in(const char *folder, const char *path) {
    if (folder == NULL || path[0] == '/')
        return floe_copy(path);
    return floe_format("%s%s%s", folder, floe_ends_with(folder, "/") ? "" : "/", path);
}

bool floe_ends_with(const char *text, const char *ending) {
    const size_t length = strlen(text);
    return length >= strlen(ending) && strcmp(text + length - strlen(ending), ending) == 0;
}

static bool is_in_proc(const char *path) {
    char *folder = floe_parent_folder(path);
    struct statfs system;
    const bool found = statfs(folder, &system) == 0 && system.f_type == PROC_SUPER_MAGIC;
    free(folder);
    return found;
}

char *floe_follow_links(const char *path) {
    char *place = floe_copy(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        char target[PATH_MAX];
        const ssize_t length = readlink(place, target, sizeof target - 1);
        if (length < 0 || is_in_proc(place))
            break;
        target[length] = '\0';
        char *folder = floe_parent_folder(place);
        free(place);
        place = floe_path_in(folder, target);
        free(folder);
    }
    return place;
}

bool floe_names_open_file(const char *path) {
    char *place = floe_follow_links(path);
    const bool found = is_in_proc(place);
    free(place);
    return found;
}

int floe_descriptor_named(const char *path) {
    if (path == NULL || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0)
        return STDOUT_FILENO;
    char *place = floe_follow_links(path);
    char *folder = floe_parent_folder(place);
    const char *name = strrchr(place, '/') != NULL ? strrchr(place, '/') + 1 : place;
    char *end = NULL;
    const long number = strtol(name, &end, 10);
    const bool found = end > name && *end == '\0' && number >= 0 && number <= INT_MAX &&
                       floe_is_same(folder, "/proc/self/fd");
    free(folder);
    free(place);
    return found ? (int)number : -1;
}
