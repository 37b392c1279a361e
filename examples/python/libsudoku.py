"""libsudoku through ctypes. Copy this file into a project.

It loads the library named by SUDOKU_LIBRARY, or else the one on the system's search path.
"""

from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Callable
from ctypes import c_char_p, c_int, c_size_t, c_uint64, c_void_p
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["SudokuError", "UnsolvableError", "create", "generate", "solve", "solve_batch"]

_UNSOLVABLE = 4
_UTF8_PATHS = 6
_NAMES = {"win32": "sudoku.dll", "darwin": "libsudoku.1.dylib"}

_lib = ctypes.CDLL(os.environ.get("SUDOKU_LIBRARY") or _NAMES.get(sys.platform, "libsudoku.so.1"))
_lib.sudoku_last_error.restype = c_char_p
_lib.sudoku_options_new.restype = c_void_p
_lib.sudoku_options_set.argtypes = [c_void_p, c_int, c_uint64]
_lib.sudoku_create_file.argtypes = [c_uint64, c_char_p, c_void_p, c_void_p]
_lib.sudoku_generate_file.argtypes = [c_uint64, c_char_p, c_void_p, c_void_p]
_lib.sudoku_solve_file.argtypes = [c_char_p, c_char_p, c_void_p, c_void_p]
_lib.sudoku_solve_grids.argtypes = [c_void_p, c_size_t, c_void_p, c_void_p, c_void_p, c_void_p]

# os.fsencode gives UTF-8 on Windows, and the file system's own bytes elsewhere.
_options = c_void_p(_lib.sudoku_options_new())
_lib.sudoku_options_set(_options, _UTF8_PATHS, sys.platform == "win32")


class SudokuError(Exception):
    """A call failed. `status` is its SUDOKU_ERROR_ value."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class UnsolvableError(SudokuError):
    """Some puzzle has no solution. The others were still solved."""


def _call(function: Callable[..., int], *arguments: object) -> None:
    status = function(*arguments, _options, None)
    if status != 0:
        kind = UnsolvableError if status == _UNSOLVABLE else SudokuError
        raise kind(status, _lib.sudoku_last_error().decode())


def _path(path: str | os.PathLike[str]) -> bytes:
    encoded = os.fsencode(path)
    if b"\0" in encoded:
        raise ValueError("a path cannot hold a NUL")
    return encoded


def _count(count: int) -> int:
    if not 0 <= count < 2**64:
        raise ValueError(f"the count is out of range: {count}")
    return count


def create(count: int, path: str | os.PathLike[str]) -> None:
    """Write `count` distinct finished grids."""
    _call(_lib.sudoku_create_file, _count(count), _path(path))


def generate(count: int, path: str | os.PathLike[str]) -> None:
    """Write `count` puzzles with one solution each."""
    _call(_lib.sudoku_generate_file, _count(count), _path(path))


def solve(in_path: str | os.PathLike[str], out_path: str | os.PathLike[str]) -> None:
    """Write a solution for each puzzle. The two paths may be the same."""
    _call(_lib.sudoku_solve_file, _path(in_path), _path(out_path))


def solve_batch(grids: NDArray[np.uint8]) -> None:
    """Solve an array of shape (..., 9, 9) or (..., 81) in place, without copying it."""
    if grids.dtype != "uint8" or not (grids.flags.c_contiguous and grids.flags.writeable):
        raise TypeError("grids must be a writable, C-contiguous array of uint8")
    if grids.shape[-2:] != (9, 9) and grids.shape[-1:] != (81,):
        raise ValueError(f"grids must have shape (..., 9, 9) or (..., 81), not {grids.shape}")
    address = grids.ctypes.data
    _call(_lib.sudoku_solve_grids, address, grids.size // 81, address, None)
