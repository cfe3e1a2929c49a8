#include "bench/results/import.h"

#include "bench/results/counter.h"
#include "support/json.h"
#include "support/notes.h"

#include <math.h>

bool floe_import_admits(const floe_result *result, const char *measure, double value) {
    if (floe_is_possible(measure, value))
        return true;
    if (!isnan(value))
        floe_note_once("impossible", "figures", "dropped impossible figures, such as %s = %g in %s",
                       measure, value, result->case_name);
    return false;
}

floe_status floe_import_limit_counters(floe_context *context, const floe_result *result,
                                       size_t count) {
    if (count > FLOE_MOST_COUNTERS)
        return FLOE_REFUSE(context, 0, 0, "%s: more than the limit of %d counters in one result",
                           result->case_name, FLOE_MOST_COUNTERS);
    return FLOE_OK;
}

void floe_import_text(const json_t *object, const char *key, char **text) {
    const char *value = floe_json_get_text(object, key);
    if (*text == NULL && value != NULL && value[0] != '\0')
        *text = floe_copy(value);
}

/* Whether the field is text, or a list with text in it, where numbers belong. */
static bool is_quoted(const json_t *object, const char *key) {
    const json_t *field = json_object_get(object, key);
    for (size_t i = 0; i < json_array_size(field); i++)
        if (json_is_string(json_array_get(field, i)))
            return true;
    return json_is_string(field);
}

floe_status floe_import_need_numbers(floe_context *context, const char *name, const json_t *object,
                                     const char *const *keys) {
    for (; *keys != NULL; keys++)
        if (is_quoted(object, *keys))
            return FLOE_REFUSE(context, 0, 0, "%s: \"%s\" has text where a number belongs", name,
                               *keys);
    return FLOE_OK;
}
