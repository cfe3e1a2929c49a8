#include "bench/results/verdict.h"

#include <stddef.h>

const char *const FLOE_VERDICT_NAMES[] = {"ok",         "wrong-answer", "bad-format",   "crash",
                                          "time-limit", "memory-limit", "output-limit", NULL};
