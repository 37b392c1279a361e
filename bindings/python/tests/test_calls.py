"""What all calls share: the conversion of digits, and the handles that are kept between them."""

import gc
import pickle
import signal
import sys
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

import libsudoku as ls
from libsudoku import Grid, Shape

[PUZZLE] = ls.generate(1, seed=1)
EMPTY, ENDLESS = Grid([0] * 81), 10**12

needs_alarms = pytest.mark.skipif(sys.platform == "win32", reason="it needs setitimer")


@contextmanager
def alarms(handler, interval=0.0):
    before = signal.signal(signal.SIGALRM, handler)
    signal.setitimer(signal.ITIMER_REAL, interval or 0.05, interval)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def fails_with_its_own_report(count):
    with pytest.raises(ls.UnsolvableError, match=f"of {count} ") as caught:
        ls.solve_grids([PUZZLE] * (count - 1) + ["5" * 81])
    assert caught.value.report.read == count


@pytest.mark.parametrize("side", [4, 6, 9])
def test_every_character_means_what_it_does_to_the_reader(side):
    def outcome(read, text):
        with warnings.catch_warnings(record=True) as heard:
            warnings.simplefilter("always")
            try:
                return read(text), len(heard)
            except ls.MalformedError:
                return None

    def parse_one(text):
        if len(grids := ls.parse(text, shape=side)) != 1:
            raise ls.MalformedError
        return grids[0]

    [puzzle] = ls.generate(1, shape=side, seed=1)
    assert str(puzzle) == puzzle.format(format="line").strip()
    for digits in (str(puzzle), str(puzzle).replace("0", "."), str(puzzle.solve())):
        for character in map(chr, range(0x140)):
            for text in (character + digits[1:], digits + character):
                assert outcome(lambda one: Grid(one, side), text) == outcome(parse_one, text)


def test_text_of_any_length_is_whole():
    for count in (0, 1, 1000):
        assert ls.format_grids([PUZZLE] * count, format="line").split() == [str(PUZZLE)] * count
    # A pencilmark takes two bytes in memory, and here one in the text.
    marked = ls.parse(f"{PUZZLE}\n" * 9, shape=Shape(pencilmarks=True))
    assert [grid.cells for grid in marked] == [PUZZLE.cells] * 9


def test_a_call_leaves_nothing_for_the_next():
    fails_with_its_own_report(3)
    with pytest.warns(ls.UnusedOptionWarning):
        PUZZLE.count(seed=1)
    assert len(PUZZLE.hints()) > 1 and PUZZLE.hint() == PUZZLE.hint(all_steps=False)
    assert PUZZLE.count() == 1 and Grid([0] * 16).count(1000) == 288
    fails_with_its_own_report(2)
    assert pickle.loads(pickle.dumps(PUZZLE)).rate() == PUZZLE.rate()


def test_each_thread_has_its_own_report():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(fails_with_its_own_report, [2, 3, 4, 5, 6] * 400))


@needs_alarms
def test_ctrl_c_stops_only_its_own_call():
    is_over = threading.Event()

    def count_meanwhile():
        while not is_over.is_set():
            assert EMPTY.count(1000) == 1000

    with ThreadPoolExecutor(1) as pool:
        other = pool.submit(count_meanwhile)
        try:
            for job in (EMPTY.count, EMPTY.solutions, EMPTY.count):
                with alarms(signal.default_int_handler), pytest.raises(KeyboardInterrupt):
                    job(ENDLESS)
                assert PUZZLE.count() == 1
        finally:
            is_over.set()
        other.result()


@needs_alarms
def test_a_call_can_be_made_inside_another():
    def inner(*_):
        fails_with_its_own_report(2)
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        EMPTY.count(ENDLESS, progress=inner)
    # With no keywords, the two have the same options.
    with alarms(inner), pytest.raises(ZeroDivisionError):
        EMPTY.count(ENDLESS)


def test_calls_keep_no_more_and_more():
    def blocks_after(rounds):
        for _ in range(rounds):
            PUZZLE.count()
            PUZZLE.count(threads=1)
            assert PUZZLE.hint().svg
            fails_with_its_own_report(2)
        gc.collect()
        return sys.getallocatedblocks()

    before = blocks_after(300)
    assert blocks_after(1000) < before + 500
