#include "history/quick_read.h"

#include "history/measure_kind.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Each reader moves *at past what it takes, and returns false or NULL to give up. */

static inline bool take(char **at, char mark) {
    while (**at == ' ' || **at == '\n' || **at == '\r')
        ++*at;
    const bool found = **at == mark;
    *at += found;
    return found;
}

/* Plain ASCII only, which needs no check of its encoding. */
static char *take_text(char **at) {
    if (!take(at, '"'))
        return NULL;
    char *text = *at;
    char *end = text;
    while ((int8_t)*end >= ' ' && *end != '"' && *end != '\\')
        end++;
    if (*end != '"')
        return NULL;
    *end = '\0';
    *at = end + 1;
    return text;
}

static const char *take_key(char **at) {
    const char *key = take_text(at);
    return key != NULL && take(at, ':') ? key : NULL;
}

/* Whether the next field is this one, spelled as floe writes it. */
static inline bool take_words(char **at, const char *words) {
    const size_t length = strlen(words);
    const bool found = strncmp(*at, words, length) == 0;
    *at += found ? length : 0;
    return found;
}

/* Up to 15 digits and their power of ten are both exact, so the quotient is correctly rounded. */
static inline bool take_number(char **at, double *value) {
    char *start = *at + (**at == ' ');
    char *end = start;
    uint64_t digits = 0;
    double divisor = 1;
    for (; (uint8_t)(*end - '0') < 10; end++)
        digits = digits * 10 + (uint8_t)(*end - '0');
    if (end == start || (*start == '0' && end > start + 1))
        return false;
    if (*end == '.' && (uint8_t)(end[1] - '0') < 10) {
        for (end++; (uint8_t)(*end - '0') < 10; end++) {
            digits = digits * 10 + (uint8_t)(*end - '0');
            divisor *= 10;
        }
    }
    *value = (double)(int64_t)digits / divisor;
    if (end - start > 15 + (divisor > 1) || *end == 'e')
        *value = strtod(start, &end);
    *at = end;
    return isfinite(*value);
}

static bool take_choice(char **at, const char *const *names, size_t *index) {
    const char *text = take_text(at);
    for (*index = 0; text != NULL && names[*index] != NULL; ++*index)
        if (strcmp(names[*index], text) == 0)
            return true;
    return false;
}

static bool take_times(char **at, floe_samples *times) {
    const char *end = strchr(*at, ']');
    if (end == NULL)
        return false;
    /* Each number takes two bytes at least. FLOE_APPEND needs a power of two. */
    size_t room = 1;
    while (room <= (size_t)(end - *at) / 2)
        room *= 2;
    times->values = floe_must_resize(NULL, room * sizeof *times->values);
    do {
        if (!take_number(at, &times->values[times->count++]))
            return false;
    } while (*(*at)++ == ',');
    return *at == end + 1;
}

static bool take_measure(char **at, const char *key, bool own, floe_result *result) {
    double value = 0;
    if (key == NULL || strcmp(key, FLOE_TIME_MEASURE) == 0 || !take_number(at, &value) ||
        (floe_measure_kind_of(key)->name != NULL) != own)
        return false;
    floe_result_set(result, key, value);
    return true;
}

static bool take_result(char **at, floe_run *run) {
    size_t level = 0;
    size_t verdict = 0;
    const char *case_name = take(at, '{') && take_words(at, "\"case\":") ? take_text(at) : NULL;
    const char *program = take_words(at, ", \"program\":") ? take_text(at) : NULL;
    if (case_name == NULL || program == NULL || !take_words(at, ", \"level\":") ||
        !take_choice(at, FLOE_LEVEL_NAMES, &level) || !take_words(at, ", \"verdict\":") ||
        !take_choice(at, FLOE_VERDICT_NAMES, &verdict))
        return false;
    floe_result *result = floe_run_add(run, case_name, program, (floe_level)level);
    if (verdict != FLOE_VERDICT_OK) {
        const bool has_cause = take_words(at, ", \"cause\":");
        floe_result_fail(result, (floe_verdict)verdict, has_cause ? take_text(at) : NULL);
        return has_cause == (result->cause != NULL) && take(at, '}');
    }
    if (take_words(at, ", \"time_ns\": [") && !take_times(at, &result->time_ns))
        return false;
    while (take(at, ',')) {
        if (take_words(at, " \"counters\": {")) {
            do {
                if (!take_measure(at, take_key(at), false, result))
                    return false;
            } while (take(at, ','));
            return take_words(at, "}}");
        }
        if (!take_measure(at, take_key(at), true, result))
            return false;
    }
    return take(at, '}');
}

static bool take_context(char **at, floe_run *run, char **recorded) {
    static const char *const KEYS[] = {"commit", "date", "machine", "compiler", "isa", "recorded"};
    char **const fields[] = {&run->commit,   &run->date, &run->machine,
                             &run->compiler, &run->isa,  recorded};
    do {
        const char *key = take_key(at);
        const char *text = key != NULL ? take_text(at) : NULL;
        if (text == NULL || text[0] == '\0')
            return false;
        for (size_t i = 0; i < FLOE_COUNT(KEYS); i++) {
            if (strcmp(key, KEYS[i]) == 0) {
                free(*fields[i]);
                *fields[i] = floe_copy(text);
            }
        }
    } while (take(at, ','));
    return take(at, '}');
}

bool floe_quick_read(char *text, size_t length, floe_run *run, char **recorded) {
    char *at = text;
    if (!take(&at, '{') || !take(&at, '"') || !take_words(&at, "format\": 1,") || !take(&at, '"') ||
        !take_words(&at, "context\": {") || !take_context(&at, run, recorded) || !take(&at, ',') ||
        !take(&at, '"') || !take_words(&at, "results\": ["))
        return false;
    do {
        if (!take_result(&at, run))
            return false;
    } while (take(&at, ','));
    return take(&at, ']') && take(&at, '}') && at + strspn(at, " \r\n") == text + length;
}
