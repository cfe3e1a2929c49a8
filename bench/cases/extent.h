/* How large an input is, as its problem counts that. */
#ifndef FLOE_BENCH_CASES_EXTENT_H
#define FLOE_BENCH_CASES_EXTENT_H

#include "gen/family.h"
#include "support/json.h"
#include "support/table.h"

typedef struct floe_extent {
    floe_size grid; /* 0x0 where only bytes count */
    uint64_t bytes;
} floe_extent;

bool floe_is_larger(floe_extent one, floe_extent other);
/* "21x31" or "38 bytes". */
floe_figure floe_show_extent(floe_extent extent);
/* An object with "rows" and "cols", or with "bytes". */
json_t *floe_extent_json(floe_extent extent);

#endif
