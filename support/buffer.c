#include "support/buffer.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void *floe_buffer_reserve(floe_buffer *buffer, size_t extra) {
    if (buffer->bytes == NULL || buffer->capacity - buffer->length <= extra) {
        buffer->capacity = FLOE_MAX(buffer->length + extra + 1, 2 * buffer->capacity);
        buffer->bytes = floe_must_resize(buffer->bytes, buffer->capacity);
    }
    return buffer->bytes + buffer->length;
}

void floe_buffer_add(floe_buffer *buffer, const void *bytes, size_t length) {
    char *end = floe_buffer_reserve(buffer, length);
    if (length > 0)
        memcpy(end, bytes, length);
    end[length] = '\0';
    buffer->length += length;
}

void floe_buffer_put(floe_buffer *buffer, const char *text) {
    floe_buffer_add(buffer, text, strlen(text));
}

void floe_buffer_printf(floe_buffer *buffer, const char *format, ...) {
    for (size_t room = 128;;) {
        va_list arguments;
        va_start(arguments, format);
        const int length =
            vsnprintf(floe_buffer_reserve(buffer, room), room + 1, format, arguments);
        va_end(arguments);
        if (length < 0 || (size_t)length <= room) {
            buffer->length += (size_t)FLOE_MAX(length, 0);
            return;
        }
        room = (size_t)length;
    }
}

void floe_buffer_free(floe_buffer *buffer) {
    free(buffer->bytes);
    *buffer = (floe_buffer){0};
}

const char *floe_buffer_text(const floe_buffer *buffer) {
    return buffer->length > 0 ? buffer->bytes : "";
}

floe_span floe_buffer_span(const floe_buffer *buffer) {
    return (floe_span){floe_buffer_text(buffer), buffer->length};
}

bool floe_buffer_equal(const floe_buffer *a, const floe_buffer *b) {
    return a->length == b->length &&
           memcmp(floe_buffer_text(a), floe_buffer_text(b), a->length) == 0;
}

static bool write_to_buffer(void *user, const void *bytes, size_t length) {
    floe_buffer_add(user, bytes, length);
    return true;
}

floe_sink floe_buffer_sink(floe_buffer *buffer) {
    return (floe_sink){write_to_buffer, buffer};
}
