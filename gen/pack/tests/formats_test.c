/* What a format makes of a test set's choices. The sets are only planned, which costs nothing. */
#include "gen/pack/formats/format.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

/* The caller frees it. NULL if the package has no such file. */
static char *packed_file(const floe_pack_format *format, const floe_test_set *set,
                         const char *name) {
    floe_package package = {0};
    format->lay_out(set, &package);
    char *text = NULL;
    for (size_t i = 0; i < package.count && text == NULL; i++)
        if (strcmp(package.files[i].name, name) == 0)
            text = floe_copy(floe_buffer_text(&package.files[i].text));
    floe_package_free(&package);
    return text;
}

static bool file_has(const floe_pack_format *format, const floe_test_set *set, const char *name,
                     const char *part) {
    char *text = packed_file(format, set, name);
    cr_assert_not_null(text, "%s has no %s", format->name, name);
    const bool found = strstr(text, part) != NULL;
    free(text);
    return found;
}

static bool warns_of(const floe_pack_format *format, const floe_test_set *set, const char *part) {
    floe_words warnings = {0};
    format->warn(set, &warnings);
    bool found = false;
    for (size_t i = 0; i < warnings.count; i++)
        found |= strstr(warnings.items[i], part) != NULL;
    floe_words_free(&warnings);
    return found;
}

static double number_after(const char *text, const char *key, double unset) {
    const char *place = strstr(text, key);
    return place != NULL ? strtod(place + strlen(key), NULL) : unset;
}

static void try_hydros_sum(const floe_test_set *set) {
    char *config = packed_file(&FLOE_HYDRO_FORMAT, set, "config.yaml");
    double sum_ms = 0;
    for (const char *next = config; (next = strstr(next, "- input:")) != NULL; next++)
        sum_ms += set->time_limit_ms;
    cr_assert_eq(warns_of(&FLOE_HYDRO_FORMAT, set, "cancel every"), sum_ms > 60000);
    static const char *const KEYS[] = {"  java: ", "  kt: ", "  kt.jvm: "};
    for (size_t i = 0; sum_ms <= 60000 && i < FLOE_COUNT(KEYS); i++) {
        const double rate = number_after(config, KEYS[i], 2);
        cr_assert(rate >= 1 && rate * sum_ms <= 60000, "%g at %g ms", rate, sum_ms);
        cr_assert(rate == 2 || (rate + 0.125) * sum_ms > 60000, "%g is needlessly low", rate);
        cr_assert_eq(warns_of(&FLOE_HYDRO_FORMAT, set, "Java and Kotlin get"), rate < 2);
    }
    free(config);
}

Test(formats, hydro_cancels_no_language_unless_the_setter_is_warned) {
    static const uint32_t LIMITS_MS[] = {100, 750, 1000, 1111, 1500, 2000, 60000};
    for (size_t i = 0; floe_puzzle_at(i) != NULL; i++) {
        floe_test_set set = floe_test_set_plan(floe_puzzle_at(i), 1);
        const size_t count = set.count;
        for (size_t limit = 0; limit < FLOE_COUNT(LIMITS_MS); limit++) {
            set.time_limit_ms = LIMITS_MS[limit];
            for (size_t fewer = 0; fewer + 1 < count; fewer += 5) {
                set.count = count - fewer;
                try_hydros_sum(&set);
            }
        }
        set.count = count;
        floe_test_set_free(&set);
    }
}

static void add_uuid(const floe_pack_format *format, const floe_test_set *set, floe_words *uuids) {
    char *metadata = packed_file(format, set, "problem.yaml");
    const char *line = strstr(metadata, "\nuuid: ");
    cr_assert_not_null(line);
    const char *uuid = line + strlen("\nuuid: ");
    cr_assert_eq(strspn(uuid, "0123456789abcdef-"), 36);
    floe_words_printf(uuids, "%.36s", uuid);
    free(metadata);
}

Test(formats, every_choice_and_added_case_gives_another_uuid) {
    floe_words uuids = {0};
    for (size_t i = 0; floe_puzzle_at(i) != NULL; i++) {
        for (uint64_t seed = 1; seed <= 2; seed++) {
            floe_test_set set = floe_test_set_plan(floe_puzzle_at(i), seed);
            add_uuid(&FLOE_DOMJUDGE_FORMAT, &set, &uuids);
            add_uuid(&FLOE_KATTIS_FORMAT, &set, &uuids);
            set.language = FLOE_CHINESE;
            add_uuid(&FLOE_KATTIS_FORMAT, &set, &uuids);
            set.time_limit_ms++;
            add_uuid(&FLOE_KATTIS_FORMAT, &set, &uuids);
            floe_test_case *own = &set.cases[set.count - 1];
            own->recipe.family = NULL;
            for (int edits = 0; edits < 2; edits++) {
                floe_buffer_put(&own->input, ".");
                add_uuid(&FLOE_KATTIS_FORMAT, &set, &uuids);
            }
            floe_test_set_free(&set);
        }
    }
    floe_words_sort(&uuids);
    for (size_t i = 1; i < uuids.count; i++)
        cr_assert_str_neq(uuids.items[i - 1], uuids.items[i]);
    floe_words_free(&uuids);
}

Test(formats, a_chinese_statement_has_the_limits_and_subtasks_in_each_judges_file) {
    floe_test_set set = floe_test_set_plan(floe_puzzle_named("dominoes"), 1);
    set.language = FLOE_CHINESE;
    set.time_limit_ms = 1500;
    const struct {
        const floe_pack_format *format;
        const char *name;
        bool has_subtasks;
    } places[] = {{&FLOE_DIR_FORMAT, "statement.md", true},
                  {&FLOE_LUOGU_FORMAT, "statement.md", true},
                  {&FLOE_HYDRO_FORMAT, "statement.md", true},
                  {&FLOE_KATTIS_FORMAT, "problem_statement/problem.zh.tex", true},
                  {&FLOE_DOMJUDGE_FORMAT, "statement/problem.zh.tex", false}};
    for (size_t i = 0; i < FLOE_COUNT(places); i++) {
        const floe_pack_format *format = places[i].format;
        cr_assert(file_has(format, &set, places[i].name, "1.5 秒"));
        cr_assert(file_has(format, &set, places[i].name, "512 MiB"));
        cr_assert_eq(file_has(format, &set, places[i].name, "子任务 6（20 分）"),
                     places[i].has_subtasks);
        cr_assert_not(file_has(format, &set, places[i].name, " the "));
    }
    cr_assert(file_has(&FLOE_KATTIS_FORMAT, &set, "problem_statement/problem.en.tex", "1.5 s"));
    cr_assert(file_has(&FLOE_DOMJUDGE_FORMAT, &set, "problem.yaml", "\n  zh: "));
    floe_test_set_free(&set);
}

/* Adds what stands between each pair of the marks, in order. */
static void list_marked(const char *text, char mark, floe_words *words) {
    for (const char *open = strchr(text, mark); open != NULL;) {
        const char *close = strchr(open + 1, mark);
        cr_assert_not_null(close);
        floe_words_printf(words, "%.*s", (int)(close - open), open);
        open = strchr(close + 1, mark);
    }
}

Test(formats, both_languages_give_the_same_letters_and_figures) {
    for (size_t i = 0; floe_puzzle_at(i) != NULL; i++) {
        floe_test_set set = floe_test_set_plan(floe_puzzle_at(i), 1);
        floe_words marked[FLOE_STATEMENT_LANGUAGES] = {{0}};
        for (size_t language = 0; language < FLOE_STATEMENT_LANGUAGES; language++) {
            list_marked(set.task->wordings[language].statement->bytes, '$', &marked[language]);
            list_marked(set.task->wordings[language].statement->bytes, '`', &marked[language]);
        }
        cr_assert(marked[FLOE_ENGLISH].count > 0);
        cr_assert_eq(marked[FLOE_ENGLISH].count, marked[FLOE_CHINESE].count);
        for (size_t word = 0; word < marked[FLOE_ENGLISH].count; word++)
            cr_assert_str_eq(marked[FLOE_ENGLISH].items[word], marked[FLOE_CHINESE].items[word]);
        floe_words_free(&marked[FLOE_ENGLISH]);
        floe_words_free(&marked[FLOE_CHINESE]);
        floe_test_set_free(&set);
    }
}

static bool is_filed_under(floe_fate first, floe_fate rest, const char *folder) {
    floe_test_set set = floe_test_set_plan(floe_puzzle_named("penguins"), 1);
    floe_solution *solution = FLOE_APPEND(set.solutions, set.solution_count);
    solution->name = floe_copy("mine.c");
    solution->fate = first;
    floe_buffer_put(&solution->source, "int main;");
    for (size_t count = 0; count < set.count;)
        *FLOE_APPEND(solution->fates, count) = rest;
    solution->fates[0] = first;
    char *name = floe_format("submissions/%s/mine.c", folder);
    char *text = packed_file(&FLOE_DOMJUDGE_FORMAT, &set, name);
    const bool found = text != NULL;
    free(text);
    free(name);
    floe_test_set_free(&set);
    return found;
}

Test(formats, domjudge_names_a_verdict_only_if_no_case_earns_another) {
    cr_assert(is_filed_under(FLOE_FATE_ACCEPTED, FLOE_FATE_ACCEPTED, "accepted"));
    cr_assert(is_filed_under(FLOE_FATE_WRONG_ANSWER, FLOE_FATE_ACCEPTED, "wrong_answer"));
    cr_assert(is_filed_under(FLOE_FATE_CRASH, FLOE_FATE_CRASH, "run_time_error"));
    cr_assert(is_filed_under(FLOE_FATE_WRONG_ANSWER, FLOE_FATE_CRASH, "rejected"));
    cr_assert(is_filed_under(FLOE_FATE_WRONG_ANSWER, FLOE_FATE_NOT_RUN, "rejected"));
}
