/* floe-launch runs one program under limits, and ends all that it started.
 *
 * It is a program of its own because a child's peak RSS starts from its parent's size, and this
 * parent is tiny. It also gives a program its input, which hyperfine 1.15 cannot do. */
#include "bench/process/launch/descendants.h"
#include "bench/process/launch/errors.h"
#include "bench/process/launch/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { PROGRAM_FAILED = 1, LAUNCH_FAILED = 125 };
enum { WATCH_EVERY_MS = 20, MOST_QUEUED_NS = 600000000 };

typedef struct launch {
    int input;
    floe_launch_output output;
    uint64_t time_ns;
    uint64_t memory_bytes;
    uint64_t stack_bytes;
    uint64_t output_bytes;
    char **program;
    pid_t child;
    uint64_t started_ns;
    floe_launch_report report;
} launch;

static uint64_t now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

/* glibc's type for a resource is an enum, and other libraries' is int. */
static void set_limit(uint8_t resource, rlim_t value) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
    setrlimit(resource, &limit);
}

static _Noreturn void become_program(const launch *run, int errors, int failure) {
    const uint64_t born_ns = now_ns();
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGXFSZ, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    /* A session of its own: no key reaches it, and the launcher can end the whole group. */
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    set_limit(RLIMIT_CORE, 0);
    if (run->stack_bytes != FLOE_STACK_INHERITED)
        set_limit(RLIMIT_STACK, run->stack_bytes > 0 ? run->stack_bytes : RLIM_INFINITY);
    const bool ready = dup2(run->input, STDIN_FILENO) >= 0 &&
                       dup2(run->output.file, STDOUT_FILENO) >= 0 &&
                       dup2(errors, STDERR_FILENO) >= 0;
    /* Any program pays for being started, but not for all of the above. */
    const uint64_t preparing_ns = now_ns() - born_ns;
    (void)!write(failure, &preparing_ns, sizeof preparing_ns);
    if (ready)
        execvp(run->program[0], run->program);
    const int32_t cause = errno;
    (void)!write(failure, &cause, sizeof cause);
    _exit(LAUNCH_FAILED);
}

/* With vfork, as hyperfine starts a program: copying page tables would add a tenth of a millisecond
 * to its time. The child only makes system calls, and writes to no memory of the launcher's. */
static __attribute__((noinline)) pid_t start_program(const launch *run, int errors, int failure) {
    const pid_t child = vfork(); // NOLINT(clang-analyzer-security.insecureAPI.vfork)
    if (child == 0)
        become_program(run, errors, failure); // NOLINT(clang-analyzer-unix.Vfork)
    return child;
}

/* Time spent waiting for a core is the machine's doing, so up to a point it does not count. */
static bool is_late(launch *run) {
    run->report.wall_ns = now_ns() - run->started_ns;
    if (run->time_ns == 0 || run->report.wall_ns <= run->time_ns)
        return false;
    const uint64_t queued = floe_process_queued_ns(run->child);
    return run->report.wall_ns > run->time_ns + (queued < MOST_QUEUED_NS ? queued : MOST_QUEUED_NS);
}

/* Watched, because the kernel's limit would hold for every other file of the program's too. */
static bool has_flooded(launch *run) {
    const uint64_t printed = floe_launch_output_size(&run->output);
    run->report.printed_nothing = run->output_bytes > 0 && printed == 0;
    return run->output_bytes > 0 && printed > run->output_bytes;
}

static bool has_ended(pid_t child) {
    siginfo_t ended = {0};
    return waitid(P_PID, (id_t)child, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           ended.si_pid != 0;
}

/* Returns once the program has ended or passed a limit; false if the launcher is told to stop. */
static bool watch(launch *run, int signals, int errors) {
    floe_launch_report *report = &run->report;
    /* floe reads the launcher's stderr, so that pipe breaks even if floe died before this began. */
    struct pollfd events[4] = {{signals, POLLIN, 0},
                               {errors, POLLIN, 0},
                               {STDERR_FILENO, 0, 0},
                               {run->output.pipe, POLLIN, 0}};
    for (uint64_t next_look = WATCH_EVERY_MS * 1000000ULL;
         report->exceeded == FLOE_WITHIN_LIMITS;) {
        poll(events, 4, WATCH_EVERY_MS);
        if (events[2].revents != 0)
            return false;
        if (events[1].revents != 0 && !floe_errors_read(errors, report))
            events[1].fd = -1;
        struct signalfd_siginfo event;
        const bool signalled = events[0].revents != 0 && read(signals, &event, sizeof event) > 0;
        if (signalled && event.ssi_signo != SIGCHLD)
            return false;
        if (is_late(run))
            report->exceeded = FLOE_OVER_TIME;
        if (signalled && has_ended(run->child))
            break;
        if (has_flooded(run))
            report->exceeded = FLOE_OVER_OUTPUT;
        if (run->memory_bytes > 0 && report->wall_ns >= next_look) {
            next_look = report->wall_ns + WATCH_EVERY_MS * 1000000ULL;
            const uint64_t rss = floe_descendants_rss_bytes();
            report->peak_rss_bytes = rss > report->peak_rss_bytes ? rss : report->peak_rss_bytes;
            if (rss > run->memory_bytes)
                report->exceeded = FLOE_OVER_MEMORY;
        }
    }
    return true;
}

static uint64_t nanoseconds(struct timeval time) {
    return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_usec * 1000;
}

static void end_program(launch *run) {
    floe_launch_report *report = &run->report;
    int status = 0;
    struct rusage usage = {0};
    kill(-run->child, SIGKILL);
    kill(run->child, SIGKILL);
    wait4(run->child, &status, 0, &usage);
    floe_descendants_end();
    report->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    report->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    report->cpu_ns = nanoseconds(usage.ru_utime) + nanoseconds(usage.ru_stime);
    report->system_ns = nanoseconds(usage.ru_stime);
    if ((uint64_t)usage.ru_maxrss * 1024 > report->peak_rss_bytes)
        report->peak_rss_bytes = (uint64_t)usage.ru_maxrss * 1024;

    const bool flooded = has_flooded(run);
    if (flooded)
        (void)!ftruncate(run->output.file, (off_t)run->output_bytes);
    if (run->memory_bytes > 0 && report->peak_rss_bytes > run->memory_bytes)
        report->exceeded = FLOE_OVER_MEMORY;
    else if (flooded)
        report->exceeded = FLOE_OVER_OUTPUT;
    else if (run->time_ns > 0 && report->cpu_ns > run->time_ns)
        report->exceeded = FLOE_OVER_TIME;
}

static bool ignores_exit_code;

static int fail(const char *what) {
    fprintf(stderr, "%s: %s\n", what, strerror(errno));
    return LAUNCH_FAILED;
}

static int leave_report(const floe_launch_report *report, const char *path) {
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    /* Only the write after a short one gives the cause. */
    ssize_t length = file < 0 ? -1 : 0;
    for (size_t done = 0; length >= 0 && done < sizeof *report; done += (size_t)length)
        length = write(file, (const char *)report + done, sizeof *report - done);
    if (length < 0)
        return fail(path);
    return report->start_error || report->signal || (report->exit_code && !ignores_exit_code) ||
                   report->exceeded
               ? PROGRAM_FAILED
               : 0;
}

/* In the report, since hyperfine drops the launcher's stderr. */
static int fail_to_start(launch *run, const char *report_path) {
    run->report.start_error = errno;
    close(run->input);
    return leave_report(&run->report, report_path);
}

static int supervise(launch *run, const char *report_path) {
    sigset_t watched;
    sigemptyset(&watched);
    for (const int *number = (const int[]){SIGCHLD, SIGINT, SIGTERM, SIGQUIT, 0}; *number; number++)
        sigaddset(&watched, *number);
    signal(SIGCHLD, SIG_DFL);
    /* If a hang-up ends floe, the launcher hears of that as SIGTERM. */
    sigset_t blocked = watched;
    sigaddset(&blocked, SIGHUP);
    /* Ctrl-Z does not reach the program, so its clock and limits must run on. */
    sigaddset(&blocked, SIGTSTP);
    sigaddset(&blocked, SIGTTIN);
    sigaddset(&blocked, SIGTTOU);
    sigprocmask(SIG_BLOCK, &blocked, NULL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    int errors[2];
    int failure[2];
    const int signals = signalfd(-1, &watched, SFD_CLOEXEC);
    if (signals < 0 || pipe2(errors, O_CLOEXEC) != 0 || pipe2(failure, O_CLOEXEC) != 0)
        return fail_to_start(run, report_path);
    run->started_ns = now_ns();
    run->child = start_program(run, errors[1], failure[1]);
    if (run->child < 0)
        return fail_to_start(run, report_path);
    close(failure[1]);
    fcntl(errors[0], F_SETFL, O_NONBLOCK);

    const bool finished = watch(run, signals, errors[0]);
    end_program(run);
    if (!finished)
        return LAUNCH_FAILED;
    floe_launch_report *report = &run->report;
    floe_errors_finish(errors[0], report);
    uint64_t preparing_ns = 0;
    if (read(failure[0], &preparing_ns, sizeof preparing_ns) > 0 && preparing_ns < report->wall_ns)
        report->wall_ns -= preparing_ns;
    (void)!read(failure[0], &report->start_error, sizeof report->start_error);
    close(run->input);
    return leave_report(report, report_path);
}

static void unescape(char *word) {
    char *out = word;
    for (; *word != '\0'; word++, out++) {
        *out = *word;
        if (word[0] == '%' && word[1] != '\0' && word[2] != '\0') {
            *out = (char)strtoul((const char[]){word[1], word[2], '\0'}, NULL, 16);
            word += 2;
        }
    }
    *out = '\0';
}

int main(int argc, char **argv) {
    const char *folder = NULL;
    if (argc > 1 && strcmp(argv[1], "-E") == 0) {
        argc--;
        argv++;
        for (int i = 1; i < argc; i++)
            unescape(argv[i]);
    }
    ignores_exit_code = argc > 1 && strcmp(argv[1], "-I") == 0;
    argc -= ignores_exit_code;
    argv += ignores_exit_code;
    if (argc > 2 && strcmp(argv[1], "-C") == 0) {
        folder = argv[2];
        argc -= 2;
        argv += 2;
    }
    if (argc < 9) {
        fputs("floe-launch is a helper of floe's, and has no use alone\n", stderr);
        return LAUNCH_FAILED;
    }
    launch run = {
        .time_ns = strtoull(argv[4], NULL, 10),
        .memory_bytes = strtoull(argv[5], NULL, 10),
        .stack_bytes = strtoull(argv[6], NULL, 10),
        .output_bytes = strtoull(argv[7], NULL, 10),
        .program = argv + 8,
    };
    run.input = open(argv[1], O_RDONLY | O_CLOEXEC);
    if (run.input < 0)
        return fail(argv[1]);
    if (!floe_launch_output_open(&run.output, argv[2]))
        return fail(argv[2]);
    if (folder != NULL && (chdir(folder) != 0 || setenv("PWD", folder, 1) != 0))
        return fail(folder);
    return supervise(&run, argv[3]);
}
