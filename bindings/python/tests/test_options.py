import warnings

import pytest

import libsudoku as ls
from libsudoku import Grid, Shape

[PUZZLE] = ls.generate(1, seed=1)
FOR_ANY_CALL = {"shape", "threads", "effort", "language", "progress", "refuse_unused"}
VALUES = {
    "distinct": "renaming",
    "difficulty": "easy",
    "scores": (2, 3),
    "needs": "x-wing",
    "symmetry": "mirror",
    "from_": "lines",
    "format": "line",
    "symbols": "letters",
    "line_end": "crlf",
    "blank": ".",
    "title": "Friday",
    "paper": "letter",
    "binding": "6mm",
    "font": "a.ttf",
    "style": "player",
    "techniques": ["x-wing"],
}


@pytest.mark.parametrize("keyword", sorted(ls.Options.__annotations__.keys() - FOR_ANY_CALL))
def test_an_unused_keyword_is_named_as_it_was_spelled(keyword):
    given, words = {keyword: VALUES.get(keyword, 1)}, f"^{keyword} does not apply to this call$"
    with pytest.warns(ls.UnusedOptionWarning, match=words):
        assert PUZZLE.count(**given) == 1
    with pytest.raises(ls.ArgumentError, match=words):
        PUZZLE.count(**given, refuse_unused=True)


@pytest.mark.parametrize(
    "job",
    [
        lambda path: ls.create_grids(5, seed=1),
        lambda path: ls.create(1, path, title="Friday"),
        lambda path: ls.check(path, unique=True),
        lambda path: ls.solve_grids([PUZZLE], seed=1),
        lambda path: ls.parse(str(PUZZLE), seed=1),
        lambda path: PUZZLE.format(seed=1),
        lambda path: PUZZLE.hint(seed=1),
        lambda path: PUZZLE.solutions(1, seed=1),
    ],
)
def test_there_is_one_warning_at_the_callers_line(job, tmp_path):
    ls.create(1, tmp_path / "grids")
    with warnings.catch_warnings(record=True) as heard:
        warnings.simplefilter("always")
        job(tmp_path / "grids")
    assert [(one.category, one.filename, one.lineno) for one in heard] == [
        (ls.UnusedOptionWarning, __file__, job.__code__.co_firstlineno)
    ]


def test_a_call_that_fails_warns_too():
    with pytest.warns(ls.UnusedOptionWarning), pytest.raises(ls.NotUniqueError):
        Grid([0] * 81).score(seed=1)


def test_messages_spell_options_for_python():
    with pytest.warns(ls.UnusedOptionWarning, match="unique .* without of_puzzles$"):
        ls.check_grids([PUZZLE.solve()], unique=True)
    [large], [jigsaw] = ls.generate(1, shape=16, blanks=9), ls.generate(1, shape=Shape(jigsaw=True))
    with pytest.raises(ls.MalformedError, match='say so with shape="16"'):
        Grid(large.format())
    with pytest.warns(ls.ReadingWarning, match=r"Shape\(jigsaw=True\)"):
        ls.parse(jigsaw.format())
    with pytest.warns(ls.ReadingWarning, match='symbols="hex" or symbols="1-9a"'):
        ls.parse("1A" + "." * 254, shape=16)
    with pytest.raises(ls.ArgumentError, match="^blanks: "):
        ls.generate(1, blanks=82)


def test_a_run_of_puzzles_can_be_split():
    assert ls.generate(2, seed=1, skip=3) == ls.generate(5, seed=1)[3:]


def test_the_form_can_be_given():
    assert ls.parse(str(PUZZLE), from_="lines") == [PUZZLE]
    with pytest.raises(ls.MalformedError, match='not "grids"'):
        ls.parse(str(PUZZLE), from_="grids")


def test_every_printed_technique_name_is_accepted():
    lib = ls._native.lib
    for technique in range(1, lib.SUDOKU_TECHNIQUE_NESTED_CHAINS + 1):
        name = ls._native.text(lib.sudoku_technique_name(technique))
        assert ls._options._numbers("needs", name) == {"needs": technique}
    [puzzle] = ls.generate(1, needs="2-String Kite", seed=1)
    assert puzzle.score().technique == "2-String Kite"
    assert ls.generate(1, needs="two_string_kite", seed=1) == [puzzle]
    with pytest.raises(ls.ArgumentError, match="needs is one of .*x-wing"):
        ls.generate(1, needs="guess")
