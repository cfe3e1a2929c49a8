set(releases 1.0.0 46d5dee)

list(TRANSFORM releases APPEND /release_test.c OUTPUT_VARIABLE tests)
floe_add_tests(release floe-testing kept.c ${tests})
if(FLOE_TESTS)
    foreach(release ${releases})
        add_executable(program-${release} ${release}/program.c)
        floe_configure(program-${release})
        target_link_libraries(program-${release} PRIVATE floe)
        set_target_properties(program-${release} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
        add_dependencies(test-release program-${release})
    endforeach()
endif()
