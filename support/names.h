/* Telling names apart: those that are the same, and long ones that are mostly alike. */
#ifndef FLOE_SUPPORT_NAMES_H
#define FLOE_SUPPORT_NAMES_H

#include "support/words.h"

#include <jansson.h>

/* The first of "name", "name #2", "name #3" and so on that is not taken yet. `taken` starts
 * as an empty JSON object, and remembers the names. The caller frees the result. */
char *floe_unique_name(json_t *taken, const char *name);

/* The longest run of whole words that all the long names have, for the caller to free. NULL if it
 * is too short to be worth leaving out. */
char *floe_shared_part(const floe_words *names);
/* The name with an ellipsis for that part, which may be NULL. The caller frees it. */
char *floe_abridge(const char *name, const char *shared);

#define FLOE_ELLIPSIS "\xe2\x80\xa6"

#endif
