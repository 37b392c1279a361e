# Packs the headers, libraries, command, manual and licences into one archive in dist/.
#
#     cmake [-DSYSROOT=FOLDER] [-DOPTIONS=CMAKE_OPTION;...] -P scripts/release.cmake [TARGET]
#
# TARGET is a Rust target, by default this machine's, or `visual-studio` for Win32 and x64 together.
# MinGW and Linux targets are cross-built with the usual TRIPLE-gcc. SYSROOT holds the oldest glibc
# that the binaries are to run on; without it they need this machine's.
cmake_minimum_required(VERSION 3.16)
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

macro(run)
  execute_process(WORKING_DIRECTORY "${root}" RESULT_VARIABLE status COMMAND ${ARGN})
  if(NOT status EQUAL 0)
    string(REPLACE ";" " " command "${ARGN}")
    message(FATAL_ERROR "${command}: ${status}")
  endif()
endmacro()

set(platform_of_i686 Win32)
set(platform_of_x86_64 x64)
set(platform_of_aarch64 ARM64)

function(install_tree target prefix)
  string(REGEX MATCH "^[^-]+" processor ${target})
  set(compiler "")
  if(target MATCHES "msvc$" AND CMAKE_HOST_WIN32)
    set(compiler -A ${platform_of_${processor}})
  elseif(target STREQUAL host)
  elseif(target MATCHES "windows-gnu$")
    set(compiler -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=${processor}-w64-mingw32-gcc)
  elseif(target MATCHES "linux-gnu$")
    set(compiler -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_C_COMPILER=${processor}-linux-gnu-gcc)
  elseif(target MATCHES "apple-darwin$")
    string(REPLACE aarch64 arm64 architecture ${processor})
    set(compiler -DCMAKE_OSX_ARCHITECTURES=${architecture})
  endif()
  if(SYSROOT)
    # Without -B, Debian's GCC takes its own glibc before the sysroot's. Its libgcc_s needs that glibc,
    # but a user's machine has a libgcc_s of its own.
    list(APPEND compiler "-DCMAKE_SYSROOT=${SYSROOT}"
         "-DCMAKE_EXE_LINKER_FLAGS=\"-B${SYSROOT}/usr/lib64\" -Wl,--allow-shlib-undefined")
  elseif(target MATCHES "linux-gnu$")
    message(WARNING "Without SYSROOT, the binaries need a glibc as new as this machine's")
  endif()
  if(NOT target STREQUAL host)
    # Rust may have come without rustup. If the target is still missing, cargo says so.
    execute_process(COMMAND rustup target add ${target} ERROR_QUIET)
  endif()
  # Settings from an earlier run, such as another sysroot, must not linger.
  file(REMOVE "${root}/build/${target}/CMakeCache.txt")
  run("${CMAKE_COMMAND}" -B build/${target} -DSUDOKU_RUST_TARGET=${target} -DCMAKE_INSTALL_LIBDIR=lib
      ${compiler} ${OPTIONS})
  run("${CMAKE_COMMAND}" --build build/${target} --config Release)
  run("${CMAKE_COMMAND}" --install build/${target} --config Release --prefix "${prefix}")
endfunction()

run(rustc -vV OUTPUT_VARIABLE about)
string(REGEX REPLACE ".*host: ([^\r\n]+).*" "\\1" host "${about}")
math(EXPR last "${CMAKE_ARGC} - 1")
set(choice "${CMAKE_ARGV${last}}")
if(choice MATCHES "[.]cmake$")
  set(choice ${host})
endif()

if(DEFINED SYSROOT)
  get_filename_component(SYSROOT "${SYSROOT}" ABSOLUTE)
  if(NOT choice MATCHES "linux-gnu$" OR NOT EXISTS "${SYSROOT}/usr/lib64/libc.so")
    message(FATAL_ERROR "SYSROOT is for a Linux target with glibc, and must have usr/lib64/libc.so")
  endif()
endif()

file(STRINGS "${root}/Cargo.toml" version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
set(name libsudoku-${version}-${choice})
set(packed "${root}/build/${name}")
file(REMOVE_RECURSE "${packed}")

if(choice STREQUAL "visual-studio")
  foreach(processor i686 x86_64)
    # Named as Visual Studio's $(Platform) is, so that one project setting serves both.
    install_tree(${processor}-pc-windows-msvc "${packed}/${platform_of_${processor}}")
  endforeach()
else()
  install_tree(${choice} "${packed}")
endif()
foreach(item README.md README.zh-CN.md CHANGELOG.md LICENSE-APACHE LICENSE-MIT LICENSE-THIRD-PARTY docs)
  file(COPY "${root}/${item}" DESTINATION "${packed}")
endforeach()

if(choice MATCHES "windows|visual-studio")
  set(archive "${root}/dist/${name}.zip")
  set(packing cf "${archive}" --format=zip)
else()
  set(archive "${root}/dist/${name}.tar.gz")
  set(packing czf "${archive}")
endif()
file(MAKE_DIRECTORY "${root}/dist")
run("${CMAKE_COMMAND}" -E chdir build "${CMAKE_COMMAND}" -E tar ${packing} ${name})
message(STATUS "Wrote ${archive}")
