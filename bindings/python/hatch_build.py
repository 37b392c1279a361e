"""Puts the library in the wheel, with declarations that cffi makes from its header.

SUDOKU_LIBRARY names a library that is already built. CARGO_BUILD_TARGET chooses another platform.
"""

import ctypes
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
LICENCES = ["LICENSE-APACHE", "LICENSE-MIT", "LICENSE-THIRD-PARTY"]
SOURCES = ".cargo Cargo.toml Cargo.lock README.md build.rs include src".split()
# Cargo builds nothing unless it finds every target that its manifest names.
SOURCES += ["benches/speed", "tests/grade"]
# By a Rust target's processor and system. Only auditwheel can vouch for manylinux.
PLATFORMS = {
    ("x86_64", "windows"): "win_amd64",
    ("i686", "windows"): "win32",
    ("aarch64", "windows"): "win_arm64",
    ("x86_64", "linux"): "linux_x86_64",
    ("i686", "linux"): "linux_i686",
    ("aarch64", "linux"): "linux_aarch64",
    ("x86_64", "darwin"): "macosx_10_12_x86_64",
    ("aarch64", "darwin"): "macosx_11_0_arm64",
}
# Rust's name for the processor at the end of a tag.
PROCESSORS = {
    "x86_64": "x86_64",
    "amd64": "x86_64",
    "i686": "i686",
    "win32": "i686",
    "aarch64": "aarch64",
    "arm64": "aarch64",
}


def declarations() -> str:
    """The header, without the lines that only a preprocessor reads."""
    header = (CRATE / "include/libsudoku/sudoku.h").read_text(encoding="utf-8")
    header = re.sub(r"#ifdef __cplusplus.*?#endif", "", header, flags=re.DOTALL)
    return re.sub(r"^#(?!define \w+ -?\d+$).*", "", header, flags=re.MULTILINE)


def cargo(arguments: str, **environment: str) -> str:
    command = ["cargo", *arguments.split()]
    try:
        return subprocess.check_output(
            command, cwd=CRATE, env=os.environ | environment, encoding="utf-8"
        )
    except FileNotFoundError:
        raise SystemExit("To build libsudoku needs Rust, and cargo was not found.") from None
    except subprocess.CalledProcessError:
        raise SystemExit(f"This failed, for the reason above: cargo {arguments}") from None


def build_library(target: str, platform: str) -> Path:
    command = f"rustc --release --locked --lib --crate-type cdylib --target {target}"
    command += " --no-default-features --features full --message-format json-render-diagnostics"
    if platform.startswith("macosx"):
        # Rust's own stripping can misalign a dylib, which macOS 27 refuses (rust-lang/rust#157750).
        printed = cargo(
            f"{command} -- -Clink-arg=-Wl,-S,-x",
            CARGO_PROFILE_RELEASE_STRIP="none",
            MACOSX_DEPLOYMENT_TARGET=".".join(platform.split("_")[1:3]),
        )
    else:
        printed = cargo(f"{command} -- -Cstrip=symbols")
    messages = [json.loads(line) for line in printed.splitlines()]
    files = [Path(name) for message in messages for name in message.get("filenames", [])]
    return [file for file in files if file.suffix in (".so", ".dll", ".dylib")][-1]


def platform_of(target: str) -> str:
    """The tag of a wheel for a Rust target."""
    processor, *rest = target.split("-")
    known = [PLATFORMS[processor, part] for part in rest if (processor, part) in PLATFORMS]
    if not known or "android" in rest:
        raise SystemExit(
            f"No wheel can be made for CARGO_BUILD_TARGET={target}. "
            "It must be Linux, Windows or macOS, on x86_64, i686 or aarch64."
        )
    wanted = os.environ.get("MACOSX_DEPLOYMENT_TARGET")
    return with_macos(known[0], wanted) if wanted and "darwin" in rest else known[0]


def with_macos(platform: str, wanted: str) -> str:
    """The tag, raised to the macOS that is wanted. From 11 on, a tag has no minor version."""
    if not (found := re.fullmatch(r"(\d+)(?:\.(\d+))?(?:\.\d+)?", wanted)):
        raise SystemExit(f"MACOSX_DEPLOYMENT_TARGET must be a version such as 12.0, not {wanted}.")
    _, major, minor, processor = platform.split("_", 3)
    version = max((int(major), int(minor)), (int(found[1]), int(found[2] or 0)))
    return f"macosx_{version[0]}_{version[1] if version[0] < 11 else 0}_{processor}"


def python_tag() -> str:
    return next(tag for tag in platform_tags() if not tag.startswith(("many", "musl")))


def python_processor() -> str | None:
    """This Python's, which may be narrower than the machine's, or emulated."""
    return next((name for end, name in PROCESSORS.items() if python_tag().endswith(end)), None)


def own_platform() -> str:
    if python_tag().startswith("macosx"):
        return platform_of(f"{python_processor()}-apple-darwin")
    return python_tag()


def own_target() -> str:
    """Rust's own system, on this Python's processor."""
    processor, system = re.findall(r"^host: (\w+)-(\S+)", cargo("-vV"), re.MULTILINE)[0]
    return f"{python_processor() or processor}-{system}"


def require_loading(library: Path) -> None:
    try:
        ctypes.CDLL(str(library))
    except OSError as error:
        raise SystemExit(
            f"This Python cannot load the library: {error}. "
            "For a wheel for another platform, set CARGO_BUILD_TARGET."
        ) from None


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
        chosen = os.environ.get("CARGO_BUILD_TARGET")
        platform = platform_of(chosen) if chosen else own_platform()
        built = os.environ.get("SUDOKU_LIBRARY")
        library = Path(built or build_library(chosen or own_target(), platform)).resolve()
        if not chosen:
            require_loading(library)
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
        licences = f"libsudoku-{self.metadata.version}.dist-info/licenses"
        included.update({str(CRATE / name): f"{licences}/{name}" for name in LICENCES})
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")
