"""Puts the library in the wheel, with declarations that cffi makes from its header.

SUDOKU_LIBRARY names a library that is already built. CARGO_BUILD_TARGET chooses another platform.
"""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import cffi
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface
from packaging.tags import platform_tags

HERE = Path(__file__).parent
# A source distribution carries its own copy.
CRATE = HERE / "crate" if (HERE / "crate").is_dir() else HERE.parent.parent
LICENCES = ["LICENSE-APACHE", "LICENSE-MIT"]
SOURCES = ".cargo Cargo.toml Cargo.lock README.md build.rs benches/speed include src".split()
PLATFORMS = {
    "x86_64-pc-windows": "win_amd64",
    "i686-pc-windows": "win32",
    "aarch64-pc-windows": "win_arm64",
    "x86_64-unknown-linux": "linux_x86_64",
    "aarch64-unknown-linux": "linux_aarch64",
    "x86_64-apple": "macosx_10_12_x86_64",
    "aarch64-apple": "macosx_11_0_arm64",
}


def declarations() -> str:
    """The header, without the lines that only a preprocessor reads."""
    header = (CRATE / "include/libsudoku/sudoku.h").read_text(encoding="utf-8")
    header = re.sub(r"#ifdef __cplusplus.*?#endif", "", header, flags=re.DOTALL)
    return re.sub(r"^#(?!define \w+ -?\d+$).*", "", header, flags=re.MULTILINE)


def build_library() -> Path:
    command = "cargo rustc --release --locked --lib --crate-type cdylib --no-default-features"
    command += " --features full --message-format json-render-diagnostics -- -Cstrip=symbols"
    try:
        printed = subprocess.check_output(command.split(), cwd=CRATE)
    except FileNotFoundError:
        raise SystemExit("To build libsudoku needs Rust, and cargo was not found.") from None
    messages = [json.loads(line) for line in printed.splitlines()]
    files = [Path(name) for message in messages for name in message.get("filenames", [])]
    return [file for file in files if file.suffix in (".so", ".dll", ".dylib")][-1]


def platform() -> str:
    if target := os.environ.get("CARGO_BUILD_TARGET"):
        return PLATFORMS[target.rpartition("-")[0]]
    # Only auditwheel can vouch for manylinux.
    return next(tag for tag in platform_tags() if not tag.startswith(("many", "musl")))


class Version(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        manifest = (CRATE / "Cargo.toml").read_text(encoding="utf-8")
        metadata["version"] = re.findall(r'^version = "(.+)"', manifest, re.MULTILINE)[0]


class Contents(BuildHookInterface):  # type: ignore[type-arg, unused-ignore]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        included = build_data["force_include"]
        if self.target_name == "sdist":
            included.update({str(CRATE / name): f"crate/{name}" for name in SOURCES + LICENCES})
            return
        if version == "editable":
            raise SystemExit("libsudoku cannot be installed as editable.")
        library = Path(os.environ.get("SUDOKU_LIBRARY") or build_library()).resolve()
        self.folder = tempfile.TemporaryDirectory()
        module = os.path.join(self.folder.name, "_header.py")
        ffi = cffi.FFI()
        ffi.cdef(declarations())
        ffi.set_source("libsudoku._header", None)  # type: ignore[arg-type, unused-ignore]
        ffi.emit_python_code(module)
        name = "sudoku.dll" if library.suffix == ".dll" else "libsudoku.so"
        # Not beside the modules, where Python would take it for one.
        included[str(library)] = f"libsudoku/lib/{name}"
        included[module] = "libsudoku/_header.py"
        included.update({str(CRATE / name): f"libsudoku/{name}" for name in LICENCES})
        build_data.update(pure_python=False, tag=f"py3-none-{platform()}")
