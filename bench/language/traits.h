/* What the symbols of a compiled program tell about it. */
#ifndef FLOE_BENCH_LANGUAGE_TRAITS_H
#define FLOE_BENCH_LANGUAGE_TRAITS_H

#include <stdbool.h>

typedef struct floe_traits {
    bool sanitized;
    bool shadowed; /* by a sanitizer that takes much memory of its own */
    bool reopens;  /* it calls freopen, and not only in a comment or behind an #ifndef */
} floe_traits;

bool floe_is_machine_code(const char *path);
/* A file that is not machine code, or cannot be read, has none. */
floe_traits floe_traits_of(const char *path);

#endif
