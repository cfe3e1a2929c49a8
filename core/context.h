/* What every part of the library does with a context: fail, and take counted memory. */
#ifndef FLOE_CORE_CONTEXT_H
#define FLOE_CORE_CONTEXT_H

#include "core/floe.h"

#if defined(__GNUC__)
#define FLOE_PRINTF(string, first) __attribute__((format(printf, string, first)))
#else
#define FLOE_PRINTF(string, first)
#endif

#if defined(__GNUC__) && defined(__x86_64__)
#define FLOE_HAVE_AVX2 1
#define FLOE_AVX2 __attribute__((target("avx2,popcnt")))
#else
#define FLOE_HAVE_AVX2 0
#endif

#define FLOE_PLURAL(count) ((count) == 1 ? "" : "s")
#define FLOE_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define FLOE_MIN(a, b) ((a) < (b) ? (a) : (b))
#define FLOE_MAX(a, b) ((a) > (b) ? (a) : (b))

/* Returns from the calling function if the call fails. */
#define FLOE_TRY(call)                                                                             \
    do {                                                                                           \
        const floe_status tried = (call);                                                          \
        if (tried != FLOE_OK)                                                                      \
            return tried;                                                                          \
    } while (0)

void floe_say(floe_message *message, uint64_t line, uint64_t column, const char *format, ...)
    FLOE_PRINTF(4, 5);

/* Macros, so that a reader and the static analyser both see which status results. */
#define FLOE_FAIL(context, status, ...) (floe_say(&(context)->error, 0, 0, __VA_ARGS__), (status))
#define FLOE_REFUSE(context, line, column, ...)                                                    \
    (floe_say(&(context)->error, line, column, __VA_ARGS__), FLOE_BAD_INPUT)

enum {
    FLOE_RAW = 0,    /* any content */
    FLOE_ZEROED = 1, /* all zero; pages that are never touched cost nothing */
    FLOE_DENSE = 2   /* most of the block will be touched, so huge pages pay */
};

/* Both return NULL, with the context's error set, when memory runs out. */
void *floe_alloc(floe_context *context, size_t size, unsigned flags);
/* Keeps the first `kept` bytes. On failure the old block is still the caller's. */
void *floe_grow(floe_context *context, void *block, size_t kept, size_t size);
void floe_free(floe_context *context, void *block);

/* A growing list of cells or states. Zeroed, it is empty. */
typedef struct floe_list {
    uint32_t *items;
    size_t count;
    size_t capacity;
} floe_list;

floe_status floe_list_grow(floe_context *context, floe_list *list, size_t extra);

static inline floe_status floe_list_reserve(floe_context *context, floe_list *list, size_t extra) {
    return list->capacity - list->count >= extra ? FLOE_OK : floe_list_grow(context, list, extra);
}

static inline floe_status floe_list_push(floe_context *context, floe_list *list, uint32_t item) {
    FLOE_TRY(floe_list_reserve(context, list, 1));
    list->items[list->count++] = item;
    return FLOE_OK;
}

#endif
