"""A fast Sudoku solver, generator and scorer.

>>> import libsudoku
>>> [puzzle] = libsudoku.generate(1, difficulty="hard")
>>> puzzle.count(), puzzle.score().difficulty
(1, 'hard')
"""

from . import _native
from ._batches import (
    canonical_grids,
    count_grids,
    create_grids,
    generate,
    generate_grids,
    score_grids,
    solve_grids,
)
from ._errors import (
    ArgumentError,
    EffortError,
    FileError,
    LimitError,
    MalformedError,
    NotUniqueError,
    ReadingWarning,
    Report,
    SudokuError,
    UnsolvableError,
)
from ._files import check, convert, create, format_grids, generate_file, parse, solve
from ._grid import Grid, Hint, Score
from ._options import Options
from ._shape import Shape

__version__ = _native.text(_native.lib.sudoku_version())

__all__ = [
    "ArgumentError",
    "EffortError",
    "FileError",
    "Grid",
    "Hint",
    "LimitError",
    "MalformedError",
    "NotUniqueError",
    "Options",
    "ReadingWarning",
    "Report",
    "Score",
    "Shape",
    "SudokuError",
    "UnsolvableError",
    "canonical_grids",
    "check",
    "convert",
    "count_grids",
    "create",
    "create_grids",
    "format_grids",
    "generate",
    "generate_file",
    "generate_grids",
    "parse",
    "score_grids",
    "solve",
    "solve_grids",
]
