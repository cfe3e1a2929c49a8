#include "history/quick_read.h"

#include "history/measure_kind.h"

#include <jansson.h>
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

/* The byte that an escape stands for, or 0. Of the long escapes, floe writes only control bytes. */
static char take_escape(char **at) {
    static const char LETTERS[] = "\"\\/bfnrt";
    static const char DIGITS[] = "0123456789ABCDEF";
    const char *escape = *at + 1;
    const char *found = memchr(LETTERS, *escape, strlen(LETTERS));
    if (found != NULL) {
        *at += 2;
        return "\"\\/\b\f\n\r\t"[found - LETTERS];
    }
    if (strncmp(escape, "u00", 3) != 0 || (escape[3] != '0' && escape[3] != '1') ||
        (found = memchr(DIGITS, escape[4], strlen(DIGITS))) == NULL)
        return 0;
    *at += 6;
    return (char)(16 * (escape[3] == '1') + (found - DIGITS));
}

/* Goes on from the first byte that is not plain ASCII, and decodes in place. */
static char *take_rest_of_text(char **at, char *text) {
    char *end = *at;
    for (; **at != '"'; end++) {
        if ((uint8_t) * *at < ' ')
            return NULL;
        if (**at != '\\')
            *end = *(*at)++;
        else if ((*end = take_escape(at)) == 0)
            return NULL;
    }
    *end = '\0';
    ++*at;
    json_t *checked = json_string(text);
    const bool is_utf8 = checked != NULL;
    json_decref(checked);
    return is_utf8 ? text : NULL;
}

static char *take_text(char **at) {
    if (!take(at, '"'))
        return NULL;
    char *text = *at;
    char *end = text;
    while ((int8_t)*end >= ' ' && *end != '"' && *end != '\\')
        end++;
    *at = end;
    if (*end != '"')
        return take_rest_of_text(at, text);
    *(*at)++ = '\0';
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

static bool take_signed(char **at, double *value) {
    const bool negative = take(at, '-');
    if ((negative && **at == ' ') || !take_number(at, value))
        return false;
    *value = negative ? -*value : *value;
    return true;
}

/* A value that is neither a list nor an object. */
static bool skip_scalar(char **at) {
    double number = 0;
    if (take_words(at, " null") || take_words(at, " true") || take_words(at, " false"))
        return true;
    return strncmp(*at, " \"", 2) == 0 ? take_text(at) != NULL : take_signed(at, &number);
}

static bool take_measure(char **at, const char *key, floe_result *result) {
    double value = 0;
    if (take_words(at, " null"))
        return isnan(floe_result_get(result, key));
    if (!take_signed(at, &value))
        return false;
    floe_result_set(result, key, value);
    return true;
}

static bool take_counters(char **at, floe_result *result) {
    do {
        const char *key = take_key(at);
        if (key == NULL || floe_measure_kind_of(key)->name != NULL ||
            !take_measure(at, key, result))
            return false;
    } while (take(at, ','));
    return take(at, '}');
}

/* One of floe's own measures, or a field that this floe does not know. */
static bool take_later_field(char **at, floe_result *result) {
    static const char *const EARLIER[] = {"case",  "program",         "level",   "verdict",
                                          "cause", FLOE_TIME_MEASURE, "counters"};
    const char *key = take_key(at);
    if (key == NULL)
        return false;
    if (strcmp(key, FLOE_TIME_MEASURE) != 0 && floe_measure_kind_of(key)->name != NULL)
        return result->verdict == FLOE_VERDICT_OK && take_measure(at, key, result);
    for (size_t i = 0; i < FLOE_COUNT(EARLIER); i++)
        if (strcmp(key, EARLIER[i]) == 0)
            return false;
    return skip_scalar(at);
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
    const bool passed = verdict == FLOE_VERDICT_OK;
    if (!passed) {
        const bool has_cause = take_words(at, ", \"cause\":");
        floe_result_fail(result, (floe_verdict)verdict, has_cause ? take_text(at) : NULL);
        if (has_cause && result->cause == NULL)
            return false;
    } else if (take_words(at, ", \"time_ns\": [") && !take_times(at, &result->time_ns)) {
        return false;
    }
    for (bool may_count = passed; take(at, ',');) {
        const bool counters = may_count && take_words(at, " \"counters\": {");
        if (!(counters ? take_counters(at, result) : take_later_field(at, result)))
            return false;
        may_count &= !counters;
    }
    return take(at, '}');
}

static bool take_context(char **at, floe_run *run, char **recorded) {
    static const char *const KEYS[] = {"commit", "date", "machine", "compiler", "isa", "recorded"};
    char **const fields[] = {&run->commit,   &run->date, &run->machine,
                             &run->compiler, &run->isa,  recorded};
    do {
        const char *key = take_key(at);
        if (key == NULL)
            return false;
        size_t i = 0;
        while (i < FLOE_COUNT(KEYS) && strcmp(key, KEYS[i]) != 0)
            i++;
        if (i == FLOE_COUNT(KEYS)) {
            if (!skip_scalar(at))
                return false;
            continue;
        }
        const char *text = take_text(at);
        if (text == NULL || text[0] == '\0')
            return false;
        free(*fields[i]);
        *fields[i] = floe_copy(text);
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
