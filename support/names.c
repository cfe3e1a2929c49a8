#include "support/names.h"

#include "support/json.h"
#include "support/must.h"

#include <stdlib.h>

/* Each name maps to the last number that it was given, so no number is tried twice. The keys go
 * unchecked because a file's name need not be UTF-8. */
char *floe_unique_name(json_t *taken, const char *name) {
    json_int_t number = json_integer_value(json_object_get(taken, name));
    char *unique = floe_copy(name);
    while (json_object_get(taken, unique) != NULL) {
        free(unique);
        unique = floe_format("%s #%" JSON_INTEGER_FORMAT, name, ++number);
    }
    if (number > 0)
        json_object_set_new_nocheck(taken, name, json_integer(number));
    json_object_set_new_nocheck(taken, unique, json_integer(1));
    return unique;
}
