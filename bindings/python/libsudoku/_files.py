"""Files and text. A path that ends in .pdf or .svg is drawn, unless `format` says otherwise."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ._call import Call, warn
from ._errors import ArgumentError, Report, natural
from ._grid import Grid, join, split
from ._native import FilePath, c_path, ffi, lib
from ._options import Options
from ._shape import as_shape

if TYPE_CHECKING:
    from typing_extensions import Unpack


def _writing(path: FilePath, options: Options) -> Call:
    suffix = os.path.splitext(os.fsdecode(path))[1].lower()
    chosen = options.get("format") or (suffix[1:] if suffix in (".pdf", ".svg") else "grid")
    if chosen not in ("pdf", "svg") and (options.get("title") or options.get("answers")):
        raise ArgumentError("title and answers need the format pdf or svg")
    return Call({**options, "format": chosen})


def create(n: int, path: FilePath, **options: Unpack[Options]) -> Report:
    """Writes n distinct finished grids. If it fails, the file keeps what it had."""
    return _writing(path, options).run(lib.sudoku_create_file, natural(n), c_path(path))


def generate_file(n: int, path: FilePath, **options: Unpack[Options]) -> Report:
    """Writes n puzzles."""
    return _writing(path, options).run(lib.sudoku_generate_file, natural(n), c_path(path))


def solve(in_path: FilePath, out_path: FilePath, **options: Unpack[Options]) -> Report:
    """Writes a solution for each puzzle. One with none is written as it was, and then it raises."""
    call = _writing(out_path, options)
    return warn(call.run(lib.sudoku_solve_file, c_path(in_path), c_path(out_path)))


def convert(in_path: FilePath, out_path: FilePath, **options: Unpack[Options]) -> Report:
    """Writes the puzzles as they were read, in another format."""
    call = _writing(out_path, options)
    return warn(call.run(lib.sudoku_convert_file, c_path(in_path), c_path(out_path)))


def check(path: FilePath, against: FilePath | None = None, **options: Unpack[Options]) -> Report:
    """Checks that the grids are finished, valid and distinct, or that they solve `against`.

    The file passes if the report has no faults.
    """
    paths = c_path(path), ffi.NULL if against is None else c_path(against)
    return warn(
        Call(options).run(lib.sudoku_check_file, *paths, allowed=(lib.SUDOKU_ERROR_INVALID,))
    )


def parse(text: str | bytes, **options: Unpack[Options]) -> list[Grid]:
    """The puzzles in some text, or in a file's bytes."""
    shape = as_shape(options.get("shape"))
    return split(Call(options).parse(text, shape.size), shape)


def format_grids(grids: Iterable[Grid | str], **options: Unpack[Options]) -> str:
    """The text that a file of these grids would have. Even a PDF is plain ASCII."""
    cells, shape = join(grids, options.get("shape"))
    return Call({**options, "shape": shape}).format(cells, len(cells) // shape.size)
