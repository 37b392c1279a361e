# Sets `result` to a command that runs isolate.cmake with this project's tools.
function(sudoku_isolation_command result from to rust_target)
  sudoku_platform_flags(flags)
  separate_arguments(cc UNIX_COMMAND "${CMAKE_C_COMPILER_ARG1}")
  list(PREPEND cc "${CMAKE_C_COMPILER}")
  string(JOIN "$<SEMICOLON>" cc ${cc} ${flags})

  # Rust brings an unwinder for musl. The one that musl-gcc would link works only with glibc.
  get_filename_component(rust_programs "${SUDOKU_CARGO}" DIRECTORY)
  execute_process(COMMAND "${rust_programs}/rustc" --print target-libdir --target ${rust_target}
                  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                  OUTPUT_VARIABLE rust_libraries OUTPUT_STRIP_TRAILING_WHITESPACE)

  set(${result} "${CMAKE_COMMAND}" "-DFROM=${from}" "-DTO=${to}" "-DCC=${cc}" "-DOBJCOPY=${CMAKE_OBJCOPY}"
      "-DAR=${CMAKE_AR}" "-DUNWINDER=${rust_libraries}/self-contained/libunwind.a"
      -P "${PROJECT_SOURCE_DIR}/cmake/isolate.cmake" PARENT_SCOPE)
endfunction()
