"""A puzzle with cages, lines, dots or other constraints."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple

from ._call import Call, call_with, collected, sized_text
from ._errors import ArgumentError, Report, natural, require_ok
from ._grid import Grid, Hint, asking_for, flattened, hints_in
from ._marks import Marks, packed, unpacked
from ._native import c_string, ffi, handle, lib, text
from ._options import Options
from ._reasoning import Grade, graded
from ._shape import Shape, ShapeLike, as_shape, native

if TYPE_CHECKING:
    from typing_extensions import Unpack

Position = Grid | Iterable[Any] | None
"""The givens and a player's digits; None at the start."""


class Constraint(NamedTuple):
    """A rule by its name, such as "Cage", with its cells and its numbers."""

    rule: str
    cells: Sequence[int] = ()
    numbers: Sequence[int] = ()


def _array(kind: str, name: str, values: Iterable[int]) -> Any:
    numbers = [operator.index(value) for value in values]
    array = ffi.new(f"{kind}[]", len(numbers))
    for place, number in enumerate(numbers):
        try:
            array[place] = number
        except OverflowError:
            raise ArgumentError(f"a {name} cannot be {number}") from None
    return array


def _digits(grid: Grid | Iterable[Any]) -> Any:
    digits = grid.cells if isinstance(grid, Grid) else flattened(list(grid))
    return _array("uint8_t", "digit", digits)


def _add(puzzle: Any, constraint: Constraint) -> None:
    if not isinstance(constraint.rule, str):
        raise TypeError(f"a rule is a name, not {constraint.rule!r}")
    rule = c_string(constraint.rule.encode())
    cells = _array("size_t", "cell", constraint.cells)
    numbers = _array("int32_t", "number", constraint.numbers)
    require_ok(lib.sudoku_puzzle_add(puzzle, rule, cells, len(cells), numbers, len(numbers)))


def _call(options: Options) -> Call:
    if "shape" in options:
        raise TypeError("a Puzzle has its own shape")
    return call_with(options)


class Puzzle:
    """A shape up to 16x16, its givens and its constraints. It never changes.

    `givens` are as for a Grid, so a jigsaw's are followed by its regions. Without them it is empty.
    Cells are counted row by row from 0, and a solution is a tuple in that order.
    """

    __slots__ = ("_handle",)

    def __init__(
        self,
        givens: Grid | Iterable[Any] | None = None,
        shape: ShapeLike | None = None,
        constraints: Iterable[Constraint] = (),
    ) -> None:
        if isinstance(givens, str):
            raise TypeError("Puzzle.parse reads text")
        grid = None if givens is None else Grid(givens, shape)
        own = native(as_shape(shape) if grid is None else grid.shape)
        self._handle = handle("puzzle")
        require_ok(
            lib.sudoku_puzzle_set(self._handle, own, ffi.NULL if grid is None else bytes(grid))
        )
        for constraint in constraints:
            _add(self._handle, Constraint(*constraint))

    @classmethod
    def _new(cls) -> Puzzle:
        puzzle = cls.__new__(cls)
        puzzle._handle = handle("puzzle")
        return puzzle

    @classmethod
    def parse(cls, source: str | bytes, **options: Unpack[Options]) -> Puzzle:
        """The one puzzle in ISS text, a killer line, f-puzzles JSON, a link or a plain grid."""
        puzzle, data = cls._new(), source.encode() if isinstance(source, str) else source
        call_with(options).read(lib.sudoku_puzzle_parse, puzzle._handle, data, len(data))
        return puzzle

    @classmethod
    def generate(cls, n: int, **options: Unpack[Options]) -> list[Puzzle]:
        """The n puzzles that `generate_file` would write."""
        puzzles = [cls._new() for _ in range(natural(n))]
        call_with(options).run(
            lib.sudoku_puzzle_generate, [puzzle._handle for puzzle in puzzles], n
        )
        return puzzles

    def _copy(self) -> Puzzle:
        copy = self._new()
        require_ok(lib.sudoku_puzzle_copy(copy._handle, self._handle))
        return copy

    def with_given(self, cell: int, digit: int) -> Puzzle:
        """A puzzle in which the cell has this digit, or with 0 is blank."""
        changed = self._copy()
        cell, digit = _array("size_t", "cell", [cell])[0], _array("uint8_t", "digit", [digit])[0]
        require_ok(lib.sudoku_puzzle_set_given(changed._handle, cell, digit))
        return changed

    def with_constraint(
        self, rule: str, cells: Iterable[int] = (), numbers: Iterable[int] = ()
    ) -> Puzzle:
        """A puzzle with one more, as in `with_constraint("Cage", [0, 1, 9], [7])`."""
        changed = self._copy()
        _add(changed._handle, Constraint(rule, list(cells), list(numbers)))
        return changed

    @property
    def side(self) -> int:
        return int(lib.sudoku_puzzle_side(self._handle))

    def _room(self) -> Any:
        return ffi.new("uint8_t[]", self.side**2)

    @property
    def cells(self) -> tuple[int, ...]:
        """The givens, 0 for a blank."""
        givens = self._room()
        require_ok(lib.sudoku_puzzle_cells(self._handle, givens, ffi.NULL, len(givens)))
        return tuple(givens)

    @property
    def regions(self) -> tuple[int, ...]:
        """Each cell's box or jigsaw region from 1, or 0 if the shape has none."""
        regions = self._room()
        require_ok(lib.sudoku_puzzle_cells(self._handle, ffi.NULL, regions, len(regions)))
        return tuple(regions)

    @property
    def constraints(self) -> tuple[Constraint, ...]:
        cells, numbers = ffi.new("size_t **"), ffi.new("int32_t **")
        sizes, found = ffi.new("size_t[2]"), []
        for index in count():
            rule = lib.sudoku_puzzle_constraint(
                self._handle, index, cells, sizes, numbers, sizes + 1
            )
            if not rule:
                break
            lent = ffi.unpack(cells[0], sizes[0]), ffi.unpack(numbers[0], sizes[1])
            found.append(Constraint(text(rule), *map(tuple, lent)))
        return tuple(found)

    def _parts(self) -> tuple[tuple[int, ...], Shape, tuple[Constraint, ...]]:
        """What makes it again. The library knows regions that are boxes for what they are."""
        if 0 in self.regions:
            return self.cells, Shape(f"{self.side}:none"), self.constraints
        return self.cells + self.regions, Shape(self.side, jigsaw=True), self.constraints

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._parts()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())

    def __str__(self) -> str:
        """As ISS text."""
        return self.format().strip()

    def __repr__(self) -> str:
        return f"<Puzzle {self.side}x{self.side}, constraints: {len(self.constraints)}>"

    def _repr_svg_(self) -> str:
        return self.format(format="svg")

    def format(self, **options: Unpack[Options]) -> str:
        """As a file would have it: by default as ISS text. `format="link"` opens in SudokuPad."""
        call = _call(options)
        return sized_text(lambda *room: call.run(lib.sudoku_puzzle_format, self._handle, *room))

    def solve(self, **options: Unpack[Options]) -> tuple[int, ...]:
        """A solution; of several, always the same one. With none, it raises UnsolvableError."""
        solution = self._room()
        _call(options).run(lib.sudoku_puzzle_solve, self._handle, solution, len(solution))
        return tuple(solution)

    def count(self, limit: int = 2, **options: Unpack[Options]) -> int:
        """The number of solutions, up to `limit`. The default tells none, one and many apart."""
        found = ffi.new("uint64_t *")
        _call(options).run(lib.sudoku_puzzle_count, self._handle, max(limit, 0), found)
        return int(found[0])

    def solutions(self, limit: int, **options: Unpack[Options]) -> list[tuple[int, ...]]:
        """Its solutions, up to `limit` of them."""
        each = partial(_call(options).run, lib.sudoku_puzzle_list_solutions, self._handle)
        return [tuple(solution) for solution in collected(each, self.side**2, limit)]

    def check(self, grid: Grid | Iterable[Any], **options: Unpack[Options]) -> Report:
        """The grid solves it if the report has no faults. `first_faults` says what is broken."""
        cells = _digits(grid)
        allowed = (lib.SUDOKU_ERROR_INVALID,)
        return _call(options).reported(
            lib.sudoku_puzzle_check, self._handle, cells, len(cells), allowed=allowed
        )

    def grade(self, **options: Unpack[Options]) -> Grade:
        """How hard it is. It must have one solution."""
        return graded(_call(options), lib.sudoku_puzzle_grade, self._handle)

    def explain(self, **options: Unpack[Options]) -> str:
        """Its board, and then each step of its solution."""
        call = _call(options)
        return sized_text(lambda *room: call.run(lib.sudoku_puzzle_explain, self._handle, *room))

    def candidates(self, position: Position = None) -> tuple[frozenset[int], ...]:
        """For each blank, the digits that are not yet in its houses, its cage or the like."""
        cells = _digits(self.cells if position is None else position)
        sets = ffi.new("uint16_t[]", len(cells))
        require_ok(lib.sudoku_puzzle_candidates(self._handle, cells, sets, len(cells)))
        return unpacked(sets)

    def hint(
        self, position: Position = None, marks: Marks | None = None, **options: Unpack[Options]
    ) -> Hint:
        """The easiest next step from `position`. The hint's own is a Grid with no boxes."""
        return self._hints(position, marks, asking_for(options, all_steps=False))[0]

    def hints(
        self, position: Position = None, marks: Marks | None = None, **options: Unpack[Options]
    ) -> list[Hint]:
        """Every step of that position, and so perhaps none."""
        return self._hints(position, marks, asking_for(options, all_steps=True))

    def _hints(self, position: Position, marks: Marks | None, options: Options) -> list[Hint]:
        step, cells = handle("step"), _digits(self.cells if position is None else position)
        sets = ffi.NULL if marks is None else packed(marks, self.side)
        _call(options).ask(lib.sudoku_puzzle_next_step, self._handle, cells, sets, len(cells), step)
        return hints_in(step, Shape(f"{self.side}:none"))
