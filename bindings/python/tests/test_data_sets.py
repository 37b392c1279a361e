"""Columns of strings, random equivalents and explanations in bulk."""

import json

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import libsudoku as ls
from libsudoku import Grid, Shape

GRIDS = ls.generate(5, seed=1)
TEXTS, SOLVED = ([str(grid) for grid in grids] for grids in (GRIDS, ls.solve_grids(GRIDS)))
DOTTED = [text.replace("0", ".") for text in TEXTS]
CLASHING = "55" + TEXTS[0][2:]
NUMPY = [object, "U81", ">U100", "S81", np.dtypes.StringDType()]
PANDAS = [object, "str", "string[python]", "string[pyarrow]", pd.ArrowDtype(pa.string())]
# More rows than are converted at once.
LONG = 2500


def held(strings, dtype, is_pandas):
    if not is_pandas:
        return np.array(strings, dtype)
    return pd.Series(strings, [f"p{at}" for at in range(len(strings))], dtype, "quiz")


@pytest.fixture(params=[(one, False) for one in NUMPY] + [(one, True) for one in PANDAS], ids=str)
def column(request):
    return lambda strings: held(strings, *request.param)


def strings(answer):
    return [one.decode() if isinstance(one, bytes) else one for one in answer.tolist()]


@pytest.mark.parametrize("part", [slice(None), slice(1, 4), slice(None, None, -2), slice(0)])
def test_strings_come_back_as_they_were_held(column, part):
    given = column(TEXTS[:2] + DOTTED[2:])[part]
    before, solved = strings(given), ls.solve_grids(given)
    assert strings(solved) == SOLVED[part] and strings(given) == before
    assert type(solved) is type(given) and solved.dtype.kind == given.dtype.kind
    counts, scores, texts = ls.count_grids(given), ls.score_grids(given), ls.explain_grids(given)
    assert counts.tolist() == [1] * len(given) and counts.dtype == np.int64
    assert scores.tolist() == ls.score_grids(GRIDS[part])
    assert texts.tolist() == ls.explain_grids(GRIDS[part])
    assert ls.check_grids(solved, given).faults == 0
    if isinstance(given, pd.Series):
        assert solved.dtype == texts.dtype == given.dtype
        for answer in (solved, counts, scores, texts):
            assert answer.index.equals(given.index) and answer.name == "quiz"


def test_a_long_column_keeps_its_order_and_its_dots(column):
    given = column(DOTTED * (LONG // 5))
    expected = ls.equivalent_grids(GRIDS * (LONG // 5), seed=1)
    changed = strings(ls.equivalent_grids(given, seed=1))
    assert changed == ["".join(map(str, grid.cells)).replace("0", ".") for grid in expected]


def test_blanks(column):
    kept = CLASHING.replace("0", ".")
    assert strings(ls.solve_grids(column([kept]), unsolvable="keep")) == [kept]
    assert strings(ls.solve_grids(column([kept]), unsolvable="keep", blank="0")) == [CLASHING]
    starred = ls.solve_grids(column([CLASHING]), unsolvable="keep", blank="*")
    assert strings(starred) == [kept.replace(".", "*")]
    assert strings(ls.canonical_grids(column(DOTTED))) == [str(grid.canonical()) for grid in GRIDS]
    with pytest.warns(ls.UnusedOptionWarning, match="blank"):
        ls.count_grids(column(TEXTS), blank=".")


@pytest.mark.parametrize(
    ("bad", "words"),
    [(TEXTS[0][1:], "80 cells"), ("", "empty"), ("k" + TEXTS[0][1:], "k|80 cells")],
)
def test_a_bad_row_is_named(column, bad, words):
    given = column([TEXTS[0]] * LONG + [bad, TEXTS[1]])
    row = rf"row 'p{LONG}' \(position {LONG}\)" if isinstance(given, pd.Series) else f"index {LONG}"
    with pytest.raises(ls.MalformedError, match=f"^{row}: .*({words})"):
        ls.solve_grids(given)


@pytest.mark.parametrize("dtype", [object, "U", "string[pyarrow]"])
@pytest.mark.parametrize(
    "rows",
    [
        [TEXTS[0] + "1", TEXTS[1][1:]],
        [TEXTS[0] + TEXTS[1], ""],
        [f"{TEXTS[0]}\n{TEXTS[1]}", "# a comment".ljust(163, "!")],
        [chr(256 + ord("1")) + TEXTS[0][1:]],
        [TEXTS[0] + "\0" + "1"],
        [":" + TEXTS[0][1:]],
        [TEXTS[0][start : start + 9] for start in range(0, 81, 9)],
    ],
)
def test_no_row_is_cut_wrapped_or_joined_to_the_next(rows, dtype):
    with pytest.raises(ls.MalformedError, match="(index|position) 0"):
        ls.count_grids(held(rows, dtype, dtype != "U"))


@pytest.mark.parametrize(
    "given",
    [pd.Series([TEXTS[0], None], dtype=dtype) for dtype in [*PANDAS, "category"]]
    + [np.array([TEXTS[0], np.nan], object), np.ma.array(TEXTS[:2], mask=[0, 1])]
    + [np.array([TEXTS[0], None], np.dtypes.StringDType(na_object=None))],
)
def test_a_missing_value_is_named(given):
    with pytest.raises(ls.ArgumentError, match="^index 1: the value is missing"):
        ls.solve_grids(given)


def test_a_frame_as_it_comes():
    frame = pd.DataFrame({"quiz": [TEXTS[0], None, TEXTS[1]]}, index=[30, 20, 10])
    frame["solution"] = ls.solve_grids(frame.quiz.dropna())
    assert frame.solution.fillna("").tolist() == [SOLVED[0], "", SOLVED[1]]
    chunks = pd.concat([pd.Series(TEXTS, dtype="string[pyarrow]")] * 2)
    for given in (chunks, chunks.astype("category"), chunks.array, pa.array(chunks)):
        assert ls.solve_grids(given).tolist() == SOLVED * 2
    with pytest.raises(ls.ArgumentError, match="index 0: .* not int; .*dtype=str"):
        ls.solve_grids(pd.Series([1430004002]), shape=4)
    with pytest.raises(ls.UnsolvableError, match="index 1.*iloc") as caught:
        ls.solve_grids(pd.Series([TEXTS[0], CLASHING], index=[1, 0]))
    assert caught.value.report.unsolvable == 1
    with pytest.raises(ls.ArgumentError, match="against has another index"):
        ls.check_grids(pd.Series(SOLVED), pd.Series(TEXTS)[::-1])


@pytest.mark.parametrize("hold", [list, np.array])
def test_digits_that_count_from_0_are_not_misread(hold):
    with pytest.raises(ls.MalformedError, match="index 1: .* count from 0"):
        ls.count_grids(hold(["1" + "." * 15, "012" + "." * 13]), shape=4)
    with pytest.warns(ls.ReadingWarning, match="count from 0"):
        ls.count_grids(hold(["012345678" + "." * 72]))


def test_any_form_of_a_puzzle_will_do():
    odd = [TEXTS[0], f" {DOTTED[1]}\r\n", GRIDS[2].format(), ",".join(TEXTS[3]), TEXTS[4].encode()]
    assert ls.solve_grids(np.array(odd, object)).tolist() == SOLVED
    assert ls.solve_grids(np.char.replace(TEXTS, "0", "_")).tolist() == SOLVED


@pytest.mark.parametrize("shape", [4, Shape(6, jigsaw=True), 12, Shape(pencilmarks=True)], ids=str)
@pytest.mark.parametrize("dtype", ["U", "str"])
def test_other_shapes(shape, dtype):
    if shape == Shape(pencilmarks=True):
        puzzles = [Grid(grid, shape) for grid in GRIDS]
    else:
        puzzles = ls.generate(3, shape=shape, blanks=10, unique=True, seed=1)
    solved = ls.solve_grids(held(list(map(str, puzzles)), dtype, dtype != "U"), shape=shape)
    assert solved.tolist() == [str(grid) for grid in ls.solve_grids(puzzles)]


@pytest.mark.parametrize("symbols", ["hex", "1-9a", "letters"])
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_a_column_has_one_alphabet(symbols, case):
    def spelled(grids):
        return case(ls.format_grids(grids, format="line", symbols=symbols, blank=".")).split()

    [full] = ls.generate(1, shape=16, blanks=20, seed=1)
    # Alone, this one could be hex or 1-9a.
    puzzles = [Grid([cell * (1 < cell < 16) for cell in full.cells]), full]
    solved = ls.solve_grids(np.array(spelled(puzzles)), shape=16)
    assert solved.tolist() == spelled(ls.solve_grids(puzzles))
    assert ls.check_grids(solved[:1], np.array(spelled(puzzles[:1])), shape=16).faults == 0


def test_equivalents_are_the_same_puzzles_with_their_solutions():
    puzzles, solutions = ls.equivalent_grids(held(DOTTED, "str", True), SOLVED, copies=3, seed=1)
    assert puzzles.index.tolist() == [f"p{at // 3}" for at in range(15)]
    assert len({*puzzles, *DOTTED}) == 20
    assert ls.canonical_grids(list(puzzles)) == [g.canonical() for g in GRIDS for _ in range(3)]
    assert ls.solve_grids(list(puzzles)) == solutions
    unseeded = ls.equivalent_grids(GRIDS, SOLVED)
    assert ls.solve_grids(unseeded[0]) == unseeded[1] != ls.equivalent_grids(GRIDS, SOLVED)[1]


def test_a_seed_fixes_each_change_by_its_position():
    grids = ls.create_grids(LONG)
    whole = ls.equivalent_grids(grids, seed=7)
    assert np.array_equal(whole, ls.equivalent_grids(grids, seed=7, threads=1))
    assert np.array_equal(whole[999:], ls.equivalent_grids(grids[999:], seed=7, skip=999))
    assert not (whole == ls.equivalent_grids(grids, seed=8)).all(axis=(1, 2)).any()


def test_every_equivalent_is_as_likely():
    # The 288 grids of 4x4 fall into two classes.
    grids = ls.create_grids(288, shape=4)
    sizes = set()
    for grid in grids[::41]:
        changed = ls.equivalent_grids(grid[None], shape=4, copies=192 * 100, seed=1)
        _, counts = np.unique(changed.reshape(-1, 16).view("V16"), return_counts=True)
        assert 0.6 < counts.min() / counts.mean() and counts.max() / counts.mean() < 1.4
        sizes.add(len(counts))
    assert sizes == {96, 192}


@pytest.mark.parametrize(
    ("shape", "places"),
    [
        (Shape(6), 36),
        (Shape("8:4x2"), 64),
        (Shape(5), 25),
        (Shape(diagonal=True), 8),
        (Shape(6, diagonal=True), 4),
        (Shape(windoku=True), 8),
        (Shape(6, jigsaw=True), 8),
        (Shape(4, houses=[[0, 1, 10, 11]]), 1),
    ],
    ids=str,
)
def test_equivalents_keep_the_rules_of_a_shape(shape, places):
    puzzles = ls.generate_grids(2, shape=shape, seed=1)
    solved = ls.solve_grids(puzzles, shape=shape)
    changed, solutions = ls.equivalent_grids(puzzles, solved, shape=shape, copies=20, seed=1)
    assert np.array_equal(ls.solve_grids(changed, shape=shape), solutions)
    assert (ls.count_grids(changed, shape=shape) == 1).all()

    lone = puzzles[:1].reshape(1, -1)
    lone[0, : shape.side**2] = np.arange(shape.side**2) == 1
    moved = ls.equivalent_grids(lone, shape=shape, copies=1000, seed=1)[:, : shape.side**2]
    assert moved.any(axis=0).sum() == places and len(np.unique(moved)) == shape.side + 1


def test_pencilmarks_change_as_their_digits_do():
    marks = Shape(pencilmarks=True)
    changed = ls.equivalent_grids([Grid(grid, marks) for grid in GRIDS], seed=1)
    assert changed == [Grid(grid, marks) for grid in ls.equivalent_grids(GRIDS, seed=1)]


def test_equivalents_refuse_what_cannot_be_paired():
    with pytest.raises(ls.ArgumentError, match="5 grids, but 4 in solutions"):
        ls.equivalent_grids(TEXTS, SOLVED[1:])
    with pytest.raises(ls.ArgumentError, match="copies is 0"):
        ls.equivalent_grids(TEXTS, copies=0)
    with pytest.warns(ls.UnusedOptionWarning, match="minimal") as heard:
        ls.equivalent_grids(TEXTS, SOLVED, minimal=True)
    assert len(heard) == 1


@pytest.mark.parametrize("keywords", [{}, {"language": "chinese"}, {"line_end": "crlf"}])
def test_each_puzzle_has_its_own_explanation(keywords):
    puzzles = [*TEXTS, CLASHING, "0" * 81, SOLVED[0]] * 2
    alone = [Grid(text).explain(**{"line_end": "lf", **keywords}) for text in puzzles]
    assert ls.explain_grids(puzzles, **keywords) == [text.partition("\n")[2] for text in alone]
    objects = map(json.loads, ls.explain_grids(puzzles, json=True, **keywords))
    assert [one["puzzle"] for one in objects] == puzzles


@pytest.mark.parametrize(("room", "runs"), [(1 << 16, 1), (1, 2), (1 << 60, 2)])
def test_puzzles_are_explained_once_if_the_text_fits(room, runs, monkeypatch):
    expected, heard = ls.explain(GRIDS), []
    monkeypatch.setattr(ls._batches, "_ROOM_FOR_AN_EXPLANATION", room)
    assert ls.explain(GRIDS[:1], progress=lambda *figures: heard.append(figures)) in expected
    assert heard.count((1, 1)) == runs
    assert ls.explain(GRIDS) == expected
