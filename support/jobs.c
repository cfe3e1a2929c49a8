#include "support/jobs.h"

#include "core/threads.h"
#include "support/files.h"
#include "support/interrupt.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* Adds nothing if there is no such file. */
static void add_file(floe_buffer *text, const char *folder, const char *name) {
    floe_context scratch;
    floe_context_init(&scratch);
    char *path = floe_format("%s/%s", folder, name);
    floe_read_file(&scratch, path, 1 << 16, text);
    free(path);
}

/* Version 2 has the quota and the period in one file, and version 1 in two. No quota is "max" in
 * the one and -1 in the other. */
static double quota_of(const char *folder) {
    floe_buffer text = {0};
    add_file(&text, folder, "cpu.max");
    add_file(&text, folder, "cpu.cfs_quota_us");
    add_file(&text, folder, "cpu.cfs_period_us");
    char *rest = NULL;
    const double quota = strtod(floe_buffer_text(&text), &rest);
    const double period = strtod(rest, NULL);
    floe_buffer_free(&text);
    return quota > 0 && period > 0 ? quota / period : INFINITY;
}

double floe_cpu_quota(const char *membership, const char *mount) {
    double least = INFINITY;
    char *lines = floe_copy(membership);
    /* A line is ID:CONTROLLERS:PATH, and in version 2 it has no controllers. */
    for (char *rest = lines, *path; (path = strsep(&rest, "\n")) != NULL;) {
        strsep(&path, ":");
        const char *controllers = strsep(&path, ":");
        if (path == NULL)
            continue;
        for (char *end = strchr(path, '\0'); end != NULL; end = strrchr(path, '/')) {
            *end = '\0';
            char *folder = floe_format("%s/%s%s", mount, controllers, path);
            least = fmin(least, quota_of(folder));
            free(folder);
        }
    }
    free(lines);
    return least;
}

size_t floe_default_jobs(void) {
    floe_buffer membership = {0};
    add_file(&membership, "/proc/self", "cgroup");
    const double quota = floe_cpu_quota(floe_buffer_text(&membership), "/sys/fs/cgroup");
    floe_buffer_free(&membership);
    return (size_t)fmin(fmax(floor(quota), 1), (double)floe_core_count());
}

typedef struct shared_work {
    floe_context *context;
    floe_isa isa;
    size_t count;
    floe_each_fn *work;
    void *user;
    atomic_size_t next;
    atomic_bool failed;
    floe_status status; /* the first thread that fails sets this, and the context's error */
} shared_work;

static void take_work(void *user) {
    shared_work *all = user;
    floe_context own = {.isa = all->isa};
    for (size_t i = 0; !all->failed && (i = atomic_fetch_add(&all->next, 1)) < all->count;) {
        floe_status status = floe_check_interrupt(&own);
        if (status == FLOE_OK)
            status = all->work(all->user, &own, i);
        if (status != FLOE_OK && !atomic_exchange(&all->failed, true)) {
            all->status = status;
            all->context->error = own.error;
        }
    }
}

floe_status floe_for_each(floe_context *context, size_t count, size_t threads, floe_each_fn *work,
                          void *user) {
    shared_work all = {context, context->isa, count, work, .user = user};
    floe_run_threads(FLOE_MIN(threads, count), take_work, &all);
    return all.status != FLOE_OK ? all.status : floe_check_interrupt(context);
}
