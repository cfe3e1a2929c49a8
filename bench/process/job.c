#include "bench/process/job.h"

#include "bench/process/programs.h"
#include "support/workspace.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

floe_job floe_job_new(const char *const *command, const char *folder, const char *input_path,
                      const floe_limits *limits) {
    floe_job job = {.output_path = limits->output_unread ? NULL : floe_workspace_path(".out"),
                    .report_path = floe_workspace_path(".report")};
    char *launcher = floe_own_program("floe-launch");
    floe_words_add(&job.words, launcher);
    if (limits->any_exit_code)
        floe_words_add(&job.words, "-I");
    if (folder != NULL)
        floe_words_add_all(&job.words, FLOE_WORDS("-C", folder));
    floe_words_add_all(&job.words,
                       FLOE_WORDS(input_path != NULL ? input_path : "/dev/null",
                                  limits->output_unread ? "-" : job.output_path, job.report_path));
    free(launcher);
    floe_words_printf(&job.words, "%.0f", limits->seconds * 1e9);
    floe_words_printf(&job.words, "%" PRIu64, limits->memory_bytes);
    floe_words_printf(&job.words, "%" PRIu64, limits->stack_bytes);
    floe_words_printf(&job.words, "%" PRIu64, limits->output_bytes);
    job.folder = folder != NULL ? job.words.items[2 + limits->any_exit_code] : NULL;
    job.program = job.words.count;
    floe_words_add_all(&job.words, command);
    return job;
}

void floe_job_free(floe_job *job) {
    floe_words_free(&job->words);
    floe_workspace_drop(job->output_path);
    floe_workspace_drop(job->report_path);
    *job = (floe_job){0};
}

bool floe_job_report(const floe_job *job, floe_launch_report *report) {
    const int file = open(job->report_path, O_RDONLY | O_CLOEXEC);
    const bool whole = file >= 0 && read(file, report, sizeof *report) == (ssize_t)sizeof *report;
    if (file >= 0)
        close(file);
    return whole;
}
