# Builds the harness as a user's project would, against both libraries. It takes libsudoku from the
# git URL in SUDOKU_GIT, from the folder in SUDOKU_SOURCE, or else from an installed tree.
cmake_minimum_required(VERSION 3.16)
project(harness C)

if(DEFINED SUDOKU_GIT)
  include(FetchContent)
  FetchContent_Declare(sudoku GIT_REPOSITORY "${SUDOKU_GIT}" GIT_TAG "${SUDOKU_COMMIT}")
  FetchContent_MakeAvailable(sudoku)
elseif(DEFINED SUDOKU_SOURCE)
  add_subdirectory("${SUDOKU_SOURCE}" sudoku)
else()
  find_package(sudoku 1.0 REQUIRED)
endif()

find_package(Threads REQUIRED)
option(HARNESS_CPP "Include the tests that need a C++ library" ON)
if(HARNESS_CPP)
  enable_language(CXX)
  file(GLOB sources *.c *.cpp)
else()
  file(GLOB sources *.c programs/no_cpp.c)
endif()

function(add_program name kind)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE sudoku::${kind} Threads::Threads ${CMAKE_DL_LIBS})
  if(MSVC)
    target_compile_definitions(${name} PRIVATE _CRT_SECURE_NO_WARNINGS)
  else()
    target_compile_options(${name} PRIVATE -O1 -Wall -Wextra -pedantic -Werror)
  endif()
endfunction()

foreach(kind shared static)
  if(TARGET sudoku::${kind})
    add_program(${kind} ${kind} ${sources})
  endif()
  if(WIN32)
    add_program(${kind}_panic ${kind} programs/windows_panic.c)
  endif()
endforeach()

if(WIN32)
  # For the test of access lists. The static library must bring its own.
  target_link_libraries(shared PRIVATE advapi32)
  add_custom_command(TARGET shared POST_BUILD COMMAND "${CMAKE_COMMAND}" -E copy
                     $<TARGET_FILE:sudoku::shared> $<TARGET_FILE_DIR:shared>)
endif()
