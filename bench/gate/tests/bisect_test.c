/* Steps that are hard to judge, with a made-up sampler and clock. A commit's file `pace` has the
 * seconds that a run takes, and the fraction by which every other run is longer or shorter. */
#include "bench/cases/case.h"
#include "bench/gate/bisect.h"
#include "core/tests/helpers.h"
#include "support/files.h"
#include "support/testing.h"
#include "support/workspace.h"

#include <math.h>
#include <stdlib.h>

static double clock_seconds;
static floe_bisection found;

static double now(void) {
    return clock_seconds;
}

static floe_status take_paces(floe_experiment *experiment, const size_t *order, size_t count,
                              floe_samples *times) {
    FLOE_EACH (const size_t, at, order, count) {
        const floe_side *side = &experiment->sides[*at];
        char *const *pace = side->subject->command.items;
        const double swing = strtod(pace[1], NULL) * (side->runs % 2 == 0 ? 1 : -1);
        const double seconds = strtod(pace[0], NULL) * (1 + swing);
        clock_seconds += seconds;
        floe_samples_add(times, seconds * 1e9);
    }
    return FLOE_OK;
}

static const floe_sampler SAMPLER = {
    .level = FLOE_KERNEL, .measure = FLOE_TIME_MEASURE, .most_turns = 1, .sample = take_paces};

static floe_status read_pace(floe_workload *workload, const floe_version *version,
                             floe_benchmarks *list) {
    floe_subject subject = {.name = floe_copy(version->name)};
    floe_buffer pace = {0};
    char *path = floe_format("%s/%s", version->folder, version->program);
    const floe_status status = floe_read_file(workload->conditions.context, path, 100, &pace);
    floe_words_split(&subject.command, floe_buffer_text(&pace));
    floe_benchmarks_add(list, workload->cases.items[0], &SAMPLER, subject);
    floe_buffer_free(&pace);
    free(path);
    return status;
}

static void ignore_step(void *user, const floe_step *step, const char *cause) {
    (void)user;
    (void)step;
    (void)cause;
}

/* Makes a commit of each pace, with that as its title, and searches from the first to the last. */
static void search(const char *paces) {
    test_expect(0, "",
                "set -e; git init -q; for pace in %s; do echo $pace > pace; git add pace; "
                "git -c user.name=test -c user.email=test@example.org commit -qm \"$pace\"; done; "
                "git tag good $(git rev-list --max-parents=0 HEAD)",
                paces);
    floe_context context;
    floe_context_init(&context);
    floe_workload workload = {
        {&context, .now = now}, .sampler = &SAMPLER, .list_benchmarks = read_pace};
    floe_cases_add(&workload.cases)->name = floe_copy("case");
    const floe_bisect_request request = {&workload,
                                         &(floe_project){NULL, .program = "pace"},
                                         {.threshold = NAN, .seconds = 28},
                                         "good",
                                         "HEAD",
                                         .on_step = ignore_step};
    ASSERT_OK(&context, floe_workspace_open(&context));
    ASSERT_OK(&context, floe_bisect(&request, &found));
    floe_workload_free(&workload);
}

static void clear_away(void) {
    floe_bisection_free(&found);
    floe_workspace_remove();
    test_leave_folder();
}

TestSuite(bisect, .init = test_enter_folder, .fini = clear_away);

Test(bisect, a_slow_step_gets_the_pairs_that_it_needs, .timeout = 600) {
    search("'0.01 0' '5 0' '0.02 0'");
    cr_assert_not_null(found.culprit);
    cr_assert_str_eq(found.culprit->revision.title, "5 0");
}

Test(bisect, a_step_that_stays_unsure_is_a_candidate_and_never_good, .timeout = 600) {
    search("'0.1 0' '0.1001 0' '0.14 0.5' '0.2 0'");
    cr_assert_null(found.culprit);
    cr_assert_eq(found.candidate_count, 2);
    cr_assert_eq(found.candidates[0]->verdict, FLOE_STEP_BAD);
    cr_assert_eq(found.candidates[1]->verdict, FLOE_STEP_UNSURE);
}

Test(bisect, it_looks_for_the_step_that_it_has_seen_and_not_for_two_per_cent, .timeout = 600) {
    search("'1 0' '1.03 0.05' '1.01 0.05' '3.3 0.05' '3.31 0.05'");
    cr_assert_not_null(found.culprit);
    cr_assert_str_eq(found.culprit->revision.title, "3.3 0.05");
    cr_assert_lt(clock_seconds, 5 * 12 * 4.4, "five gates of a dozen pairs at most");
}
