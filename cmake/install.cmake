# The install rules. Every path in the installed files is relative, so the tree can be moved.
include(CMakePackageConfigHelpers)

install(DIRECTORY include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES LICENSE-APACHE LICENSE-MIT LICENSE-THIRD-PARTY DESTINATION "${CMAKE_INSTALL_DOCDIR}")

# Both libraries, unless BUILD_SHARED_LIBS chooses one.
set(installed_static "${static}")
set(installed_shared "${shared}")
if(BUILD_SHARED_LIBS)
  set(installed_static "")
elseif(DEFINED BUILD_SHARED_LIBS)
  set(installed_shared "")
endif()

if(installed_static)
  install(FILES "${static_file}" DESTINATION "${CMAKE_INSTALL_LIBDIR}")
endif()
if(installed_shared)
  install(PROGRAMS ${runtime_files} DESTINATION "${shared_dir}")
  if(import)
    install(FILES "${out}/${import}" DESTINATION "${CMAKE_INSTALL_LIBDIR}")
  else()
    file(CREATE_LINK ${link_name} "${PROJECT_BINARY_DIR}/${built}" SYMBOLIC)
    install(FILES "${PROJECT_BINARY_DIR}/${built}" DESTINATION "${CMAKE_INSTALL_LIBDIR}")
  endif()
endif()

if(SUDOKU_BUILD_COMMAND)
  install(PROGRAMS "${command}" DESTINATION "${CMAKE_INSTALL_BINDIR}")
  install(FILES docs/sudoku.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES completions/sudoku DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
  install(FILES completions/_sudoku DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")
  install(FILES completions/sudoku.fish DESTINATION "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")
  install(FILES completions/sudoku.ps1 DESTINATION "${CMAKE_INSTALL_DATADIR}/sudoku")
endif()

set(pc_dir "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig")
file(RELATIVE_PATH pc_to_prefix "${pc_dir}" "${CMAKE_INSTALL_PREFIX}")
file(RELATIVE_PATH pc_include "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(TRANSFORM system_libraries PREPEND -l REGEX "^[^-]" OUTPUT_VARIABLE pc_private)
list(JOIN pc_private " " pc_private)
set(pc_libraries -lsudoku)
if(NOT installed_shared)
  string(APPEND pc_libraries " ${pc_private}")
elseif(soname MATCHES "^@rpath")
  # With that install name, a program finds the library only through its own run path.
  string(APPEND pc_libraries " -Wl,-rpath,\${libdir}")
elseif(rust_target MATCHES "msvc")
  set(pc_libraries -lsudoku.dll)
endif()
configure_file(cmake/sudoku.pc.in sudoku.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/sudoku.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/sudoku")
configure_package_config_file(cmake/sudoku-config.cmake.in sudoku-config.cmake
  INSTALL_DESTINATION "${package_dir}"
  PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR shared_dir)
write_basic_package_version_file(sudoku-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/sudoku-config.cmake"
              "${PROJECT_BINARY_DIR}/sudoku-config-version.cmake" cmake/sudoku-targets.cmake
        DESTINATION "${package_dir}")
