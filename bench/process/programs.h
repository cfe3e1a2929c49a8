/* Where programs lie: other people's on the PATH, and floe's own beside it. */
#ifndef FLOE_BENCH_PROCESS_PROGRAMS_H
#define FLOE_BENCH_PROCESS_PROGRAMS_H

#include "core/floe.h"

/* Fails, saying what to install, unless the tool is on the PATH. */
floe_status floe_need_tool(floe_context *context, const char *name, const char *package);
bool floe_is_on_path(const char *name);
/* The program's path, for the caller to free, or NULL. */
char *floe_find_on_path(const char *name);
/* The path of one of floe's own programs, for the caller to free. */
char *floe_own_program(const char *name);

#endif
