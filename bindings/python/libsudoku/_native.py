"""The C library, and the conversions that every call needs."""

import os
from pathlib import Path
from typing import Any

from ._header import ffi as ffi

FilePath = str | bytes | os.PathLike[str] | os.PathLike[bytes]

_NAME = "sudoku.dll" if os.name == "nt" else "libsudoku.so"
# By its whole path, so that nothing on PATH is searched or taken in its place.
lib: Any = ffi.dlopen(str(Path(__file__).resolve().parent / "lib" / _NAME))
_HANDLES = {
    kind: (getattr(lib, f"sudoku_{kind}_new"), getattr(lib, f"sudoku_{kind}_free"))
    for kind in ("options", "report", "shape", "step", "puzzle")
}


def handle(kind: str) -> Any:
    """A new one, which is freed with its last reference."""
    new, free = _HANDLES[kind]
    if not (made := new()):
        raise MemoryError
    return ffi.gc(made, free)


def text(pointer: Any) -> str:
    return str(ffi.string(pointer), "utf-8")


def c_string(value: bytes) -> bytes:
    if b"\0" in value:
        raise ValueError("embedded null byte")
    return value


def c_path(path: FilePath) -> bytes:
    return c_string(os.fsencode(path))
