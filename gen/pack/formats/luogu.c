/* Luogu takes a flat zip with nothing in it but the cases, config.yml and checker.cpp. A case's
 * name has one run of digits. */
#include "gen/pack/formats/format.h"

#include <inttypes.h>

/* Luogu adds up the scores of a subtask's cases, so they share the subtask's. */
static uint32_t score_of_case(const floe_test_set *set, size_t index) {
    const uint32_t subtask = set->cases[index].subtask;
    uint32_t sharers = 1;
    uint32_t later = 0;
    for (size_t i = 0; i < set->count; i++) {
        if (i != index && set->cases[i].subtask == subtask) {
            sharers++;
            later += i > index;
        }
    }
    const uint32_t score = set->task->subtasks[subtask - 1].score;
    return score / sharers + (later < score % sharers);
}

static void write_config(const floe_test_set *set, floe_buffer *text) {
    for (size_t i = 1; i < set->count; i++)
        floe_buffer_printf(text,
                           "%s%02zu.in:\n"
                           "  timeLimit: %" PRIu32 "\n"
                           "  memoryLimit: %" PRIu32 "\n"
                           "  score: %" PRIu32 "\n"
                           "  subtaskId: %" PRIu32 "\n",
                           set->puzzle->name, i, set->time_limit_ms,
                           set->puzzle->memory_limit_mib * 1024, score_of_case(set, i),
                           set->cases[i].subtask);
}

static void lay_out(const floe_test_set *set, floe_package *package) {
    for (size_t i = 1; i < set->count; i++)
        floe_package_add_case(package, &set->cases[i], ".out", "%s%02zu", set->puzzle->name, i);
    write_config(set, floe_package_add(package, "config.yml"));
    floe_buffer_put(floe_package_add(package, "checker.cpp"), set->task->checker->bytes);
    package->shelf = FLOE_FOR_SETTER;
    floe_buffer_put(floe_package_add(package, "validator.cpp"), set->task->validator->bytes);
    floe_add_statement_and_solutions(set, "wrong/", package);
}

const floe_pack_format FLOE_LUOGU_FORMAT = {
    .name = "luogu",
    .lay_out = lay_out,
    .zipped = true,
    .has_setter_shelf = true,
    .advice = "Upload the zip, and give the problem the tag \"Special Judge\".",
    .most_bytes = 100000000,
    .most_zipped_bytes = 50000000,
};
