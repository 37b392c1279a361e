# A program that takes libsudoku from Conan, vcpkg or an installed tree, or from the git URL in SUDOKU_GIT.
cmake_minimum_required(VERSION 3.16)
project(demo C)

if(DEFINED SUDOKU_GIT)
  include(FetchContent)
  FetchContent_Declare(sudoku GIT_REPOSITORY "${SUDOKU_GIT}" GIT_TAG "${SUDOKU_COMMIT}")
  FetchContent_MakeAvailable(sudoku)
else()
  find_package(sudoku 1.1 REQUIRED)
endif()

add_executable(demo ../../examples/c/demo.c)
target_link_libraries(demo PRIVATE sudoku::sudoku)
install(TARGETS demo)
