# Core.dll, with libsudoku linked in, so that it is the only file to hand over.
if(NOT MSVC AND NOT (MINGW AND CMAKE_SIZEOF_VOID_P EQUAL 8))
  message(FATAL_ERROR "SUDOKU_CORE_DLL needs Visual Studio, or MinGW for 64-bit Windows")
endif()
# Left to itself, a cross build that names only a C compiler would pick the host's for C++.
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CXX_COMPILER AND CMAKE_C_COMPILER MATCHES "^(.*)gcc([^/]*)$")
  set(CMAKE_CXX_COMPILER "${CMAKE_MATCH_1}g++${CMAKE_MATCH_2}")
endif()
enable_language(CXX)

add_library(sudoku_core SHARED core.cpp)
set_target_properties(sudoku_core PROPERTIES OUTPUT_NAME Core PREFIX "")
target_compile_features(sudoku_core PRIVATE cxx_std_11)
target_link_libraries(sudoku_core PRIVATE sudoku::static)
if(NOT MSVC)
  target_sources(sudoku_core PRIVATE mingw.def)
  target_link_options(sudoku_core PRIVATE -static)
endif()

if(SUDOKU_INSTALL)
  install(TARGETS sudoku_core RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}"
                              ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}")
endif()
