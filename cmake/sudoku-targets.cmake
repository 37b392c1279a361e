# Defines sudoku::static and, if there is one, sudoku::shared, for a build or an installed tree.
function(sudoku_add_targets)
  cmake_parse_arguments(PARSE_ARGV 0 arg "GLOBAL" "INCLUDE;STATIC;SHARED_DIR;SHARED;IMPORT;SONAME" "SYSTEM")
  set(scope "")
  if(arg_GLOBAL)
    set(scope GLOBAL)
  endif()

  add_library(sudoku::static STATIC IMPORTED ${scope})
  set_target_properties(sudoku::static PROPERTIES
    IMPORTED_LOCATION "${arg_STATIC}"
    INTERFACE_INCLUDE_DIRECTORIES "${arg_INCLUDE}"
    INTERFACE_LINK_LIBRARIES "${arg_SYSTEM}")

  if(NOT arg_SHARED)
    return()
  endif()
  add_library(sudoku::shared SHARED IMPORTED ${scope})
  set_target_properties(sudoku::shared PROPERTIES
    IMPORTED_LOCATION "${arg_SHARED_DIR}/${arg_SHARED}"
    INTERFACE_INCLUDE_DIRECTORIES "${arg_INCLUDE}")
  if(WIN32)
    set_target_properties(sudoku::shared PROPERTIES IMPORTED_IMPLIB "${arg_IMPORT}")
  else()
    set_target_properties(sudoku::shared PROPERTIES IMPORTED_SONAME "${arg_SONAME}")
  endif()
endfunction()
