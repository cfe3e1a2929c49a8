/* The files that this process is going to write, so that none of them is also read or written
 * twice. Files are told apart by what they are, not by their paths. Devices and pipes lose nothing,
 * and never clash. A clash is FLOE_BAD_INPUT. Reserve before any thread starts. */
#ifndef FLOE_SUPPORT_OVERWRITE_H
#define FLOE_SUPPORT_OVERWRITE_H

#include "core/floe.h"

typedef enum floe_output_use {
    FLOE_WRITTEN,
    FLOE_RENEWED, /* it is read, and then replaced on purpose */
    FLOE_LOGGED   /* only messages go there, so it may be read but not replaced */
} floe_output_use;

/* Refuses a file that is reserved already, unless both write through descriptors. "-" is
 * stdout. A folder is reserved with all that is in it. */
floe_status floe_reserve_output(floe_context *context, const char *path, floe_output_use kind);

/* Refuses an input of the user's that is reserved. "-" or NULL is stdin. */
floe_status floe_guard_input(floe_context *context, const char *path);
/* The same for any file that is opened, which may be a renewed one or lie in a reserved folder. */
floe_status floe_guard_reading(floe_context *context, const char *path);

#endif
