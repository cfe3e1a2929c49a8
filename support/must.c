#include "support/must.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static void (*no_memory_handler)(void);

void floe_on_no_memory(void (*handler)(void)) {
    no_memory_handler = handler;
}

static void *checked(void *block) {
    if (block != NULL)
        return block;
    if (no_memory_handler != NULL)
        no_memory_handler();
    abort();
}

void *floe_must_alloc(size_t count, size_t size) {
    return checked(calloc(FLOE_MAX(count, 1), FLOE_MAX(size, 1)));
}

void *floe_must_resize(void *block, size_t size) {
    return checked(realloc(block, FLOE_MAX(size, 1)));
}

char *floe_copy(const char *text) {
    return checked(strdup(text));
}

char *floe_format(const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return checked(length < 0 ? NULL : text);
}

void *floe_make_room(void *items, size_t count, size_t size) {
    if ((count & (count - 1)) == 0)
        items = floe_must_resize(items, FLOE_MAX(2 * count, 1) * size);
    memset((char *)items + count * size, 0, size);
    return items;
}
