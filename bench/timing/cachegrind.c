#include "bench/timing/cachegrind.h"

#include "bench/cases/hints.h"
#include "bench/cases/trial.h"
#include "bench/process/process.h"
#include "bench/process/programs.h"
#include "bench/process/shortage.h"
#include "bench/timing/judge.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/workspace.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const uint64_t GIB = 1 << 30;

floe_status floe_need_cachegrind(floe_context *context) {
    return floe_need_tool(context, "valgrind", "valgrind");
}

/* The limit is on CPU time alone, so that a busy machine fails no program. A run that has only
 * waited gets a longer one, up to a point, since it may be waiting for ever. */
static floe_status check(floe_experiment *experiment, size_t index) {
    floe_context *context = experiment->conditions->context;
    floe_side *side = &experiment->sides[index];
    floe_limits limits = experiment->conditions->limits;
    const double most_cpu_ns = limits.seconds > 0 ? limits.seconds * 1e9 : INFINITY;
    const double longest = 2 * limits.seconds + 14;
    if (side->subject->role == FLOE_GENERATOR)
        FLOE_TRY(floe_read_file(context, experiment->input->path, SIZE_MAX, &side->accepted));
    floe_status status = FLOE_OK;
    for (bool again = true; again;) {
        floe_job job = floe_job_for(side->subject, experiment->input, limits);
        floe_launch_report report = {0};
        status = floe_job_run(context, &job, &report);
        const bool overworked = (double)report.cpu_ns > most_cpu_ns;
        again = status == FLOE_OK && report.exceeded == FLOE_OVER_TIME && !overworked &&
                limits.seconds < longest;
        if (overworked && report.exceeded == FLOE_WITHIN_LIMITS)
            report.exceeded = FLOE_OVER_TIME;
        if (status == FLOE_OK && !again)
            status = floe_judge_side(experiment, index, &job, &report);
        floe_job_free(&job);
        limits.seconds = fmin(4 * limits.seconds, longest);
    }
    return status;
}

static bool is_machine_code(const floe_subject *subject) {
    char *path = floe_subject_path(subject, subject->command.items[0]);
    const bool found = floe_is_machine_code(path);
    free(path);
    return found;
}

static double length_of(const char *text) {
    return text != NULL ? (double)strlen(text) : 0;
}

/* The loader spends up to 7 instructions on a character of a path, for $ORIGIN, and a shell about
 * 60. */
double floe_count_leeway(const floe_experiment *experiment) {
    enum { FOR_ANY_NAME = 24, FOR_A_SCANNED_CHARACTER = 8, FOR_A_PARSED_CHARACTER = 100 };
    const floe_subject *a = experiment->sides[0].subject;
    const floe_subject *b = experiment->sides[1].subject;
    const double own_rate =
        is_machine_code(a) && is_machine_code(b) ? FOR_A_SCANNED_CHARACTER : FOR_A_PARSED_CHARACTER;
    double leeway = FOR_ANY_NAME + own_rate * fabs(length_of(a->folder) - length_of(b->folder));
    for (size_t i = 0; i < FLOE_MIN(a->command.count, b->command.count); i++)
        leeway += (i == 0 ? own_rate : FOR_A_PARSED_CHARACTER) *
                  fabs(length_of(a->command.items[i]) - length_of(b->command.items[i]));
    return leeway;
}

static void add_environment(const floe_experiment *experiment, floe_words *words) {
    floe_words_add(words, "env");
    if (experiment->sampler == &FLOE_BARE_CACHEGRIND_SAMPLER)
        floe_words_add_all(words, FLOE_WORDS("-i", "PATH=/usr/local/bin:/usr/bin:/bin"));
    floe_words_add_all(words, FLOE_WORDS("PYTHONHASHSEED=0", "PERL_HASH_SEED=0"));
    if (experiment->conditions->context->isa == FLOE_ISA_PORTABLE)
        floe_words_add(words, "FLOE_ISA=portable");
}

/* Debian's `valgrind` is a script that sets a library path, whose search would be counted. */
static void add_valgrind(floe_words *words) {
    char *found = floe_find_on_path("valgrind");
    char *real = found != NULL ? realpath(found, NULL) : NULL;
    char *wrapped = floe_format("%s.bin", real != NULL ? real : "");
    floe_words_add(words, real == NULL ? "valgrind" : floe_is_file(wrapped) ? wrapped : found);
    free(wrapped);
    free(real);
    free(found);
}

/* Valgrind reads a % in a file's name as a pattern, of which %p is the process. */
static void add_file_option(floe_words *words, const char *option, const char *folder,
                            const char *ending) {
    floe_buffer word = {0};
    floe_buffer_put(&word, option);
    for (const char *next = folder; *next != '\0'; next++)
        floe_buffer_add(&word, *next == '%' ? "%%" : next, *next == '%' ? 2 : 1);
    floe_words_printf(words, "%s/%%p%s", word.bytes, ending);
    floe_buffer_free(&word);
}

/* By itself Valgrind gives a program 16 MiB at most. */
static uint64_t main_stack_bytes(uint64_t limit) {
    limit = floe_stack_given(limit);
    return limit == FLOE_STACK_UNLIMITED ? 16 * GIB : FLOE_MIN(FLOE_MAX(limit, 1 << 20), 16 * GIB);
}

/* The side in the environment of a count, after the words of a tool if there are any. */
static floe_subject set_up(const floe_experiment *experiment, size_t side,
                           const char *const *tool) {
    const floe_subject *subject = experiment->sides[side].subject;
    floe_subject counter = floe_subject_copy(subject);
    /* The limits of a count are wide enough as they are. */
    counter.traits.shadowed = false;
    floe_words *words = &counter.command;
    floe_words_free(words);
    add_environment(experiment, words);
    floe_words_add_all(words, tool);
    const char *program = subject->command.items[0];
    char *found = experiment->sampler != &FLOE_CACHEGRIND_SAMPLER && strchr(program, '/') == NULL
                      ? floe_find_on_path(program)
                      : NULL;
    floe_words_add(words, found != NULL ? found : program);
    floe_words_add_all(words, floe_words_list(&subject->command) + 1);
    free(found);
    return counter;
}

static floe_subject under_cachegrind(const floe_experiment *experiment, size_t side,
                                     const char *folder, bool simulates) {
    floe_words tool = {0};
    add_valgrind(&tool);
    floe_words_add_all(&tool,
                       FLOE_WORDS("--command-line-only=yes", "-q", "--tool=cachegrind", "--vgdb=no",
                                  "--trace-children=yes", "--max-threads=2048"));
    /* The caches have sizes of their own, or else they would follow the machine's. */
    floe_words_add_all(&tool, simulates ? FLOE_WORDS("--cache-sim=yes", "--branch-sim=yes",
                                                     "--I1=32768,8,64", "--D1=32768,8,64",
                                                     "--LL=2097152,16,64")
                                        : FLOE_WORDS("--cache-sim=no"));
    floe_words_printf(&tool, "--main-stacksize=%" PRIu64,
                      main_stack_bytes(experiment->conditions->limits.stack_bytes));
    add_file_option(&tool, "--cachegrind-out-file=", folder, ".counts");
    add_file_option(&tool, "--log-file=", folder, ".log");
    const floe_subject counter = set_up(experiment, side, floe_words_list(&tool));
    floe_words_free(&tool);
    return counter;
}

/* In the bare environment a program may fill caches that the user's did not, such as Python's
 * bytecode. That must not fall into the first count. */
static floe_status check_and_warm_up(floe_experiment *experiment, size_t index) {
    FLOE_TRY(check(experiment, index));
    bool ready = !experiment->sides[index].subject->repeats &&
                 floe_experiment_result(experiment, index)->verdict == FLOE_VERDICT_OK;
    if (ready)
        FLOE_TRY(floe_ready_side(experiment, index, &ready));
    if (!ready)
        return FLOE_OK;
    floe_subject bare = set_up(experiment, index, (const char *const[]){NULL});
    floe_job job = floe_job_for(&bare, experiment->input, experiment->conditions->limits);
    floe_launch_report report;
    const floe_status status = floe_job_run(experiment->conditions->context, &job, &report);
    floe_job_free(&job);
    floe_subject_free(&bare);
    return status;
}

/* Each process has left its counts and its log. */
static floe_status read_files(floe_context *context, const char *folder, floe_profile *profile,
                              floe_buffer *logs) {
    floe_words names = {0};
    floe_status status = floe_list_folder(context, folder, &names);
    for (size_t i = 0; i < names.count && status == FLOE_OK; i++) {
        char *path = floe_format("%s/%s", folder, names.items[i]);
        floe_buffer counts = {0};
        const bool is_log = floe_ends_with(path, ".log");
        status = floe_check_file_size(context, path);
        if (status == FLOE_OK)
            status = floe_read_file(context, path, SIZE_MAX, is_log ? logs : &counts);
        if (status == FLOE_OK && !is_log && !floe_profile_add(profile, floe_buffer_text(&counts)))
            floe_buffer_put(logs, "floe: cut short\n");
        floe_buffer_free(&counts);
        free(path);
    }
    floe_words_free(&names);
    return status;
}

typedef struct obstacle {
    const char *sign;
    const char *cause;
    bool always; /* even if the command ended well, as a script may whose child was stopped */
} obstacle;

static const char SANITIZER[] = "it was built with a sanitizer; count a build without -fsanitize";

static const obstacle OBSTACLES[] = {
    {"signal 4 (SIGILL)",
     "it uses an instruction that Valgrind lacks, such as those of AVX-512; build it with "
     "-march=x86-64-v3 in place of -march=native",
     true},
    {"debuginfo reader",
     "Valgrind cannot read its debugging information, such as clang's DWARF 5; build it with "
     "-gdwarf-4",
     true},
    {"Max number of threads is too low", "it has more than 2,047 threads at once", true},
    {"floe: cut short", "a file of counts was cut short; see whether TMPDIR is full", true},
    {"ASan runtime", SANITIZER, true},
    {"Shadow memory range", SANITIZER, true},
    {"Sanitizer", SANITIZER, false},
};

/* The native run was right, so no failure here is the program's. */
static floe_status judge_count(const floe_experiment *experiment, size_t side,
                               const floe_outcome *outcome, const char *logs, double total) {
    floe_context *context = experiment->conditions->context;
    const char *name = experiment->sides[side].subject->name;
    const bool failed = outcome->verdict != FLOE_VERDICT_OK;
    for (const obstacle *known = OBSTACLES; known < OBSTACLES + FLOE_COUNT(OBSTACLES); known++)
        if ((failed || known->always) && strstr(logs, known->sign) != NULL)
            return FLOE_FAIL(context, FLOE_FAILED, "Valgrind cannot count %s: %s", name,
                             known->cause);
    if (!failed && total > 0)
        return FLOE_OK;
    return FLOE_FAIL(context, FLOE_FAILED,
                     "Valgrind cannot count %s on %s, though it is right when it runs alone: %s%s",
                     name, experiment->input->name, failed ? outcome->cause : "it gave no count",
                     experiment->sampler == &FLOE_BARE_CACHEGRIND_SAMPLER
                         ? "\nStored counts are taken without your environment. Give the program "
                           "what it needs of that, as in \"env NAME=VALUE ./solve\"."
                         : "");
}

/* Far wider than the real limits, to which the subject has kept. They end only a Valgrind that has
 * run away, as it may with a sanitizer's shadow memory. */
static floe_limits counting_limits(const floe_experiment *experiment, size_t side) {
    const floe_limits *real = &experiment->conditions->limits;
    const double native =
        floe_result_get(floe_experiment_result(experiment, side), "peak_rss_bytes");
    return (floe_limits){.seconds = fmax(3600, 100 * real->seconds),
                         .memory_bytes = 2 * GIB + 4 * (uint64_t)fmax(native, 0),
                         .stack_bytes = real->stack_bytes,
                         .any_exit_code = real->any_exit_code};
}

floe_status floe_count_side(floe_experiment *experiment, size_t side, floe_profile *profile) {
    floe_context *context = experiment->conditions->context;
    FLOE_TRY(floe_need_cachegrind(context));
    const floe_limits limits =
        floe_limits_for(experiment->input, counting_limits(experiment, side));
    char *folder = floe_workspace_path(".cachegrind");
    floe_subject counter = under_cachegrind(experiment, side, folder, profile->simulated);
    floe_job job = floe_job_for(&counter, experiment->input, limits);
    floe_launch_report report;
    floe_outcome outcome;
    floe_buffer logs = {0};
    floe_status status = floe_make_folders(context, folder);
    if (status == FLOE_OK)
        status = floe_job_run(context, &job, &report);
    if (status == FLOE_OK)
        status = floe_judge_exit(context, &counter, &limits, &report, &outcome);
    if (status == FLOE_OK && outcome.verdict == FLOE_VERDICT_OK)
        status = floe_judge_side_output(experiment, side, &job, &outcome);
    if (status == FLOE_OK)
        status = read_files(context, folder, profile, &logs);
    if (status == FLOE_OK) {
        floe_buffer_put(&logs, report.error_text);
        status = judge_count(experiment, side, &outcome, floe_buffer_text(&logs), profile->total);
    }
    floe_buffer_free(&logs);
    floe_job_free(&job);
    floe_subject_free(&counter);
    floe_remove_tree(folder);
    free(folder);
    return status;
}

static floe_status sample(floe_experiment *experiment, const size_t *order, size_t count,
                          floe_samples *counts) {
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < count && status == FLOE_OK; i++) {
        floe_profile profile = {0};
        status = floe_count_side(experiment, order[i], &profile);
        floe_samples_add(counts, profile.total);
        floe_profile_free(&profile);
    }
    return status;
}

#define COUNTER(checker)                                                                           \
    {                                                                                              \
        .level = FLOE_PROCESS, .measure = "instructions", .most_turns = 1, .check = (checker),     \
        .sample = sample                                                                           \
    }

const floe_sampler FLOE_CACHEGRIND_SAMPLER = COUNTER(check);
const floe_sampler FLOE_BARE_CACHEGRIND_SAMPLER = COUNTER(check_and_warm_up);
