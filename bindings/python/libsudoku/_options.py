"""Keyword arguments, and how they become the C library's options."""

from __future__ import annotations

import operator
import os
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, Literal, TypedDict

from ._errors import ArgumentError, require_ok
from ._native import FilePath, c_path, c_string, handle, lib
from ._shape import ShapeLike, as_shape, native

Difficulty = Literal["easy", "medium", "hard", "expert", "extreme"]


class Options(TypedDict, total=False):
    """The keyword arguments. One that does not apply gives a warning. README.md explains them."""

    shape: ShapeLike | None
    threads: int
    effort: int
    language: Literal["english", "chinese"]
    progress: Callable[[int, int], object]
    refuse_unused: bool
    seed: int | None
    random: bool
    first_digit: int
    skip: int
    distinct: Literal["cells", "renaming", "symmetry"]
    difficulty: Difficulty
    scores: tuple[float, float]
    needs: str
    level: int
    blanks: int | tuple[int, int]
    box_blanks: int
    unique: bool
    minimal: bool
    symmetry: Literal["none", "rotate180", "rotate90", "mirror", "diagonal"]
    ceiling: float
    json: bool
    style: Literal["player", "explainer"]
    techniques: Sequence[str]
    all_steps: bool
    partial_marks: bool
    from_: Literal["lines", "grids", "table", "lists", "xml", "triples"]
    skip_solutions: bool
    format: Literal["grid", "line", "iss", "link", "svg", "pdf"]
    symbols: Literal["decimal", "hex", "1-9a", "letters"]
    line_end: Literal["native", "lf", "crlf"]
    blank: str
    title: str
    answers: bool
    per_page: int
    answers_per_page: int
    paper: str
    binding: str
    embed_fonts: bool
    font: FilePath
    course: bool
    strict: bool
    expect: int
    of_puzzles: bool
    first_digit_from_id: bool
    against_itself: bool
    across_files: bool


_KEYWORDS = frozenset(Options.__annotations__)

# The options whose values are names, and the prefix of those in the header.
_NAMED = {
    name: f"SUDOKU_{name.upper()}_"
    for name in "language distinct difficulty symmetry format symbols line_end style".split()
} | {"from_": "SUDOKU_FORM_"}


# The options whose values are text, and the ends of their setters' names.
_TEXTS = {"title": "title", "paper": "paper_size", "binding": "binding"}


@cache
def _constants(prefix: str) -> dict[str, int]:
    return {
        constant.removeprefix(prefix): getattr(lib, constant)
        for constant in dir(lib)
        if constant.startswith(prefix) and getattr(lib, constant) >= 0
    }


def _letters(words: str) -> str:
    return "".join(filter(str.isalnum, words.lower()))


@cache
def _constants_by_letters(prefix: str) -> dict[str, int]:
    return {_letters(words): number for words, number in _constants(prefix).items()}


def code(name: str, prefix: str, value: object) -> int:
    """The header's constant that the `value` of the argument `name` stands for."""
    number = _constants_by_letters(prefix).get(_letters(value)) if isinstance(value, str) else None
    if number is not None:
        return number
    known = _constants(prefix)
    choices = ", ".join(
        words.lower().replace("_", "-") for words in sorted(known, key=known.__getitem__)
    )
    raise ArgumentError(f"{name} is one of {choices}; not {value!r}")


def _technique(name: str, value: object) -> int:
    known = isinstance(value, str) and lib.sudoku_technique_named(c_string(value.encode()))
    return known or code(name, "SUDOKU_TECHNIQUE_", value)


def _numbers(name: str, value: Any) -> dict[str, int]:
    if name == "needs":
        return {name: _technique(name, value)}
    if name in _NAMED:
        return {name.removesuffix("_"): code(name, _NAMED[name], value)}
    if name == "blanks":
        least, most = value if isinstance(value, tuple | list) else (value, value)
        return {"min_blanks": least, "max_blanks": most}
    if name == "scores":
        lowest, highest = value
        return {"min_score": round(lowest * 10), "max_score": round(highest * 10)}
    if name == "of_puzzles":
        return {"puzzles": value}
    if name == "ceiling":
        return {name: round(value * 10)}
    return {name: ord(value) if name == "blank" else value}


@cache
def _option(name: str) -> Any:
    return getattr(lib, f"SUDOKU_OPTION_{name.upper()}")


def set_number(options: Any, option: str, value: int, keyword: str = "") -> None:
    """An error names the `keyword` that the value came from."""
    if not 0 <= operator.index(value) < 2**64:
        raise ArgumentError(f"{keyword} cannot be {value}")
    try:
        require_ok(lib.sudoku_options_set(options, _option(option), value))
    except ArgumentError as error:
        raise ArgumentError(f"{keyword}: {error}") from None


def native_options(given: Mapping[str, Any], shape: ShapeLike | None) -> Any:
    if unknown := given.keys() - _KEYWORDS:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    options = handle("options")
    set_number(options, "caller", lib.SUDOKU_CALLER_PYTHON)
    if os.name == "nt":
        set_number(options, "utf8_paths", True)
    # First, since it widens the range of others.
    if (shape := shape or given.get("shape")) is not None:
        require_ok(lib.sudoku_options_set_shape(options, native(as_shape(shape))))
    if given.get("difficulty") and given.get("scores"):
        raise ArgumentError("give difficulty or scores, not both")
    for name, value in given.items():
        try:
            if value is not None and name not in ("shape", "progress"):
                _set(options, name, value)
        except (TypeError, AttributeError):
            raise TypeError(f"{name} cannot be {value!r}") from None
    return options


def _set(options: Any, name: str, value: Any) -> None:
    if name in _TEXTS:
        setter = getattr(lib, f"sudoku_options_set_{_TEXTS[name]}")
        require_ok(setter(options, c_string(value.encode())))
    elif name == "techniques":
        listed = [_technique(name, one) for one in ([value] if isinstance(value, str) else value)]
        require_ok(lib.sudoku_options_set_techniques(options, listed, len(listed)))
    elif name == "font":
        require_ok(lib.sudoku_options_set_font(options, c_path(value)))
    else:
        for option, number in _numbers(name, value).items():
            set_number(options, option, number, name)
