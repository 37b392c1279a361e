"""The arrays and pandas columns that hold a string for each grid."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._errors import ArgumentError

Characters = NDArray[np.uint8]
"""Strings of one length, as a row of bytes each."""


def is_series(given: object) -> bool:
    return isinstance(given, getattr(sys.modules.get("pandas"), "Series", ()))


class Column:
    """A NumPy array of strings. It is read a part at a time, and answered in its own kind."""

    def __init__(self, values: Any) -> None:
        self.values = values

    @staticmethod
    def of(given: Any) -> Column:
        if not is_series(given):
            return Column(given)
        is_in_arrow = getattr(given.dtype, "storage", None) == "pyarrow"
        return ArrowSeries(given) if is_in_arrow and given.dtype.type is str else Series(given)

    def __len__(self) -> int:
        return len(self.values)

    def name(self, position: int) -> str:
        """A row, as an error names it."""
        return f"index {position}"

    def has_labels(self) -> bool:
        """Whether its rows go by anything but their positions."""
        return False

    def lines_up_with(self, other: Column) -> bool:
        return True

    def items(self, part: slice) -> list[Any]:
        return list(self.values[part].tolist())

    def strings(self, part: slice) -> list[str]:
        items = self.items(part)
        for at, item in enumerate(items):
            if isinstance(item, bytes):
                items[at] = item.decode(errors="replace")
            elif not isinstance(item, str):
                raise ArgumentError(f"{self.name(part.start + at)}: {_not_a_string(item)}")
        return items

    def characters(self, part: slice, width: int) -> Characters | None:
        """None unless each is so long. Whatever is not ASCII comes out as some other non-digit."""
        values = self.values[part]
        if values.dtype.kind in "SU" and not np.ma.is_masked(values):
            values = np.ascontiguousarray(values, values.dtype.newbyteorder("="))
            codes = values.view("u1" if values.dtype.kind == "S" else "u4").reshape(len(values), -1)
            if codes.shape[1] < width or codes[:, width:].any() or codes.max() > 127:
                return None
            return codes[:, :width].astype(np.uint8, copy=False)
        try:
            text = "\n".join([*values.tolist(), ""]).encode("ascii", "replace")
        except TypeError:
            return None
        if len(text) != len(values) * (width + 1):
            return None
        # If one row is short and another long, a line break is among these.
        return np.frombuffer(text, np.uint8).reshape(-1, width + 1)[:, :width]

    def of_characters(self, parts: Iterable[Characters], count: int, width: int) -> Any:
        kind, start = self.values.dtype.kind, 0
        strings = np.empty(count, f"{kind}{width}" if kind in "SU" else self._any_length())
        for part in parts:
            place, start = strings[start : start + len(part)], start + len(part)
            if kind in "SU":
                place.view("u1" if kind == "S" else "u4")[:] = part.ravel()
            else:
                lines = np.full((len(part), width + 1), ord("\n"), np.uint8)
                lines[:, :width] = part
                place[:] = lines.tobytes()[:-1].decode().split("\n")
        return strings

    def of_strings(self, strings: list[str], *, are_grids: bool) -> Any:
        kind = self.values.dtype.kind
        return np.array(strings, kind if are_grids and kind in "SU" else self._any_length())

    def _any_length(self) -> Any:
        return self.values.dtype if self.values.dtype.kind == "T" else object

    def labelled(self, answers: Any, copies: int = 1) -> Any:
        """The answers, of which each row has `copies`, under the rows' labels."""
        return answers


class Series(Column):
    """A pandas column, whose answers have its index and its name."""

    def __init__(self, series: Any, values: Any = None) -> None:
        super().__init__(np.asarray(series, object) if values is None else values)
        self.series, self.pandas = series, import_module("pandas")

    def name(self, position: int) -> str:
        [label] = self.series.index[position : position + 1].tolist()
        return f"row {label!r} (position {position})" if self.has_labels() else f"index {position}"

    def has_labels(self) -> bool:
        return not self.series.index.equals(self.pandas.RangeIndex(len(self)))

    def lines_up_with(self, other: Column) -> bool:
        return not isinstance(other, Series) or self.series.index.equals(other.series.index)

    def of_strings(self, strings: list[str], *, are_grids: bool) -> Any:
        return np.array(strings, object)

    def labelled(self, answers: Any, copies: int = 1) -> Any:
        series, dtype = self.series, answers.dtype
        if dtype.kind not in "if":
            dtype = series.dtype if series.dtype.type is str else object
        index = series.index if copies == 1 else series.index.repeat(copies)
        return self.pandas.Series(answers, index, dtype, series.name, copy=False)


class ArrowSeries(Series):
    """One whose strings lie end to end in Arrow's memory, and need never be Python objects."""

    def __init__(self, series: Any) -> None:
        self.arrow = import_module("pyarrow")
        super().__init__(series, self.arrow.array(series))

    def items(self, part: slice) -> list[Any]:
        return list(self.values[part].to_pylist())

    def characters(self, part: slice, width: int) -> Characters | None:
        values = self.values[part]
        if isinstance(values, self.arrow.ChunkedArray):
            values = values.combine_chunks()
        try:
            fixed = values.cast(self.arrow.binary(width))
        except self.arrow.ArrowException:
            return None
        if fixed.null_count:
            return None
        data = np.frombuffer(fixed.buffers()[1], np.uint8, len(fixed) * width, fixed.offset * width)
        return data.reshape(-1, width)

    def of_characters(self, parts: Iterable[Characters], count: int, width: int) -> Any:
        def chunk(part: Characters) -> Any:
            ends = np.arange(len(part) + 1, dtype=np.int64) * width
            buffers = map(self.arrow.py_buffer, (ends, part))
            return self.arrow.LargeStringArray.from_buffers(len(part), *buffers)

        chunks = self.arrow.chunked_array(map(chunk, parts), self.arrow.large_string())
        return self.series.dtype.__from_arrow__(chunks)


def _not_a_string(item: object) -> str:
    pandas = sys.modules.get("pandas")
    if (
        item is None
        or item is getattr(pandas, "NA", None)
        or isinstance(item, float)
        and item != item
    ):
        return "the value is missing; leave such rows out, as dropna() does"
    advice = "; read the column with dtype=str" if isinstance(item, int | float) else ""
    return f"expected a string, not {type(item).__name__}{advice}"
