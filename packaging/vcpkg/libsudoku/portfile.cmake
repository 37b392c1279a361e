# Builds the checkout that this port is in.
get_filename_component(SOURCE_PATH "${CURRENT_PORT_DIR}/../../.." ABSOLUTE)

# Debug and release are the same optimised library, so cargo compiles it once.
if(NOT DEFINED ENV{CARGO_BUILD_BUILD_DIR})
    set(ENV{CARGO_BUILD_BUILD_DIR} "${CURRENT_BUILDTREES_DIR}/${TARGET_TRIPLET}-cargo")
endif()
if(VCPKG_TARGET_IS_WINDOWS AND NOT VCPKG_TARGET_IS_MINGW AND VCPKG_CRT_LINKAGE STREQUAL "static")
    set(ENV{RUSTFLAGS} "$ENV{RUSTFLAGS} -Ctarget-feature=+crt-static")
endif()

vcpkg_cmake_configure(SOURCE_PATH "${SOURCE_PATH}" OPTIONS -DSUDOKU_BUILD_COMMAND=OFF)
vcpkg_cmake_install()
vcpkg_cmake_config_fixup(PACKAGE_NAME sudoku CONFIG_PATH lib/cmake/sudoku)
vcpkg_fixup_pkgconfig()

file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/debug/include" "${CURRENT_PACKAGES_DIR}/debug/share"
                    "${CURRENT_PACKAGES_DIR}/share/doc")
file(INSTALL "${CURRENT_PORT_DIR}/usage" DESTINATION "${CURRENT_PACKAGES_DIR}/share/${PORT}")
file(GLOB licences "${SOURCE_PATH}/LICENSE-*")
vcpkg_install_copyright(FILE_LIST ${licences})
