"""Calls the library so that other threads run meanwhile, and Ctrl-C stops it."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Mapping
from typing import Any

from ._errors import ReadingWarning, Report, read_report, require_ok
from ._native import ffi, handle, lib
from ._options import native_options, set_number

# Each callback waits for the GIL, which a busy thread gives up only every 5 ms.
_MILLISECONDS_BETWEEN_CALLBACKS = 50


class Call:
    """One set of keyword arguments, for the C functions that end with options."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        self.options = native_options(given)
        raised: list[BaseException] = []
        progress = given.get("progress")

        # Python runs its signal handlers on entering this, so KeyboardInterrupt is raised here.
        def hear(_: Any, done: int, total: int) -> int:
            if progress:
                progress(done, total)
            return 0

        def hold(_kind: object, error: BaseException, _trace: object) -> None:
            raised.append(error)

        self.raised = raised
        self.callback = ffi.callback("sudoku_progress_fn", hear, error=1, onerror=hold)
        set_number(self.options, "progress_interval", _MILLISECONDS_BETWEEN_CALLBACKS)
        require_ok(lib.sudoku_options_set_progress(self.options, self.callback, ffi.NULL))

    def ask(self, function: Callable[..., int], *arguments: object) -> None:
        """For a function that takes no report."""
        status = function(*arguments, self.options)
        if self.raised:
            raise self.raised.pop()
        require_ok(status)

    def run(
        self, function: Callable[..., int], *arguments: object, allowed: tuple[int, ...] = ()
    ) -> Report:
        """The `allowed` statuses are answers, not failures."""
        report = handle("report")
        status = function(*arguments, self.options, report)
        if self.raised:
            raise self.raised.pop()
        if status not in allowed:
            require_ok(status, report)
        return read_report(report)

    def parse(self, text: str | bytes, size: int) -> bytes:
        data, count = text.encode() if isinstance(text, str) else text, ffi.new("size_t *")
        self.run(lib.sudoku_parse_with, data, len(data), ffi.NULL, 0, count)
        cells = ffi.new("uint8_t[]", count[0] * size)
        warn(self.run(lib.sudoku_parse_with, data, len(data), cells, count[0], count), depth=4)
        return bytes(ffi.buffer(cells))

    def format(self, cells: bytes, count: int) -> str:
        return sized_text(lambda *room: self.run(lib.sudoku_format, cells, count, *room))


def sized_text(write: Callable[[Any, int, Any], object]) -> str:
    """Asks for the length of some text, and then for the text."""
    length = ffi.new("size_t *")
    write(ffi.NULL, 0, length)
    text = ffi.new("char[]", length[0] + 1)
    write(text, len(text), length)
    return str(ffi.string(text), "utf-8")


def warn(report: Report, depth: int = 3) -> Report:
    for note in report.notes:
        warnings.warn(note, ReadingWarning, stacklevel=depth)
    return report
