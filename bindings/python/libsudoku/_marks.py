"""Pencil marks, and the sets of bits that the library holds them in."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from ._errors import ArgumentError

Marks = Sequence[Collection[int]]
"""The digits pencilled in each cell, row by row."""

# Twice the sets that 9x9 has.
_SETS_KEPT = 1024


@lru_cache(_SETS_KEPT)
def _bits(digits: frozenset[int]) -> int:
    return sum({1 << int(digit) - 1 for digit in digits})


@lru_cache(_SETS_KEPT)
def _digits(bits: int) -> frozenset[int]:
    return frozenset(bit + 1 for bit in range(bits.bit_length()) if bits >> bit & 1)


def packed(marks: Marks, side: int = 9) -> list[int]:
    if len(marks) != side**2 or not all(1 <= digit <= side for digit in set().union(*marks)):
        raise ArgumentError(f"marks are {side**2} collections of digits from 1 to {side}")
    return list(map(_bits, map(frozenset, marks)))


def unpacked(sets: Iterable[int]) -> tuple[frozenset[int], ...]:
    return tuple(map(_digits, sets))
