target_sources(floe-bench PRIVATE baseline.c decision.c duel.c revision.c)

add_executable(floe-calibration-load EXCLUDE_FROM_ALL calibration_load.c)
floe_configure(floe-calibration-load QUICK_START)
target_link_libraries(floe-calibration-load PRIVATE floe)

floe_add_tests(gate "floe-bench;floe-testing" tests/decision_test.c tests/duel_test.c tests/gate_test.c)
