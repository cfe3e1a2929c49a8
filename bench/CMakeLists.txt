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

file(GLOB sources CONFIGURE_DEPENDS */*.c report/html/*.c)
list(FILTER sources EXCLUDE REGEX "suite/kernels[.]c$")
add_library(floe-bench STATIC ${sources} ${version_source})
floe_configure(floe-bench)
add_dependencies(floe-bench floe-version)
floe_embed(floe-bench FLOE_PUBLIC_HEADER ${PROJECT_SOURCE_DIR}/core/floe.h)
floe_embed(floe-bench FLOE_PYTHON_TAPE_HOST user/tape/host.py)
target_link_libraries(floe-bench PUBLIC floe-gen floe-pack)

foreach(folder process user results timing suite gate history report)
    add_subdirectory(${folder})
endforeach()
