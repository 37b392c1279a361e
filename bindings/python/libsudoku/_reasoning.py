"""Scores, grades, levels and the parts of a hint."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any, Literal, get_args

from ._call import Call
from ._native import ffi, lib, text
from ._options import Difficulty

Candidate = tuple[int, int, int]
"""A row, a column and a digit."""

DIFFICULTIES: dict[int, Difficulty] = {
    getattr(lib, f"SUDOKU_DIFFICULTY_{name.upper()}"): name for name in get_args(Difficulty)
}


@dataclass(frozen=True, order=True)
class Score:
    """On Sudoku Explainer's scale of 1.0 to 11.9, with the technique of the hardest step.

    `pearl` is the hardest step up to the first placement, and `diamond` the first step. A figure
    above the `ceiling` is infinite, and `difficulty` is then None unless that settles it.
    """

    score: float
    pearl: float
    diamond: float
    difficulty: Difficulty | None
    technique: str


@dataclass(frozen=True, order=True)
class Rating:
    """A level from 1 to 3, which is rougher than a score, and the hardest technique needed."""

    level: int
    technique: str


@dataclass(frozen=True)
class Grade:
    """How hard a puzzle of any shape is, and the hardest technique that it needs.

    Classic 9x9 goes by its score. An extreme or a finished puzzle has None for its technique.
    """

    difficulty: Difficulty
    technique: str | None


def graded(call: Call, function: Any, puzzle: Any) -> Grade:
    difficulty, technique = ffi.new("uint32_t *"), ffi.new("int *")
    call.ask(function, puzzle, difficulty, technique)
    name = text(lib.sudoku_technique_name(technique[0])) if technique[0] > 0 else None
    return Grade(DIFFICULTIES[difficulty[0]], name)


@dataclass(frozen=True)
class Link:
    """One step of a chain. `branch` is the assumption that it follows from, counted from 0."""

    cause: Candidate
    effect: Candidate
    kind: Literal["weak", "strong", "inner"]
    branch: int


def hint_fields(step_json: str, side: int, wanted: set[str]) -> dict[str, Any]:
    """The `wanted` fields that the library's JSON gives, with rows and columns for its cells."""

    def candidate(pair: list[int]) -> Candidate:
        return *divmod(pair[0], side), pair[1]

    step = json.loads(step_json)
    for role in ("place", "remove", "mistake", "pattern"):
        step[role] = tuple(map(candidate, step[role]))
    for houses in ("houses", "cover_houses"):
        step[houses] = tuple(step[houses])
    for cells in ("cells", "area", "cover_area"):
        step[cells] = tuple(divmod(cell, side) for cell in step[cells])
    step["nodes"] = tuple(tuple(map(candidate, node)) for node in step["nodes"])
    step["links"] = tuple(
        Link(candidate(link["from"]), candidate(link["to"]), link["kind"], link["branch"])
        for link in step["links"]
    )
    return {name: value for name, value in step.items() if name in wanted}
