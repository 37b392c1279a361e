# Packs the headers, libraries, command, manual and licences into one archive in dist/.
#
#     cmake [-DOPTIONS=CMAKE_OPTION;...] -P scripts/release.cmake [TARGET]
#
# TARGET is a Rust target, by default this machine's, or `visual-studio` for Win32 and x64 together.
# MinGW and Linux targets are cross-built with the usual TRIPLE-gcc.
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
  endif()
  if(NOT target STREQUAL host)
    # Rust may have come without rustup. If the target is still missing, cargo says so.
    execute_process(COMMAND rustup target add ${target} ERROR_QUIET)
  endif()
  run("${CMAKE_COMMAND}" -B build/${target} -DSUDOKU_RUST_TARGET=${target} -DCMAKE_INSTALL_LIBDIR=lib
      ${compiler} ${OPTIONS})
  run("${CMAKE_COMMAND}" --build build/${target} --config Release)
  run("${CMAKE_COMMAND}" --install build/${target} --config Release --prefix "${prefix}")
endfunction()

# The licences of the crates that are linked in, and of Rust's own library.
function(copy_licences target folder)
  run(cargo tree --locked --target ${target} --edges normal,no-proc-macro --prefix none
      OUTPUT_VARIABLE tree)
  run(cargo metadata --locked --filter-platform ${target} --format-version 1 OUTPUT_VARIABLE metadata)
  string(REPLACE "\\\\" "/" metadata "${metadata}")
  # The first line is libsudoku itself.
  string(REGEX MATCHALL "\n[^ ]+ v[^ \n]+" crates "${tree}")
  foreach(crate IN LISTS crates)
    string(REGEX REPLACE "\n(.+) v" "\\1-" crate "${crate}")
    string(REPLACE "+" "[+]" pattern "${crate}")
    set(licences "")
    if(metadata MATCHES "\"manifest_path\":\"([^\"]*/${pattern})/Cargo.toml\"")
      file(GLOB licences "${CMAKE_MATCH_1}/LICENSE*" "${CMAKE_MATCH_1}/license*")
    endif()
    if(NOT licences)
      message(FATAL_ERROR "Found no licence file for ${crate}")
    endif()
    file(COPY ${licences} DESTINATION "${folder}/${crate}")
  endforeach()
  file(WRITE "${folder}/rust.txt" "The Rust standard library is linked in under MIT OR Apache-2.0.\n")
endfunction()

run(rustc -vV OUTPUT_VARIABLE about)
string(REGEX REPLACE ".*host: ([^\r\n]+).*" "\\1" host "${about}")
math(EXPR last "${CMAKE_ARGC} - 1")
set(choice "${CMAKE_ARGV${last}}")
if(choice MATCHES "[.]cmake$")
  set(choice ${host})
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
    copy_licences(${processor}-pc-windows-msvc "${packed}/third-party")
  endforeach()
else()
  install_tree(${choice} "${packed}")
  copy_licences(${choice} "${packed}/third-party")
endif()
foreach(item README.md README.zh-CN.md CHANGELOG.md LICENSE-APACHE LICENSE-MIT docs)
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
