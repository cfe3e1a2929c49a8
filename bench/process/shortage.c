#include "bench/process/shortage.h"

#include "bench/process/programs.h"
#include "support/paths.h"
#include "support/table.h"
#include "support/trouble.h"
#include "support/workspace.h"

#include <errno.h>
#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

/* A program that runs out though it could have had this many has only itself to blame. */
enum { ENOUGH_THREADS = 64, ENOUGH_FILES = 256 };
enum { SMALL_STACK_BYTES = 256 << 10, MOST_QUOTED_BYTES = 300, ROOMY_BYTES = 1 << 30 };
enum { ROOMY_FILES = 1000, SIGNAL_IN_A_SHELL = 128 };

static const char NO_PROCESSES[] = "too many processes are running (see ulimit -u)";
static const char NO_FILES[] = "too many files are open (see ulimit -n)";
static const char NO_MEMORY[] = "the machine is out of memory (see also ulimit -v)";
static const char PAST_SIZE[] = "a file has reached this shell's limit on size (ulimit -f)";
static const char NO_ROOM[] = "a disk is full";

static rlim_t limit_on(uint8_t resource) {
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 ? limit.rlim_cur : RLIM_INFINITY;
}

static bool limits_file_size(void) {
    return limit_on(RLIMIT_FSIZE) != RLIM_INFINITY;
}

static bool lacks_files(void) {
    return limit_on(RLIMIT_NOFILE) < ENOUGH_FILES;
}

static void *pass_gate(void *gate) {
    pthread_mutex_lock(gate);
    pthread_mutex_unlock(gate);
    return NULL;
}

/* By trying, since a container's limit shows in no ulimit. Threads count as processes do. */
static bool lacks_processes(void) {
    static pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
    pthread_t threads[ENOUGH_THREADS];
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, SMALL_STACK_BYTES);
    pthread_mutex_lock(&gate);
    size_t started = 0;
    while (started < ENOUGH_THREADS &&
           pthread_create(&threads[started], &small, pass_gate, &gate) == 0)
        started++;
    pthread_mutex_unlock(&gate);
    for (size_t i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    pthread_attr_destroy(&small);
    return started < ENOUGH_THREADS;
}

static bool always(void) {
    return true;
}

/* Room and processes come free as soon as the one who lacked them ends, so its words are all that
 * is left to go by. */
typedef struct sign {
    const char *trouble;
    int cause;               /* whose message is the sign, unless there are words */
    const char *words;       /* in any letter case */
    bool (*confirmed)(void); /* for the program under test; NULL if it is a sign only in a tool */
} sign;

static const sign SIGNS[] = {
    {NO_ROOM, ENOSPC, NULL, always},
    {NO_ROOM, EDQUOT, NULL, always},
    {PAST_SIZE, EFBIG, NULL, limits_file_size},
    {PAST_SIZE, 0, "File size limit exceeded", limits_file_size},
    {NO_FILES, EMFILE, NULL, lacks_files},
    {NO_FILES, ENFILE, NULL, always},
    {NO_FILES, 0, "shared object file: Error 24", lacks_files},
    {NO_PROCESSES, EAGAIN, NULL, lacks_processes},
    {NO_PROCESSES, 0, "Cannot fork", lacks_processes},
    {NO_PROCESSES, 0, "can't start new thread", lacks_processes},
    {NO_PROCESSES, 0, "unable to create native thread", lacks_processes},
    {NO_PROCESSES, 0, "failed to create new OS thread", lacks_processes},
    {NO_MEMORY, ENOMEM, NULL, NULL},
    {NO_MEMORY, 0, "out of memory allocating", NULL},
    {NO_MEMORY, 0, "Killed signal terminated program", NULL},
    {"a file system is read-only", EROFS, NULL, NULL},
};

/* The first line with the words, as plain text. A compiler's quotation of source code is none. */
static bool find_line(const char *text, const char *words, floe_buffer *line) {
    for (const char *found = text; (found = strcasestr(found, words)) != NULL; found++) {
        const char *start = found;
        while (start > text && start[-1] != '\n' && found - start < MOST_QUOTED_BYTES)
            start--;
        if (memchr(start, '|', (size_t)(found - start)) != NULL ||
            (found > text && found[-1] == '"'))
            continue;
        char *raw = floe_format("%.*s", (int)(found - start) + (int)strlen(words), start);
        floe_put_plain(line, raw);
        free(raw);
        return true;
    }
    return false;
}

/* Tools speak the user's language, though floe does not. */
static bool find_error(const char *text, int cause, floe_buffer *line) {
    const locale_t users = newlocale(LC_MESSAGES_MASK | LC_CTYPE_MASK, "", (locale_t)0);
    const bool found = find_line(text, strerror(cause), line) ||
                       (users != (locale_t)0 && find_line(text, strerror_l(cause, users), line));
    if (users != (locale_t)0)
        freelocale(users);
    return found;
}

static floe_status check_words(floe_context *context, const char *text, bool of_tool) {
    floe_status status = FLOE_OK;
    for (const sign *row = SIGNS;
         text[0] != '\0' && status == FLOE_OK && row < SIGNS + FLOE_COUNT(SIGNS); row++) {
        floe_buffer line = {0};
        const bool found = row->words != NULL ? find_line(text, row->words, &line)
                                              : find_error(text, row->cause, &line);
        if (found && row->trouble == NO_ROOM &&
            floe_workspace_has_less_than(ROOMY_BYTES, ROOMY_FILES))
            status = floe_workspace_refused(context, row->cause);
        else if (found && (of_tool || (row->confirmed != NULL && row->confirmed())))
            status = FLOE_TROUBLED(context, "%s: %s", row->trouble, line.bytes);
        floe_buffer_free(&line);
    }
    return status;
}

floe_status floe_check_denial(floe_context *context, const char *text) {
    floe_buffer line = {0};
    const bool denied =
        find_error(text, EACCES, &line) || find_line(text, "failed to map segment", &line);
    floe_buffer_free(&line);
    return denied ? floe_check_noexec(context, floe_workspace_folder()) : FLOE_OK;
}

floe_status floe_check_tool_words(floe_context *context, const char *text) {
    return check_words(context, text, true);
}

floe_status floe_check_file_size(floe_context *context, const char *path) {
    struct stat file;
    if (limits_file_size() && stat(path, &file) == 0 &&
        (rlim_t)file.st_size >= limit_on(RLIMIT_FSIZE))
        return FLOE_TROUBLED(context, "%s", PAST_SIZE);
    return FLOE_OK;
}

static bool is_in_workspace(const char *path) {
    return path != NULL && strstr(path, floe_workspace_folder()) != NULL;
}

floe_status floe_check_noexec(floe_context *context, const char *path) {
    struct statvfs disk;
    if (statvfs(path, &disk) != 0 || (disk.f_flag & ST_NOEXEC) == 0)
        return FLOE_OK;
    if (!is_in_workspace(path))
        return FLOE_TROUBLED(context, "cannot start %s: its file system is mounted noexec", path);
    return FLOE_TROUBLED(context,
                         "TMPDIR (%s) is mounted noexec, so what floe builds there cannot run; set "
                         "TMPDIR to another folder",
                         floe_workspace_parent());
}

floe_status floe_cannot_start(floe_context *context, const char *name, int cause) {
    return FLOE_TROUBLED(context, "cannot start %s: %s", name,
                         cause == EAGAIN   ? NO_PROCESSES
                         : cause == EMFILE ? NO_FILES
                                           : strerror(cause));
}

static floe_status check_start(floe_context *context, const floe_job *job, int cause) {
    const char *program = job->words.items[job->program];
    char *path = floe_path_in(job->folder, program);
    char *own = floe_own_program(basename(program));
    floe_status status = cause == EACCES ? floe_check_noexec(context, path) : FLOE_OK;
    if (status == FLOE_OK && (floe_is_shortage(cause) || strcmp(program, own) == 0))
        status = floe_cannot_start(context, program, cause);
    free(own);
    free(path);
    return status;
}

static bool runs_from_workspace(const floe_job *job) {
    bool found = is_in_workspace(job->folder);
    for (size_t i = job->program; i < job->words.count; i++)
        found |= is_in_workspace(job->words.items[i]);
    return found;
}

floe_status floe_check_job(floe_context *context, const floe_job *job,
                           const floe_launch_report *report) {
    const bool failed = report->signal != 0 || report->exit_code != 0;
    if (report->exceeded == FLOE_OVER_OUTPUT)
        return FLOE_OK;
    /* A program may overlook a failed write, and exit 0. */
    FLOE_TRY(floe_workspace_check(context, failed));
    if (job->output_path != NULL)
        FLOE_TRY(floe_check_file_size(context, job->output_path));
    if (report->start_error != 0)
        return check_start(context, job, report->start_error);
    if (!failed)
        return FLOE_OK;
    if (limits_file_size() &&
        (report->signal == SIGXFSZ || report->exit_code == SIGNAL_IN_A_SHELL + SIGXFSZ))
        return FLOE_TROUBLED(context, "%s", PAST_SIZE);
    FLOE_TRY(check_words(context, report->error_text, job->is_tool));
    FLOE_TRY(check_words(context, report->error_end, job->is_tool));
    return !job->is_tool && runs_from_workspace(job)
               ? floe_check_denial(context, report->error_text)
               : FLOE_OK;
}
