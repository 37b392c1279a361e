"""A fast Sudoku solver, generator and scorer.

>>> import libsudoku
>>> [puzzle] = libsudoku.generate(1, difficulty="hard")
>>> puzzle.count(), puzzle.score().difficulty
(1, 'hard')
"""

from . import _native
from ._batches import (
    canonical_grids,
    check_grids,
    count_grids,
    create_grids,
    equivalent_grids,
    explain,
    explain_grids,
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
    UnusedOptionWarning,
)
from ._files import (
    book,
    canonical_file,
    check,
    check_files,
    convert,
    count_file,
    create,
    explain_file,
    format_grids,
    generate_file,
    hint_file,
    list_solutions_file,
    parse,
    rate_file,
    score_file,
    solve,
)
from ._grid import Grid, Hint
from ._options import Options
from ._puzzle import Constraint, Puzzle
from ._reasoning import Grade, Link, Rating, Score
from ._shape import Shape

__version__ = _native.text(_native.lib.sudoku_version())

__all__ = [
    "ArgumentError",
    "Constraint",
    "EffortError",
    "FileError",
    "Grade",
    "Grid",
    "Hint",
    "LimitError",
    "Link",
    "MalformedError",
    "NotUniqueError",
    "Options",
    "Puzzle",
    "Rating",
    "ReadingWarning",
    "Report",
    "Score",
    "Shape",
    "SudokuError",
    "UnsolvableError",
    "UnusedOptionWarning",
    "book",
    "canonical_file",
    "canonical_grids",
    "check",
    "check_files",
    "check_grids",
    "convert",
    "count_file",
    "count_grids",
    "create",
    "create_grids",
    "equivalent_grids",
    "explain",
    "explain_file",
    "explain_grids",
    "format_grids",
    "generate",
    "generate_file",
    "generate_grids",
    "hint_file",
    "list_solutions_file",
    "parse",
    "rate_file",
    "score_file",
    "score_grids",
    "solve",
    "solve_grids",
]
