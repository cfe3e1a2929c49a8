# These two are never sanitized: their size and start-up are part of the measurements.
add_executable(floe-launch launch/launch.c launch/descendants.c)
floe_configure(floe-launch NO_SANITIZER QUICK_START)
add_executable(floe-floor launch/floor.c)
floe_configure(floe-floor NO_SANITIZER QUICK_START)

string(TOLOWER ${CMAKE_C_COMPILER_ID} compiler)
string(REPLACE gnu gcc compiler ${compiler})
# Instruction counts are compared only between builds with the same name here.
string(APPEND compiler " ${CMAKE_C_COMPILER_VERSION}")
if(NOT CMAKE_BUILD_TYPE STREQUAL "Release")
    string(APPEND compiler " ${CMAKE_BUILD_TYPE}")
endif()
set(version_source ${CMAKE_CURRENT_BINARY_DIR}/version.c)
add_custom_target(floe-version
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${version_source}
        -DVERSION=${PROJECT_VERSION}
        "-DCOMPILER=${compiler}"
        -P ${PROJECT_SOURCE_DIR}/cmake/Version.cmake
    BYPRODUCTS ${version_source} VERBATIM)

add_library(floe-bench STATIC
    case.c hyperfine.c json.c kernel_run.c process.c program.c race.c results_table.c run.c
    run_file.c run_import.c statistics.c stress.c suite.c suite_run.c table.c trial.c workspace.c
    ${version_source})
floe_configure(floe-bench)
add_dependencies(floe-bench floe-version)
target_include_directories(floe-bench PUBLIC .)
file(RELATIVE_PATH helpers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/floe)
target_compile_definitions(floe-bench PRIVATE FLOE_HELPER_FOLDER="${helpers}")
target_link_libraries(floe-bench PUBLIC floe-gen PkgConfig::JANSSON m)

add_library(floe-kernels STATIC gbench.cpp kernels.c)
floe_configure(floe-kernels)
target_link_libraries(floe-kernels PUBLIC floe-bench PRIVATE benchmark::benchmark)

floe_add_tests(bench "floe-bench;floe-testing"
    tests/process_test.c tests/run_file_test.c tests/statistics_test.c)

add_subdirectory(history)
add_subdirectory(report)
add_subdirectory(gate)
