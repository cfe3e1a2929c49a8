#include "gen/pack/formats/icpc.h"

#include <inttypes.h>
#include <sha2.h>
#include <stdlib.h>
#include <string.h>

static void mix_in(SHA2_CTX *hash, const char *text) {
    SHA256Update(hash, (const uint8_t *)text, strlen(text) + 1);
}

/* RFC 9562 has version 8 for a name that is hashed with SHA-256. */
void floe_icpc_write_uuid(const floe_test_set *set, const floe_pack_format *format,
                          floe_buffer *text) {
    SHA2_CTX hash;
    SHA256Init(&hash);
    char *choices = floe_format("%s %s %s %" PRIu32, set->puzzle->name, format->name,
                                FLOE_STATEMENT_CODES[set->language], set->time_limit_ms);
    mix_in(&hash, choices);
    free(choices);
    /* A recipe stands for its bytes, of which there may be many. */
    FLOE_EACH (const floe_test_case, test, set->cases, set->count)
        mix_in(&hash, test->recipe.family != NULL ? floe_recipe_command(&test->recipe).text
                                                  : floe_buffer_text(&test->input));
    char hex[SHA256_DIGEST_STRING_LENGTH];
    SHA256End(&hash, hex);
    floe_buffer_printf(text, "uuid: %.8s-%.4s-8%.3s-8%.3s-%.12s\n", hex, hex + 8, hex + 12,
                       hex + 15, hex + 18);
}

void floe_icpc_add_statements(const floe_test_set *set, const char *folder, floe_tex_style style,
                              floe_package *package) {
    floe_statement_tex(set, FLOE_ENGLISH, style,
                       floe_package_add(package, "%s/problem.en.tex", folder));
    if (set->language != FLOE_ENGLISH)
        floe_statement_tex(set, set->language, style,
                           floe_package_add(package, "%s/problem.%s.tex", folder,
                                            FLOE_STATEMENT_CODES[set->language]));
}

/* BAPCtools fails a package in which two cases have the same input. */
static bool repeats_earlier(const floe_test_set *set, const floe_test_case *test) {
    const floe_buffer *input = &test->input;
    for (const floe_test_case *earlier = set->cases; earlier < test; earlier++)
        if (!earlier->stand_in && earlier->input.length == input->length &&
            strcmp(floe_buffer_text(&earlier->input), floe_buffer_text(input)) == 0)
            return true;
    return false;
}

void floe_icpc_add_cases(const floe_test_set *set, bool grouped, floe_package *package) {
    floe_package_add_case(package, &set->cases[0], ".ans", "data/sample/00-sample");
    for (size_t i = 1; i < set->count; i++) {
        const floe_test_case *test = &set->cases[i];
        char group[32] = "";
        if (grouped)
            snprintf(group, sizeof group, "subtask%" PRIu32 "/", test->subtask);
        if (grouped || !(test->stand_in || repeats_earlier(set, test)))
            floe_package_add_case(package, test, ".ans", "data/secret/%s%02zu-%s", group, i,
                                  test->label);
    }
}

void floe_icpc_add_validators(const floe_task *task, const char *checker_folder,
                              floe_package *package) {
    static const char PROTOCOL[] = "#define FLOE_KATTIS 1\n";
    floe_buffer_printf(floe_package_add(package, "input_validators/validator.cpp"), "%s%s",
                       PROTOCOL, task->validator->bytes);
    floe_buffer_printf(floe_package_add(package, "%s/checker.cpp", checker_folder), "%s%s",
                       PROTOCOL, task->checker->bytes);
}
