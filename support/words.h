/* A list of strings that owns them, such as a command's arguments. Zeroed, it is empty. */
#ifndef FLOE_SUPPORT_WORDS_H
#define FLOE_SUPPORT_WORDS_H

#include "support/buffer.h"

typedef struct floe_words {
    char **items; /* followed by NULL, once there is a word */
    size_t count;
} floe_words;

void floe_words_add(floe_words *words, const char *word);
void floe_words_printf(floe_words *words, const char *format, ...) FLOE_PRINTF(2, 3);
/* Adds each word of a list that ends in NULL. */
void floe_words_add_all(floe_words *words, const char *const *list);
bool floe_words_have(const floe_words *words, const char *word);
/* Replaces the mark wherever it stands in a word, and returns whether it stood anywhere. */
bool floe_words_replace(floe_words *words, const char *mark, const char *value);
void floe_words_sort(floe_words *words);
void floe_words_free(floe_words *words);

#define FLOE_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static inline const char *const *floe_words_list(const floe_words *words) {
    return (const char *const *)words->items;
}

/* Splits at blanks, honouring quotes and backslashes as a shell does, but expands nothing. Returns
 * false if a quote is left open. */
bool floe_words_split(floe_words *words, const char *line);
/* Whether the line has an unquoted operator or pattern of the shell, or starts with an
 * assignment. */
bool floe_needs_shell(const char *line);
/* Adds the word so that a shell reads it back unchanged. */
void floe_buffer_quote(floe_buffer *buffer, const char *word);

#endif
