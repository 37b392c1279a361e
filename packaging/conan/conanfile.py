"""The Conan 2 recipe. `conan create packaging/conan` builds the checkout that it is in."""

import re
from pathlib import Path
from typing import Any

from conan import ConanFile
from conan.tools.cmake import CMake, CMakeToolchain, cmake_layout
from conan.tools.env import Environment
from conan.tools.files import copy, rmdir
from conan.tools.microsoft import is_msvc, is_msvc_static_runtime

SOURCES = ["CMakeLists.txt", "Cargo.*", "LICENSE-*", "README.md", "build.rs"]
FOLDERS = [".cargo", "benches/speed", "cmake", "include", "src", "tests/grade"]


class Libsudoku(ConanFile):  # type: ignore[misc]
    name = "libsudoku"
    description = "A fast Sudoku solver, generator and checker. Building it needs Rust."
    license = "MIT OR Apache-2.0"
    topics = ("sudoku", "solver", "puzzle")
    package_type = "library"
    # Conan replaces these two with its own objects.
    settings: Any = ("os", "arch", "compiler", "build_type")
    options: Any = {"shared": [True, False]}
    default_options = {"shared": False}

    @property
    def _checkout(self) -> Path:
        return Path(self.recipe_folder).parent.parent

    def set_version(self) -> None:
        manifest = (self._checkout / "Cargo.toml").read_text(encoding="utf-8")
        self.version = re.findall(r'^version = "(.+)"', manifest, re.MULTILINE)[0]

    def export_sources(self) -> None:
        exported = Path(self.export_sources_folder)
        for pattern in SOURCES:
            copy(self, pattern, self._checkout, exported, excludes="*/*")
        for folder in FOLDERS:
            copy(self, "*", self._checkout / folder, exported / folder)

    def configure(self) -> None:
        self.settings.rm_safe("compiler.cppstd")
        self.settings.rm_safe("compiler.libcxx")

    def package_id(self) -> None:
        # Cargo always optimises it.
        del self.info.settings.build_type

    def layout(self) -> None:
        cmake_layout(self)

    def generate(self) -> None:
        toolchain = CMakeToolchain(self)
        toolchain.cache_variables["SUDOKU_BUILD_COMMAND"] = False
        toolchain.generate()
        if is_msvc_static_runtime(self):
            environment = Environment()
            environment.append("RUSTFLAGS", "-Ctarget-feature=+crt-static")
            environment.vars(self).save_script("rust")

    def build(self) -> None:
        cmake = CMake(self)
        cmake.configure()
        cmake.build()

    def package(self) -> None:
        CMake(self).install()
        package = Path(self.package_folder)
        copy(self, "LICENSE-*", package / "share/doc/sudoku", package / "licenses")
        # Conan writes its own, from package_info.
        for folder in ["lib/cmake", "lib/pkgconfig", "share"]:
            rmdir(self, package / folder)

    def package_info(self) -> None:
        info, shared = self.cpp_info, self.options.shared
        info.set_property("cmake_file_name", "sudoku")
        info.set_property("cmake_target_name", "sudoku::sudoku")
        info.set_property("cmake_target_aliases", [f"sudoku::{'shared' if shared else 'static'}"])
        info.set_property("pkg_config_name", "sudoku")
        info.libs = ["sudoku.dll.lib" if shared and is_msvc(self) else "sudoku"]
        if not shared:
            info.system_libs = {
                "Linux": ["pthread", "dl", "m"],
                "Windows": ["advapi32", "ntdll", "userenv", "ws2_32"],
            }.get(str(self.settings.get_safe("os")), [])
