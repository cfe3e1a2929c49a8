/* Hydro takes a flat zip, and tells a program's language by its ending: C++ is .cc. */
#include "gen/pack/formats/format.h"

#include <inttypes.h>
#include <string.h>

/* Hydro refuses an upload that reaches 100 files or 256 MiB. At two files a case, that also keeps
 * to its 100 cases. */
enum { MOST_FILES = 100 - 1, MOST_BYTES = (256 << 20) - 1 };

/* A subtask requires those within it, and so needs no stand-ins, for which there is no room. */
static void write_subtask(const floe_test_set *set, uint32_t id, floe_buffer *text) {
    floe_buffer_printf(text, "  - id: %" PRIu32 "\n    score: %" PRIu32 "\n    type: min\n", id,
                       set->task->subtasks[id - 1].score);
    bool requires = false;
    for (uint32_t inner = 1; inner < id; inner++) {
        if (floe_subtask_is_within(set->task, inner, id)) {
            floe_buffer_printf(text, "%s%" PRIu32, requires ? ", " : "    if: [", inner);
            requires = true;
        }
    }
    floe_buffer_put(text, requires ? "]\n    cases:\n" : "    cases:\n");
    for (size_t i = 1; i < set->count; i++)
        if (set->cases[i].subtask == id && !set->cases[i].stand_in)
            floe_buffer_printf(text, "      - input: %s%02zu.in\n        output: %s%02zu.out\n",
                               set->puzzle->name, i, set->puzzle->name, i);
}

/* Hydro cancels a submission if the time limits of all cases, times the rate of its language, add
 * up to more than its total. These are its defaults. */
enum { TOTAL_SECONDS = 60, JVM_RATE = 2 };
static const char *const JVM_LANGUAGES[] = {"java", "kt", "kt.jvm"};

/* A rate in eighths is exact in binary, so that no rounding takes Hydro's sum past the total. */
enum { RATE_STEPS = 8 };

static double summed_seconds(const floe_test_set *set) {
    uint64_t sum_ms = 0;
    for (size_t i = 1; i < set->count; i++)
        sum_ms += set->cases[i].stand_in ? 0 : set->time_limit_ms;
    return (double)sum_ms / 1000;
}

/* The highest that keeps to the total. Where not even 1 does, the total must be raised anyway. */
static double jvm_rate(const floe_test_set *set) {
    const double most = TOTAL_SECONDS / summed_seconds(set);
    return most < 1 || most >= JVM_RATE ? JVM_RATE : (double)(int)(most * RATE_STEPS) / RATE_STEPS;
}

static void warn(const floe_test_set *set, floe_words *warnings) {
    const double sum = summed_seconds(set);
    if (sum > TOTAL_SECONDS)
        floe_words_printf(warnings,
                          "Hydro will cancel every submission: the limits of the cases add up "
                          "to %g s, and it allows %d s; lower the time limit, or raise the judge's "
                          "total_time_limit to %g, as Java's limits count double",
                          sum, TOTAL_SECONDS, sum * JVM_RATE);
    else if (jvm_rate(set) < JVM_RATE)
        floe_words_printf(warnings,
                          "Java and Kotlin get %g times the time limit, not %d times, since Hydro "
                          "cancels a submission whose limits add up to over %d s",
                          jvm_rate(set), JVM_RATE, TOTAL_SECONDS);
}

static void write_config(const floe_test_set *set, floe_buffer *text) {
    const bool whole = set->time_limit_ms % 1000 == 0;
    floe_buffer_printf(text,
                       "type: default\n"
                       "time: %" PRIu32 "%s\n"
                       "memory: %" PRIu32 "m\n"
                       "checker_type: testlib\n"
                       "checker: checker.cc\n",
                       set->time_limit_ms / (whole ? 1000 : 1), whole ? "s" : "ms",
                       set->puzzle->memory_limit_mib);
    if (jvm_rate(set) < JVM_RATE) {
        floe_buffer_put(text, "time_limit_rate:\n");
        for (size_t i = 0; i < FLOE_COUNT(JVM_LANGUAGES); i++)
            floe_buffer_printf(text, "  %s: %g\n", JVM_LANGUAGES[i], jvm_rate(set));
    }
    floe_buffer_put(text, "subtasks:\n");
    for (uint32_t id = 1; id <= floe_subtask_count(set->task); id++)
        write_subtask(set, id, text);
}

/* floe's wrong solutions give way to the setter's files. The manifest is still to come. */
static void make_room(floe_package *package) {
    for (size_t i = package->count; i-- > 0 && package->count + 1 > MOST_FILES;)
        if (strncmp(package->files[i].name, "wrong_", strlen("wrong_")) == 0)
            floe_package_remove(package, i);
}

static void lay_out(const floe_test_set *set, floe_package *package) {
    write_config(set, floe_package_add(package, "config.yaml"));
    for (size_t i = 1; i < set->count; i++)
        if (!set->cases[i].stand_in)
            floe_package_add_case(package, &set->cases[i], ".out", "%s%02zu", set->puzzle->name, i);
    floe_buffer_put(floe_package_add(package, "checker.cc"), set->task->checker->bytes);
    floe_buffer_put(floe_package_add(package, "validator.cc"), set->task->validator->bytes);
    floe_add_statement_and_solutions(set, "wrong_", package);
    for (size_t i = 0; i < package->count; i++)
        for (char *slash = package->files[i].name; (slash = strchr(slash, '/')) != NULL;)
            *slash = '_';
    make_room(package);
}

const floe_pack_format FLOE_HYDRO_FORMAT = {
    .name = "hydro",
    .lay_out = lay_out,
    .warn = warn,
    .zipped = true,
    .advice = "Upload the zip as the problem's test data; statement.md is in it.",
    .most_files = MOST_FILES,
    .most_bytes = MOST_BYTES,
};
