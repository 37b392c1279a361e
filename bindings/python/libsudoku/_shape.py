"""Other sizes and variants."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, fields
from functools import cached_property, lru_cache
from typing import Any

from ._errors import ArgumentError, require_ok
from ._native import c_string, handle, lib

_CUSTOMARY = ("4:2x2", "6:2x3", "9:3x3", "12:3x4", "16:4x4", "25:5x5")


@dataclass(frozen=True)
class Shape:
    """A size and its rules, as in `Shape(16)`, `Shape("8:4x2")` or `Shape(6, diagonal=True)`.

    `houses` are more sets of cells, counted row by row from 0, that each hold every digit once.
    With `pencilmarks`, each cell of a 9x9 puzzle is a set of candidates.
    `killer` and those after it are only for `generate_file` and `Puzzle.generate`.
    """

    name: int | str = 9
    _: KW_ONLY
    diagonal: bool = False
    windoku: bool = False
    jigsaw: bool = False
    houses: Sequence[Sequence[int]] = ()
    pencilmarks: bool = False
    killer: bool = False
    thermo: bool = False
    arrow: bool = False
    kropki: bool = False
    xv: bool = False
    anti_knight: bool = False
    anti_king: bool = False

    def __post_init__(self) -> None:
        name = str(self.name).lower()
        object.__setattr__(self, "name", name.partition(":")[0] if name in _CUSTOMARY else name)
        object.__setattr__(self, "houses", tuple(tuple(map(int, cells)) for cells in self.houses))
        native(self)

    @cached_property
    def side(self) -> int:
        return int(str(self.name).partition(":")[0])

    @cached_property
    def size(self) -> int:
        """The numbers in one grid: its cells, and then for a jigsaw the region of each."""
        return self.side**2 * (2 if self.jigsaw else 1)

    @cached_property
    def nbytes(self) -> int:
        """Of one grid in memory, where a set of candidates takes two."""
        return self.size * (2 if self.pencilmarks else 1)

    @cached_property
    def _is_classic(self) -> bool:
        return self == CLASSIC

    @cached_property
    def _is_plain(self) -> bool:
        """Whether a grid can be written as a digit for each cell, and nothing else."""
        return self.side <= 9 and _variants(self) <= {"diagonal", "windoku"}


def _variants(shape: Shape) -> set[str]:
    return {own.name for own in fields(shape) if own.default is False and getattr(shape, own.name)}


@lru_cache
def native(shape: Shape) -> Any:
    made = handle("shape")
    variants = sum(getattr(lib, f"SUDOKU_VARIANT_{flag.upper()}") for flag in _variants(shape))
    require_ok(lib.sudoku_shape_set(made, c_string(str(shape.name).encode()), variants))
    if any(len(house) != shape.side for house in shape.houses):
        raise ArgumentError(f"a house has {shape.side} cells")
    cells = [cell for house in shape.houses for cell in house]
    require_ok(lib.sudoku_shape_add_houses(made, cells, len(shape.houses)))
    return made


CLASSIC = Shape()
PENCILMARKS = Shape(pencilmarks=True)
ShapeLike = Shape | int | str


def as_shape(shape: ShapeLike | None) -> Shape:
    return CLASSIC if shape is None else shape if isinstance(shape, Shape) else Shape(shape)
