import json

import pytest

import libsudoku as ls
from libsudoku import Grid, Puzzle, Shape

TWO_BLANKS = Grid("0234341221434320", 4)


def played(puzzle, marks=None, **options):
    hints = [puzzle.hint(None, marks, **options)]
    while hints[-1].kind != "finished":
        assert hints[-1].kind in ("place", "remove") and len(hints) < 1000
        hints.append(puzzle.hint(hints[-1].position, hints[-1].marks, **options))
    return hints


@pytest.mark.parametrize(
    "shape", [Shape(4), Shape(6, jigsaw=True), Shape(diagonal=True), Shape(12)]
)
def test_each_shape_is_graded_and_played(shape):
    [puzzle] = ls.generate(1, shape=shape, difficulty="easy", seed=1)
    solution, hints = puzzle.solve(), played(puzzle)
    assert puzzle.grade().difficulty == "easy" and hints[-1].position == solution
    assert all(solution[row, column] == digit for one in hints for row, column, digit in one.place)
    assert len(hints[0].area) == shape.side and hints[0].place[0][:2] in hints[0].area
    assert hints[0].text in puzzle.explain() and "<circle" in hints[0].svg
    for given, digits, answer in zip(
        puzzle.cells, puzzle.candidates(), solution.cells, strict=True
    ):
        assert not digits if given else answer in digits


def test_plain_digits_are_no_killer():
    with pytest.raises(ls.ArgumentError, match="only for generating"):
        Grid("0" * 81, Shape(killer=True))


def test_a_killer_is_graded_played_and_explained():
    [killer] = Puzzle.generate(1, shape=Shape(6, killer=True), difficulty="medium", seed=1)
    hints, grade = played(killer, killer.candidates()), killer.grade()
    assert hints[-1].position.cells == killer.solve()
    assert grade.difficulty == "medium" and grade.technique in killer.explain()
    assert json.loads(killer.explain(json=True))["difficulty"] == "medium"
    caged = next(hint for hint in hints if hint.technique == "cage combinations")
    cages = [set(cage.cells) for cage in killer.constraints]
    assert {6 * row + column for row, column in caged.area} in cages
    assert killer.candidates(killer.solve()) == (frozenset(),) * 36
    assert len(killer.hints(techniques=["cage combinations"])) > 1


def test_the_style_is_explainers_unless_asked():
    [puzzle] = ls.generate(1, needs="direct hidden pair", seed=5)
    assert played(puzzle) == played(puzzle, style="explainer") != played(puzzle, style="player")
    assert puzzle.grade() == ls.Grade("medium", "direct hidden pair")


def test_steps_are_listed_and_chosen():
    singles = TWO_BLANKS.hints(techniques=["Naked Single"])
    assert [hint.place for hint in singles] == [((0, 0, 1),), ((3, 3, 1),)]
    assert singles[1].position == Grid("0234341221434321", 4) and singles[0].svg != singles[1].svg
    assert TWO_BLANKS.hints(techniques="x-wing") == []
    with pytest.raises(ls.LimitError, match="none of the listed"):
        TWO_BLANKS.hint(techniques=["x-wing"])


def test_a_chain_has_its_nodes():
    [puzzle] = ls.generate(1, needs="xy-chain", seed=1)
    chain = next(hint for hint in played(puzzle, style="player") if hint.links)
    assert chain.links[0].cause in {node[0] for node in chain.nodes}


def test_partial_marks_are_never_a_mistake():
    marks = [{2}] + [set()] * 15
    for puzzle in (TWO_BLANKS, Puzzle(TWO_BLANKS)):
        assert puzzle.hint(None, marks).mistake == ((0, 0, 1),)
        assert len(played(puzzle, marks, partial_marks=True)) == 3


@pytest.mark.parametrize(
    ("job", "words"),
    [
        (lambda: TWO_BLANKS.hint(Grid("0" * 81)), "side of 4, not 9"),
        (lambda: TWO_BLANKS.hint(None, [{5}] * 16), "16 collections of digits from 1 to 4"),
        (lambda: TWO_BLANKS.hint(all_steps=True), "hints gives all"),
        (lambda: TWO_BLANKS.hint(style="explainer"), "only for classic 9x9"),
        (lambda: TWO_BLANKS.hint(techniques=["guess"]), "techniques is one of .*sue-de-coq"),
        (lambda: TWO_BLANKS.draw(TWO_BLANKS), "only for classic 9x9"),
        (lambda: Grid([0] * 625).hint(), "16"),
        (lambda: Puzzle(TWO_BLANKS).hint([0] * 81), "81 items"),
        (lambda: Puzzle(TWO_BLANKS).candidates([0] * 9), "9 items"),
    ],
)
def test_mistakes_are_named(job, words):
    with pytest.raises(ls.ArgumentError, match=words):
        job()
