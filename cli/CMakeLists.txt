if(FLOE_JUDGE_PROGRAMS OR FLOE_TOOLS)
    foreach(puzzle dominoes penguins)
        add_executable(floe-${puzzle} judge.c judge_${puzzle}.c)
        floe_configure(floe-${puzzle} QUICK_START)
        target_link_libraries(floe-${puzzle} PRIVATE floe)
    endforeach()
endif()

if(NOT FLOE_TOOLS)
    return()
endif()

add_executable(floe-textbook judge.c judge_textbook.c)
floe_configure(floe-textbook QUICK_START)
target_link_libraries(floe-textbook PRIVATE floe)

add_executable(floe-microbench microbench.c)
floe_configure(floe-microbench)
target_link_libraries(floe-microbench PRIVATE floe-kernels)

add_library(floe-commands STATIC
    commands.c gate_baseline.c help.c measuring.c options.c stress_report.c
    bench.c check.c compare.c gate.c gen.c history.c hunt.c info.c pack.c record.c report.c show.c
    solve.c stress.c validate.c
    show/player.c show/png.c show/style.c show/svg.c show/terminal.c)
floe_embed(floe-commands CLI_PLAYER_PAGE show/player.html)
floe_embed(floe-commands CLI_PLAYER_SCRIPT show/player.js)
floe_configure(floe-commands)
target_include_directories(floe-commands PUBLIC .)
target_link_libraries(floe-commands PUBLIC floe-bench PRIVATE floe-pack PkgConfig::PNG)

add_executable(floe-manual manual.c)
floe_configure(floe-manual)
target_link_libraries(floe-manual PRIVATE floe-commands)

add_executable(floe-cli main.c)
floe_configure(floe-cli)
set_target_properties(floe-cli PROPERTIES OUTPUT_NAME floe)
target_link_libraries(floe-cli PRIVATE floe-commands)
add_dependencies(floe-cli floe-dominoes floe-penguins floe-textbook floe-launch floe-floor
    floe-microbench)

floe_add_tests(cli "floe-bench;floe-testing" tests/commands_test.c tests/programs_test.c
    tests/show_test.c)
if(FLOE_TESTS)
    add_executable(misbehave tests/programs/misbehave.c)
    floe_configure(misbehave NO_SANITIZER)
    set_target_properties(misbehave PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_dependencies(test-cli misbehave floe-manual)
    add_dependencies(test-gate misbehave)
endif()
