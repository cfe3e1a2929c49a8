include(${PROJECT_SOURCE_DIR}/cmake/Amalgamate.cmake)

add_library(floe-pack STATIC
    archive.c cases.c grade.c manifest.c mutants.c own.c package.c task.c rebuild.c solutions.c
    statement.c store.c zip_file.c
    formats/dir.c formats/domjudge.c formats/format.c formats/hydro.c formats/icpc.c
    formats/kattis.c formats/luogu.c)
floe_configure(floe-pack)
target_link_libraries(floe-pack PUBLIC floe-gen PRIVATE PkgConfig::ZIP)

# The statements and programs that the puzzles' tables point to. A generated source can only belong
# to a target of this folder.
add_library(floe-problem-files OBJECT)
floe_configure(floe-problem-files)
target_sources(floe-gen PRIVATE $<TARGET_OBJECTS:floe-problem-files>)

# Embeds the joined sources as FLOE_<PUZZLE>_<NAME>; the arguments are floe_amalgamate's.
function(embed_program puzzle name)
    string(TOUPPER FLOE_${puzzle}_${name} symbol)
    set(joined ${CMAKE_CURRENT_BINARY_DIR}/joined/${puzzle}_${name}.c)
    floe_amalgamate(${joined} ${ARGN})
    floe_embed(floe-problem-files ${symbol} ${joined})
endfunction()

add_custom_target(floe-zoo)
set(core ${PROJECT_SOURCE_DIR}/core)
# Reading a maze for the contest, and judging its answer, both solve it.
set(penguins_needs ${core}/penguins/tuned.c ${core}/penguins/write.c)
set(penguins_legal_reader floe_penguins_read_legal)
foreach(puzzle ${FLOE_PUZZLES})
    set(own floe_${puzzle})
    set(folder ${core}/${puzzle})
    set(reader ${core}/memory.c ${folder}/read.c ${${puzzle}_needs})
    if(NOT ${puzzle}_legal_reader)
        set(${puzzle}_legal_reader ${own}_read)
    endif()
    embed_program(${puzzle} checker
        MAIN "floe_checker_main(argc, argv, ${own}_read, ${own}_check)"
        SOURCES programs/checker.c ${reader} ${folder}/check.c)
    embed_program(${puzzle} validator
        MAIN "floe_validator_main(argc, argv, ${${puzzle}_legal_reader}, ${own}_write)"
        SOURCES programs/validator.c ${reader} ${folder}/write.c)
    embed_program(${puzzle} answer_validator
        MAIN "floe_answer_validator_main(argc, argv, ${own}_read, ${own}_check)"
        SOURCES programs/answer_validator.c ${reader} ${folder}/check.c)
    embed_program(${puzzle} solution COMPACT
        MAIN "floe_solution_main(\"solution\", ${own}_read, ${own}_solve, ${own}_write_answer)"
        SOURCES programs/solution.c ${reader} ${folder}/tuned.c ${folder}/write.c)
    string(TOUPPER FLOE_${puzzle}_STATEMENT statement)
    floe_embed(floe-problem-files ${statement} ${PROJECT_SOURCE_DIR}/gen/${puzzle}/statement.md)
    floe_embed(floe-problem-files ${statement}_ZH
        ${PROJECT_SOURCE_DIR}/gen/${puzzle}/statement.zh.md)

    file(GLOB mistakes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/gen/pack/zoo/${puzzle}/*.c)
    foreach(mistake ${mistakes})
        cmake_path(GET mistake STEM name)
        embed_program(${puzzle} ${name} SOURCES ${mistake})
        # `floe pack` runs these to find their fates.
        set(program floe-zoo-${puzzle}-${name})
        add_executable(${program} ${mistake})
        floe_configure(${program} NO_SANITIZER)
        add_dependencies(floe-zoo ${program})
        install(TARGETS ${program} DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/floe)
    endforeach()
endforeach()

# Nothing links these: they are compiled so that the warnings and the linter see them.
if(FLOE_TESTS)
    add_library(floe-packed-programs OBJECT
        programs/answer_validator.c programs/checker.c programs/solution.c programs/validator.c)
    floe_configure(floe-packed-programs NO_SANITIZER)
    target_link_libraries(floe-packed-programs PRIVATE floe)
endif()

floe_add_tests(pack "floe-pack;floe-testing" tests/cases_test.c tests/mutants_test.c tests/formats_test.c)
