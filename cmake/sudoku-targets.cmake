# Defines sudoku::static and sudoku::shared, as far as a build or an installed tree has them, and
# sudoku::sudoku: the only one, or else the one that BUILD_SHARED_LIBS asks for.
function(sudoku_add_targets)
  cmake_parse_arguments(PARSE_ARGV 0 arg "GLOBAL" "INCLUDE;STATIC_DIR;STATIC;SHARED_DIR;SHARED;IMPORT;SONAME" "SYSTEM")
  set(scope "")
  if(arg_GLOBAL)
    set(scope GLOBAL)
  endif()

  if(arg_STATIC)
    add_library(sudoku::static STATIC IMPORTED ${scope})
    set_target_properties(sudoku::static PROPERTIES
      IMPORTED_LOCATION "${arg_STATIC_DIR}/${arg_STATIC}"
      INTERFACE_INCLUDE_DIRECTORIES "${arg_INCLUDE}"
      INTERFACE_LINK_LIBRARIES "${arg_SYSTEM}")
  endif()

  if(arg_SHARED)
    add_library(sudoku::shared SHARED IMPORTED ${scope})
    set_target_properties(sudoku::shared PROPERTIES
      IMPORTED_LOCATION "${arg_SHARED_DIR}/${arg_SHARED}"
      INTERFACE_INCLUDE_DIRECTORIES "${arg_INCLUDE}")
    if(WIN32)
      set_target_properties(sudoku::shared PROPERTIES IMPORTED_IMPLIB "${arg_IMPORT}")
    else()
      set_target_properties(sudoku::shared PROPERTIES IMPORTED_SONAME "${arg_SONAME}")
    endif()
  endif()

  set(chosen sudoku::static)
  if(arg_SHARED AND (BUILD_SHARED_LIBS OR NOT arg_STATIC))
    set(chosen sudoku::shared)
  endif()
  add_library(sudoku::sudoku INTERFACE IMPORTED ${scope})
  set_target_properties(sudoku::sudoku PROPERTIES INTERFACE_LINK_LIBRARIES ${chosen})
endfunction()
