"""Calls the library so that other threads run meanwhile, and Ctrl-C stops it."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from typing import Any

from ._callbacks import callback, holding_signals
from ._errors import (
    ArgumentError,
    LimitError,
    ReadingWarning,
    Report,
    UnusedOptionWarning,
    read_report,
    require_ok,
    warn,
)
from ._native import ffi, handle, lib, text
from ._options import native_options, set_number

# Each callback waits for the GIL, which a busy thread gives up only every 5 ms.
_MILLISECONDS_BETWEEN_CALLBACKS = 50


class Call:
    """One set of keyword arguments, for the C functions that end with options."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        self.options = native_options(given)
        self.unused = ""
        self.raised: list[BaseException] = []
        progress = given.get("progress")

        # Python runs its signal handlers on entering this, so KeyboardInterrupt is raised here.
        def hear(done: int, total: int) -> int:
            if progress:
                progress(done, total)
            return 0

        self.callback = callback("sudoku_progress_fn", hear, self.raised)
        if self.callback:
            set_number(self.options, "progress_interval", _MILLISECONDS_BETWEEN_CALLBACKS)
            require_ok(lib.sudoku_options_set_progress(self.options, *self.callback))
        elif progress:
            raise _no_callbacks("progress")

    def _conclude(self, status: int, report: Any = None) -> None:
        unused = text(lib.sudoku_last_warning())
        try:
            if self.raised:
                raise self.raised.pop()
            require_ok(status, report)
        finally:
            # Once, though text takes two calls.
            if unused and not self.unused:
                self.unused = unused
                warn(unused, UnusedOptionWarning)

    def ask(self, function: Callable[..., int], *arguments: object) -> None:
        """For a function that takes no report."""
        with holding_signals(self.raised):
            status = function(*arguments, self.options)
        self._conclude(status)

    def run(
        self,
        function: Callable[..., int],
        *arguments: object,
        allowed: tuple[int, ...] = (),
        report: Any = None,
    ) -> Report:
        """The `allowed` statuses are answers, not failures."""
        report = report or handle("report")
        with holding_signals(self.raised):
            status = function(*arguments, self.options, report)
        self._conclude(lib.SUDOKU_OK if status in allowed else status, report)
        return read_report(report)

    def read(
        self, function: Callable[..., int], *arguments: object, allowed: tuple[int, ...] = ()
    ) -> Report:
        """`run` for a function that reads text, whose notes become warnings."""
        report = self.run(function, *arguments, allowed=allowed)
        for note in report.notes:
            if note != self.unused:
                warn(note, ReadingWarning)
        return report

    def parse(self, source: str | bytes, size: int) -> bytes:
        data, count = source.encode() if isinstance(source, str) else source, ffi.new("size_t *")
        self.run(lib.sudoku_parse_with, data, len(data), ffi.NULL, 0, count)
        cells = ffi.new("uint8_t[]", count[0] * size)
        self.read(lib.sudoku_parse_with, data, len(data), cells, count[0], count)
        return bytes(ffi.buffer(cells))

    def write(self, function: Callable[..., int], cells: Any, count: int) -> str:
        """For a function that makes text of grids, as sudoku_format does."""
        return sized_text(lambda *room: self.run(function, cells, count, *room))

    def collector(self, size: int, limit: int) -> tuple[tuple[Any, Any], list[bytes]]:
        """A callback that keeps up to `limit` solutions, its `user`, and the list it fills."""
        if operator.index(limit) < 1:
            raise ArgumentError(f"limit is {limit}; it must be at least 1")
        found: list[bytes] = []

        def keep(solution: Any) -> bool:
            found.append(bytes(ffi.buffer(ffi.cast("uint8_t *", solution), size)))
            return len(found) >= limit

        if visit := callback("sudoku_solution_fn", keep, self.raised):
            return visit, found
        raise _no_callbacks("listing solutions in memory")


def _no_callbacks(what: str) -> LimitError:
    return LimitError(f"{what} needs a callback, and this system lets Python make no code for one")


def sized_text(write: Callable[[Any, int, Any], object], guess: int = 0) -> str:
    """Asks for the length of some text, and then for the text, unless it fits in `guess` bytes."""
    length = ffi.new("size_t *")
    try:
        # Pages that are never written to cost nothing.
        room = ffi.new("char[]", guess) if guess else ffi.NULL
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
