# These two are never sanitized: their size and start-up are part of the measurements.
add_executable(floe-launch launch/launch.c launch/descendants.c launch/errors.c launch/output.c)
floe_configure(floe-launch NO_SANITIZER QUICK_START)
add_executable(floe-floor launch/floor.c)
floe_configure(floe-floor NO_SANITIZER QUICK_START)

file(RELATIVE_PATH helpers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/floe)
target_compile_definitions(floe-bench PRIVATE FLOE_HELPER_FOLDER="${helpers}")

floe_add_tests(process "floe-bench;floe-testing" tests/process_test.c)
