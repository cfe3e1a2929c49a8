#include "support/words.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void floe_words_add(floe_words *words, const char *word) {
    words->items = floe_must_resize(words->items, (words->count + 2) * sizeof *words->items);
    words->items[words->count++] = floe_copy(word);
    words->items[words->count] = NULL;
}

void floe_words_printf(floe_words *words, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *word = floe_must_alloc(size, 1);
    va_start(arguments, format);
    vsnprintf(word, size, format, arguments);
    va_end(arguments);
    floe_words_add(words, word);
    free(word);
}

void floe_words_add_all(floe_words *words, const char *const *list) {
    for (; *list != NULL; list++)
        floe_words_add(words, *list);
}

static int compare_words(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void floe_words_sort(floe_words *words) {
    if (words->count > 1)
        qsort(words->items, words->count, sizeof *words->items, compare_words);
}

bool floe_words_have(const floe_words *words, const char *word) {
    for (size_t i = 0; i < words->count; i++)
        if (strcmp(words->items[i], word) == 0)
            return true;
    return false;
}

bool floe_words_replace(floe_words *words, const char *mark, const char *value) {
    bool found = false;
    for (size_t i = 0; i < words->count; i++) {
        floe_buffer word = {0};
        const char *rest = words->items[i];
        for (const char *at; (at = strstr(rest, mark)) != NULL; rest = at + strlen(mark)) {
            floe_buffer_printf(&word, "%.*s%s", (int)(at - rest), rest, value);
            found = true;
        }
        char *whole = floe_format("%s%s", floe_buffer_text(&word), rest);
        floe_buffer_free(&word);
        free(words->items[i]);
        words->items[i] = whole;
    }
    return found;
}

void floe_words_free(floe_words *words) {
    for (size_t i = 0; i < words->count; i++)
        free(words->items[i]);
    free(words->items);
    *words = (floe_words){0};
}

/* Returns where the word ends, or NULL if a quote is left open. */
static const char *take_word(const char *next, floe_buffer *word, bool *has_operator) {
    char quote = '\0';
    for (; *next != '\0' && (quote != '\0' || strchr(" \t\n", *next) == NULL); next++) {
        const bool escapes = *next == '\\' && next[1] != '\0' &&
                             (quote == '\0' || (quote == '"' && strchr("\"\\$`", next[1]) != NULL));
        *has_operator |= quote == '\0' && strchr("|&;<>()`", *next) != NULL;
        /* A star in an option's value is a pattern of the program's own. */
        *has_operator |=
            quote == '\0' && (*next == '*' || *next == '?') && floe_buffer_text(word)[0] != '-';
        if (escapes)
            floe_buffer_add(word, ++next, 1);
        else if (quote == '\0' && (*next == '\'' || *next == '"'))
            quote = *next;
        else if (*next == quote)
            quote = '\0';
        else
            floe_buffer_add(word, next, 1);
    }
    return quote == '\0' ? next : NULL;
}

static bool split(floe_words *words, const char *line, bool *has_operator) {
    while (line != NULL && *(line += strspn(line, " \t\n")) != '\0') {
        floe_buffer word = {0};
        line = take_word(line, &word, has_operator);
        floe_words_add(words, floe_buffer_text(&word));
        floe_buffer_free(&word);
    }
    return line != NULL;
}

bool floe_words_split(floe_words *words, const char *line) {
    return split(words, line, &(bool){false});
}

bool floe_needs_shell(const char *line) {
    floe_words words = {0};
    bool has_operator = false;
    split(&words, line, &has_operator);
    floe_words_free(&words);
    const char *start = line + strspn(line, " \t\n");
    const char *end = start;
    while (isalnum((unsigned char)*end) || *end == '_')
        end++;
    return has_operator || (*end == '=' && end > start && !isdigit((unsigned char)*start));
}

void floe_buffer_quote(floe_buffer *buffer, const char *word) {
    static const char SAFE[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,@%";
    if (word[0] != '\0' && word[strspn(word, SAFE)] == '\0') {
        floe_buffer_put(buffer, word);
        return;
    }
    floe_buffer_put(buffer, "'");
    for (; *word != '\0'; word++) {
        if (*word == '\'')
            floe_buffer_put(buffer, "'\\''");
        else
            floe_buffer_add(buffer, word, 1);
    }
    floe_buffer_put(buffer, "'");
}
