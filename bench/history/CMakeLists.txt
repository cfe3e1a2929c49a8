# The history store and its change points.
target_sources(floe-bench PRIVATE
    accept.c history.c load.c noise.c order.c outcome.c own_time.c pool.c
    standing.c store.c summary.c trend.c)
target_link_libraries(floe-bench PRIVATE PkgConfig::MD)

floe_add_tests(history "floe-bench;floe-testing" tests/pool_test.c tests/trend_test.c)
