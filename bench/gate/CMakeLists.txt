floe_add_tests(gate "floe-bench;floe-testing" tests/bisect_test.c tests/decision_test.c tests/explain_test.c
    tests/gate_test.c)
