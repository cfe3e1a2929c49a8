/* The machine's trouble: no room, no processes, no permission. It is nobody's verdict. */
#ifndef FLOE_SUPPORT_TROUBLE_H
#define FLOE_SUPPORT_TROUBLE_H

#include "core/context.h"

/* The one status that libfloe has no use for. FLOE_FAILED may be a tool's refusal of a user's code.
 */
#define FLOE_TROUBLE ((floe_status)(FLOE_INTERRUPTED + 1))

/* As FLOE_FAIL, but the first trouble is also kept, so that a caller which goes on after a failed
 * tool cannot blame what follows on a program. Any thread may use it. */
#define FLOE_TROUBLED(context, ...)                                                                \
    (floe_say(&(context)->error, 0, 0, __VA_ARGS__), floe_keep_trouble(context), FLOE_TROUBLE)
void floe_keep_trouble(const floe_context *context);
/* Fails with the trouble that was kept, if any. */
floe_status floe_check_trouble(floe_context *context);

/* Whether this errno means that processes, open files or memory have run out. */
bool floe_is_shortage(int cause);
/* For a file or folder that could not be made: FLOE_BAD_INPUT if errno blames its name. */
floe_status floe_status_of_making(int cause);

#endif
