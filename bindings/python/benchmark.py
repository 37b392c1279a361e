"""Times solve_grids on a million easy puzzles, beside the bare C call on the same array."""

import time
from collections.abc import Callable

import numpy as np

import libsudoku
from libsudoku._native import ffi, lib

puzzles = libsudoku.generate_grids(1_000_000, blanks=(30, 60), seed=1)
wide = puzzles.astype(np.int64)


def in_c() -> None:
    solutions = np.empty_like(puzzles)
    given, taken = (ffi.from_buffer("uint8_t[]", array) for array in (puzzles, solutions))
    assert lib.sudoku_solve_grids(given, len(puzzles), taken, ffi.NULL, ffi.NULL, ffi.NULL) == 0


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


jobs: dict[str, Callable[[], object]] = {
    "The C call": in_c,
    "solve_grids, uint8": lambda: libsudoku.solve_grids(puzzles),
    "solve_grids, int64": lambda: libsudoku.solve_grids(wide),
}
best = np.min([[seconds(job) for job in jobs.values()] for _ in range(9)], axis=0)
for name, taken in zip(jobs, best, strict=True):
    print(f"{name}: {taken * 1e3:.0f} ms, {taken / best[0]:.2f}x the time")
