/* Bytes that grow at the end. Zeroed, a buffer is empty. */
#ifndef FLOE_SUPPORT_BUFFER_H
#define FLOE_SUPPORT_BUFFER_H

#include "support/must.h"

typedef struct floe_buffer {
    char *bytes; /* followed by a NUL; NULL until something is added */
    size_t length;
    size_t capacity;
} floe_buffer;

/* Makes room after the content, and returns it. The caller raises `length` by what it fills. */
void *floe_buffer_reserve(floe_buffer *buffer, size_t extra);
void floe_buffer_add(floe_buffer *buffer, const void *bytes, size_t length);
void floe_buffer_put(floe_buffer *buffer, const char *text);
void floe_buffer_printf(floe_buffer *buffer, const char *format, ...) FLOE_PRINTF(2, 3);
void floe_buffer_free(floe_buffer *buffer);

/* The content as a string, empty for an empty buffer. */
const char *floe_buffer_text(const floe_buffer *buffer);
floe_span floe_buffer_span(const floe_buffer *buffer);
bool floe_buffer_equal(const floe_buffer *a, const floe_buffer *b);
floe_sink floe_buffer_sink(floe_buffer *buffer);

#endif
