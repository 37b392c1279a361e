# Builds the library with cargo, and offers it as sudoku::shared, sudoku::static and sudoku::sudoku.
cmake_minimum_required(VERSION 3.16)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(sudoku VERSION ${version} DESCRIPTION "A fast Sudoku library" LANGUAGES C)

include(GNUInstallDirs)
include(cmake/isolation-command.cmake)
include(cmake/rust-target.cmake)
include(cmake/sudoku-targets.cmake)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(SUDOKU_BUILD_COMMAND "Build the sudoku command" ${is_top_level})
option(SUDOKU_INSTALL "Install libsudoku" ${is_top_level})
option(SUDOKU_INSTALL_RUNTIME "Install the shared library with another project's programs that link it" ON)
option(SUDOKU_CORE_DLL "Build the coursework's Core.dll" OFF)
set(SUDOKU_RUST_TARGET "" CACHE STRING "The Rust target; by default, that of the C compiler")
set(SUDOKU_FEATURES full CACHE STRING "The optional parts of the libraries, with commas between")

find_program(SUDOKU_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
             NO_CMAKE_FIND_ROOT_PATH)
if(NOT SUDOKU_CARGO)
  message(FATAL_ERROR "Building libsudoku needs Rust, and cargo was not found")
endif()
set(rust_target "${SUDOKU_RUST_TARGET}")
if(NOT rust_target)
  sudoku_rust_target(rust_target)
endif()
message(STATUS "libsudoku: building for ${rust_target}")

# What cargo calls each file, and what it is installed as.
set(static libsudoku.a)
set(shared "")
set(import "")
set(soname "")
set(link_name "")
set(link_flags "")
set(environment "")
set(strip_flags -Cstrip=symbols)
if(rust_target MATCHES "windows")
  set(built sudoku.dll)
  set(shared sudoku.dll)
  set(import libsudoku.dll.a)
  set(system_libraries advapi32 ntdll userenv ws2_32)
  if(rust_target MATCHES "msvc")
    set(static sudoku.lib)
    set(import sudoku.dll.lib)
  endif()
elseif(rust_target MATCHES "apple")
  set(built libsudoku.dylib)
  set(shared libsudoku.${PROJECT_VERSION}.dylib)
  set(link_name libsudoku.${PROJECT_VERSION_MAJOR}.dylib)
  set(soname @rpath/${link_name})
  set(link_flags -Clink-arg=-Wl,-install_name,${soname})
  set(system_libraries "")
  # Rust's own stripping can misalign a dylib, and macOS 27 then refuses it (rust-lang/rust#157750).
  set(strip_flags -Clink-arg=-Wl,-S,-x)
  set(environment CARGO_PROFILE_RELEASE_STRIP=none)
  if(CMAKE_OSX_DEPLOYMENT_TARGET AND rust_target MATCHES "darwin")
    list(APPEND environment MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET})
  endif()
elseif(rust_target MATCHES "unknown-linux-musl" AND NOT "$ENV{RUSTFLAGS}" MATCHES "-crt-static")
  message(STATUS "libsudoku: Rust links musl statically, so there is no shared library")
  # musl-gcc leaves out the index without which a panic cannot be caught.
  set(system_libraries -Wl,--eh-frame-hdr)
else()
  set(built libsudoku.so)
  set(shared libsudoku.so.${PROJECT_VERSION})
  set(link_name libsudoku.so.${PROJECT_VERSION_MAJOR})
  set(soname ${link_name})
  set(link_flags -Clink-arg=-Wl,-soname,${soname})
  set(system_libraries pthread dl m)
endif()

if(BUILD_SHARED_LIBS AND NOT shared AND SUDOKU_INSTALL)
  message(FATAL_ERROR "BUILD_SHARED_LIBS is on, but for ${rust_target} a shared library needs "
                      "RUSTFLAGS=-Ctarget-feature=-crt-static")
endif()

# For another platform or C library, Rust links as the project does.
sudoku_platform_flags(platform_flags)
set(platform_link_flags "")
if((CMAKE_CROSSCOMPILING OR platform_flags MATCHES "--target=|--sysroot=") AND NOT rust_target MATCHES "msvc")
  string(TOUPPER "CARGO_TARGET_${rust_target}_LINKER" linker_variable)
  string(REPLACE "-" "_" linker_variable "${linker_variable}")
  list(APPEND environment "${linker_variable}=${CMAKE_C_COMPILER}")
  list(TRANSFORM platform_flags PREPEND -Clink-arg= OUTPUT_VARIABLE platform_link_flags)
endif()
set(cargo_rustc "${CMAKE_COMMAND}" -E env ${environment}
    "${SUDOKU_CARGO}" rustc --release --locked --target ${rust_target})
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.rs)
list(APPEND sources Cargo.toml Cargo.lock build.rs)

set(out "${PROJECT_BINARY_DIR}/cargo-library/${rust_target}/release")
set(static_file "${out}/${static}")
set(crate_types staticlib)
set(shared_files "")
set(finishing "")
if(shared)
  set(crate_types cdylib,staticlib)
  set(shared_files "${out}/${shared}")
endif()
if(import)
  list(APPEND shared_files "${out}/${import}")
endif()
if(link_name)
  list(APPEND finishing
       COMMAND "${CMAKE_COMMAND}" -E copy "${out}/${built}" "${out}/${shared}"
       COMMAND "${CMAKE_COMMAND}" -E create_symlink ${shared} "${out}/${link_name}")
endif()
if(rust_target MATCHES "linux")
  set(static_file "${PROJECT_BINARY_DIR}/${static}")
  sudoku_isolation_command(isolation "${out}/${static}" "${static_file}" ${rust_target})
  list(APPEND finishing COMMAND ${isolation})
endif()
# Cargo applies LTO only when no rlib is among the crate types.
add_custom_command(
  OUTPUT "${static_file}" ${shared_files}
  COMMAND ${cargo_rustc} --target-dir "${PROJECT_BINARY_DIR}/cargo-library" --lib
          --no-default-features --features "${SUDOKU_FEATURES}" --crate-type ${crate_types}
          -- ${strip_flags} ${link_flags} ${platform_link_flags}
  ${finishing}
  DEPENDS ${sources} cmake/isolate.cmake include/libsudoku/sudoku.h
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)
add_custom_target(sudoku_libraries ALL DEPENDS "${static_file}" ${shared_files})

get_filename_component(static_dir "${static_file}" DIRECTORY)
sudoku_add_targets(GLOBAL INCLUDE "${PROJECT_SOURCE_DIR}/include" STATIC_DIR "${static_dir}" STATIC "${static}"
                   SHARED_DIR "${out}" SHARED "${shared}" IMPORT "${out}/${import}" SONAME "${soname}"
                   SYSTEM ${system_libraries})
add_dependencies(sudoku::static sudoku_libraries)
if(shared)
  add_dependencies(sudoku::shared sudoku_libraries)
endif()

if(SUDOKU_BUILD_COMMAND)
  # In a folder of its own, because it builds the library again, with other features.
  set(command_name sudoku${CMAKE_EXECUTABLE_SUFFIX})
  set(command "${PROJECT_BINARY_DIR}/cargo-command/${rust_target}/release/${command_name}")
  set(finishing "")
  if(rust_target MATCHES "linux" AND CMAKE_STRIP)
    # Cargo's copy keeps its symbols, for a profiler.
    set(finishing COMMAND "${CMAKE_STRIP}" -o "${PROJECT_BINARY_DIR}/bin/${command_name}" "${command}")
    set(command "${PROJECT_BINARY_DIR}/bin/${command_name}")
    set(strip_flags "")
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  endif()
  add_custom_command(
    OUTPUT "${command}"
    COMMAND ${cargo_rustc} --target-dir "${PROJECT_BINARY_DIR}/cargo-command" --bin sudoku
            -- ${strip_flags} ${platform_link_flags}
    ${finishing}
    DEPENDS ${sources}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    USES_TERMINAL VERBATIM)
  add_custom_target(sudoku_command ALL DEPENDS "${command}")
endif()

if(SUDOKU_CORE_DLL)
  add_subdirectory(core_dll)
endif()

# What a program needs in order to start, and where that is installed.
set(runtime_files "${out}/${shared}")
set(shared_dir "${CMAKE_INSTALL_BINDIR}")
if(link_name)
  list(APPEND runtime_files "${out}/${link_name}")
  set(shared_dir "${CMAKE_INSTALL_LIBDIR}")
endif()
if(SUDOKU_INSTALL)
  include(cmake/install.cmake)
endif()
if(shared AND SUDOKU_INSTALL_RUNTIME AND NOT is_top_level AND CMAKE_VERSION VERSION_GREATER_EQUAL 3.19)
  include(cmake/runtime.cmake)
endif()
