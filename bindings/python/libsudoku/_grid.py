"""One puzzle or finished grid, and what can be asked of it."""

from __future__ import annotations

import math
import operator
from array import array
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, fields
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, overload

from ._call import Call, call_with, collected, sized_text
from ._errors import ArgumentError, MalformedError, require_ok
from ._marks import Marks, packed, unpacked
from ._native import ffi, handle, lib, text
from ._options import Options
from ._reasoning import DIFFICULTIES, Candidate, Grade, Link, Rating, Score, graded, hint_fields
from ._shape import CLASSIC, PENCILMARKS, Shape, ShapeLike, as_shape

if TYPE_CHECKING:
    from typing_extensions import Unpack

_NO_CELL = 255
# For each side, the cell that each character stands for.
_CELL_OF = [
    bytes(0 if code in b".0" else digits.find(code) % 256 for code in range(256))
    for digits in (b"0123456789"[: side + 1] for side in range(10))
]
_DIGIT_OF = bytes.maketrans(bytes(range(10)), b"0123456789")


def plain_cells(text: str, shape: Shape, count: int = 1) -> bytes | None:
    """Those of so many grids, if they are just digits and dots. The reader is slow to start."""
    if not shape._is_plain or len(text) != count * shape.size:
        return None
    # With both kinds of blank, the digits may count from 0. The reader judges that.
    if "." in text and "0" in text:
        return None
    cells = text.encode("ascii", "replace").translate(_CELL_OF[shape.side])
    return None if _NO_CELL in cells else cells


def _parsed(text: str, shape: Shape) -> bytes:
    cells = call_with({}, shape).parse(text, shape.nbytes)
    if (count := len(cells) // shape.nbytes) != 1:
        raise MalformedError(f"the text has {count} puzzles, not one")
    return cells


def _rows_as_text(cells: list[Any]) -> str | None:
    """Strings, or rows of strings, as a file would have them."""
    if all(isinstance(item, str) for item in cells):
        return ("," if all(len(item) <= 2 for item in cells) else "\n").join(cells)
    if all(
        isinstance(row, list | tuple) and any(isinstance(one, str) for one in row) for row in cells
    ):
        return "\n".join(",".join(map(str, row)) for row in cells)
    return None


def flattened(items: list[Any]) -> list[int]:
    if not any(isinstance(item, Iterable) and not isinstance(item, str) for item in items):
        return [operator.index(item) for item in items]
    rows = [flattened(list(row)) for row in items]
    if len({len(row) for row in rows}) > 1:
        raise ArgumentError("the rows differ in length")
    # A jigsaw has two layers, or twice the rows.
    if len(rows) not in (2, len(rows[0]), 2 * len(rows[0])):
        raise ArgumentError(f"{len(rows)} rows of {len(rows[0])} are not a square")
    return [cell for row in rows for cell in row]


class Grid:
    """A puzzle or a finished grid. It never changes. `grid[row, column]` counts from 0.

    It is made from text in any form that a file can have, or from numbers with 0 for a blank: flat,
    or in rows. Numbers show their own size. Text needs `shape` unless it is classic 9x9.
    """

    __slots__ = ("_cells", "_shape")

    def __init__(
        self,
        cells: str | Grid | Iterable[Any],
        shape: ShapeLike | None = None,
    ) -> None:
        self._shape: Shape
        self._cells: bytes
        if isinstance(cells, Grid):
            if as_shape(shape or cells._shape) == cells._shape:
                self._cells, self._shape = cells._cells, cells._shape
                return
            if cells._shape.pencilmarks and 0 in cells.cells:
                raise ArgumentError("these are pencilmarks, which another shape cannot hold")
            cells = cells.cells + cells.regions
        if not isinstance(cells, str):
            items: list[Any] = list(cells)
            cells = _rows_as_text(items) or items
        if isinstance(cells, str):
            self._shape = shape = as_shape(shape)
            self._cells = plain_cells(cells.rstrip("\r\n"), shape) or _parsed(cells, shape)
            return
        numbers = flattened(list(cells))
        side = math.isqrt(len(numbers))
        self._shape = as_shape(side if shape is None and side**2 == len(numbers) else shape)
        if len(numbers) != self._shape.size:
            raise ArgumentError(f"this grid needs {self._shape.size} numbers, not {len(numbers)}")
        if wrong := [number for number in numbers if not 0 <= number <= self.side]:
            raise ArgumentError(f"a cell is 0 to {self.side}, not {wrong[0]}")
        self._cells = bytes(numbers)
        if self._shape.pencilmarks:
            marks = [[digit] if digit else range(1, 10) for digit in numbers]
            self._cells = Grid.from_marks(marks)._cells

    @classmethod
    def from_marks(cls, marks: Marks) -> Grid:
        """A puzzle of pencilmarks: the digits that each of the 81 cells may have."""
        return cls._of(array("H", packed(marks)).tobytes(), PENCILMARKS)

    @classmethod
    def _of(cls, cells: bytes, shape: Shape) -> Grid:
        """From cells that the library has made."""
        grid = cls.__new__(cls)
        grid._cells, grid._shape = cells, shape
        return grid

    @property
    def shape(self) -> Shape:
        return self._shape

    @property
    def side(self) -> int:
        return self._shape.side

    @property
    def cells(self) -> tuple[int, ...]:
        """Row by row, 0 for a blank. In pencilmarks, a cell with one candidate is filled."""
        return tuple(self._digits())

    def _digits(self) -> bytes:
        if self._shape.pencilmarks:
            return bytes(min(digits) if len(digits) == 1 else 0 for digits in self.candidates())
        return self._cells[: self.side**2]

    @property
    def rows(self) -> list[list[int]]:
        cells = self.cells
        return [list(cells[row * self.side :][: self.side]) for row in range(self.side)]

    @property
    def regions(self) -> tuple[int, ...]:
        """For a jigsaw, the region of each cell, from 1."""
        return tuple(self._cells[self.side**2 :]) if self._shape.jigsaw else ()

    @overload
    def __getitem__(self, place: int) -> list[int]: ...
    @overload
    def __getitem__(self, place: tuple[int, int]) -> int: ...
    def __getitem__(self, place: int | tuple[int, int]) -> list[int] | int:
        return self.rows[place[0]][place[1]] if isinstance(place, tuple) else self.rows[place]

    def __len__(self) -> int:
        return self.side

    def __iter__(self) -> Iterator[list[int]]:
        return iter(self.rows)

    def __bytes__(self) -> bytes:
        return self._cells

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and (self._cells, self._shape) == (
            other._cells,
            other._shape,
        )

    def __hash__(self) -> int:
        return hash(self._cells)

    def __str__(self) -> str:
        """On one line: for 9x9, 81 digits."""
        if self._shape._is_plain:
            return self._cells.translate(_DIGIT_OF).decode()
        return self.format(format="line", line_end="lf").strip()

    def __repr__(self) -> str:
        return f"Grid({str(self)!r}{'' if self._shape._is_classic else f', {self._shape}'})"

    def _repr_svg_(self) -> str:
        return self.format(format="svg")

    def _call(self, options: Options) -> Call:
        if "shape" in options:
            raise TypeError("a Grid has its own shape")
        return call_with(options, None if self._shape._is_classic else self._shape)

    def _require_classic(self, what: str) -> None:
        if not self._shape._is_classic:
            raise ArgumentError(f"{what} are only for classic 9x9")

    def _changed(self, cells: Any) -> Grid:
        return Grid._of(ffi.buffer(cells)[:], self._shape)

    def format(self, **options: Unpack[Options]) -> str:
        """As a file would have it: by default in the course format."""
        return self._call(options).write(lib.sudoku_format, self._cells, 1)

    def solve(self, **options: Unpack[Options]) -> Grid:
        """A solution; of several, always the same one. With none, it raises UnsolvableError."""
        solution = ffi.new("uint8_t[]", len(self._cells))
        # This function's error speaks of one puzzle, and not of a batch.
        if self._shape._is_classic and not options:
            require_ok(lib.sudoku_solve_grid(self._cells, solution))
        else:
            self._call(options).run(lib.sudoku_solve_grids, self._cells, 1, solution, ffi.NULL)
        return self._changed(solution)

    def count(self, limit: int = 2, **options: Unpack[Options]) -> int:
        """The number of solutions, up to `limit`. The default tells none, one and many apart."""
        found = ffi.new("uint64_t *")
        self._call(options).run(lib.sudoku_count_grids, self._cells, 1, max(limit, 0), found)
        return int(found[0])

    def solutions(self, limit: int, **options: Unpack[Options]) -> list[Grid]:
        """Its solutions, up to `limit` of them."""
        each = partial(self._call(options).ask, lib.sudoku_list_solutions_with, self._cells)
        return [Grid._of(cells, self._shape) for cells in collected(each, len(self._cells), limit)]

    def minimize(self, **options: Unpack[Options]) -> Grid:
        """Without the clues that it can spare. It must have one solution."""
        minimal = ffi.new("uint8_t[]", len(self._cells))
        self._call(options).ask(lib.sudoku_minimize_grid, self._cells, minimal)
        return self._changed(minimal)

    def canonical(self) -> Grid:
        """The least of its equivalents. Two grids are equivalent just if these are equal."""
        least = ffi.new("uint8_t[]", len(self._cells))
        self._call({}).run(lib.sudoku_canonical_grids, self._cells, 1, least)
        return self._changed(least)

    def score(self, **options: Unpack[Options]) -> Score:
        """How hard it is. It must have one solution."""
        tenths, technique = ffi.new("uint8_t[3]"), ffi.new("int *")
        self._call(options).ask(lib.sudoku_score_grid, self._cells, tenths, technique)
        is_above = technique[0] == lib.SUDOKU_TECHNIQUE_BEYOND
        score, pearl, diamond = [
            math.inf if is_above and figure == tenths[0] else figure / 10 for figure in tenths
        ]
        least = DIFFICULTIES[lib.sudoku_difficulty_of(tenths[0])]
        difficulty = None if is_above and least != "extreme" else least
        return Score(
            score, pearl, diamond, difficulty, text(lib.sudoku_technique_name(technique[0]))
        )

    def grade(self, **options: Unpack[Options]) -> Grade:
        """How hard it is, in any shape up to 16x16. It must have one solution."""
        return graded(self._call(options), lib.sudoku_grade_grid, self._cells)

    def rate(self) -> Rating:
        """Its level. It must have one solution."""
        self._require_classic("levels")
        level, technique = ffi.new("int *"), ffi.new("int *")
        require_ok(lib.sudoku_rate_grid(self._cells, level, technique))
        return Rating(level[0], text(lib.sudoku_technique_name(technique[0])))

    def explain(self, **options: Unpack[Options]) -> str:
        """Its board, and then each step of its solution."""
        return self._call(options).write(lib.sudoku_explain_grids, self._cells, 1)

    def candidates(self) -> tuple[frozenset[int], ...]:
        """For each blank, the digits that are not yet in its houses. Pencilmarks give theirs."""
        if self._shape.pencilmarks:
            return unpacked(array("H", self._cells))
        sets = ffi.new("uint16_t[]", self.side**2)
        self._call({}).ask(lib.sudoku_candidates_grid, self._cells, sets)
        return unpacked(sets)

    def hint(
        self, position: Grid | None = None, marks: Marks | None = None, **options: Unpack[Options]
    ) -> Hint:
        """The easiest next step for a player of this puzzle who has got as far as `position`."""
        return self._hints(position, marks, asking_for(options, all_steps=False))[0]

    def hints(
        self, position: Grid | None = None, marks: Marks | None = None, **options: Unpack[Options]
    ) -> list[Hint]:
        """Every step of that position, and so perhaps none."""
        return self._hints(position, marks, asking_for(options, all_steps=True))

    def _hints(self, position: Grid | None, marks: Marks | None, options: Options) -> list[Hint]:
        step, game = handle("step"), self._game(position, marks)
        self._call(options).ask(lib.sudoku_next_step, self._cells, *game[1:], step)
        if not self._board()._is_classic:
            return hints_in(step, self._board(), bytes(self.regions))
        # Only this drawing has the player's marks beside a step that needs none.
        return hints_in(step, CLASSIC, draw=lambda *rest: lib.sudoku_draw(*game, *rest))

    def draw(self, position: Grid | None = None, marks: Marks | None = None) -> str:
        """In SVG, this puzzle as far as a player has got."""
        if position is None and marks is None:
            return self._repr_svg_()
        if not self._shape.pencilmarks:
            self._require_classic("drawings of a position")
        game = self._game(position, marks)
        return sized_text(lambda *room: require_ok(lib.sudoku_draw(*game, ffi.NULL, *room)))

    def _board(self) -> Shape:
        """The shape of a position in this puzzle."""
        return CLASSIC if self._shape.pencilmarks else self._shape

    def _game(self, position: Grid | None, marks: Marks | None) -> tuple[bytes, bytes, Any]:
        """The clues, the player's digits and the marks, as sudoku_draw takes them."""
        if not isinstance(position, Grid):
            position = self if position is None else Grid(position, self._board())
        if position.side != self.side:
            raise ArgumentError(f"the puzzle has a side of {self.side}, not {position.side}")
        if marks is None and position.shape.pencilmarks:
            marks = position.candidates()
        sets = ffi.NULL if marks is None else packed(marks, self.side)
        return self._digits(), position._digits(), sets


def split(cells: bytes, shape: Shape) -> list[Grid]:
    size = shape.nbytes
    return [Grid._of(cells[start : start + size], shape) for start in range(0, len(cells), size)]


def join(grids: Iterable[Grid | str], shape: ShapeLike | None) -> tuple[bytes, Shape]:
    """The cells of grids that share a shape, end to end."""
    if isinstance(grids, str | Grid):
        raise TypeError("expected several grids; put one in a list")
    given: list[Any] = list(grids)
    of_text = as_shape(shape)
    if all(isinstance(grid, str) for grid in given) and set(map(len, given)) == {of_text.size}:
        if cells := plain_cells("".join(given), of_text, len(given)):
            return cells, of_text
    each, shapes = [], set()
    for index, grid in enumerate(given):
        if isinstance(grid, str) and (cells := plain_cells(grid, of_text)):
            each.append(cells)
            shapes.add(of_text)
            continue
        try:
            one = grid if isinstance(grid, Grid) and shape is None else Grid(grid, shape)
        except (ArgumentError, MalformedError) as error:
            raise type(error)(f"index {index}: {error}") from None
        each.append(bytes(one))
        shapes.add(one.shape)
    if len(shapes) > 1:
        raise ArgumentError("the grids differ in shape")
    return b"".join(each), shapes.pop() if shapes else of_text


@dataclass(frozen=True)
class Hint:
    """The next step, or the mistake to undo first.

    `where` and `which` give less away than `text`. `position` and `marks` are the game once the
    step is taken. The reasoning is in `cells`, each a row and a column, and in `houses`; it acts on
    `cover_houses`. Houses count from 0 through the rows, the columns, the boxes and any others.
    `area` and `cover_area` are their cells, with any cage or line. Each of a chain's `nodes` is the
    candidates that it takes as one. The `text` of a long chain is several lines.
    """

    kind: Literal["place", "remove", "wrong digit", "missing candidate", "finished"]
    text: str
    technique: str | None
    rating: float
    place: tuple[Candidate, ...]
    remove: tuple[Candidate, ...]
    mistake: tuple[Candidate, ...]
    where: str = field(repr=False)
    which: str = field(repr=False)
    position: Grid = field(repr=False)
    marks: tuple[frozenset[int], ...] = field(repr=False)
    svg: str = field(repr=False)
    pattern: tuple[Candidate, ...] = field(default=(), repr=False)
    cells: tuple[tuple[int, int], ...] = field(default=(), repr=False)
    houses: tuple[int, ...] = field(default=(), repr=False)
    cover_houses: tuple[int, ...] = field(default=(), repr=False)
    links: tuple[Link, ...] = field(default=(), repr=False)
    eureka: str | None = field(default=None, repr=False)
    area: tuple[tuple[int, int], ...] = field(default=(), repr=False)
    cover_area: tuple[tuple[int, int], ...] = field(default=(), repr=False)
    nodes: tuple[tuple[Candidate, ...], ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self.svg


_HINT_FIELDS = {own.name for own in fields(Hint)}


def asking_for(options: Options, all_steps: bool) -> Options:
    if options.get("all_steps") not in (None, all_steps):
        raise ArgumentError("hint gives one step and hints gives all; all_steps is for hint_file")
    return {**options, "all_steps": True} if all_steps else options


def hints_in(
    step: Any, shape: Shape, regions: bytes = b"", draw: Callable[..., int] = lib.sudoku_step_draw
) -> list[Hint]:
    """Those that the library has found together. Their positions have this shape."""

    def selected(index: int) -> Hint:
        after, left = ffi.new("uint8_t[]", shape.side**2), ffi.new("uint16_t[]", shape.side**2)
        # The first is selected already.
        if index > 0:
            require_ok(lib.sudoku_step_select(step, index))
        require_ok(lib.sudoku_step_result(step, after, left))
        in_json = text(lib.sudoku_step_text(step, lib.SUDOKU_TEXT_JSON))
        return Hint(
            **hint_fields(in_json, shape.side, _HINT_FIELDS),
            position=Grid._of(ffi.buffer(after)[:] + regions, shape),
            marks=unpacked(ffi.unpack(left, len(left))),
            svg=sized_text(lambda *room: require_ok(draw(step, *room))),
        )

    return [selected(index) for index in range(lib.sudoku_step_get(step, lib.SUDOKU_STEP_COUNT))]
