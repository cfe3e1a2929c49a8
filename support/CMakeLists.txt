add_library(floe-support STATIC
    buffer.c date.c files.c interrupt.c jobs.c json.c must.c names.c notes.c output.c overwrite.c
    paths.c progress.c scratch.c table.c trouble.c words.c workspace.c)
floe_configure(floe-support)
target_link_libraries(floe-support PUBLIC floe Threads::Threads PkgConfig::JANSSON m)

if(FLOE_TESTS)
    add_library(floe-testing STATIC testing.c)
    floe_configure(floe-testing)
    target_compile_definitions(floe-testing PRIVATE
        FLOE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" FLOE_BIN_DIR="${PROJECT_BINARY_DIR}/bin")
    target_link_libraries(floe-testing PUBLIC floe-support floe-test-helpers)
endif()

floe_add_tests(support floe-testing tests/date_test.c tests/jobs_test.c tests/names_test.c)
floe_add_fuzzer(date floe-support tests/date_fuzz.c)
floe_add_fuzzer(json floe-support tests/json_fuzz.c)
