add_library(floe STATIC
    context.c decode.c instance.c memory.c picture.c puzzle.c stream.c text.c title.c validate.c)
add_subdirectory(dominoes)
add_subdirectory(penguins)
add_library(floe::floe ALIAS floe)
floe_configure(floe)
set_target_properties(floe PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(floe PRIVATE -fno-semantic-interposition)
target_include_directories(floe PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
