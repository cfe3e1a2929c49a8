/* A short cut past the JSON library for run files as floe writes them. It builds no tree, which is
 * where nearly all of the time to load a long history would go. */
#ifndef FLOE_BENCH_HISTORY_QUICK_READ_H
#define FLOE_BENCH_HISTORY_QUICK_READ_H

#include "run.h"

/* Gives the run that floe_run_load would, and the context's "recorded" or NULL; or returns false at
 * anything unusual, such as another order of fields, and leaves that to floe_run_load. The
 * text must end in a NUL, and is overwritten. The caller frees both results in either case. */
bool floe_quick_read(char *text, size_t length, floe_run *run, char **recorded);

#endif
