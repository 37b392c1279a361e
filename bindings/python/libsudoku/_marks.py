"""Pencil marks, and the sets of bits that the library holds them in."""

from collections.abc import Collection, Iterable, Sequence

from ._errors import ArgumentError

Marks = Sequence[Collection[int]]
"""The digits pencilled in each cell, row by row."""


def packed(marks: Marks, side: int = 9) -> list[int]:
    if len(marks) != side**2 or not all(1 <= digit <= side for own in marks for digit in own):
        raise ArgumentError(f"marks are {side**2} collections of digits from 1 to {side}")
    return [sum({1 << int(digit) - 1 for digit in digits}) for digits in marks]


def unpacked(sets: Iterable[int]) -> tuple[frozenset[int], ...]:
    return tuple(
        frozenset(bit + 1 for bit in range(bits.bit_length()) if bits >> bit & 1) for bits in sets
    )
