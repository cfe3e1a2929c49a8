#include "bench/process/programs.h"

#include "core/context.h"
#include "support/must.h"
#include "support/paths.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

char *floe_own_program(const char *name) {
    char *self = realpath("/proc/self/exe", NULL);
    char *folder = floe_parent_folder(self != NULL ? self : ".");
    /* Where it lies in a build, once installed, and as seen from the tests. */
    static const char *const PLACES[] = {".", FLOE_HELPER_FOLDER, "../bin"};
    char *path = NULL;
    for (size_t i = 0; i < FLOE_COUNT(PLACES) && (path == NULL || !floe_is_file(path)); i++) {
        free(path);
        path = floe_format("%s/%s/%s", folder, PLACES[i], name);
    }
    free(folder);
    free(self);
    return path;
}

char *floe_find_on_path(const char *name) {
    const char *folders = getenv("PATH");
    for (const char *next = folders != NULL ? folders : "/usr/bin:/bin";; next++) {
        const int length = (int)strcspn(next, ":");
        char *path = floe_format("%.*s%s/%s", length, next, length > 0 ? "" : ".", name);
        if (floe_is_file(path) && access(path, X_OK) == 0)
            return path;
        free(path);
        next += length;
        if (*next == '\0')
            return NULL;
    }
}

bool floe_is_on_path(const char *name) {
    char *path = floe_find_on_path(name);
    const bool found = path != NULL;
    free(path);
    return found;
}

floe_status floe_need_tool(floe_context *context, const char *name, const char *package) {
    if (floe_is_on_path(name))
        return FLOE_OK;
    return FLOE_FAIL(
        context, FLOE_FAILED,
        "this needs %s, which is not on the PATH; install it with `sudo apt install %s` "
        "or your system's package manager",
        name, package);
}
