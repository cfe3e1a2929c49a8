add_library(floe-gbench STATIC gbench.cpp)
floe_configure(floe-gbench)
target_link_libraries(floe-gbench PRIVATE benchmark::benchmark)

# The hosts of a user's floe_entry, and libfloe as they offer it to one.
add_executable(floe-entry entry/once.c entry/host.c)
add_executable(floe-entry-timer entry/timer.c entry/host.c entry/heap.c)
add_library(floe-entry-library MODULE $<TARGET_OBJECTS:floe>)
foreach(target floe-entry floe-entry-timer floe-entry-library)
    floe_configure(${target})
endforeach()
target_link_libraries(floe-entry PRIVATE floe-support ${CMAKE_DL_LIBS})
target_link_libraries(floe-entry-timer PRIVATE floe-support floe-gbench ${CMAKE_DL_LIBS})
target_link_options(floe-entry-library PRIVATE -Wl,-Bsymbolic)
set_target_properties(floe-entry-library PROPERTIES
    PREFIX "" LINKER_LANGUAGE C LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
