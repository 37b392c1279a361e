"""The grids of one call, in whatever the caller holds them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from ._call import call_with
from ._errors import ArgumentError, EffortError, UnsolvableError
from ._grid import join, split
from ._native import ffi
from ._shape import Shape, as_shape

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Batch:
    """A list of grids. This and its subclasses answer in kind."""

    def __init__(self, cells: Any, shape: Shape, options: Mapping[str, Any]) -> None:
        self.shape = shape
        self.copies = 1
        self.symbols: str | None = None
        self.cells = ffi.from_buffer("uint8_t[]", cells)
        self.call = call_with(options, shape)

    @staticmethod
    def of(grids: Any, options: Mapping[str, Any], *, gives_grids: bool = False) -> Batch:
        if not hasattr(grids, "__array__"):
            return Batch(*join(grids, options.get("shape")), options)
        import numpy as np

        from ._columns import is_series

        if is_series(grids):
            return _StringBatch(grids, options, gives_grids)
        array = np.asanyarray(grids)
        if array.ndim == 1 and array.dtype.kind in "OSTU":
            return _StringBatch(array, options, gives_grids)
        # A masked cell is a blank.
        return _NumberBatch(np.asarray(np.ma.filled(array, 0)), options)

    @property
    def count(self) -> int:
        return len(self.cells) // self.shape.nbytes

    def run(self, function: Callable[..., int], *more: object, **keywords: Any) -> None:
        """For a function that starts with the grids and their count."""
        self.call.run(function, self.cells, self.count, *more, **keywords)

    def repeat(self, copies: int) -> None:
        """Puts so many of each grid in its place."""
        whole, size = ffi.buffer(self.cells), self.shape.nbytes
        each = (whole[start : start + size] * copies for start in range(0, len(whole), size))
        self.cells, self.copies = ffi.from_buffer("uint8_t[]", b"".join(each)), copies

    def require_like(self, other: Batch, name: str) -> None:
        """Fails unless `other` has a grid for each of these."""
        if other.count != self.count:
            raise ArgumentError(f"there are {self.count} grids, but {other.count} in {name}")

    def changed(self, change: Callable[[Any], object], *, as_read: bool = True) -> Any:
        """The grids that `change` writes. Strings keep their spelling if `as_read`."""
        cells = ffi.new("uint8_t[]", len(self.cells))
        change(cells)
        return split(bytes(ffi.buffer(cells)), self.shape)

    def numbers(self, values: list[Any], dtype: str) -> Any:
        return values

    def texts(self, texts: list[str]) -> Any:
        return texts


class _NumberBatch(Batch):
    def __init__(self, array: NDArray[Any], options: Mapping[str, Any]) -> None:
        shape = as_shape(options.get("shape"))
        self.array = _as_cells(array, shape)
        super().__init__(self.array, shape, options)

    def repeat(self, copies: int) -> None:
        self.array, self.copies = self.array.repeat(copies, axis=0), copies
        self.cells = ffi.from_buffer("uint8_t[]", self.array)

    def changed(self, change: Callable[[Any], object], *, as_read: bool = True) -> Any:
        import numpy as np

        result = np.empty_like(self.array)
        change(ffi.from_buffer("uint8_t[]", result))
        return result

    def numbers(self, values: list[Any], dtype: str) -> Any:
        import numpy as np

        return np.array(values, dtype)

    def texts(self, texts: list[str]) -> Any:
        import numpy as np

        return np.array(texts, object)


class _StringBatch(_NumberBatch):
    def __init__(self, given: Any, options: Mapping[str, Any], gives_grids: bool) -> None:
        from ._columns import Column
        from ._strings import Strings

        shape = as_shape(options.get("shape"))
        self.column = Column.of(given)
        self.strings = Strings(self.column, shape, options)
        self.array = self.strings.read()
        for_strings = ("from_", "symbols", "blank") if gives_grids else ("from_", "symbols")
        for_job = {name: value for name, value in options.items() if name not in for_strings}
        Batch.__init__(self, self.array, shape, for_job)
        self.symbols = self.strings.symbols

    def run(self, function: Callable[..., int], *more: object, **keywords: Any) -> None:
        try:
            super().run(function, *more, **keywords)
        except (EffortError, UnsolvableError) as error:
            if self.column.has_labels():
                error.args = (f"{error} (an index here is a position, as for iloc)",)
            raise

    def require_like(self, other: Batch, name: str) -> None:
        super().require_like(other, name)
        if isinstance(other, _StringBatch) and not self.column.lines_up_with(other.column):
            raise ArgumentError(f"{name} has another index; rows are paired by their position")

    def changed(self, change: Callable[[Any], object], *, as_read: bool = True) -> Any:
        # The cells are its own, and so are changed where they lie.
        change(self.cells)
        return self.column.labelled(self.strings.write(self.array, as_read=as_read), self.copies)

    def numbers(self, values: list[Any], dtype: str) -> Any:
        return self.column.labelled(super().numbers(values, dtype))

    def texts(self, texts: list[str]) -> Any:
        return self.column.labelled(self.column.of_strings(texts, are_grids=False))


def dtype_of(shape: Shape) -> str:
    return "uint16" if shape.pencilmarks else "uint8"


def _as_cells(array: NDArray[Any], shape: Shape) -> NDArray[Any]:
    import numpy as np

    side = shape.side
    forms = [(shape.size,), (2, side, side) if shape.jigsaw else (side, side)]
    if array.shape[1:] not in forms:
        wanted = " or ".join(f"(n, {', '.join(map(str, form))})" for form in forms)
        raise ArgumentError(f"expected an array of {wanted}, not {array.shape}")
    if array.dtype.kind not in "iuf":
        raise TypeError(f"expected an array of numbers, not of {array.dtype}")
    with np.errstate(invalid="ignore"):
        cells = np.ascontiguousarray(array, dtype=dtype_of(shape))
    # The cast would turn 257 or 1.5 into a 1.
    if array.dtype != cells.dtype and not np.array_equal(cells, array):
        place = tuple(np.argwhere(cells != array)[0].tolist())
        most = 511 if shape.pencilmarks else side
        raise ArgumentError(f"the cell at {place} is {array[place]}; a cell is 0 to {most}")
    return cells
