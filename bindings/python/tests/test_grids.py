import doctest
import math
import pickle
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import libsudoku as ls
from libsudoku import Grid, Shape

TEXT = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
PUZZLE, EMPTY, CLASHING = Grid(TEXT), Grid([0] * 81), Grid("55" + TEXT[2:])


def test_the_documents_are_true(tmp_path, monkeypatch):
    readme = (Path(__file__).parent.parent / "README.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    exec("\n".join(re.findall(r"```python\n(.*?)```", readme, re.DOTALL)), {})
    assert (tmp_path / "class.pdf").read_text().startswith("%PDF")
    assert doctest.testmod(ls) == (0, 3)
    assert all(f"`{name}`" in readme for name in ls.Options.__annotations__)


def test_a_grid_is_made_from_text_or_numbers():
    for same in [TEXT.replace("0", "."), PUZZLE.rows, PUZZLE.cells, bytes(PUZZLE), PUZZLE.format()]:
        assert Grid(same) == PUZZLE
    rows = [TEXT[start : start + 9] for start in range(0, 81, 9)]
    fields = [[cell.strip("0") for cell in row] for row in rows]
    assert Grid(rows) == Grid(list(TEXT)) == Grid(fields) == Grid(list(PUZZLE), "9:3x3") == PUZZLE
    assert eval(repr(PUZZLE)) == pickle.loads(pickle.dumps(PUZZLE)) == PUZZLE
    assert (PUZZLE[1, 3], str(PUZZLE), len({PUZZLE, Grid(TEXT), EMPTY})) == (1, TEXT, 2)


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (TEXT[1:], "80 cells"),
        (f"{TEXT}\n{TEXT}", "2 puzzles"),
        ([0] * 80, "81 numbers, not 80"),
        ([[0] * 9] * 4, "4 rows of 9"),
        ([10] + [0] * 80, "0 to 9, not 10"),
        ([[0] * 8, [0] * 10] + [[0] * 9] * 7, "differ in length"),
    ],
)
def test_a_bad_grid_is_a_value_error(cells, words):
    with pytest.raises(ValueError, match=words):
        Grid(cells)


def test_solving_counting_and_scoring():
    assert str(PUZZLE.solve()) == str(PUZZLE.solve(threads=1)) == SOLVED
    assert [PUZZLE.count(), EMPTY.count(), EMPTY.count(70), CLASHING.count()] == [1, 2, 70, 0]
    assert PUZZLE.score() == ls.Score(1.2, 1.2, 1.2, "easy", "hidden single")
    assert PUZZLE.score(ceiling=1.0).difficulty is None
    assert ls.score_grids([PUZZLE], ceiling=1.0) == [PUZZLE.score(ceiling=1.0).score] == [math.inf]
    assert Grid(zip(*PUZZLE.rows, strict=True)).canonical() == PUZZLE.canonical() != PUZZLE
    assert PUZZLE.minimize().cells.count(0) > TEXT.count("0")
    with pytest.raises(ls.UnsolvableError, match="5 is repeated in row 1"):
        CLASHING.solve()
    with pytest.raises(ls.NotUniqueError):
        EMPTY.score()


def test_hints_reach_the_end_and_name_a_mistake():
    [puzzle] = ls.generate(1, needs="x-wing", seed=1)
    hints = [puzzle.hint()]
    while hints[-1].kind != "finished":
        hints.append(puzzle.hint(hints[-1].position, hints[-1].marks))
    assert hints[-1].position == puzzle.solve()
    assert any(hint.technique == "X-Wing" and hint.remove for hint in hints)
    wrong = PUZZLE.hint(Grid("531" + TEXT[3:]), language="chinese")
    assert (wrong.kind, wrong.mistake) == ("wrong digit", ((0, 2, 1),))
    assert not wrong.text.isascii()


def test_a_notebook_gets_pictures():
    def digits(svg):
        return "".join(ElementTree.fromstring(svg).itertext()).split()

    assert digits(PUZZLE._repr_svg_()) == list(TEXT.replace("0", ""))
    assert len(digits(PUZZLE.hint()._repr_svg_())) == 31
    marks = PUZZLE.candidates()
    assert len(digits(PUZZLE.draw(marks=marks))) == 30 + sum(map(len, marks))


@pytest.mark.parametrize("shape", [4, "8:4x2", Shape(6, diagonal=True), Shape(7, jigsaw=True)])
def test_other_shapes(shape):
    puzzles = ls.generate(3, shape=shape, seed=1)
    assert ls.parse(ls.format_grids(puzzles), shape=shape) == puzzles
    assert eval(repr(puzzles[0])) == puzzles[0]
    assert ls.count_grids(puzzles) == [1, 1, 1]
    assert sorted(puzzles[0].solve().rows[1]) == list(range(1, puzzles[0].side + 1))
    for job in (Grid.score, Grid.rate, Grid.canonical):
        with pytest.raises(ls.ArgumentError, match="only for classic 9x9"):
            job(puzzles[0])


def test_houses_and_sizes_from_numbers():
    assert Grid([[0] * 4] * 4).count(1000) == 288
    assert Grid([0] * 16, Shape(4, houses=[[0, 5, 10, 15], [3, 6, 9, 12]])).count(1000) == 48


def test_lists_need_no_numpy():
    assert ls.solve_grids([TEXT, CLASHING], unsolvable="keep") == [Grid(SOLVED), CLASHING]
    [score, none] = ls.score_grids([PUZZLE, EMPTY])
    assert score == 1.2 and math.isnan(none)
    code = "import sys, libsudoku as s; s.solve_grids(s.generate(2)); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"False"


def test_keywords_are_checked():
    assert [grid.cells.count(0) for grid in ls.generate(2, blanks=40)] == [40, 40]
    assert ls.generate(1, scores=(3.0, 3.4), seed=1)[0].score().score in (3.0, 3.2, 3.4)
    with pytest.raises(TypeError, match="dificulty"):
        ls.generate(1, dificulty="hard")
    for keywords, words in [
        ({"difficulty": "evil"}, "easy, medium"),
        ({"seed": -1}, "seed cannot be -1"),
        ({"difficulty": "easy", "scores": (5, 6)}, "not both"),
        ({"level": 4}, "level is 1, 2 or 3"),
    ]:
        with pytest.raises(ls.ArgumentError, match=words):
            ls.generate(1, **keywords)


def test_files(tmp_path):
    grids, puzzles, solved = (tmp_path / name for name in ("终局.txt", "puzzles.txt", "solved.txt"))
    assert ls.create(5, grids).made == ls.generate_file(5, puzzles).made == 5
    assert ls.solve(str(puzzles), solved).solved == 5
    assert ls.check(grids, strict=True).faults == ls.check(solved, puzzles).faults == 0
    assert "has 5 grids, not 6" in ls.check(grids, expect=6).first_faults[0]
    ls.convert(puzzles, tmp_path / "a.SVG", title="A & B")
    assert "A &amp; B" in (tmp_path / "a.SVG").read_text(encoding="utf-8")
    with pytest.raises(OSError, match="cannot open .*missing"):
        ls.solve(tmp_path / "missing", solved)
    with pytest.raises(ValueError, match="null"):
        ls.create(1, f"{grids}\0")
    puzzles.write_text(f"{TEXT}\n{SOLVED}\n{CLASHING}\n")
    with pytest.raises(ls.UnsolvableError) as caught:
        ls.solve(puzzles, solved)
    assert (caught.value.report.solved, caught.value.report.unsolvable) == (2, 1)
    with pytest.warns(ls.ReadingWarning, match="solves the puzzle before it"):
        ls.parse(puzzles.read_bytes())
