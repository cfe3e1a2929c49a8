# A generated source must belong to a target of the folder that generates it.
add_library(floe-report-assets OBJECT)
floe_configure(floe-report-assets)
floe_embed(floe-report-assets FLOE_REPORT_STYLE html/style.css)
floe_embed(floe-report-assets FLOE_REPORT_SCRIPT html/report.js)
target_link_libraries(floe-report-assets PRIVATE floe)
target_sources(floe-bench PRIVATE $<TARGET_OBJECTS:floe-report-assets>)

floe_add_tests(report "floe-bench;floe-testing" tests/gate_report_test.c tests/results_table_test.c
    tests/terminal_test.c)
floe_add_fuzzer(table floe-bench tests/table_fuzz.c)
