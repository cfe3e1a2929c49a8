/* The one way for what is neither a result nor an error to reach the user. Any thread may note. */
#ifndef FLOE_SUPPORT_NOTES_H
#define FLOE_SUPPORT_NOTES_H

#include "support/words.h"

/* The handler gets the notes so far, and then each as it is made. */
void floe_on_note(void (*handler)(const char *text));
/* Only the first note on each topic and name counts, since a program runs many times. */
void floe_note_once(const char *topic, const char *name, const char *format, ...) FLOE_PRINTF(3, 4);
/* The same where the text is its own topic. */
#define floe_note(...) floe_note_once(NULL, NULL, __VA_ARGS__)
/* Adds the notes so far. */
void floe_list_notes(floe_words *texts);

#endif
