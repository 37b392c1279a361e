"""Calls the library so that other threads run meanwhile, and Ctrl-C stops it."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from ._callbacks import callback, holding_signals
from ._errors import (
    ArgumentError,
    LimitError,
    ReadingWarning,
    Report,
    UnusedOptionWarning,
    read_notes,
    read_report,
    require_ok,
    warn,
)
from ._native import ffi, handle, lib, text
from ._options import native_options, set_number
from ._shape import Shape

# Each callback waits for the GIL, which a busy thread gives up only every 5 ms.
_MILLISECONDS_BETWEEN_CALLBACKS = 50
# Enough for one grid as text or as a picture.
_USUAL_ROOM = 1 << 14


class _Handles:
    """What a C function needs besides its arguments. They serve one call at a time."""

    def __init__(self, given: Mapping[str, Any], shape: Shape | None) -> None:
        self.options, self.report = native_options(given, shape), handle("report")
        self.raised: list[BaseException] = []
        progress = given.get("progress")

        # Python runs its signal handlers on entering this, so KeyboardInterrupt is raised here.
        def hear(_user: object, done: int, total: int) -> int:
            if progress:
                progress(done, total)
            return 0

        self.callback = callback("sudoku_progress_fn", hear, self.raised)
        if self.callback:
            set_number(self.options, "progress_interval", _MILLISECONDS_BETWEEN_CALLBACKS)
            require_ok(lib.sudoku_options_set_progress(self.options, *self.callback))
        elif progress:
            raise _no_callbacks("progress")


class Call:
    """One set of keyword arguments, for the C functions that end with options.

    Threads and nested calls may share it. A `shape` overrides the keyword.
    """

    def __init__(self, given: Mapping[str, Any], shape: Shape | None = None) -> None:
        self.given, self.shape = given, shape
        self.unused = ""
        self.idle = [_Handles(given, shape)]

    def ask(self, function: Callable[..., int], *arguments: object) -> None:
        """For a function that takes no report."""
        self.run(function, *arguments, takes_report=False)

    def run(
        self,
        function: Callable[..., int],
        *arguments: object,
        allowed: tuple[int, ...] = (),
        report: Any = None,
        takes_report: bool = True,
    ) -> None:
        """The `allowed` statuses are answers, not failures."""
        try:
            handles = self.idle.pop()
        except IndexError:
            handles = _Handles(self.given, self.shape)
        raised, unused = handles.raised, ""
        try:
            if takes_report:
                report = report or handles.report
                arguments += (handles.options, report)
            else:
                arguments += (handles.options,)
            status = holding_signals(function, arguments, raised)
            if self.given:
                unused = text(lib.sudoku_last_warning())
            if raised:
                raise raised.pop()
            if status and status not in allowed:
                require_ok(status, report)
        finally:
            # A second Ctrl-C can leave the first behind.
            raised.clear()
            self.idle.append(handles)
            # Once, though text can take two calls.
            if unused and not self.unused:
                self.unused = unused
                warn(unused, UnusedOptionWarning)

    def reported(
        self, function: Callable[..., int], *arguments: object, allowed: tuple[int, ...] = ()
    ) -> Report:
        """`run`, for a caller who wants the report."""
        report = handle("report")
        self.run(function, *arguments, allowed=allowed, report=report)
        return read_report(report)

    def read(
        self, function: Callable[..., int], *arguments: object, allowed: tuple[int, ...] = ()
    ) -> Report:
        """`reported` for a function that reads text, whose notes become warnings."""
        report = self.reported(function, *arguments, allowed=allowed)
        self._pass_on(report.notes)
        return report

    def _pass_on(self, notes: tuple[str, ...]) -> None:
        for note in notes:
            if note != self.unused:
                warn(note, ReadingWarning)

    def parse(self, source: str | bytes, size: int) -> bytes:
        data = source.encode() if isinstance(source, str) else source
        count, report = ffi.new("size_t *"), handle("report")

        def into(most: int) -> Any:
            cells = ffi.new("uint8_t[]", most * size)
            self.run(lib.sudoku_parse_with, data, len(data), cells, most, count, report=report)
            return cells

        # Few forms take less than a byte for a cell.
        guess = len(data) // size + 1
        try:
            cells = into(guess)
        except LimitError:
            if count[0] <= guess:
                raise
            cells = into(count[0])
        self._pass_on(read_notes(report))
        return bytes(ffi.buffer(cells, count[0] * size))

    def write(self, function: Callable[..., int], cells: Any, count: int) -> str:
        """For a function that makes text of grids, as sudoku_format does."""
        return sized_text(lambda *room: self.run(function, cells, count, *room))


@lru_cache
def _usual_call(shape: Shape | None) -> Call:
    """The one with no keywords. It is kept, since making it takes longer than solving a puzzle."""
    return Call({}, shape)


def call_with(given: Mapping[str, Any], shape: Shape | None = None) -> Call:
    return Call(given, shape) if given else _usual_call(shape)


def collected(visit_each: Callable[[Any, Any], None], size: int, limit: int) -> list[bytes]:
    """Up to `limit` of the solutions that `visit_each` shows to a callback and its `user`."""
    if operator.index(limit) < 1:
        raise ArgumentError(f"limit is {limit}; it must be at least 1")
    found: list[bytes] = []
    raised: list[BaseException] = []

    def keep(_user: object, solution: Any) -> bool:
        found.append(bytes(ffi.buffer(ffi.cast("uint8_t *", solution), size)))
        return len(found) >= limit

    if not (visit := callback("sudoku_solution_fn", keep, raised)):
        raise _no_callbacks("listing solutions in memory")
    visit_each(*visit)
    if raised:
        raise raised.pop()
    return found


def _no_callbacks(what: str) -> LimitError:
    return LimitError(f"{what} needs a callback, and this system lets Python make no code for one")


def sized_text(write: Callable[[Any, int, Any], object], guess: int = _USUAL_ROOM) -> str:
    """Asks for some text, and does so again if it does not fit in `guess` bytes."""
    length = ffi.new("size_t *")
    try:
        # Pages that are never written to cost nothing.
        room = ffi.new("char[]", guess)
    except (MemoryError, OverflowError):
        room, guess = ffi.NULL, 0
    try:
        write(room, guess, length)
    except LimitError:
        if not 0 < guess <= length[0]:
            raise
    if length[0] >= guess:
        room = ffi.new("char[]", length[0] + 1)
        write(room, len(room), length)
    return str(ffi.buffer(room, length[0]), "utf-8")
