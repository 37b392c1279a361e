"""Python functions that the library can call, even where memory is never writable and executable.

cffi needs such memory, which SELinux and systemd can forbid. ctypes maps its code twice instead.
"""

from __future__ import annotations

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

from ._native import ffi


@cache
def _cffi_can_call_back() -> bool:
    try:
        ffi.callback("void(void)", lambda: None)
    except MemoryError:
        return False
    return True


@cache
def _relays() -> dict[str, Any]:
    """For each kind of callback, one that calls its `user`; none if the system forbids these too.

    They are made together and never freed, since a forked child shares the memory that they are in.
    """

    def relay(user: int, *arguments: int) -> Any:
        return ffi.from_handle(ffi.cast("void *", user))(user, *arguments)

    try:
        from ctypes import CFUNCTYPE, c_int, c_uint64, c_void_p, cast

        made = {
            "sudoku_progress_fn": CFUNCTYPE(c_int, c_void_p, c_uint64, c_uint64)(relay),
            "sudoku_solution_fn": CFUNCTYPE(c_int, c_void_p, c_void_p)(relay),
        }
    except (ImportError, MemoryError):
        return {}
    return {kind: (ffi.cast(kind, cast(one, c_void_p).value), one) for kind, one in made.items()}


def callback(
    kind: str, function: Callable[..., int], raised: list[BaseException]
) -> tuple[Any, Any] | None:
    """A C function and its `user`, if the system allows any. An exception stops the job."""

    def hold(_kind: object, error: BaseException, _trace: object) -> None:
        raised.append(error)

    def guarded(*arguments: int) -> int:
        try:
            return 1 if raised else function(*arguments)
        except BaseException as error:
            raised.append(error)
            return 1

    if _cffi_can_call_back():
        return ffi.callback(kind, function, 1, hold), ffi.NULL
    return (_relays()[kind][0], ffi.new_handle(guarded)) if _relays() else None


def holding_signals(
    function: Callable[..., int], arguments: tuple[object, ...], raised: list[BaseException]
) -> int:
    """Calls it, and keeps what a signal's handler raises in a callback, which ctypes would drop."""
    if _cffi_can_call_back() or threading.current_thread() is not threading.main_thread():
        return function(*arguments)
    with _wrapped_handlers(raised):
        return function(*arguments)


@contextmanager
def _wrapped_handlers(raised: list[BaseException]) -> Iterator[None]:
    def handle(handler: Callable[..., object], *arguments: object) -> None:
        try:
            handler(*arguments)
        except BaseException as error:
            raised.append(error)

    wrapped = []
    try:
        for number in signal.valid_signals():
            if callable(handler := signal.getsignal(number)):
                wrapped.append((number, handler, wrapper := partial(handle, handler)))
                signal.signal(number, wrapper)
        yield
    finally:
        for number, handler, wrapper in wrapped:
            if signal.getsignal(number) is wrapper:
                signal.signal(number, handler)
