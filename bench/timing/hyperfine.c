/* hyperfine has no interleaving, so each command is listed once for every run that it is to get.
 * It runs without a shell, whose start-up it would subtract, and which would read users' words. */
#include "bench/timing/hyperfine.h"

#include "bench/process/process.h"
#include "bench/process/programs.h"
#include "bench/process/shortage.h"
#include "bench/results/measure.h"
#include "bench/results/run_file.h"
#include "bench/timing/judge.h"
#include "support/json.h"
#include "support/paths.h"
#include "support/workspace.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The first with --shell=none. scripts/install-deps.sh names the same. */
static const char OLDEST[] = "1.13";

floe_status floe_need_hyperfine(floe_context *context) {
    FLOE_TRY(floe_need_tool(context, "hyperfine", "hyperfine"));
    floe_buffer banner = {0};
    floe_status status = floe_run_tool(context, FLOE_WORDS("hyperfine", "--version"), 0, &banner);
    const char *version = strpbrk(floe_buffer_text(&banner), "0123456789");
    if (status == FLOE_OK && version != NULL && strverscmp(version, OLDEST) < 0)
        status =
            FLOE_FAIL(context, FLOE_FAILED,
                      "this needs hyperfine %s or later, but the one on the PATH is %.*s; get a "
                      "package from https://github.com/sharkdp/hyperfine/releases, or run "
                      "`cargo install --locked hyperfine`",
                      OLDEST, (int)strcspn(version, " \r\n"), version);
    floe_buffer_free(&banner);
    return status;
}

static floe_status collect_times(floe_context *context, const char *path, size_t count,
                                 floe_samples *time_ns) {
    floe_run run = {0};
    const bool read = floe_run_load(context, path, &run) == FLOE_OK;
    const bool loaded = read && run.count == count;
    const size_t before = time_ns->count;
    for (size_t i = 0; loaded && i < count && run.results[i].time_ns.count == 1; i++)
        floe_samples_add(time_ns, run.results[i].time_ns.values[0]);
    floe_run_free(&run);
    if (!read) {
        const floe_message reason = context->error;
        return FLOE_FAIL(context, FLOE_FAILED, "cannot read hyperfine's results: %s", reason.cause);
    }
    if (time_ns->count != before + count)
        return FLOE_FAIL(context, FLOE_FAILED, "hyperfine did not report a time for every command");
    return FLOE_OK;
}

/* hyperfine takes only UTF-8. A file in a folder with another name is reached through a handle on
 * that folder, which must stay open meanwhile. */
typedef struct alias {
    char *path;
    int handle;
} alias;

static alias alias_of(const char *path) {
    if (floe_is_utf8(path))
        return (alias){floe_copy(path), -1};
    char *folder = floe_parent_folder(path);
    char *self = realpath("/proc/self", NULL);
    alias made = {.handle = open(folder, O_PATH | O_CLOEXEC)};
    made.path = floe_format("%s/fd/%d/%s", self != NULL ? self : "", made.handle, basename(path));
    free(self);
    free(folder);
    return made;
}

static void alias_free(alias *made) {
    if (made->handle >= 0)
        close(made->handle);
    free(made->path);
}

/* The launcher's own arguments are escaped, and it turns them back into bytes. */
static void add_job(floe_words *command, const char *launcher, const floe_job *job) {
    floe_buffer line = {0};
    floe_buffer_quote(&line, launcher);
    floe_buffer_put(&line, " -E");
    for (size_t i = 1; i < job->words.count; i++) {
        floe_buffer word = {0};
        for (const char *next = job->words.items[i]; *next != '\0'; next++) {
            if (*next == '%' || (uint8_t)*next > '~')
                floe_buffer_printf(&word, "%%%02x", (unsigned)(uint8_t)*next);
            else
                floe_buffer_add(&word, next, 1);
        }
        floe_buffer_put(&line, " ");
        floe_buffer_quote(&line, floe_buffer_text(&word));
        floe_buffer_free(&word);
    }
    floe_words_add(command, floe_buffer_text(&line));
    floe_buffer_free(&line);
}

/* Has hyperfine run each job once, in order. It stops at the first job that fails, and then the
 * status is FLOE_FAILED: the jobs' reports say why. */
static floe_status time_jobs(floe_context *context, const floe_job *jobs, size_t count,
                             floe_samples *time_ns) {
    char *export = floe_workspace_path(".json");
    alias results = alias_of(export);
    alias launcher = alias_of(jobs[0].words.items[0]);
    floe_words command = {0};
    floe_words_add_all(&command, FLOE_WORDS("hyperfine", "--shell=none", "--runs=1", "--style=none",
                                            "--export-json", results.path));
    for (size_t i = 0; i < count; i++)
        add_job(&command, launcher.path, &jobs[i]);
    floe_status status = floe_run_tool(context, floe_words_list(&command), 0, NULL);
    if (status == FLOE_OK)
        status = collect_times(context, export, count, time_ns);
    floe_words_free(&command);
    alias_free(&launcher);
    alias_free(&results);
    floe_workspace_drop(export);
    return status;
}

static floe_status judge_jobs(floe_experiment *experiment, const size_t *order,
                              const floe_job *jobs, size_t count, floe_status timed) {
    if (timed != FLOE_OK && timed != FLOE_FAILED)
        return timed;
    const size_t running = floe_experiment_running(experiment);
    floe_launch_report report;
    for (size_t i = 0; i < count && floe_job_report(&jobs[i], &report); i++) {
        FLOE_TRY(floe_check_job(experiment->conditions->context, &jobs[i], &report));
        if (floe_experiment_result(experiment, order[i])->verdict == FLOE_VERDICT_OK)
            FLOE_TRY(floe_judge_side(experiment, order[i], &jobs[i], &report));
    }
    if (floe_experiment_running(experiment) < running)
        return FLOE_OK;
    for (size_t i = 0; timed == FLOE_OK && i < count && floe_job_report(&jobs[i], &report); i++) {
        floe_result *result = floe_experiment_result(experiment, order[i]);
        floe_samples_add(&result->own_time_ns, (double)report.wall_ns);
        floe_samples_add(&result->cpu_ns, (double)report.cpu_ns);
        experiment->sides[order[i]].system_ns += (double)report.system_ns;
    }
    return timed;
}

static floe_status sample(floe_experiment *experiment, const size_t *order, size_t count,
                          floe_samples *times) {
    floe_job *jobs = floe_must_alloc(count, sizeof *jobs);
    for (size_t i = 0; i < count; i++)
        jobs[i] = floe_experiment_job(experiment, order[i]);
    const floe_status status =
        judge_jobs(experiment, order, jobs, count,
                   time_jobs(experiment->conditions->context, jobs, count, times));
    for (size_t i = 0; i < count; i++)
        floe_job_free(&jobs[i]);
    free(jobs);
    return status;
}

const floe_sampler FLOE_HYPERFINE_SAMPLER = {.level = FLOE_PROCESS,
                                             .measure = FLOE_TIME_MEASURE,
                                             .most_turns = 10,
                                             .check = floe_check_side,
                                             .sample = sample};
