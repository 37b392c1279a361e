"""Turns a column of strings into cells, and cells into strings that are spelled the same way."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._call import Call
from ._columns import Characters, Column
from ._errors import ArgumentError, LimitError, MalformedError, ReadingWarning, read_notes, warn
from ._grid import plain_cells
from ._native import ffi, handle, lib
from ._shape import Shape

# So many rows stay in the CPU's cache from one pass to the next.
_ROWS_AT_ONCE = 2048
_ZERO, _DOT = map(ord, "0.")
_SYMBOLS = {
    lib.SUDOKU_SYMBOLS_HEX: "hex",
    lib.SUDOKU_SYMBOLS_1_9A: "1-9a",
    lib.SUDOKU_SYMBOLS_LETTERS: "letters",
}


def _parts(count: int) -> Iterator[slice]:
    return (slice(start, start + _ROWS_AT_ONCE) for start in range(0, count, _ROWS_AT_ONCE))


class Strings:
    """A column's grids. NumPy converts plain digits and dots, and the library any other form."""

    def __init__(self, column: Column, shape: Shape, options: Mapping[str, Any]) -> None:
        self.column, self.shape, self.options = column, shape, options
        self.symbols: str | None = options.get("symbols")
        self.is_lower = self.has_dots = False
        self.reader = self._call("from_", symbols=self.symbols)
        self.may_be_plain = shape._is_plain and not (self.symbols or options.get("from_"))

    def _call(self, *keywords: str, **more: Any) -> Call:
        kept = {name: self.options.get(name) for name in ("language", *keywords)}
        return Call({**kept, **more}, self.shape)

    def read(self) -> NDArray[np.uint8]:
        cells = np.empty((len(self.column), self.shape.nbytes), np.uint8)
        for part in _parts(len(cells)):
            if not (self.may_be_plain and self._read_plain(part, cells[part])):
                strings = [string.strip() for string in self.column.strings(part)]
                self.has_dots = self.has_dots or any("." in string for string in strings)
                if not self._read_together(strings, cells[part]):
                    self._read_each(strings, part.start, cells[part])
        return cells

    def _read_plain(self, part: slice, cells: NDArray[np.uint8]) -> bool:
        characters = self.column.characters(part, self.shape.size)
        if characters is None:
            return False
        np.subtract(characters, _ZERO, out=cells)
        if cells.max() <= self.shape.side:
            return True
        zeros, dots = cells == 0, cells == (_DOT - _ZERO) % 256
        # With both in a row, its digits may count from 0.
        if zeros.any() and (zeros.any(axis=1) & dots.any(axis=1)).any():
            return False
        cells *= ~dots
        self.has_dots = self.has_dots or bool(dots.any())
        return bool(cells.max() <= self.shape.side)

    def _read_together(self, strings: list[str], cells: NDArray[np.uint8]) -> bool:
        """As a file, in which one puzzle can show the symbols of another that has few."""
        # Unless they are alike, one row's second puzzle could stand in for another's missing one.
        if len({(len(string), string.count("\n")) for string in strings}) > 1:
            return False
        try:
            self._parse("\n".join(strings), cells)
        except (ArgumentError, MalformedError):
            return False
        if self.symbols and self.shape.side > 9:
            self.reader = self._call("from_", symbols=self.symbols)
        return True

    def _read_each(self, strings: list[str], first: int, cells: NDArray[np.uint8]) -> None:
        for at, string in enumerate(strings):
            if self.may_be_plain and (plain := plain_cells(string, self.shape)):
                cells[at].data[:] = plain
                continue
            try:
                self._parse(string, cells[at : at + 1])
            except (ArgumentError, MalformedError) as error:
                raise type(error)(f"{self.column.name(first + at)}: {error}") from None

    def _parse(self, text: str, cells: NDArray[np.uint8]) -> None:
        """Fills `cells` exactly, and learns the symbols from the first text that has letters."""
        data, found, report = text.encode(errors="replace"), ffi.new("size_t *"), handle("report")
        room = ffi.from_buffer("uint8_t[]", cells), len(cells), found
        try:
            self.reader.run(lib.sudoku_parse_with, data, len(data), *room, report=report)
        except LimitError:
            if found[0] <= len(cells):
                raise
        if found[0] != len(cells):
            raise MalformedError(f"the text has {found[0]} puzzles, not one")
        for note in read_notes(report):
            warn(note, ReadingWarning)
        if not self.symbols:
            self.symbols = _SYMBOLS.get(lib.sudoku_report_get(report, lib.SUDOKU_REPORT_SYMBOLS))
            self.is_lower = bool(lib.sudoku_report_get(report, lib.SUDOKU_REPORT_LOWER_CASE))

    def write(self, cells: NDArray[np.uint8], *, as_read: bool) -> Any:
        """Unless `as_read`, the same cells always get the same string."""
        symbols = self.symbols if as_read else self.options.get("symbols")
        blank = self.options.get("blank") or ("." if as_read and self.has_dots else None)
        if self.shape._is_plain and not symbols and blank in (None, "0", "."):
            parts = (_digits(cells[part], blank == ".") for part in _parts(len(cells)))
            return self.column.of_characters(parts, len(cells), self.shape.size)
        # The library writes capitals. An x for a blank is swapped twice, and so keeps its case.
        in_case = str.swapcase if as_read and self.is_lower else str
        blank = in_case(blank) if isinstance(blank, str) else blank
        writer = self._call(format="line", line_end="lf", symbols=symbols, blank=blank)
        strings: list[str] = []
        for part in _parts(len(cells)):
            grids = ffi.from_buffer("uint8_t[]", cells[part])
            written = in_case(writer.write(lib.sudoku_format, grids, len(cells[part])))
            lines = filter(None, written.split("\n"))
            # A jigsaw's regions are a second line.
            strings += (
                map("\n".join, zip(lines, lines, strict=True)) if self.shape.jigsaw else lines
            )
        return self.column.of_strings(strings, are_grids=True)


def _digits(cells: NDArray[np.uint8], has_dots: bool) -> Characters:
    characters: Characters = cells + np.uint8(_ZERO)
    if has_dots:
        characters -= (cells == 0).view(np.uint8) * np.uint8(_ZERO - _DOT)
    return characters
