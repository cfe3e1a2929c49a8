#include "support/names.h"

#include "support/must.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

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

enum { LONG_NAME = 32, LONGEST_SEARCHED = 1000, LEAST_SHARED = 12 };

static bool is_in_word(char byte) {
    return isalnum((uint8_t)byte) || (uint8_t)byte > 127;
}

static bool all_long_ones_have(const floe_words *names, const char *part, size_t length) {
    for (size_t i = 0; i < names->count; i++) {
        const size_t own = strlen(names->items[i]);
        if (own > LONG_NAME && memmem(names->items[i], own, part, length) == NULL)
            return false;
    }
    return true;
}

char *floe_shared_part(const floe_words *names) {
    const char *first = NULL;
    bool differ = false;
    for (size_t i = 0; i < names->count; i++) {
        if (strlen(names->items[i]) <= LONG_NAME)
            continue;
        first = first != NULL ? first : names->items[i];
        differ |= strcmp(first, names->items[i]) != 0;
    }
    const char *best = NULL;
    size_t most = LEAST_SHARED - 1;
    const size_t size = differ ? strnlen(first, LONGEST_SEARCHED) : 0;
    for (size_t start = 0; start < size; start++) {
        if (start > 0 && is_in_word(first[start]))
            continue;
        for (size_t end = start + most + 1;
             end <= size && all_long_ones_have(names, first + start, end - start); end++) {
            if (!is_in_word(first[end - 1]) || first[end] == '\0') {
                best = first + start;
                most = end - start;
            }
        }
    }
    return best != NULL ? floe_format("%.*s", (int)most, best) : NULL;
}

char *floe_abridge(const char *name, const char *shared) {
    const char *found = shared != NULL ? strstr(name, shared) : NULL;
    if (found == NULL)
        return floe_copy(name);
    return floe_format("%.*s" FLOE_ELLIPSIS "%s", (int)(found - name), name,
                       found + strlen(shared));
}
