# Builds for SUDOKU_RUST_TARGET as Visual Studio would with /MD, using what .ci/msvc/kit.sh made.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES SUDOKU_RUST_TARGET)
set(CMAKE_TRY_COMPILE_CONFIGURATION Release)
set(CMAKE_BUILD_TYPE Release CACHE STRING "")
set(CMAKE_LINKER "$ENV{MSVC_KIT}/lld-link")
set(CMAKE_RC_COMPILER llvm-rc)
set(CMAKE_EXE_LINKER_FLAGS_INIT "/manifest:no /safeseh:no /libpath:$ENV{MSVC_KIT}/${SUDOKU_RUST_TARGET}")
set(CMAKE_C_COMPILER "$ENV{MSVC_KIT}/clang-cl")
set(CMAKE_C_COMPILER_TARGET ${SUDOKU_RUST_TARGET})
set(CMAKE_C_FLAGS_INIT "/W4 /WX /GS-")
# Fewer than CMake's, so that a library missing from our own list is noticed.
set(CMAKE_C_STANDARD_LIBRARIES kernel32.lib CACHE STRING "")
