/* Writing a file whole or not at all. A path of "-" or NULL is stdout. A path that names a
 * descriptor, such as /dev/stderr, is written through it. */
#ifndef FLOE_SUPPORT_OUTPUT_H
#define FLOE_SUPPORT_OUTPUT_H

#include "core/instance.h"
#include "support/scratch.h"

typedef struct floe_output {
    FILE *file;
    const char *name; /* for messages */
    char *target;     /* what the draft will replace; NULL when writing straight to a stream */
    floe_scratch draft;
    bool durable; /* set this to have the bytes on the disk before the name is */
} floe_output;

/* Opening early finds a missing folder before any long work; the old file stays until the close. */
floe_status floe_output_open(floe_context *context, const char *path, floe_output *output);
/* Keeps the file if `status`, that of the writing, is FLOE_OK. Returns the overall status, in
 * which a pipe whose reader has left is no failure: that reader has all that it wants. */
floe_status floe_output_close(floe_context *context, floe_output *output, floe_status status);

floe_status floe_write_file(floe_context *context, const char *path, floe_span bytes);
floe_status floe_save(floe_context *context, const char *path, const floe_instance *instance);
/* Fails as writing to the path would, but writes nothing. */
floe_status floe_probe_output(floe_context *context, const char *path);

#endif
