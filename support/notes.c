#include "support/notes.h"

#include "support/table.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NOTE_BYTES = 2000 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void (*listener)(const char *text);
static floe_words keys;
static floe_words notes;

void floe_on_note(void (*handler)(const char *text)) {
    listener = handler;
    for (size_t i = 0; i < notes.count; i++)
        handler(notes.items[i]);
}

/* A note may quote a program, whose bytes must not steer a terminal. */
static void keep(char *lines) {
    floe_buffer plain = {0};
    for (const char *line; (line = strsep(&lines, "\n")) != NULL;) {
        floe_buffer_put(&plain, plain.length > 0 && line[0] != '\0' ? "\n  " : "");
        floe_put_plain(&plain, line);
    }
    floe_words_add(&notes, floe_buffer_text(&plain));
    if (listener != NULL)
        listener(floe_buffer_text(&plain));
    floe_buffer_free(&plain);
}

void floe_note_once(const char *topic, const char *name, const char *format, ...) {
    char text[MOST_NOTE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    char *key = topic != NULL ? floe_format("%s %s", topic, name) : floe_copy(text);
    pthread_mutex_lock(&lock);
    if (!floe_words_have(&keys, key)) {
        floe_words_add(&keys, key);
        keep(text);
    }
    pthread_mutex_unlock(&lock);
    free(key);
}

void floe_list_notes(floe_words *texts) {
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < notes.count; i++)
        floe_words_add(texts, notes.items[i]);
    pthread_mutex_unlock(&lock);
}
