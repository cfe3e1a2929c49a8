# What `cmake --install` and the .deb hold.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/floe)
install(TARGETS floe EXPORT floe)
install(FILES core/floe.h TYPE INCLUDE)
install(EXPORT floe NAMESPACE floe:: FILE floe-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(floe-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/floe-config-version.cmake DESTINATION ${package_folder})

# Paths are relative to the file itself, so they hold for any --prefix.
set(pc_folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH pc_to_include ${pc_folder} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/floe.pc.in floe.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/floe.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(FLOE_JUDGE_PROGRAMS OR FLOE_TOOLS)
    install(TARGETS ${FLOE_JUDGES})
endif()
if(NOT FLOE_TOOLS)
    return()
endif()

install(TARGETS floe-cli floe-microbench)
install(TARGETS floe-launch floe-floor floe-textbook floe-entry floe-entry-timer floe-entry-library floe-tape
    DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/floe)
add_custom_command(OUTPUT floe.1 floe.bash
    COMMAND floe-manual man > floe.1
    COMMAND floe-manual bash > floe.bash
    DEPENDS floe-manual)
add_custom_target(floe-manuals ALL DEPENDS floe.1 floe.bash)
install(FILES ${PROJECT_BINARY_DIR}/floe.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/floe.bash RENAME floe
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The floe maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "hyperfine (>= 1.13)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc, g++, libc6-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, git, valgrind")
include(CPack)
