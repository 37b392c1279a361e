import _thread
import signal
import threading

import numpy as np
import pytest

import libsudoku as ls

PUZZLES = ls.generate_grids(50, seed=1)
ENDLESS = np.zeros((1, 81), np.uint8), 10**8


@pytest.mark.parametrize(
    "array",
    [PUZZLES, PUZZLES.reshape(-1, 81), PUZZLES.astype(">i8"), PUZZLES.astype(float)]
    + [PUZZLES.transpose(0, 2, 1), PUZZLES[::-3], PUZZLES[:0]],
)
def test_an_array_comes_back_in_its_shape(array):
    before, solved = array.copy(), ls.solve_grids(array)
    assert solved.shape == ls.canonical_grids(array).shape == array.shape
    assert np.array_equal(array, before)
    assert [ls.Grid(grid) for grid in solved] == [ls.Grid(one.astype(int)).solve() for one in array]
    assert ls.count_grids(array).tolist() == [1] * len(array)
    assert ls.score_grids(array).shape == (len(array),)


@pytest.mark.parametrize("value", [10, 257, -255, 1.5, float("nan")])
def test_no_cell_is_rounded_or_wrapped(value):
    array = np.zeros((2, 81), type(value))
    array[1, 3] = value
    with pytest.raises(ls.ArgumentError, match=f"is {value}; a cell is 0 to 9"):
        ls.solve_grids(array)


def test_other_shapes_and_wrong_ones():
    jigsaw = ls.Shape(6, jigsaw=True)
    puzzles = ls.generate_grids(2, shape=jigsaw)
    assert puzzles.shape == (2, 2, 6, 6) and ls.solve_grids(puzzles, shape=jigsaw).all()
    assert len(np.unique(ls.create_grids(288, shape=4), axis=0)) == 288
    with pytest.raises(ls.ArgumentError, match=r"\(n, 81\) or \(n, 9, 9\), not \(9, 9\)"):
        ls.solve_grids(PUZZLES[0])


def test_another_thread_runs_and_ctrl_c_stops_the_job():
    # A job that a shell puts in the background starts with it ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        ls.count_grids(*ENDLESS)


def test_an_exception_from_progress_stops_the_job():
    with pytest.raises(ZeroDivisionError):
        ls.count_grids(*ENDLESS, progress=lambda done, total: 1 / 0)
    heard = []
    ls.solve_grids(PUZZLES, progress=lambda *figures: heard.append(figures))
    assert heard[-1] == (50, 50)
