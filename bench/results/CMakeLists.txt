floe_add_tests(results "floe-bench;floe-testing"
    tests/counter_test.c tests/gate_file_test.c tests/run_file_test.c tests/statistics_test.c
    tests/growth_test.c tests/ranking_test.c)
floe_add_fuzzer(run floe-bench tests/run_fuzz.c)
