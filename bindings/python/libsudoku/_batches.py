"""Many grids at once, on every core: NumPy arrays, pandas columns, or lists of Grid."""

from __future__ import annotations

import math
import operator
import os
import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, Protocol, overload

from ._batch import Batch, dtype_of
from ._call import call_with, sized_text
from ._errors import ArgumentError, Report, natural, read_report
from ._grid import Grid, split
from ._native import ffi, handle, lib
from ._options import Options
from ._shape import Shape, as_shape

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

Grids = Iterable[Grid | str]

# Bytes that are more than the mean explanation needs, so that few batches are explained twice.
_ROOM_FOR_AN_EXPLANATION = 1 << 16


class Series(Protocol):
    """A pandas column of strings."""

    def to_frame(self) -> Any: ...


@overload
def solve_grids(
    puzzles: Series, *, unsolvable: Literal["raise", "keep"] = ..., **options: Unpack[Options]
) -> Any: ...
@overload
def solve_grids(
    puzzles: NDArray[Any], *, unsolvable: Literal["raise", "keep"] = ..., **options: Unpack[Options]
) -> NDArray[Any]: ...  # type: ignore[overload-overlap, unused-ignore]
@overload
def solve_grids(
    puzzles: Grids, *, unsolvable: Literal["raise", "keep"] = ..., **options: Unpack[Options]
) -> list[Grid]: ...
def solve_grids(
    puzzles: Any, *, unsolvable: Literal["raise", "keep"] = "raise", **options: Unpack[Options]
) -> Any:
    """A solution for each puzzle. With `unsolvable="keep"`, one with none stays as it was."""
    if unsolvable not in ("raise", "keep"):
        raise ArgumentError(f"unsolvable is raise or keep, not {unsolvable!r}")
    batch = Batch.of(puzzles, options, gives_grids=True)
    allowed = (lib.SUDOKU_ERROR_UNSOLVABLE,) if unsolvable == "keep" else ()
    return batch.changed(
        lambda to: batch.run(lib.sudoku_solve_grids, to, ffi.NULL, allowed=allowed)
    )


@overload
def canonical_grids(grids: Series, **options: Unpack[Options]) -> Any: ...
@overload
def canonical_grids(grids: NDArray[Any], **options: Unpack[Options]) -> NDArray[Any]: ...  # type: ignore[overload-overlap, unused-ignore]
@overload
def canonical_grids(grids: Grids, **options: Unpack[Options]) -> list[Grid]: ...
def canonical_grids(grids: Any, **options: Unpack[Options]) -> Any:
    """The least equivalent of each grid."""
    batch = Batch.of(grids, options, gives_grids=True)
    return batch.changed(partial(batch.run, lib.sudoku_canonical_grids), as_read=False)


def equivalent_grids(
    puzzles: Grids | NDArray[Any],
    solutions: Grids | NDArray[Any] | None = None,
    *,
    copies: int = 1,
    **options: Unpack[Options],
) -> Any:
    """For each puzzle in turn, so many `copies` that are each a random equivalent of it.

    Given `solutions`, it changes those to match, and returns the pair. With a `seed`, the change
    depends only on a row's position in the answer, plus `skip`.
    """
    if operator.index(copies) < 1:
        raise ArgumentError(f"copies is {copies}; it must be at least 1")
    if options.get("seed") is None:
        options["seed"] = int.from_bytes(os.urandom(8), "little")
    batches = [Batch.of(puzzles, options, gives_grids=True)]
    if solutions is not None:
        options["shape"] = batches[0].shape
        batches.append(Batch.of(solutions, options, gives_grids=True))
        batches[0].require_like(batches[1], "solutions")
    changed = []
    for batch in batches:
        if copies > 1:
            batch.repeat(copies)
        # An option that does not apply is named once.
        batch.call.unused = batches[0].call.unused
        changed.append(batch.changed(partial(batch.run, lib.sudoku_equivalent_grids)))
    return changed[0] if solutions is None else tuple(changed)


@overload
def count_grids(puzzles: Series, limit: int = ..., **options: Unpack[Options]) -> Any: ...
@overload
def count_grids(
    puzzles: NDArray[Any], limit: int = ..., **options: Unpack[Options]
) -> NDArray[np.int64]: ...  # type: ignore[overload-overlap, unused-ignore]
@overload
def count_grids(puzzles: Grids, limit: int = ..., **options: Unpack[Options]) -> list[int]: ...
def count_grids(puzzles: Any, limit: int = 2, **options: Unpack[Options]) -> Any:
    """Each puzzle's number of solutions, up to `limit`."""
    batch = Batch.of(puzzles, options)
    counts = ffi.new("uint64_t[]", batch.count)
    batch.run(lib.sudoku_count_grids, max(limit, 0), counts)
    return batch.numbers(ffi.unpack(counts, batch.count), "int64")


@overload
def score_grids(puzzles: Series, **options: Unpack[Options]) -> Any: ...
@overload
def score_grids(puzzles: NDArray[Any], **options: Unpack[Options]) -> NDArray[np.float64]: ...  # type: ignore[overload-overlap, unused-ignore]
@overload
def score_grids(puzzles: Grids, **options: Unpack[Options]) -> list[float]: ...
def score_grids(puzzles: Any, **options: Unpack[Options]) -> Any:
    """Each puzzle's score: NaN without exactly one solution, infinite above any ceiling."""
    batch = Batch.of(puzzles, options)
    tenths = ffi.new("uint8_t[]", 3 * batch.count)
    techniques, statuses = (ffi.new("int[]", batch.count) for _ in range(2))
    allowed = (lib.SUDOKU_ERROR_UNSOLVABLE, lib.SUDOKU_ERROR_NOT_UNIQUE)
    batch.run(lib.sudoku_score_grids, tenths, techniques, statuses, allowed=allowed)
    scores = [
        math.nan
        if status
        else math.inf
        if technique == lib.SUDOKU_TECHNIQUE_BEYOND
        else tenths[3 * at] / 10
        for at, (status, technique) in enumerate(zip(statuses, techniques, strict=True))
    ]
    return batch.numbers(scores, "float64")


def explain(puzzles: Grids | NDArray[Any], **options: Unpack[Options]) -> str:
    """Each puzzle's board, and then each step of its solution."""
    return _explained(Batch.of(puzzles, options))


def _explained(batch: Batch) -> str:
    guess = (batch.count + 16) * _ROOM_FOR_AN_EXPLANATION
    return sized_text(partial(batch.run, lib.sudoku_explain_grids), guess)


@overload
def explain_grids(puzzles: Series, **options: Unpack[Options]) -> Any: ...
@overload
def explain_grids(puzzles: NDArray[Any], **options: Unpack[Options]) -> NDArray[Any]: ...  # type: ignore[overload-overlap, unused-ignore]
@overload
def explain_grids(puzzles: Grids, **options: Unpack[Options]) -> list[str]: ...
def explain_grids(puzzles: Any, **options: Unpack[Options]) -> Any:
    """A string for each puzzle: its board and its steps, or with `json=True` their JSON."""
    batch = Batch.of(puzzles, {**options, "line_end": options.get("line_end") or "lf"})
    text = _explained(batch)
    if options.get("json") or not text:
        return batch.texts(re.findall(r"[^\r\n]+", text))
    # Each starts with a line that numbers it, in the caller's language.
    heading = re.escape(text[: text.index("\n") + 1]).replace("1", r"\d+")
    _, *each = re.split(rf"(?:\A|\r?\n){heading}", text)
    return batch.texts(each)


def check_grids(
    grids: Grids | NDArray[Any],
    against: Grids | NDArray[Any] | None = None,
    **options: Unpack[Options],
) -> Report:
    """`check` for grids in memory. They pass if the report has no faults."""
    batch, puzzles = Batch.of(grids, options), ffi.NULL
    if against is not None:
        # A puzzle may lack the symbols that show its alphabet.
        other = Batch.of(against, {"shape": batch.shape, "symbols": batch.symbols})
        batch.require_like(other, "against")
        puzzles = other.cells
    report, allowed = handle("report"), (lib.SUDOKU_ERROR_INVALID,)
    batch.run(lib.sudoku_check_grids, puzzles, ffi.NULL, allowed=allowed, report=report)
    return read_report(report)


def _made(function: Callable[..., int], n: int, options: Options) -> tuple[bytearray, Shape]:
    shape = as_shape(options.get("shape"))
    cells = bytearray(natural(n) * shape.nbytes)
    call_with(options).run(function, ffi.from_buffer("uint8_t[]", cells), n)
    return cells, shape


def _as_array(cells: bytearray, shape: Shape) -> NDArray[np.uint8]:
    import numpy as np

    layers = (2,) if shape.jigsaw else ()
    return np.frombuffer(cells, dtype_of(shape)).reshape(-1, *layers, shape.side, shape.side)


def generate(n: int, **options: Unpack[Options]) -> list[Grid]:
    """n puzzles, which by default each have one solution."""
    cells, shape = _made(lib.sudoku_generate_grids, n, options)
    return split(bytes(cells), shape)


def generate_grids(n: int, **options: Unpack[Options]) -> NDArray[np.uint8]:
    """`generate`, as an array of (n, 9, 9)."""
    return _as_array(*_made(lib.sudoku_generate_grids, n, options))


def create_grids(n: int, **options: Unpack[Options]) -> NDArray[np.uint8]:
    """The finished grids that `create` would write, as an array of (n, 9, 9)."""
    return _as_array(*_made(lib.sudoku_create_grids, n, options))
