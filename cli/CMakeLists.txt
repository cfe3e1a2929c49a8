set(solution ${PROJECT_SOURCE_DIR}/gen/pack/programs/solution.c)
if(FLOE_JUDGE_PROGRAMS OR FLOE_TOOLS)
    foreach(puzzle ${FLOE_PUZZLES})
        add_executable(floe-${puzzle} programs/judge.c ${solution})
        target_compile_definitions(floe-${puzzle} PRIVATE
            JUDGE_NAME="floe-${puzzle}" JUDGE_READ=floe_${puzzle}_read
            JUDGE_SOLVE=floe_${puzzle}_solve JUDGE_WRITE_ANSWER=floe_${puzzle}_write_answer)
        floe_configure(floe-${puzzle} QUICK_START)
        target_link_libraries(floe-${puzzle} PRIVATE floe)
    endforeach()
endif()

if(NOT FLOE_TOOLS)
    return()
endif()

add_executable(floe-textbook programs/judge_textbook.c ${solution})
floe_configure(floe-textbook QUICK_START)
target_link_libraries(floe-textbook PRIVATE floe)

add_executable(floe-microbench programs/microbench.c)
floe_configure(floe-microbench)
target_link_libraries(floe-microbench PRIVATE floe-kernels)

add_executable(floe-calibration-load EXCLUDE_FROM_ALL programs/calibration_load.c)
floe_configure(floe-calibration-load QUICK_START)
target_link_libraries(floe-calibration-load PRIVATE floe)

add_library(floe-commands STATIC
    cases.c conditions.c help.c measuring.c options.c outputs.c plan.c problem.c settings.c
    commands/list.c commands/bench.c commands/check.c commands/compare.c commands/gate.c
    commands/gen.c commands/history.c commands/hunt.c commands/info.c
    commands/pack.c commands/record.c commands/report.c commands/show.c commands/solve.c
    commands/stress.c commands/stress_report.c commands/validate.c
    commands/bisect.c commands/track.c commands/hunt_against.c
    show/player.c show/png.c show/style.c show/svg.c show/terminal.c)
floe_embed(floe-commands CLI_PLAYER_PAGE show/player.html)
floe_embed(floe-commands CLI_PLAYER_GAMES show/games.js)
floe_embed(floe-commands CLI_PLAYER_VIEWS show/views.js)
floe_embed(floe-commands CLI_PLAYER_SCRIPT show/player.js)
floe_configure(floe-commands)
target_link_libraries(floe-commands PUBLIC floe-bench PRIVATE floe-pack PkgConfig::PNG)

add_executable(floe-manual programs/manual.c)
floe_configure(floe-manual)
target_link_libraries(floe-manual PRIVATE floe-commands)

add_executable(floe-cli programs/main.c)
floe_configure(floe-cli)
set_target_properties(floe-cli PROPERTIES OUTPUT_NAME floe)
target_link_libraries(floe-cli PRIVATE floe-commands)
add_dependencies(floe-cli ${FLOE_JUDGES} floe-textbook floe-launch floe-floor floe-zoo
    floe-microbench floe-entry floe-entry-timer floe-entry-library floe-tape)

floe_add_tests(cli "floe-bench;floe-testing" tests/batch_test.c
    tests/commands_test.c tests/programs_test.c
    tests/hashes_test.c tests/hunt_test.c tests/player_test.c tests/shortest_test.c
    tests/show_test.c tests/solvers_test.c)
floe_add_tests(languages "floe-bench;floe-testing" tests/languages_test.c tests/hints_test.c
    tests/stress_test.c)
floe_add_tests(outputs "floe-bench;floe-testing" tests/outputs_test.c)
floe_add_tests(machine "floe-bench;floe-testing" tests/machine_test.c)
floe_add_tests(repository "floe-bench;floe-testing" tests/repository_test.c tests/sets_test.c)
floe_add_tests(recording "floe-bench;floe-testing" tests/history_series_test.c tests/history_suite_test.c
    tests/history_test.c tests/imports_test.c tests/report_test.c tests/track_test.c)
floe_add_tests(gating "floe-bench;floe-testing" tests/cases_test.c tests/compare_test.c tests/gate_test.c
    tests/figures_test.c tests/habits_test.c tests/settings_test.c)
floe_add_tests(against "floe-bench;floe-testing" tests/hunt_against_test.c)
floe_add_tests(problems "floe-bench;floe-testing" tests/problems_test.c tests/steering_test.c)
floe_add_tests(counts "floe-bench;floe-testing" tests/counts_test.c)
floe_add_tests(kernels "floe-bench;floe-testing" tests/kernels_test.c)
floe_add_tests(packages "floe-pack;floe-bench;floe-testing"
    tests/pack_test.c tests/pack_judges_test.c tests/pack_own_test.c tests/zoo_test.c)
if(FLOE_TESTS)
    add_executable(misbehave tests/programs/misbehave.c)
    floe_configure(misbehave NO_SANITIZER)
    set_target_properties(misbehave PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_dependencies(test-cli misbehave floe-manual)
    add_dependencies(test-gating misbehave)
    add_dependencies(test-machine misbehave)
    add_executable(benchmarks tests/programs/benchmarks.cpp)
    floe_configure(benchmarks NO_SANITIZER)
    target_link_libraries(benchmarks PRIVATE benchmark::benchmark)
    set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_dependencies(test-kernels benchmarks)
endif()
add_subdirectory(tests/release)
