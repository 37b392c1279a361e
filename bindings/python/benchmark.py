"""Times one puzzle a call, and the batch calls on a million easy puzzles in each of their forms.

It needs NumPy 2, pandas and pyarrow.
"""

import time
from collections.abc import Callable
from functools import partial
from importlib import import_module

import numpy as np

import libsudoku
from libsudoku import Grid
from libsudoku._native import ffi, lib

Jobs = dict[str, Callable[[], object]]

pandas = import_module("pandas")
puzzles = libsudoku.generate_grids(1_000_000, blanks=(30, 60), seed=1)
strings = (puzzles.reshape(-1, 81) + ord("0")).view("S81").ravel().astype("U81")


def in_c() -> None:
    solutions = np.empty_like(puzzles)
    given, taken = (ffi.from_buffer("uint8_t[]", array) for array in (puzzles, solutions))
    assert lib.sudoku_solve_grids(given, len(puzzles), taken, ffi.NULL, ffi.NULL, ffi.NULL) == 0


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def compare(jobs: Jobs) -> None:
    """Each job's best time, also as a multiple of the first's."""
    best = np.min([[seconds(job) for job in jobs.values()] for _ in range(5)], axis=0)
    for name, taken in zip(jobs, best, strict=True):
        print(f"{name}: {taken * 1e3:.0f} ms, {taken / best[0]:.2f}x the time")
    print()


def one_a_call(jobs: Jobs, count: int) -> None:
    for name, job in jobs.items():
        print(f"{name}: {min(seconds(job) for _ in range(5)) / count * 1e6:.1f} microseconds")
    print()


texts = list(map(str, libsudoku.generate(5000, seed=1)))
small: Jobs = {
    "Grid(text).solve()": lambda: [Grid(text).solve() for text in texts],
    "Grid(text).count()": lambda: [Grid(text).count() for text in texts],
    "Grid(text).score()": lambda: [Grid(text).score() for text in texts],
    "Grid(text).hint()": lambda: [Grid(text).hint().text for text in texts],
    "generate(1)": lambda: [libsudoku.generate(1, seed=seed) for seed in range(len(texts))],
}
one_a_call(small, len(texts))

forms = {
    "uint8": puzzles,
    "int64": puzzles.astype(np.int64),
    "S81": strings.astype("S81"),
    "U81": strings,
    "StringDType": strings.astype("T"),
    "object": strings.astype(object),
    "pandas, object": pandas.Series(strings, dtype=object),
    "pandas, string[pyarrow]": pandas.Series(strings, dtype="string[pyarrow]"),
    "pandas, with dots": pandas.Series(np.char.replace(strings, "0", "."), dtype="string[pyarrow]"),
    "a list of str": strings.tolist(),
}
solving: Jobs = {
    f"solve_grids, {name}": partial(libsudoku.solve_grids, form) for name, form in forms.items()
}
solutions, few = libsudoku.solve_grids(puzzles), puzzles[:2000]
augmenting = partial(libsudoku.equivalent_grids, puzzles, solutions)
compare({**solving, "The C call": in_c, "equivalent_grids, with solutions": augmenting})
compare(
    {
        "explain_grids, 2,000 puzzles": partial(libsudoku.explain_grids, few),
        "Grid.explain for each": lambda: [Grid(one).explain() for one in few],
    }
)
