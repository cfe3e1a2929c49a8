#include "bench/results/counter.h"
#include "support/testing.h"

static void expect_sense(floe_counter_sense sense, const char *const *names) {
    for (; *names != NULL; names++)
        cr_expect_eq(floe_sense_of_counter(*names), sense, "%s", *names);
}

Test(counter, a_count_per_unit_of_time_is_a_rate_whatever_the_unit, .timeout = 600) {
    expect_sense(FLOE_COUNTER_RATE,
                 (const char *const[]){"ops_per_ms", "ops_per_us", "OPS_PER_NS", "rows/ms", "MB/s",
                                       "opsPerMs", "jobs per hour", "hits_per_100ms",
                                       "ops/\xc2\xb5s", "frames_per_minute", "bytes_per_second",
                                       "itemspersec", "ops_per_millisecond", "bytes/cycle", NULL});
}

Test(counter, a_name_that_only_looks_like_a_rate_is_none, .timeout = 600) {
    expect_sense(FLOE_COUNTER_COST,
                 (const char *const[]){"upper_ms", "wrapper_ns", "latency/ms", "ns_per_item",
                                       "cycles_per_byte", "ns/op", "timePerItem", NULL});
    expect_sense(FLOE_COUNTER_UNKNOWN, (const char *const[]){"reads_per_sector", "items_per_batch",
                                                             "states", "moves", "", NULL});
}

Test(counter, only_figures_that_cannot_be_are_impossible, .timeout = 600) {
    cr_expect(floe_is_possible("net_heap_growth", -4096) && floe_is_possible("checksum", -3e18));
    cr_expect(floe_is_possible("flops", 2e15) && floe_is_possible("max_bytes_used", 1e12));
    cr_expect_not(floe_is_possible("net_heap_growth", -3e18));
    cr_expect_not(floe_is_possible("max_bytes_used", -1));
    cr_expect_not(floe_is_possible("total_allocated_bytes", 4e18));
    cr_expect_not(floe_is_possible("cpu_ns", -1));
}
