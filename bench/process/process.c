#include "bench/process/process.h"

#include "bench/process/shortage.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/trouble.h"
#include "support/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { END_ROOM = 80 };

/* The launcher's stderr is a pipe, whose end tells of its exit in a way that poll can wait for. */
static int await_launcher(pid_t launcher, int errors, floe_buffer *words) {
    struct pollfd events[2] = {{errors, POLLIN, 0}, {floe_interrupt_descriptor(), POLLIN, 0}};
    for (ssize_t length = 1; length > 0;) {
        if (poll(events, 2, -1) <= 0)
            continue;
        if (events[1].revents != 0) {
            kill(launcher, SIGTERM);
            events[1].fd = -1;
        }
        char text[256];
        if (events[0].revents != 0 && (length = read(errors, text, sizeof text)) > 0)
            floe_buffer_add(words, text, (size_t)length);
    }
    int ending = 0;
    while (waitpid(launcher, &ending, 0) < 0 && errno == EINTR)
        continue;
    return ending;
}

/* In a process group of its own, the launcher outlives a SIGKILL to floe's, and can end the rest.
 * A Ctrl-Z that came just before it left would stop it for good, were that not blocked. */
static int start_launcher(const floe_job *job, int errors, pid_t *launcher) {
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGTSTP);
    posix_spawnattr_t apart;
    posix_spawnattr_init(&apart);
    posix_spawnattr_setsigmask(&apart, &blocked);
    posix_spawnattr_setflags(&apart, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
    const int cause =
        posix_spawn(launcher, job->words.items[0], &actions, &apart, job->words.items, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&apart);
    return cause;
}

void floe_describe_end(int signal, int exit_code, char *text, size_t room) {
    const char *name = sigabbrev_np(signal);
    if (signal == 0)
        snprintf(text, room, "exited with code %d", exit_code);
    else if (name == NULL)
        snprintf(text, room, "killed by signal %d", signal);
    else
        snprintf(text, room, "killed by SIG%s (%s)", name, sigdescr_np(signal));
}

static floe_status blame_launcher(floe_context *context, const floe_job *job, int ending,
                                  const char *words) {
    FLOE_TRY(floe_workspace_check(context, true));
    FLOE_TRY(floe_check_file_size(context, job->report_path));
    FLOE_TRY(floe_check_tool_words(context, words));
    char end[END_ROOM];
    floe_describe_end(WIFSIGNALED(ending) ? WTERMSIG(ending) : 0, WEXITSTATUS(ending), end,
                      sizeof end);
    return FLOE_TROUBLED(context, "%s failed: %s%s%.*s", job->words.items[0], end,
                         words[0] != '\0' ? "; it said: " : "", (int)strcspn(words, "\n"), words);
}

floe_status floe_job_run(floe_context *context, const floe_job *job, floe_launch_report *report) {
    FLOE_TRY(floe_check_interrupt(context));
    int errors[2];
    if (pipe2(errors, O_CLOEXEC) != 0)
        return floe_cannot_start(context, job->words.items[0], errno);
    pid_t launcher = 0;
    const int cause = start_launcher(job, errors[1], &launcher);
    close(errors[1]);
    floe_buffer words = {0};
    const int ending = cause == 0 ? await_launcher(launcher, errors[0], &words) : 0;
    close(errors[0]);
    floe_status status = floe_check_interrupt(context);
    if (status == FLOE_OK && cause != 0)
        status = floe_cannot_start(context, job->words.items[0], cause);
    if (status == FLOE_OK)
        status = floe_job_report(job, report)
                     ? floe_check_job(context, job, report)
                     : blame_launcher(context, job, ending, floe_buffer_text(&words));
    floe_buffer_free(&words);
    return status;
}

static floe_status judge_tool(floe_context *context, const char *name, floe_launch_report *report) {
    for (size_t end = strlen(report->error_text); end > 0 && report->error_text[end - 1] == '\n';)
        report->error_text[--end] = '\0';
    if (report->start_error != 0)
        return FLOE_FAIL(context, FLOE_FAILED, "cannot start %s: %s", name,
                         strerror(report->start_error));
    if (report->exceeded != FLOE_WITHIN_LIMITS)
        return FLOE_FAIL(context, FLOE_FAILED, "%s did not finish in time", name);
    if (report->signal == 0 && report->exit_code == 0)
        return FLOE_OK;
    if (report->signal == 0 && report->error_text[0] != '\0')
        return FLOE_FAIL(context, FLOE_FAILED, "%s failed:\n%s", name, report->error_text);
    char end[END_ROOM];
    floe_describe_end(report->signal, report->exit_code, end, sizeof end);
    /* No tool ends so for its input's sake: the kernel does it when memory runs out. */
    if (report->signal == SIGKILL)
        return FLOE_TROUBLED(context, "%s was %s; memory may have run out", name, end);
    return FLOE_FAIL(context, FLOE_FAILED, "%s failed: %s", name, end);
}

static floe_status run_tool_in(floe_context *context, const char *folder, const char *name,
                               const char *const *command, double seconds, floe_buffer *output) {
    const floe_limits limits = {.seconds = seconds, .stack_bytes = FLOE_STACK_INHERITED};
    floe_job job = floe_job_new(command, folder, NULL, &limits);
    job.is_tool = true;
    floe_launch_report report = {0};
    floe_status status = floe_job_run(context, &job, &report);
    if (status == FLOE_OK)
        status = judge_tool(context, name, &report);
    if (status == FLOE_OK && output != NULL)
        status = floe_read_file(context, job.output_path, SIZE_MAX, output);
    floe_job_free(&job);
    return status;
}

floe_status floe_run_named_tool(floe_context *context, const char *name, const char *const *command,
                                double seconds, floe_buffer *output) {
    return run_tool_in(context, NULL, name, command, seconds, output);
}

floe_status floe_run_tool(floe_context *context, const char *const *command, double seconds,
                          floe_buffer *output) {
    return floe_run_named_tool(context, command[0], command, seconds, output);
}

floe_status floe_run_builder(floe_context *context, const char *const *command, double seconds) {
    return floe_run_builder_in(context, NULL, command, seconds);
}

floe_status floe_run_builder_in(floe_context *context, const char *folder,
                                const char *const *command, double seconds) {
    floe_words wrapped = {0};
    floe_words_add(&wrapped, "env");
    floe_words_printf(&wrapped, "TMPDIR=%s", floe_workspace_folder());
    floe_words_add_all(&wrapped, command);
    const floe_status status =
        run_tool_in(context, folder, command[0], floe_words_list(&wrapped), seconds, NULL);
    floe_words_free(&wrapped);
    return status;
}
