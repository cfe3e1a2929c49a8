# It runs users' generators, which have no sanitizer.
add_executable(floe-tape tape/host.c)
floe_configure(floe-tape NO_SANITIZER)
set_target_properties(floe-tape PROPERTIES ENABLE_EXPORTS ON)
target_link_libraries(floe-tape PRIVATE ${CMAKE_DL_LIBS})

floe_add_tests(user "floe-bench;floe-testing" tests/tokens_test.c)
