"""The jobs that the command has, on files and in memory."""

import json
import os
import subprocess

import numpy as np
import pytest

import libsudoku as ls
from libsudoku import Grid, Shape

PUZZLES = ls.generate(3, difficulty="hard", seed=1)
SOLVED = ls.solve_grids(PUZZLES)


def command(*words):
    return subprocess.run([os.environ["SUDOKU_COMMAND"], *words], capture_output=True).stdout


@pytest.fixture
def puzzles(tmp_path):
    (tmp_path / "puzzles").write_text("\n".join(map(str, PUZZLES)))
    return tmp_path / "puzzles"


@pytest.mark.parametrize(
    ("job", "keywords", "flags"),
    [
        (ls.count_file, {"limit": 5}, "--limit 5 --count"),
        (ls.list_solutions_file, {"format": "line"}, "--format line --solutions"),
        (ls.score_file, {"ceiling": 2}, "--ceiling 2 --score"),
        (ls.rate_file, {}, "--rate"),
        (ls.explain_file, {"json": True}, "--json --explain"),
        (ls.hint_file, {"depth": "where"}, "--depth where --style explainer --hint"),
        (
            ls.hint_file,
            {"all_steps": True, "techniques": ["pointing"]},
            "--all --techniques pointing --hint",
        ),
        (ls.canonical_file, {"from_": "lines"}, "--from lines --canonical"),
    ],
)
def test_a_file_gets_what_the_command_prints(job, keywords, flags, puzzles, tmp_path):
    assert job(puzzles, tmp_path / "out", **keywords).read == 3
    assert (tmp_path / "out").read_bytes() == command(*flags.split(), puzzles)


def test_a_book_is_the_commands(puzzles, tmp_path):
    jigsaw, jigsaws, out = Shape(6, jigsaw=True), tmp_path / "jigsaws", tmp_path / "out"
    ls.generate_file(2, jigsaws, shape=jigsaw)
    sections = [("Hard", puzzles), ("Jigsaws", jigsaws, jigsaw)]
    keywords = {"paper": "6x9in", "binding": "6mm", "answers_per_page": 9, "embed_fonts": True}
    assert ls.book(sections, out, answers=True, **keywords).solved == 5
    flags = "--answers --paper 6x9in --binding 6mm --answers-per-page 9 --embed-fonts -o -".split()
    words = "--section", "Hard", puzzles, "--section", "Jigsaws", jigsaws, "6,jigsaw"
    assert out.read_bytes() == command(*words, *flags)
    with pytest.raises(TypeError, match="a section is"):
        ls.book([puzzles], out)
    with pytest.raises(ls.ArgumentError, match="^paper is"):
        ls.book(sections, out, paper="6x9")


def test_many_files_are_checked(puzzles, tmp_path):
    paths, out = [tmp_path / "solved", tmp_path / "missing"], tmp_path / "out"
    ls.solve(puzzles, paths[0])
    assert ls.check_files(paths, out, puzzles, table="csv").faults == 1
    assert out.read_bytes() == command("--csv", "--against", puzzles, "--check", *paths)


def test_a_class_is_marked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    paths = ["20240012.txt", "20240021.txt", "20240013.txt"]
    for count, path in enumerate(paths, 2):
        ls.create(count, path)
    assert ls.check_files(paths, "out", course=True, first_digit_from_id=True).correct == 2 + 3
    assert ls.check_files(paths, "out", across_files=True).correct == 2 + 1 + 1
    assert "no puzzle beside" in ls.check(paths[0], against_itself=True).first_faults[0]


def test_grids_are_checked_in_memory():
    assert ls.check_grids(SOLVED, PUZZLES, expect=3).faults == 0
    assert ls.check_grids(SOLVED[::-1], PUZZLES).faults == 2
    assert ls.check_grids(PUZZLES, of_puzzles=True, unique=True).faults == 0
    assert ls.check_grids(ls.create_grids(2, shape=6)[[0, 1, 0]], shape=6).faults == 1
    with pytest.raises(ls.ArgumentError, match="3 grids, but 2"):
        ls.check_grids(SOLVED, PUZZLES[1:])


def test_solutions_levels_and_explanations(puzzles):
    empty = Grid([0] * 16)
    assert (len(set(empty.solutions(1000))), len(empty.solutions(7))) == (288, 7)
    assert PUZZLES[0].solutions(2) == SOLVED[:1]
    ratings = [f"{rating.level} {rating.technique}" for rating in map(Grid.rate, PUZZLES)]
    printed = command("--rate", puzzles).decode()
    # The command words this one differently, and programs read its lines.
    printed = printed.replace("these techniques do not suffice", "beyond these techniques")
    assert ratings == printed.splitlines()
    assert ls.explain(PUZZLES).encode() == command("--style", "explainer", "--explain", puzzles)
    assert ls.explain(PUZZLES, style="player").encode() == command("--explain", puzzles)
    assert ls.explain(PUZZLES).startswith(PUZZLES[0].explain())


def test_a_hint_has_its_reasoning():
    [puzzle] = ls.generate(1, needs="Skyscraper", seed=1)
    hint = puzzle.hint()
    assert hint.houses and (hint.links, hint.eureka) == ((), None)
    while not hint.links:
        hint = puzzle.hint(hint.position, hint.marks)
    row, column, _ = hint.links[0].cause
    assert (row, column) in hint.cells and f"r{row + 1}c{column + 1}" in hint.eureka
    assert {link.kind for link in hint.links} == {"weak", "strong"}
    assert json.dumps(hint.eureka) in puzzle.explain(json=True)


def test_pencilmarks_in_memory():
    shape, solved = Shape(pencilmarks=True), SOLVED[0]
    marks = [{*range(digit, 10)} for digit in solved.cells]
    puzzle = Grid.from_marks(marks)
    assert list(puzzle.candidates()) == marks and puzzle.cells.count(9) == 9
    assert Grid(str(puzzle), shape) == Grid(puzzle) == eval(repr(puzzle)) == puzzle
    assert ls.parse(ls.format_grids([puzzle] * 2), shape=shape) == [puzzle] * 2
    assert puzzle.count() == 1 and puzzle.solve().rows == solved.rows
    assert puzzle.solutions(2) == [puzzle.solve()] == [Grid(solved, shape)]
    assert ls.check_grids([puzzle.solve()], [puzzle]).faults == 0
    assert puzzle.score().difficulty == "easy" and puzzle.hint().text in puzzle.explain()

    sets = np.frombuffer(bytes(puzzle), np.uint16).reshape(1, 9, 9)
    assert (ls.solve_grids(sets.astype(int), shape=shape) == 1 << np.array(solved.rows) - 1).all()
    with pytest.raises(ls.ArgumentError, match="pencilmarks"):
        Grid(puzzle, 9)
