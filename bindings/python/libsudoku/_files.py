"""Files and text. A path that ends in .pdf or .svg is drawn, unless `format` says otherwise."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, get_args

from ._call import Call, call_with
from ._errors import ArgumentError, Report, natural
from ._grid import Grid, join, split
from ._native import FilePath, c_path, c_string, ffi, lib
from ._options import Options, code
from ._shape import ShapeLike, as_shape, native

if TYPE_CHECKING:
    from typing_extensions import Unpack

Depth = Literal["where", "technique", "whole"]


def _writing(path: FilePath, options: Options) -> Call:
    suffix = os.path.splitext(os.fsdecode(path))[1].lower()
    named = suffix[1:] if suffix in (".pdf", ".svg") else None
    return call_with({**options, "format": options.get("format") or named})


def create(n: int, path: FilePath, **options: Unpack[Options]) -> Report:
    """Writes n distinct finished grids. If it fails, the file keeps what it had."""
    return _writing(path, options).reported(lib.sudoku_create_file, natural(n), c_path(path))


def generate_file(n: int, path: FilePath, **options: Unpack[Options]) -> Report:
    """Writes n puzzles."""
    return _writing(path, options).reported(lib.sudoku_generate_file, natural(n), c_path(path))


def solve(in_path: FilePath, out_path: FilePath, **options: Unpack[Options]) -> Report:
    """Writes a solution for each puzzle. One with none is written as it was, and then it raises."""
    call = _writing(out_path, options)
    return call.read(lib.sudoku_solve_file, c_path(in_path), c_path(out_path))


def convert(in_path: FilePath, out_path: FilePath, **options: Unpack[Options]) -> Report:
    """Writes the puzzles as they were read, in another format."""
    call = _writing(out_path, options)
    return call.read(lib.sudoku_convert_file, c_path(in_path), c_path(out_path))


def book(
    sections: Iterable[tuple[str, FilePath] | tuple[str, FilePath, ShapeLike | None]],
    out_path: FilePath,
    **options: Unpack[Options],
) -> Report:
    """Draws files of puzzles as one PDF, numbered throughout, with any `answers` at the end.

    A section is a title and a path, and then its own shape if it needs one.
    """
    titles, paths, shapes = [], [], []
    for section in sections:
        if not isinstance(section, tuple | list) or len(section) not in (2, 3):
            raise TypeError(f"a section is (title, path) or (title, path, shape), not {section!r}")
        shape = section[2] if len(section) == 3 else None
        titles.append(ffi.new("char[]", c_string(str.encode(section[0]))))
        paths.append(ffi.new("char[]", c_path(section[1])))
        shapes.append(ffi.NULL if shape is None else native(as_shape(shape)))
    call = _writing(out_path, options)
    return call.read(lib.sudoku_book_file, titles, paths, shapes, len(paths), c_path(out_path))


def count_file(
    in_path: FilePath, out_path: FilePath, limit: int = 2, **options: Unpack[Options]
) -> Report:
    """Writes each puzzle's number of solutions, up to `limit`."""
    paths = c_path(in_path), c_path(out_path)
    return call_with(options).read(lib.sudoku_count_file, *paths, max(limit, 0))


def list_solutions_file(
    in_path: FilePath, out_path: FilePath, limit: int | None = None, **options: Unpack[Options]
) -> Report:
    """Writes each puzzle's solutions: all, or up to `limit`."""
    paths = c_path(in_path), c_path(out_path)
    most = 2**64 - 1 if limit is None else max(limit, 0)
    return call_with(options).read(lib.sudoku_list_solutions_file, *paths, most)


def score_file(in_path: FilePath, out_path: FilePath, **options: Unpack[Options]) -> Report:
    """Writes each puzzle's score, those of its opening, and its hardest technique."""
    return call_with(options).read(lib.sudoku_score_file, c_path(in_path), c_path(out_path))


def rate_file(in_path: FilePath, out_path: FilePath, **options: Unpack[Options]) -> Report:
    """Writes each puzzle's level and its hardest technique."""
    return call_with(options).read(lib.sudoku_rate_file, c_path(in_path), c_path(out_path))


def explain_file(in_path: FilePath, out_path: FilePath, **options: Unpack[Options]) -> Report:
    """Writes each puzzle's board, and then each step of its solution."""
    return call_with(options).read(lib.sudoku_explain_file, c_path(in_path), c_path(out_path))


def canonical_file(in_path: FilePath, out_path: FilePath, **options: Unpack[Options]) -> Report:
    """Writes the least equivalent of each grid or puzzle."""
    return call_with(options).read(lib.sudoku_canonical_file, c_path(in_path), c_path(out_path))


def hint_file(
    in_path: FilePath, out_path: FilePath, depth: Depth = "whole", **options: Unpack[Options]
) -> Report:
    """Writes each puzzle's next step, as far as `depth` gives it away."""
    if depth not in get_args(Depth):
        raise ArgumentError(f"depth is one of {', '.join(get_args(Depth))}; not {depth!r}")
    paths = c_path(in_path), c_path(out_path)
    return call_with(options).read(
        lib.sudoku_hint_file, *paths, code("depth", "SUDOKU_TEXT_", depth)
    )


def check(path: FilePath, against: FilePath | None = None, **options: Unpack[Options]) -> Report:
    """Checks that the grids are finished, valid and distinct, or that they solve `against`.

    The file passes if the report has no faults.
    """
    paths = c_path(path), ffi.NULL if against is None else c_path(against)
    return call_with(options).read(
        lib.sudoku_check_file, *paths, allowed=(lib.SUDOKU_ERROR_INVALID,)
    )


def check_files(
    paths: Iterable[FilePath],
    out_path: FilePath,
    against: FilePath | None = None,
    *,
    table: Literal["text", "csv", "json"] = "text",
    **options: Unpack[Options],
) -> Report:
    """`check` for many files. It writes a row for each. All pass if the report has no faults."""
    if isinstance(paths, str | bytes):
        raise TypeError("expected several paths; put one in a list")
    names = [ffi.new("char[]", c_path(path)) for path in paths]
    return call_with(options).read(
        lib.sudoku_check_files,
        names,
        len(names),
        ffi.NULL if against is None else c_path(against),
        c_path(out_path),
        code("table", "SUDOKU_TABLE_", table),
        allowed=(lib.SUDOKU_ERROR_INVALID,),
    )


def parse(text: str | bytes, **options: Unpack[Options]) -> list[Grid]:
    """The puzzles in some text, or in a file's bytes."""
    shape = as_shape(options.get("shape"))
    return split(call_with(options).parse(text, shape.nbytes), shape)


def format_grids(grids: Iterable[Grid | str], **options: Unpack[Options]) -> str:
    """The text that a file of these grids would have. Even a PDF is plain ASCII."""
    cells, shape = join(grids, options.get("shape"))
    return call_with(options, shape).write(lib.sudoku_format, cells, len(cells) // shape.nbytes)
