# Copies a static library for Linux, leaving only sudoku_* global. Every Rust static library carries
# its own std, and two of them define the same symbols.
#
#     cmake -DFROM=libsudoku.a -DTO=isolated.a [-DCC=cc -DOBJCOPY=objcopy -DAR=ar] -P cmake/isolate.cmake
cmake_minimum_required(VERSION 3.16)

if(NOT FROM OR NOT TO)
  message(FATAL_ERROR "Set FROM and TO")
endif()
foreach(tool CC OBJCOPY AR)
  if(NOT ${tool})
    string(TOLOWER ${tool} ${tool})
  endif()
endforeach()

function(run)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    string(REPLACE ";" " " command "${ARGN}")
    message(FATAL_ERROR "${command}: ${status}")
  endif()
endfunction()

file(READ "${CMAKE_CURRENT_LIST_DIR}/../include/libsudoku/sudoku.h" header)
string(REGEX MATCHALL "sudoku_[a-z0-9_]+[(]" wanted "${header}")
list(TRANSFORM wanted REPLACE "(.+)[(]" "-Wl,-u,\\1")

# Looked for only now, because a target may be added after CMake has been configured.
if(EXISTS "${UNWINDER}")
  list(APPEND FROM "${UNWINDER}")
endif()

# One object, in which each function keeps its own section for --gc-sections to drop.
set(object "${TO}.o")
run(${CC} -r -nostdlib -Wl,--build-id=none ${wanted} ${FROM} -o "${object}")
# The linker keeps one section group of each name, and would drop ours for another library's.
# Embedded bitcode would show the old symbols to a linker plug-in.
run("${OBJCOPY}" --wildcard --keep-global-symbol=sudoku_* --remove-section=.group
    --remove-section=.llvmbc --remove-section=.llvmcmd "${object}")
file(REMOVE "${TO}")
run("${AR}" rcs "${TO}" "${object}")
file(REMOVE "${object}")
