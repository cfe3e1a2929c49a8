/* Writing many inputs into one folder, on several threads. */
#ifndef FLOE_GEN_BATCH_H
#define FLOE_GEN_BATCH_H

#include "support/buffer.h"

/* Gives the case of this index its name, which the caller frees, its input, and its answer unless
 * that buffer is NULL. */
typedef floe_status floe_spell_fn(const void *user, floe_context *context, size_t index,
                                  char **name, floe_buffer *input, floe_buffer *answer);

typedef struct floe_batch_order {
    floe_spell_fn *spell;
    const void *user;
    size_t count;
    const char *folder; /* is made if it is missing */
    bool answers;
} floe_batch_order;

/* Writes NAME.in, and NAME.ans if asked, where NAME is the case's name with dashes for slashes.
 * Every file is whole or absent. A file that is there already is never replaced: if it has other
 * bytes, that is FLOE_BAD_INPUT. The first failure or an interrupt ends the batch. */
floe_status floe_write_batch(floe_context *context, const floe_batch_order *order);

#endif
