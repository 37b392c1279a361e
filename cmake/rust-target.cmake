# Sets `result` to what platform.c answers, or to nothing.
function(sudoku_ask_compiler result question)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  try_compile(SUDOKU_PROBE "${PROJECT_BINARY_DIR}/probe" "${PROJECT_SOURCE_DIR}/cmake/platform.c"
              COMPILE_DEFINITIONS -D${question} OUTPUT_VARIABLE printed)
  string(REGEX MATCH "answer=([a-z0-9_-]+)" found "${printed}")
  set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

# Sets `result` to the Rust target that matches the C compiler.
function(sudoku_rust_target result)
  if(APPLE AND CMAKE_OSX_ARCHITECTURES MATCHES ";")
    message(FATAL_ERROR "libsudoku builds for one of CMAKE_OSX_ARCHITECTURES at a time: join the results with lipo")
  endif()
  sudoku_ask_compiler(processor ASK_PROCESSOR)
  sudoku_ask_compiler(system ASK_SYSTEM)
  if(NOT processor OR NOT system OR (APPLE AND NOT CMAKE_SYSTEM_NAME STREQUAL "Darwin"))
    message(FATAL_ERROR "libsudoku knows no Rust target for this C compiler. It knows Linux, Windows and macOS, "
                        "on x86, x86-64 and 64-bit ARM. For another platform, set SUDOKU_RUST_TARGET.")
  endif()
  set(${result} ${processor}-${system} PARENT_SCOPE)
endfunction()

# Sets `result` to those of the project's flags that choose the platform and its C library.
function(sudoku_platform_flags result)
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS} ${CMAKE_EXE_LINKER_FLAGS}")
  string(REGEX REPLACE "(^|;)-target;" "\\1--target=" flags "${flags}")
  list(FILTER flags INCLUDE REGEX "^(-m32$|--target=|--sysroot=|-B.|-fuse-ld=|-Wl,--allow-shlib-undefined$)")
  foreach(pair TARGET:CMAKE_C_COMPILER_TARGET SYSROOT:CMAKE_SYSROOT
               EXTERNAL_TOOLCHAIN:CMAKE_C_COMPILER_EXTERNAL_TOOLCHAIN)
    string(REGEX MATCH "(.+):(.+)" pair ${pair})
    if(CMAKE_C_COMPILE_OPTIONS_${CMAKE_MATCH_1} AND ${CMAKE_MATCH_2})
      list(APPEND flags "${CMAKE_C_COMPILE_OPTIONS_${CMAKE_MATCH_1}}${${CMAKE_MATCH_2}}")
    endif()
  endforeach()
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()
