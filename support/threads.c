#include "support/threads.h"

#include "support/must.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>

typedef struct task {
    void (*work)(void *user);
    void *user;
} task;

size_t floe_core_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores) : 1;
}

static void *run_task(void *user) {
    const task *shared = user;
    shared->work(shared->user);
    return NULL;
}

void floe_run_threads(size_t threads, void (*work)(void *user), void *user) {
    task shared = {work, user};
    pthread_t *others = floe_must_alloc(threads, sizeof *others);
    size_t started = 0;
    while (started + 1 < threads && pthread_create(&others[started], NULL, run_task, &shared) == 0)
        started++;
    work(user);
    while (started > 0)
        pthread_join(others[--started], NULL);
    free(others);
}
