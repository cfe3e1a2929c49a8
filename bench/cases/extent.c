#include "bench/cases/extent.h"

#include <inttypes.h>

static uint64_t amount_of(floe_extent extent) {
    return extent.grid.rows > 0 ? (uint64_t)extent.grid.rows * extent.grid.cols : extent.bytes;
}

bool floe_is_larger(floe_extent one, floe_extent other) {
    return amount_of(one) > amount_of(other);
}

floe_figure floe_show_extent(floe_extent extent) {
    floe_figure shown;
    if (extent.grid.rows > 0)
        snprintf(shown.text, sizeof shown.text, "%" PRIu32 "x%" PRIu32, extent.grid.rows,
                 extent.grid.cols);
    else
        snprintf(shown.text, sizeof shown.text, "%.40s byte%s",
                 floe_show_count((double)extent.bytes).text, FLOE_PLURAL(extent.bytes));
    return shown;
}

json_t *floe_extent_json(floe_extent extent) {
    if (extent.grid.rows > 0)
        return json_pack("{sIsI}", "rows", (json_int_t)extent.grid.rows, "cols",
                         (json_int_t)extent.grid.cols);
    return json_pack("{sI}", "bytes", (json_int_t)extent.bytes);
}
