#include "cli/tests/release/kept.h"

#include "support/testing.h"

#include <jansson.h>
#include <math.h>

/* A release printed 15 digits of what it had computed. */
static const double ROUNDING = 1e-14;

void test_enter_release(const char *version) {
    test_enter_folder();
    char *folder = floe_format(FLOE_SOURCE_DIR "/cli/tests/release/%s", version);
    setenv("RELEASE", folder, 1);
    free(folder);
}

static const char *output_of(const char *command) {
    return test_expect(0, "", "%s", command).out;
}

static json_t *json_of(const char *command) {
    json_error_t error;
    json_t *value = json_loads(output_of(command), 0, &error);
    cr_assert_not_null(value, "%s: %s", command, error.text);
    return value;
}

/* Returns the part of the released value that today's lacks, or NULL. */
/* NOLINTNEXTLINE(misc-no-recursion): it goes as deep as a stored file nests */
static json_t *find_lost(test_kept kept, json_t *released, const json_t *today) {
    if (json_is_object(released) && json_is_object(today)) {
        const char *key;
        json_t *field;
        json_object_foreach(released, key, field) {
            json_t *lost = json_object_get(today, key) == NULL
                               ? released
                               : find_lost(kept, field, json_object_get(today, key));
            if (lost != NULL)
                return lost;
        }
        return NULL;
    }
    if (json_is_array(released) && json_is_array(today)) {
        for (size_t i = 0, next = 0; i < json_array_size(released); i++) {
            json_t *item = json_array_get(released, i);
            while (next < json_array_size(today) &&
                   find_lost(kept, item, json_array_get(today, next)) != NULL)
                next++;
            if (next == json_array_size(today))
                return item;
            next = kept == TEST_KEPT_VALUES ? next + 1 : 0;
        }
        return NULL;
    }
    bool same = json_equal(released, today);
    if (json_is_number(released) && json_is_number(today))
        same = kept == TEST_KEPT_FIELDS ||
               fabs(json_number_value(released) - json_number_value(today)) <=
                   ROUNDING * fabs(json_number_value(released));
    else if (json_is_string(released) && json_is_string(today))
        same = same || kept == TEST_KEPT_FIELDS;
    return same ? NULL : released;
}

void test_json_is_kept(test_kept kept, const char *released, const char *today) {
    json_t *before = json_of(released);
    json_t *after = json_of(today);
    const json_t *lost = find_lost(kept, before, after);
    cr_assert_null(lost, "%s\nlacks %.2000s\nof %s", today, json_dumps(lost, JSON_ENCODE_ANY),
                   released);
    json_decref(before);
    json_decref(after);
}

void test_csv_is_kept(const char *released, const char *today) {
    char *before = floe_copy(output_of(released));
    const char *after = output_of(today);
    char *rest = NULL;
    cr_assert_str_not_empty(before);
    for (char *row = strtok_r(before, "\r\n", &rest); row != NULL;
         row = strtok_r(NULL, "\r\n", &rest)) {
        const size_t length = strlen(row);
        cr_assert(strncmp(after, row, length) == 0 && strspn(after + length, ",\r\n") > 0,
                  "%s\nlacks %s\nat %.500s", today, row, after);
        after += strcspn(after, "\n");
        after += *after == '\n';
    }
    free(before);
}

void test_each_line(const char *command, void (*visit)(const char *line)) {
    char *lines = floe_copy(output_of(command));
    char *rest = NULL;
    cr_assert_str_not_empty(lines, "%s", command);
    for (char *line = strtok_r(lines, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest))
        visit(line);
    free(lines);
}

/* The first unknown flag is the one that is refused, so it shows how many words a flag took. */
static void assert_flag_is_taken(const char *line) {
    char command[32];
    char flag[32];
    char value[32];
    const int words = sscanf(line, "%31s %31s %31s", command, flag, value);
    if (words == 1) {
        test_expect(0, command, "floe %s --help", command);
        return;
    }
    const test_result result =
        test_expect(2, words == 2 ? "--unknown-first" : "--unknown-second",
                    "floe %s %s --unknown-first --unknown-second", command, flag);
    cr_assert_not(test_has_words(result.err, words == 2 ? "--unknown-second" : "--unknown-first"));
}

static void assert_exit_code(const char *line) {
    test_expect(line[0] - '0', "", "%s", line + 2);
}

void test_flags_are_kept(void) {
    test_each_line("cat \"$RELEASE/flags.txt\"", assert_flag_is_taken);
}

void test_exit_codes_are_kept(void) {
    test_each_line("cat \"$RELEASE/exit-codes.txt\"", assert_exit_code);
}

void test_paths_are_kept(void) {
    /* The library's folder depends on the system, and one file's name on the build type. The
     * manual is for people, and its pages may be merged. */
    test_expect_output("",
                       "cmake --install '" FLOE_BIN_DIR "/..' --prefix \"$PWD/prefix\" > log && "
                       "find prefix -type f -printf '%%P\\n' | "
                       "sed -E 's,^lib(64|/[^/]*-linux-[^/]*)/,lib/,; "
                       "s/config-(debug|.+rel|rel.+)[.]/config-release./' | sort | "
                       "comm -13 - <(grep -v '/docs/.*[.]md$' \"$RELEASE/installed.txt\" | sort)");
}

void test_run_opens_whole(const char *path) {
    setenv("STORED", path, 1);
    test_json_is_kept(
        TEST_KEPT_VALUES, "sed 's/, \"recorded\": \"[^\"]*\"//' \"$STORED\"",
        "rm -rf store && floe record \"$STORED\" --store store >&2 && cat store/*.json");
}
