/* Adding the setter's own cases and solutions to a test set. */
#ifndef FLOE_GEN_PACK_OWN_H
#define FLOE_GEN_PACK_OWN_H

#include "gen/pack/cases.h"

enum { FLOE_MOST_SOURCE_BYTES = 1 << 20 };

/* Reads an input as people save it, refuses it unless the contest allows it, and adds its clean
 * bytes to the first subtask whose limits it keeps to. The error does not name `origin`. */
floe_status floe_test_set_add_case(floe_context *context, floe_test_set *set, const char *origin,
                                   floe_source source);
/* The same for a case that has no file, and so stands in the manifest. */
floe_status floe_test_set_add_text(floe_context *context, floe_test_set *set, const char *origin,
                                   floe_span text);
floe_status floe_test_set_add_file(floe_context *context, floe_test_set *set, const char *path);

/* The source file in what the setter typed: all of it, or the first word that is named like one, as
 * in "python3 solve.py data.txt". NULL if it has none. The caller frees it. */
char *floe_source_path(const char *program);
/* Adds the text of that file, unless there is none or it is no text. */
floe_status floe_read_source(floe_context *context, const char *program, floe_buffer *source);
/* Adds one without a source or a fate, under a name that any judge takes. */
floe_solution *floe_test_set_add_solution(floe_test_set *set, const char *program,
                                          const char *file_name);

#endif
