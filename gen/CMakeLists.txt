file(GLOB sources CONFIGURE_DEPENDS *.c */*.c */hunt/*.c)
list(FILTER sources EXCLUDE REGEX "/(pack|tests)/[^/]*$")
add_library(floe-gen STATIC ${sources})
floe_configure(floe-gen)
target_link_libraries(floe-gen PUBLIC floe-support PkgConfig::MD)

add_subdirectory(penguins)
add_subdirectory(pack)
floe_add_tests(gen "floe-gen;floe-testing"
    tests/domino_bound_test.c tests/domino_plan_test.c
    tests/domino_walk_test.c tests/dominoes_test.c tests/penguins_test.c tests/tiling_test.c
    tests/shortest_test.c tests/shrink_test.c)
floe_add_tests(search "floe-gen;floe-testing" tests/search_test.c)
floe_add_fuzzer(argument floe-gen tests/argument_fuzz.c)
