"""What a call did, and the ways that it can fail."""

from __future__ import annotations

import inspect
import operator
import os
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any

from ._native import lib, text


@dataclass(frozen=True)
class Report:
    """What a job did. `notes` name options that did not apply, and say how a file was read."""

    read: int = 0
    solved: int = 0
    unsolvable: int = 0
    given_up: int = 0
    made: int = 0
    seed: int = 0
    faults: int = 0
    first_faults: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    skipped_lines: int = 0
    skipped_solutions: int = 0
    correct: int = 0


_FIGURES = {
    own.name: getattr(lib, f"SUDOKU_REPORT_{own.name.upper()}")
    for own in fields(Report)
    if own.default == 0
}


def _texts(report: Any, text_at: Callable[[Any, int], Any]) -> tuple[str, ...]:
    found: list[str] = []
    while pointer := text_at(report, len(found)):
        found.append(text(pointer))
    return tuple(found)


def read_notes(report: Any) -> tuple[str, ...]:
    return _texts(report, lib.sudoku_report_note)


def read_report(report: Any) -> Report:
    figures = {name: lib.sudoku_report_get(report, figure) for name, figure in _FIGURES.items()}
    faults = _texts(report, lib.sudoku_report_fault)
    return Report(**figures, first_faults=faults, notes=read_notes(report))


class SudokuError(Exception):
    """Any failure of the library. `report` has what was done before it."""

    report: Report = Report()


class ArgumentError(SudokuError, ValueError):
    """A value is out of range, or the request is impossible."""


class FileError(SudokuError, OSError):
    """A file could not be opened, read or written."""


class MalformedError(SudokuError, ValueError):
    """The text is not a list of puzzles."""


class UnsolvableError(SudokuError):
    """A puzzle has no solution."""


class NotUniqueError(SudokuError):
    """A puzzle has several solutions where one is needed."""


class LimitError(SudokuError):
    """The request is out of practical reach, or memory ran out."""


class EffortError(SudokuError):
    """A search reached the limit that `effort` set."""


class ReadingWarning(UserWarning):
    """Something about how the input was read is worth knowing."""


class UnusedOptionWarning(UserWarning):
    """A keyword does not apply to the call. With `refuse_unused=True` it is an ArgumentError."""


def warn(message: str, category: type[Warning]) -> None:
    """Points at the nearest line that is outside this package."""
    package = os.path.dirname(__file__)
    frame, level = inspect.currentframe(), 1
    while frame and os.path.dirname(frame.f_globals.get("__file__", "")) == package:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, category, stacklevel=level)


_BY_STATUS: dict[int, type[SudokuError]] = {
    lib.SUDOKU_ERROR_ARGUMENT: ArgumentError,
    lib.SUDOKU_ERROR_IO: FileError,
    lib.SUDOKU_ERROR_MALFORMED: MalformedError,
    lib.SUDOKU_ERROR_UNSOLVABLE: UnsolvableError,
    lib.SUDOKU_ERROR_NOT_UNIQUE: NotUniqueError,
    lib.SUDOKU_ERROR_LIMIT: LimitError,
    lib.SUDOKU_ERROR_EFFORT: EffortError,
}


def require_ok(status: int, report: Any = None) -> None:
    if status != lib.SUDOKU_OK:
        message = lib.sudoku_report_message(report) if report else lib.sudoku_last_error()
        error = _BY_STATUS.get(status, SudokuError)(text(message))
        if report:
            error.report = read_report(report)
        # Windows has numbers of its own.
        if isinstance(error, FileError) and os.name != "nt":
            error.errno = next(map(int, re.findall(r"os error (\d+)\)$", str(error))), None)
        raise error


def natural(n: int) -> int:
    if operator.index(n) < 0:
        raise ArgumentError(f"n is {n}; it must not be negative")
    return n
