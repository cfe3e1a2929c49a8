/* Memory for the programs' bookkeeping: names, tables, samples. These calls never fail; when memory
 * runs out they hand over to a handler that ends the program. Boards and searches take theirs from
 * a context, and return a status. */
#ifndef FLOE_SUPPORT_MUST_H
#define FLOE_SUPPORT_MUST_H

#include "core/context.h"

/* Without a handler, the program aborts. */
void floe_on_no_memory(void (*handler)(void));

/* All are freed with free. */
__attribute__((returns_nonnull, malloc)) void *floe_must_alloc(size_t count, size_t size);
__attribute__((returns_nonnull)) void *floe_must_resize(void *block, size_t size);
__attribute__((returns_nonnull)) char *floe_copy(const char *text);
__attribute__((returns_nonnull)) char *floe_format(const char *format, ...) FLOE_PRINTF(1, 2);

/* Makes room for one more item, zeroed, after `count` in an array that has only ever grown by this
 * call. Its capacity is the next power of two, so it needs no field. */
__attribute__((returns_nonnull)) void *floe_make_room(void *items, size_t count, size_t size);

/* The new last item of an array. */
#define FLOE_APPEND(items, count)                                                                  \
    ((items) = floe_make_room(items, count, sizeof *(items)), &(items)[(count)++])

/* A loop over an array, which may be NULL if it is empty: C allows no arithmetic on that. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declaration takes none */
#define FLOE_EACH(type, item, items, count)                                                        \
    for (type *item = (items); (count) > 0 && item < (items) + (count); item++)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
