# The history store and its change points.
target_sources(floe-bench PRIVATE
    date.c history.c load.c measure_kind.c noise.c quick_read.c store.c summary.c trend.c)
target_link_libraries(floe-bench PRIVATE PkgConfig::MD)

floe_add_tests(history "floe-bench;floe-testing" tests/store_test.c tests/trend_test.c)
