/* The answers that floe hands out beside its inputs. */
#ifndef FLOE_GEN_ANSWER_H
#define FLOE_GEN_ANSWER_H

#include "core/instance.h"
#include "support/buffer.h"

/* Fills the empty buffer with the tuned solver's answer, and fails unless the checker accepts it.
 */
floe_status floe_write_checked_answer(floe_context *context, const floe_instance *instance,
                                      floe_buffer *text);

#endif
