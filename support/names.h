/* Telling apart things that were given the same name. */
#ifndef FLOE_SUPPORT_NAMES_H
#define FLOE_SUPPORT_NAMES_H

#include <jansson.h>

/* The first of "name", "name #2", "name #3" and so on that is not taken yet. `taken` starts
 * as an empty JSON object, and remembers the names. The caller frees the result. */
char *floe_unique_name(json_t *taken, const char *name);

#endif
