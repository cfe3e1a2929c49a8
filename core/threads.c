#include "core/threads.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>

enum { MOST_THREADS = 1024 };

typedef struct task {
    void (*work)(void *user);
    void *user;
    cpu_set_t cores;
    bool placed; /* all threads have been sent to other cores */
} task;

size_t floe_core_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores) : 1;
}

static void *run_task(void *user) {
    const task *shared = (const task *)user;
    while (!__atomic_load_n(&shared->placed, __ATOMIC_ACQUIRE))
        sched_yield();
    sched_setaffinity(0, sizeof shared->cores, &shared->cores);
    shared->work(shared->user);
    return NULL;
}

/* Never inlined, so that work on one thread touches neither its stack nor its part of libc: on a
 * small board, those pages cost more than solving does. */
static __attribute__((noinline)) void run_several(size_t threads, void (*work)(void *user),
                                                  void *user) {
    task shared = {.work = work, .user = user};
    /* A scheduler may leave a new thread waiting on its parent's core for milliseconds, which is
     * all that a solver has. So each begins on another core, and is then free to move. */
    sched_getaffinity(0, sizeof shared.cores, &shared.cores);
    cpu_set_t other_cores = shared.cores;
    CPU_CLR((size_t)sched_getcpu(), &other_cores);
    pthread_t others[MOST_THREADS];
    size_t started = 0;
    /* Where there is no other core, the move fails and does no harm. */
    while (started + 1 < threads && started < MOST_THREADS &&
           pthread_create(&others[started], NULL, run_task, &shared) == 0)
        pthread_setaffinity_np(others[started++], sizeof other_cores, &other_cores);
    __atomic_store_n(&shared.placed, true, __ATOMIC_RELEASE);
    work(user);
    while (started > 0)
        pthread_join(others[--started], NULL);
}

void floe_run_threads(size_t threads, void (*work)(void *user), void *user) {
    if (threads > 1)
        run_several(threads, work, user);
    else
        work(user);
}
