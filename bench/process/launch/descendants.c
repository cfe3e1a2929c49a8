#include "bench/process/launch/descendants.h"

#include <dirent.h>
#include <fcntl.h>
#include <linux/kcmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { TEXT_ROOM = 1024 };

/* Empty if the file cannot be read. */
static void read_start(const char *path, char text[TEXT_ROOM]) {
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    const ssize_t length = file >= 0 ? read(file, text, TEXT_ROOM - 1) : 0;
    if (file >= 0)
        close(file);
    text[length > 0 ? length : 0] = '\0';
}

/* The number in a field of a file in /proc, counting from 0 after any name in brackets; else 0. */
static uint64_t field_of(const char *text, unsigned field) {
    const char *next = strrchr(text, ')') != NULL ? strrchr(text, ')') + 2 : text;
    for (; field > 0 && next != NULL; field--)
        next = *next != '\0' ? strchr(next + 1, ' ') : NULL;
    return next != NULL ? strtoull(next, NULL, 10) : 0;
}

static void read_process_file(pid_t process, const char *file, char text[TEXT_ROOM]) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/%s", (long)process, file);
    read_start(path, text);
}

static uint64_t read_process_field(pid_t process, const char *file, unsigned field) {
    char text[TEXT_ROOM];
    read_process_file(process, file, text);
    return field_of(text, field);
}

static bool descends_from(pid_t process, pid_t ancestor) {
    for (int depth = 0; process > 1 && depth < 4096; depth++) {
        process = (pid_t)read_process_field(process, "stat", 1);
        if (process == ancestor)
            return true;
    }
    return false;
}

/* As after vfork, or in LeakSanitizer's tracer. A container may forbid asking; but then a forked
 * child, which has touched less of its program, does not have its parent's every figure. */
static bool lives_in_parents_memory(pid_t process) {
    const pid_t parent = (pid_t)read_process_field(process, "stat", 1);
    if (parent == getpid())
        return false;
    const long order = syscall(SYS_kcmp, process, parent, KCMP_VM, 0, 0);
    if (order >= 0)
        return order == 0;
    char sizes[2][TEXT_ROOM];
    read_process_file(process, "statm", sizes[0]);
    read_process_file(parent, "statm", sizes[1]);
    return strcmp(sizes[0], sizes[1]) == 0;
}

typedef struct tally {
    uint64_t sum;
    uint64_t largest;
    pid_t largest_process;
} tally;

static uint64_t resident_bytes(pid_t process) {
    return read_process_field(process, "statm", 1) * (uint64_t)sysconf(_SC_PAGESIZE);
}

/* The kernel must walk all of the process's pages to give these figures. */
static uint64_t walked_bytes(pid_t process, const char *label) {
    char text[TEXT_ROOM];
    read_process_file(process, "smaps_rollup", text);
    const char *line = strstr(text, label);
    return line != NULL ? 1024 * strtoull(line + strlen(label), NULL, 10) : resident_bytes(process);
}

static void add_resident(pid_t process, tally *bytes) {
    const uint64_t resident = resident_bytes(process);
    bytes->sum += resident;
    if (resident > bytes->largest)
        *bytes = (tally){bytes->sum, resident, process};
}

static void add_helpers_own(pid_t process, tally *bytes) {
    if (process != bytes->largest_process)
        bytes->sum += walked_bytes(process, "\nPrivate_Dirty:");
}

/* Divides each shared page among its users. */
static void add_share(pid_t process, tally *bytes) {
    bytes->sum += walked_bytes(process, "\nPss:");
}

/* Adds each descendant's address space to the tally, or kills them if there is nothing to add. */
static tally visit_descendants(void (*add)(pid_t process, tally *bytes), tally bytes) {
    DIR *processes = opendir("/proc");
    if (processes == NULL)
        return bytes;
    /* Until the numbers wrap round, an older process cannot be one; that spares most of the reads
     * while a program is being timed. */
    const pid_t self = getpid();
    char load[TEXT_ROOM];
    read_start("/proc/loadavg", load);
    const bool skip_older = add != NULL && field_of(load, 4) > (uint64_t)self;
    for (const struct dirent *entry; (entry = readdir(processes)) != NULL;) {
        const pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        if ((skip_older && process <= self) || !descends_from(process, self))
            continue;
        if (add == NULL)
            kill(process, SIGKILL);
        else if (!lives_in_parents_memory(process))
            add(process, &bytes);
    }
    closedir(processes);
    return bytes;
}

/* After a fork, the plain sum would count the same pages twice. Walking a large process would slow
 * it down, so that is left for when its helpers are large too. */
uint64_t floe_descendants_rss_bytes(void) {
    enum { SMALL_HELPERS = 16 << 20 };
    const tally all = visit_descendants(add_resident, (tally){0});
    if (all.sum == all.largest)
        return all.sum;
    if (all.sum - all.largest <= SMALL_HELPERS)
        return visit_descendants(add_helpers_own,
                                 (tally){all.largest, all.largest, all.largest_process})
            .sum;
    const uint64_t shared = visit_descendants(add_share, (tally){0}).sum;
    return shared > all.largest ? shared : all.largest;
}

void floe_descendants_end(void) {
    /* Bounded, because a process that has changed its user cannot be killed. */
    for (int attempt = 0; attempt < 2000; attempt++) {
        pid_t reaped = 0;
        do
            reaped = waitpid(-1, NULL, WNOHANG);
        while (reaped > 0);
        if (reaped < 0)
            return;
        visit_descendants(NULL, (tally){0});
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
}

uint64_t floe_process_queued_ns(pid_t process) {
    return read_process_field(process, "schedstat", 1);
}
