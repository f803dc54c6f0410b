# What `cmake --install` puts where, and the packages that CPack makes of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS parlour_library EXPORT ParlourTargets
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/parlour TYPE INCLUDE)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/parlour)
set(version_file ${CMAKE_CURRENT_BINARY_DIR}/ParlourConfigVersion.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY AnyNewerVersion)
install(EXPORT ParlourTargets NAMESPACE parlour:: DESTINATION ${config_folder})
install(FILES ParlourConfig.cmake ${version_file} DESTINATION ${config_folder})
# find_package(parlour), in small letters, looks for these names.
install(FILES ParlourConfig.cmake DESTINATION ${config_folder} RENAME parlour-config.cmake)
install(FILES ${version_file} DESTINATION ${config_folder} RENAME parlour-config-version.cmake)

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)

if(PARLOUR_PROGRAM)
  foreach(program IN ITEMS parlour parlour-uci)
    # Where the tarball keeps its libraries. It is set when linking, since the room that CMake would
    # otherwise leave for it makes the built program load libraries from the working folder.
    set_target_properties(${program} PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/parlour"
      INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
    # Only the older kind of path serves those libraries' own needs too.
    target_link_options(${program} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--disable-new-dtags>)
  endforeach()
  install(TARGETS parlour parlour-uci)
  install(FILES parlour.service DESTINATION lib/systemd/system)
  install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC
    USE_SOURCE_PERMISSIONS)

  # The program describes itself, so these cannot fall behind its flags.
  set(manual ${CMAKE_CURRENT_BINARY_DIR}/parlour.1)
  set(completion ${CMAKE_CURRENT_BINARY_DIR}/parlour.bash)
  add_custom_command(OUTPUT ${manual} ${completion}
    COMMAND parlour manual > ${manual}
    COMMAND parlour completion > ${completion}
    DEPENDS parlour
    COMMENT "Writing the manual page and the completion")
  add_custom_target(parlour_installed ALL DEPENDS ${manual} ${completion})
  add_dependencies(parlour_installed parlour-uci parlour_library)
  install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${completion} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
    RENAME parlour)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME parlour-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Parlour developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "family games box: chess, Ludo and Snakes & Ladders")
set(CPACK_PACKAGE_DESCRIPTION
  "Play in a browser or a terminal, against each other or the computer, with
no account or internet. It also has a UCI chess engine and a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libpq5)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
  ${CMAKE_CURRENT_SOURCE_DIR}/debian/postinst ${CMAKE_CURRENT_SOURCE_DIR}/debian/prerm)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/bundle.cmake)
set(CPACK_PARLOUR_LIBRARY_FOLDERS /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE})
include(CPack)
