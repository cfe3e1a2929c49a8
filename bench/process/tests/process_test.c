#include "bench/process/process.h"
#include "core/tests/helpers.h"
#include "support/testing.h"
#include "support/workspace.h"

#include <stdlib.h>
#include <string.h>

static floe_launch_report launch(const char *const *command, floe_limits limits) {
    floe_context context;
    floe_launch_report report;
    floe_context_init(&context);
    ASSERT_OK(&context, floe_workspace_open(&context));
    floe_job job = floe_job_new(command, NULL, "/dev/null", &limits);
    ASSERT_OK(&context, floe_job_run(&context, &job, &report));
    floe_job_free(&job);
    floe_workspace_remove();
    return report;
}

Test(process, a_childs_peak_rss_does_not_start_from_its_parents, .timeout = 600) {
    enum { BALLAST = 200 << 20 };
    char *volatile ballast = floe_must_alloc(BALLAST, 1);
    memset(ballast, 1, BALLAST);
    const floe_launch_report report = launch(FLOE_WORDS("true"), (floe_limits){0});
    free(ballast);
    cr_assert(report.peak_rss_bytes > 100 << 10 && report.peak_rss_bytes < 4 << 20);
}

Test(process, the_memory_of_a_programs_children_counts, .timeout = 600) {
    const floe_limits limits = {.seconds = 50, .memory_bytes = 40 << 20};
    cr_assert_eq(
        launch(FLOE_WORDS("sh", "-c", "dd if=/dev/zero bs=100M count=1 | sleep 100"), limits)
            .exceeded,
        FLOE_OVER_MEMORY);
}

Test(process, one_byte_too_many_is_over_the_output_limit, .timeout = 600) {
    const floe_limits limits = {.output_bytes = 1000};
    cr_assert_eq(launch(FLOE_WORDS("head", "-c1000", "/dev/zero"), limits).exceeded,
                 FLOE_WITHIN_LIMITS);
    cr_assert_eq(launch(FLOE_WORDS("head", "-c1001", "/dev/zero"), limits).exceeded,
                 FLOE_OVER_OUTPUT);
}

Test(process, a_run_that_ends_by_itself_just_past_the_time_limit_is_over_it, .timeout = 600) {
    cr_assert_eq(launch(FLOE_WORDS("sleep", "0.05"), (floe_limits){.seconds = 0.049}).exceeded,
                 FLOE_OVER_TIME);
}

Test(process, a_command_line_is_split_like_a_shells_but_not_expanded, .timeout = 600) {
    floe_words words = {0};
    cr_assert(floe_words_split(&words, " a\\ b 'c \"d' \"e\\\"$f\" '' *;"));
    floe_buffer quoted = {0};
    for (size_t i = 0; i < words.count; i++) {
        floe_buffer_quote(&quoted, words.items[i]);
        floe_buffer_put(&quoted, "|");
    }
    cr_assert_str_eq(quoted.bytes, "'a b'|'c \"d'|'e\"$f'|''|'*;'|");
    cr_assert_not(floe_words_split(&words, "it's"));
    floe_buffer_free(&quoted);
    floe_words_free(&words);
}
