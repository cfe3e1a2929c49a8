#include "support/progress.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static double next_update;
static bool showing;

double floe_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void show(const char *line) {
    const char *wish = getenv("FLOE_PROGRESS");
    struct winsize window;
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0) {
        fprintf(stderr, "\r%.*s\033[K", window.ws_col > 1 ? window.ws_col - 1 : 79, line);
        showing = true;
        next_update = floe_now() + 0.1;
        return;
    }
    if (wish != NULL && strcmp(wish, "lines") == 0)
        fprintf(stderr, "%s\n", line);
    next_update = floe_now() + 3;
}

void floe_progress(const char *format, ...) {
    pthread_mutex_lock(&lock);
    if (floe_now() >= next_update) {
        char line[256];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(line, sizeof line, format, arguments);
        va_end(arguments);
        show(line);
    }
    pthread_mutex_unlock(&lock);
}

void floe_progress_clear(void) {
    pthread_mutex_lock(&lock);
    if (showing)
        fputs("\r\033[K", stderr);
    showing = false;
    pthread_mutex_unlock(&lock);
}
