#include "descendants.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* The number in a field of a file in /proc, counting from 0 after any name in brackets; else 0. */
static uint64_t read_field(const char *path, unsigned field) {
    char text[1024];
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return 0;
    const ssize_t length = read(file, text, sizeof text - 1);
    close(file);
    text[length > 0 ? length : 0] = '\0';
    const char *next = strrchr(text, ')') != NULL ? strrchr(text, ')') + 2 : text;
    for (; field > 0 && next != NULL; field--)
        next = *next != '\0' ? strchr(next + 1, ' ') : NULL;
    return next != NULL ? strtoull(next, NULL, 10) : 0;
}

static uint64_t read_process_field(pid_t process, const char *file, unsigned field) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/%s", (long)process, file);
    return read_field(path, field);
}

static bool descends_from(pid_t process, pid_t ancestor) {
    for (int depth = 0; process > 1 && depth < 4096; depth++) {
        process = (pid_t)read_process_field(process, "stat", 1);
        if (process == ancestor)
            return true;
    }
    return false;
}

/* Sends each descendant a signal, or none for 0, and returns their resident pages. */
static uint64_t visit_descendants(int signal_number) {
    DIR *processes = opendir("/proc");
    if (processes == NULL)
        return 0;
    /* Until the numbers wrap round, an older process cannot be one; that spares most of the reads
     * while a program is being timed. */
    const pid_t self = getpid();
    const bool skip_older = signal_number == 0 && read_field("/proc/loadavg", 4) > (uint64_t)self;
    uint64_t pages = 0;
    for (const struct dirent *entry; (entry = readdir(processes)) != NULL;) {
        const pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        if ((skip_older && process <= self) || !descends_from(process, self))
            continue;
        pages += read_process_field(process, "statm", 1);
        kill(process, signal_number);
    }
    closedir(processes);
    return pages;
}

uint64_t floe_descendants_rss_bytes(void) {
    return visit_descendants(0) * (uint64_t)sysconf(_SC_PAGESIZE);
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
        visit_descendants(SIGKILL);
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
}

uint64_t floe_process_queued_ns(pid_t process) {
    return read_process_field(process, "schedstat", 1);
}
