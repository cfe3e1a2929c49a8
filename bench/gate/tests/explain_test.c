#include "bench/gate/explain.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

static floe_gate_result result;

static void forget_result(void) {
    floe_gate_result_free(&result);
}

TestSuite(explain, .fini = forget_result);

static void explain(const char *old, const char *new) {
    floe_profile profiles[2] = {{0}, {0}};
    cr_assert(floe_profile_add(&profiles[FLOE_OLD], old));
    cr_assert(floe_profile_add(&profiles[FLOE_NEW], new));
    floe_add_hotspots(&result, "case", profiles, 10, (floe_slowdown){0});
    floe_profile_free(&profiles[FLOE_OLD]);
    floe_profile_free(&profiles[FLOE_NEW]);
}

static void expect_hotspot(size_t index, const char *function, double before, double after) {
    cr_assert_lt(index, result.hotspot_count);
    cr_expect_str_eq(result.hotspots[index].function, function);
    cr_expect_eq(result.hotspots[index].before, before);
    cr_expect_eq(result.hotspots[index].after, after);
}

Test(explain, the_largest_change_comes_first_and_not_the_largest_function, .timeout = 600) {
    explain("fn=big\n1 90000\nfn=gone\n1 200\nfn=small\n1 5\nfn=still\n2 7\nsummary: 90212\n",
            "fn=big\n1 90100\nfn=come\n1 200\nfn=small\n1 905\nfn=still\n2 9\nsummary: 91214\n");
    expect_hotspot(0, "small", 5, 905);
    expect_hotspot(1, "come", 0, 200);
    expect_hotspot(2, "gone", 200, 0);
    expect_hotspot(3, "big", 90000, 90100);
    cr_expect_eq(result.hotspot_count, 4);
}

Test(explain, a_function_has_the_counts_of_its_clones_and_inlined_lines, .timeout = 600) {
    explain("fl=a.c\nfn=f\n1 100\nfn=g(int)\n1 50\nfn=main.partition\n1 1\nsummary: 151\n",
            "fl=a.c\nfn=f.constprop.0.isra.0\n1 100\n2 100\nfn=f.cold\n3 100\nfl=a.h\nfn=f.part.1\n"
            "9 100\nfn=g(int) [clone .isra.0]\n1 50\nfn=main.partition\n1 31\nsummary: 481\n");
    expect_hotspot(0, "f", 100, 400);
    expect_hotspot(1, "main.partition", 1, 31);
    cr_expect_eq(result.hotspot_count, 2);
}

Test(explain, no_change_and_a_change_without_a_name_each_get_a_note, .timeout = 600) {
    explain("fn=f\n1 100\nsummary: 100\n", "fn=f\n1 101\nsummary: 101\n");
    explain("fn=???\n0 100\nsummary: 100\n", "fn=???\n0 900\nsummary: 900\n");
    cr_assert_eq(result.notes.count, 2);
    cr_expect_not_null(strstr(result.notes.items[0], "no function"));
    cr_expect_not_null(strstr(result.notes.items[1], "stripped"));
}

Test(explain, a_profile_without_its_summary_is_not_whole, .timeout = 600) {
    floe_profile profile = {0};
    cr_expect_not(floe_profile_add(&profile, "fn=f\n1 100\n2"));
    floe_profile_free(&profile);
}

static void explain_slowdown(const char *lookup, floe_slowdown slowdown) {
    floe_profile profiles[2] = {{.simulated = true}, {.simulated = true}};
    char *new =
        floe_format("fn=decoy\n1 13000\nfn=lookup\n1 68000000 %s\nsummary: 68013000\n", lookup);
    cr_assert(floe_profile_add(&profiles[FLOE_OLD],
                               "fn=decoy\n1 1000\nfn=lookup\n1 68000000\nsummary: 68001000\n"));
    cr_assert(floe_profile_add(&profiles[FLOE_NEW], new));
    forget_result();
    floe_add_hotspots(&result, "case", profiles, 10, slowdown);
    floe_profile_free(&profiles[FLOE_OLD]);
    floe_profile_free(&profiles[FLOE_NEW]);
    free(new);
}

Test(explain, misses_and_mispredictions_outweigh_a_decoy_and_a_sleep_names_nothing,
     .timeout = 600) {
    explain_slowdown("0 0 9 500000 400000 0 0 0 9 0 0 0", (floe_slowdown){.clock = 2e7});
    cr_assert(result.hotspot_count == 1 && result.notes.count == 0);
    cr_expect_str_eq(result.hotspots[0].cause, "cache misses");
    explain_slowdown("0 0 9 0 0 0 0 0 9 3000000 0 0", (floe_slowdown){.clock = 2e7});
    cr_expect_str_eq(result.hotspots[0].cause, "mispredictions");
    explain_slowdown("0", (floe_slowdown){2e7, .waiting = 2e7});
    cr_expect(result.hotspot_count == 0 && strstr(result.notes.items[1], "to waiting") != NULL);
    explain_slowdown("0", (floe_slowdown){2e7, .system = 1.5e7});
    cr_expect_not_null(strstr(result.notes.items[1], "to the system"));
}
