# Builds the harness as a user's project would, against both libraries. It takes libsudoku from the
# git URL in SUDOKU_GIT, from the folder in SUDOKU_SOURCE, or else from an installed tree.
cmake_minimum_required(VERSION 3.16)
project(harness C CXX)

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
file(GLOB sources *.c *.cpp)
foreach(kind shared static)
  add_executable(${kind} ${sources})
  target_link_libraries(${kind} PRIVATE sudoku::${kind} Threads::Threads ${CMAKE_DL_LIBS})
  if(MSVC)
    target_compile_definitions(${kind} PRIVATE _CRT_SECURE_NO_WARNINGS)
  else()
    target_compile_options(${kind} PRIVATE -O1 -Wall -Wextra -pedantic -Werror)
  endif()
endforeach()

if(WIN32)
  add_custom_command(TARGET shared POST_BUILD COMMAND "${CMAKE_COMMAND}" -E copy
                     $<TARGET_FILE:sudoku::shared> $<TARGET_FILE_DIR:shared>)
endif()
