floe_add_tests(history "floe-bench;floe-testing" tests/pool_test.c tests/trend_test.c)
